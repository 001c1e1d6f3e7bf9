"""Stone never pops. It only drops."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.components import Cell, ColorName
from ...engine.registry import component, system
from ...engine.schedule import System
from ..match import matches, victims


@component("stone")
@dataclass(slots=True)
class Stone:
    """Never matches and never pops; it can only drop."""


@system("stone")
class StoneSystem(System):
    """Keeps stones out of every group and blast, so it comes after the other mechanics."""

    def ready(self) -> None:
        matches.wrap(self.world, self._matches)
        victims.wrap(self.world, self._victims)

    def _matches(self, so_far: Callable[..., bool], cell: Cell, color: ColorName) -> bool:
        return so_far(cell, color) and not self.world.find_at(cell, Stone)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        return [victim for victim in so_far(cell) if not self.world.find_at(victim, Stone)]
