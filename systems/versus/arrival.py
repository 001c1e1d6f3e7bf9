"""Brings waiting garbage onto the board."""

from collections.abc import Callable, Sequence

from ...engine.ecs.components import Cell, Color, ColorName
from ...engine.ecs.registry import system
from ...engine.ecs.schedule import only_on_signals
from ...engine.ecs.system import System
from ...engine.ecs.world import World
from ..shared.deal import StartingColors, dealable
from ..shared.rules import Progress, line_row
from ..shared.signals import Arrived, ShotResolved
from ..shooter.ceiling import row_colors
from ..shooter.loss import rows_to_spare
from .garbage import PLACE_STREAM, Garbage, draw_for_garbage

MOST_AT_ONCE = 7


def places_from_below(world: World) -> list[Cell]:
    """The cells, in reading order, in which a bubble that rises straight up can stick."""
    cells, grid = world.cells, world.cells.grid
    places = []
    # The lanes that a lower bubble blocks. A lane is an x, counted in half bubbles.
    blocked: set[int] = set()
    for row in range(cells.lowest_row() + 1, -1, -1):
        lanes = {(col, row): int(2 * (col + grid.shift(row))) for col in range(grid.columns(row))}
        places += [
            cell
            for cell, lane in reversed(lanes.items())
            if lane not in blocked
            and cell not in cells.entities
            and (row == 0 or cells.touching(cell))
        ]
        for cell, lane in lanes.items():
            if cell in cells.entities:
                blocked.update((lane - 1, lane, lane + 1))
    return places[::-1]


@system("arrival")
class ArrivalSystem(System):
    """In versus, after each move, sticks up to 7 waiting bubbles under the board."""

    listens = (ShotResolved,)

    def ready(self) -> None:
        dealable(self.world)
        row_colors.wrap(self.world, self._starting_colors)

    def _starting_colors(self, _: Callable[[], Sequence[ColorName]]) -> Sequence[ColorName]:
        """Both sides get the same rows, and a board of one colour gets no row to pop at once."""
        return self.world.resource(StartingColors).colors

    @only_on_signals
    def process(self, dt: float) -> None:
        world = self.world
        garbage, progress = world.resource(Garbage), world.resource(Progress)
        for _ in range(min(MOST_AT_ONCE * len(self.signals), len(garbage.waiting))):
            places = places_from_below(world)
            if progress.status != "playing" or rows_to_spare(world) < 0 or not places:
                return
            places = [cell for cell in places if cell[1] < line_row(world)] or places
            cell = places[draw_for_garbage(world, PLACE_STREAM, garbage.arrived) % len(places)]
            color = garbage.waiting.pop(0)
            garbage.arrived += 1
            entity = world.spawn(Color(color))
            world.place(entity, cell)
            world.emit(Arrived(cell, color), entity)
