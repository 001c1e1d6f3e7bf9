"""A level's rules, and how far a game of it has come."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Ge, Interval, MaxLen

from ...engine.board.grid import MAX_ROWS, BoardLayout
from ...engine.ecs.components import Point
from ...engine.ecs.registry import action, component
from ...engine.ecs.world import World
from ...engine.expressions.parsing import Expression
from ...engine.nodes.budget import Budget
from .signals import Lost, Won

# Replays carry this. Raise it with any change that could alter how a recorded game ends.
RULES_VERSION = 1

Count = Annotated[int, Interval(ge=1, le=1_000_000_000)]
Status = Literal["playing", "won", "lost"]


@dataclass(slots=True, frozen=True)
class Target:
    """A goal that needs a value. Players are shown its `text`, if it has one."""

    free: Annotated[str, "group", "message"] | None = None
    score: Count | None = None
    survive: Count | None = None
    when: Expression | None = None
    text: Annotated[str, MaxLen(80), "message"] | None = None

    def __post_init__(self) -> None:
        if [self.free, self.score, self.survive, self.when].count(None) != 3:
            keys = "free, score, survive and when"
            raise ValueError(f"takes one of {keys} (null removes an inherited one)")
        if self.when and not self.text:
            raise ValueError("needs a `text` beside its `when`, to tell players what to do")


@component("rules")
@dataclass(slots=True)
class Rules(BoardLayout):
    """The rules of a level."""

    rows: Annotated[int, Interval(ge=1, le=MAX_ROWS)] = 12
    match: Count = 3
    shots: Count | None = None
    hit_distance: Annotated[float, Interval(ge=0.5, le=1)] = 0.82
    goal: Literal["clear", "top_row"] | Target = "clear"
    seed: Annotated[int, Ge(0)] = 0
    ceiling_every: Count | None = None
    new_row_every: Count | None = None
    swap: bool = True
    pop_delay: Annotated[float, Interval(ge=0, le=10)] = 0.04
    par: Count | None = None
    hurry: Annotated[float, Interval(ge=1, le=3600)] | None = None
    guide: Annotated[float, Interval(ge=0, le=10_000)] | None = None
    chains: bool = False


@dataclass(slots=True)
class Progress:
    """A resource: how the game stands, with its score and the `shots` made so far.

    `phase` goes round from aiming, to resolving, to settled, which lasts until the next tick.
    """

    phase: Literal["aiming", "resolving", "settled"] = "aiming"
    status: Status = "playing"
    reason: str = ""
    score: int = 0
    shots: int = 0
    extra_shots: int = 0
    ceiling_drops: int = 0
    new_rows: int = 0


def can_move(world: World) -> bool:
    """Whether the player can move now: the game goes on, and the last move is over."""
    progress = world.resource(Progress)
    return progress.phase == "aiming" and progress.status == "playing"


def begin_move(world: World) -> None:
    progress = world.resource(Progress)
    progress.phase = "resolving"
    progress.shots += 1
    world.resource(Budget).hold(world.esper_world.newest_entity)


def shots_left(world: World) -> int | None:
    limit, progress = world.resource(Rules).shots, world.resource(Progress)
    return None if limit is None else max(0, limit + progress.extra_shots - progress.shots)


def line_row(world: World) -> int:
    """The row in which a bubble has crossed the line."""
    return world.resource(Rules).rows - world.resource(Progress).ceiling_drops


def stars_for(shots: int, par: int | None) -> int:
    return 3 if par is None else 1 + (shots <= par) + (shots < par * 1.5 + 1)


def ceiling_y(world: World) -> float:
    return -world.resource(Progress).ceiling_drops * world.cells.grid.row_height


def muzzle(world: World) -> Point:
    """Where shots start."""
    grid = world.cells.grid
    return grid.width / 2, grid.center((0, world.resource(Rules).rows + 1))[1]


def finish(world: World, status: Literal["won", "lost"], reason: str) -> None:
    """End the game, unless it has ended."""
    progress = world.resource(Progress)
    if progress.status == "playing":
        progress.status, progress.reason = status, reason
        world.emit(Won(reason) if status == "won" else Lost(reason))


@action("win")
def win(world: World, reason: str = "") -> None:
    """Wins the game."""
    finish(world, "won", reason)


@action("lose")
def lose(world: World, reason: str = "") -> None:
    """Loses the game."""
    finish(world, "lost", reason)


@action("add_shots")
def add_shots(world: World, count: int = 1) -> None:
    """Gives more shots, in a level that limits them."""
    world.resource(Progress).extra_shots += count
