"""Marks what a click on a puzzle would pop."""

from ...engine.assets import theme
from ...engine.board.grid import Grid
from ...engine.draw.draw_list import Pen
from ...engine.ecs.components import Cell
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.nodes.input_signals import Pointed
from ...systems.match import victims


class PickPreview:
    """It asks the rules again only when the cursor is on another cell, or something happens."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._asked_at: Cell | None = None
        self._group: frozenset[Cell] = frozenset()
        world.signals.watch(self._hear)

    def _hear(self, signal: Signal) -> None:
        if not isinstance(signal.value, Pointed):
            self._asked_at = None

    def group_at(self, cell: Cell) -> frozenset[Cell]:
        if cell != self._asked_at:
            self._asked_at, self._group = cell, self._ask(cell)
        return self._group

    def _ask(self, cell: Cell) -> frozenset[Cell]:
        occupied = self._world.cells.entities
        answer = victims(self._world, cell) if cell in occupied else []
        try:
            return frozenset(each for each in answer if each in occupied)
        except TypeError:  # A plugin's wrong answer, of which the click itself tells.
            return frozenset()

    def draw(self, pen: Pen, cursor: Cell) -> None:
        grid, group = self._world.cells.grid, self.group_at(cursor)
        if group:
            pen.remember(_draw_group, grid, group)
            pen.image("ring", grid.center(cursor), 1.3, theme.NIGHT)
            pen.image("ring", grid.center(cursor), 1.42, theme.INK)
        else:
            pen.image("ring", grid.center(cursor), 1.14, theme.DIM)


def _draw_group(pen: Pen, grid: Grid, group: frozenset[Cell]) -> None:
    """A dark ring inside a thick light one, so that it shows on a tile of any colour."""
    centers = [grid.center(cell) for cell in sorted(group)]
    for size, tint in ((0.9, theme.NIGHT), (1.0, theme.INK), (1.1, theme.INK)):
        for center in centers:
            pen.image("ring", center, size, tint)
