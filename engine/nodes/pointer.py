"""Turns the pointer's moves and clicks into signals from nodes and cells.

To let the pointer find a new kind of component, add a function to `picking.HIT_TESTS`; if it has
cells, add one to `picking.CELL_CENTERS` too.
"""

from ..components import Point
from ..registry import NEEDED_SYSTEMS, declare_signal, system
from ..schedule import System
from .buttons import CLICKED, Button
from .input_signals import POINTED, PRESSED, Input
from .picking import Clickable, Hover, find_under

HOVERED = declare_signal("hovered", "The pointer came onto a node.")
UNHOVERED = declare_signal("unhovered", "The pointer left a node.")
CELL_HOVERED = declare_signal("cell_hovered", "The pointer came onto `cell`.")
CELL_UNHOVERED = declare_signal("cell_unhovered", "The pointer left `cell`.")
CELL_CLICKED = declare_signal("cell_clicked", "There was a click on `cell`.")

# Things move under a pointer that is still, but looking on every tick would be wasteful.
_LOOK_EVERY = 1 / 30


@system("pointer")
class PointerSystem(System):
    """Keeps `Hover` up to date, and emits hovers and clicks. It runs while the game is paused."""

    listens = (POINTED, PRESSED)
    runs_while_paused = True

    def ready(self) -> None:
        self._place: tuple[Point, Point] | None = None
        self._unseen_for = 0.0
        self.world.resource(Hover)

    def process(self, dt: float) -> None:
        self._unseen_for += dt
        for signal in self.signals:
            if signal.name == POINTED:
                self._place, self._unseen_for = (signal["point"], signal["screen"]), _LOOK_EVERY
            elif signal["action"] == "click":
                self._click(self._look())
        # The camera may have moved since the pointer last did.
        now = self.world.find(self.world.root, Input)
        if now and now.point and now.screen:
            self._place = now.point, now.screen
        if self._unseen_for >= _LOOK_EVERY:
            self._look()

    def _look(self) -> Hover:
        world, self._unseen_for = self.world, 0.0
        before = world.resource(Hover)
        hover = find_under(world, *self._place) if self._place else before
        if hover != before:
            world.add(world.root, hover)
            self._tell(before, UNHOVERED, CELL_UNHOVERED)
            self._tell(hover, HOVERED, CELL_HOVERED)
        return hover

    def _click(self, hover: Hover) -> None:
        # `menu` tells of a button's clicks.
        if hover.entity is not None and self.world.find(hover.entity, Button) is None:
            self._tell(hover, CLICKED, CELL_CLICKED)

    def _tell(self, hover: Hover, of_node: str, of_cell: str) -> None:
        if hover.cell is not None:
            self.world.emit(of_cell, hover.entity, cell=hover.cell)
        elif hover.entity is not None:
            self.world.emit(of_node, hover.entity)


NEEDED_SYSTEMS[Clickable] = PointerSystem
