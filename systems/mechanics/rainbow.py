"""A rainbow matches any colour."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.components import COLORS, Cell, ColorName
from ...engine.registry import component, system
from ...engine.schedule import System
from ..match import full_group, matches, victims


@component("rainbow")
@dataclass(slots=True)
class Rainbow:
    """Counts as every colour. As a shot, it pops each colour whose group it completes."""


@system("rainbow")
class RainbowSystem(System):
    """Lets rainbows join any group."""

    def ready(self) -> None:
        matches.wrap(self.world, self._matches)
        victims.wrap(self.world, self._victims)

    def _matches(self, so_far: Callable[..., bool], cell: Cell, color: ColorName) -> bool:
        return so_far(cell, color) or bool(self.world.find_at(cell, Rainbow))

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        if not self.world.find_at(cell, Rainbow):
            return so_far(cell)
        return so_far(cell) + [c for color in COLORS for c in full_group(self.world, cell, color)]
