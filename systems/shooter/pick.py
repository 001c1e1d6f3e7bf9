"""The input of click-to-pop boards: a tile is chosen, where the shooter would land a shot."""

from dataclasses import dataclass

from ...engine.ecs.components import Cell
from ...engine.ecs.registry import component, system
from ...engine.ecs.schedule import only_on_signals
from ...engine.ecs.system import System
from ...engine.ecs.world import World
from ...engine.language.translation import mark
from ...engine.nodes.input_signals import Pointed, Pressed
from ..match import victims
from ..shared.rules import begin_move, can_move, ceiling_y, finish, shots_left
from ..shared.signals import Picked, ShotResolved

# A scene needs these systems for a click to be a move.
CLICK_SYSTEMS = ("pick", "physics", "turn")
MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@component("cursor")
@dataclass(slots=True)
class Cursor:
    """The cell that a click, or the accept key, would pop."""

    is_for_root = True

    cell: tuple[int, int] | None = None


def can_pick(world: World, cell: Cell) -> bool:
    return cell in world.cells.entities and bool(victims(world, cell))


def pick(world: World, cell: Cell) -> None:
    begin_move(world)
    world.emit(Picked(cell), world.cells.entities[cell])


@system("pick")
class PickSystem(System):
    """Moves the cursor by pointer or keys, and pops the group under it on a click."""

    listens = (Pressed, Pointed, ShotResolved)

    @only_on_signals
    def process(self, dt: float) -> None:
        world = self.world
        for signal in self.signals:
            cursor, grid = world.resource(Cursor), world.cells.grid
            match signal.value:
                case ShotResolved():
                    self._end_if_stuck()
                case Pointed((x, y)):
                    cursor.cell = grid.cell_at((x, y - ceiling_y(world)))
                case Pressed(action) if action in MOVES:
                    right, down = MOVES[action] if cursor.cell else (0, 0)
                    col, row = cursor.cell or (0, 0)
                    row = max(0, min(row + down, world.cells.lowest_row()))
                    cursor.cell = max(0, min(col + right, grid.columns(row) - 1)), row
                case Pressed("click" | "accept") if cursor.cell:
                    self._try(cursor.cell)

    def _try(self, cell: Cell) -> None:
        if can_move(self.world) and can_pick(self.world, cell):
            pick(self.world, cell)

    def _end_if_stuck(self) -> None:
        world = self.world
        if shots_left(world) == 0:
            finish(world, "lost", mark("No moves left"))
        elif not any(victims(world, cell) for cell in world.cells.entities):
            finish(world, "lost", mark("Nothing is left to pop"))
