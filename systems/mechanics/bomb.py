"""A bomb clears its neighbourhood, and sets off the bombs in it."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.components import Cell
from ...engine.registry import component, system
from ...engine.schedule import System
from ..match import victims


@component("bomb")
@dataclass(slots=True)
class Bomb:
    """Goes off when shot, when a shot lands beside it, or in a blast. Pops all that it touches."""


@system("bomb")
class BombSystem(System):
    """Adds each bomb's blast to what a move pops."""

    def ready(self) -> None:
        victims.wrap(self.world, self._victims)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        world, doomed = self.world, so_far(cell)
        if not world.query(Bomb):
            return doomed
        # A list that grows while it is walked: each blast may reach more bombs.
        reached = [cell, *world.cells.touching(cell), *doomed]
        exploded = set()
        for place in reached:
            if place not in exploded and world.find_at(place, Bomb) is not None:
                exploded.add(place)
                blast = [place, *world.cells.touching(place)]
                doomed += blast
                reached += blast
        return doomed
