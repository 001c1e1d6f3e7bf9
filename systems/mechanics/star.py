"""A star clears a colour from the whole board."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.components import Cell
from ...engine.registry import component, system
from ...engine.schedule import System
from ..gravity_drop import reading_order
from ..match import matches, victims


@component("star")
@dataclass(slots=True)
class Star:
    """Clears the colour of a shot that lands beside it. As a shot, clears each colour it meets."""


@system("star")
class StarSystem(System):
    """Adds a star, and every bubble of the colour it meets, to what a move pops."""

    def ready(self) -> None:
        victims.wrap(self.world, self._victims)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        world, colors = self.world, self.world.cells.colors
        if not world.query(Star):
            return so_far(cell)
        around = world.cells.touching(cell)
        if world.find_at(cell, Star):
            stars, met = [cell], around
        else:
            stars, met = [c for c in around if world.find_at(c, Star)], [cell]
        cleared = {colors[c] for c in met if c in colors and matches(world, c, colors[c])}
        if not (stars and cleared):
            return so_far(cell)
        struck = [c for c, color in colors.items() if color in cleared and matches(world, c, color)]
        return so_far(cell) + stars + sorted(struck, key=reading_order)
