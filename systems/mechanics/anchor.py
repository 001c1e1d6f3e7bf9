"""An anchor holds bubbles as the ceiling does."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.components import Cell
from ...engine.registry import component, system
from ...engine.schedule import System
from ..gravity_drop import is_fixed


@component("anchor")
@dataclass(slots=True)
class Anchor:
    """Never drops, and holds up whatever hangs from it."""


@system("anchor")
class AnchorSystem(System):
    """Tells gravity that anchors stay up."""

    def ready(self) -> None:
        is_fixed.wrap(self.world, self._is_fixed)

    def _is_fixed(self, so_far: Callable[..., bool], cell: Cell) -> bool:
        return so_far(cell) or bool(self.world.find_at(cell, Anchor))
