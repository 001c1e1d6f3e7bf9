"""Judges whether the game is lost."""

from collections.abc import Iterator

from ...engine.ecs.registry import system
from ...engine.ecs.schedule import only_on_signals
from ...engine.ecs.system import Fault, System
from ...engine.ecs.world import World
from ...engine.language.translation import mark
from ..shared.rules import finish, line_row, shots_left
from ..shared.signals import ShotResolved

CROSSED_THE_LINE, NO_SHOTS_LEFT = mark("The bubbles crossed the line"), mark("No shots left")


def rows_to_spare(world: World) -> int:
    """How many empty rows lie between the lowest bubble and the line. Below 0, it is crossed."""
    return line_row(world) - 1 - world.cells.lowest_row()


@system("loss")
class LossSystem(System):
    """After each move, loses the game if a bubble has reached the line or no shots are left."""

    listens = (ShotResolved,)

    def check(self) -> Iterator[Fault]:
        if rows_to_spare(self.world) < 0:
            lowest = max(self.world.cells.entities, key=lambda cell: cell[1])
            yield Fault("this bubble starts past the line; raise `rows` under `rules`", lowest)

    @only_on_signals
    def process(self, dt: float) -> None:
        if not self.signals:
            return
        if rows_to_spare(self.world) < 0:
            finish(self.world, "lost", CROSSED_THE_LINE)
        elif shots_left(self.world) == 0:
            finish(self.world, "lost", NO_SHOTS_LEFT)
