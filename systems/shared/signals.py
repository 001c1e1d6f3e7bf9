"""What the shooter's systems tell each other, in the order of a move."""

from dataclasses import dataclass, field
from typing import ClassVar

from ...engine.ecs.components import Cell, ColorName, Point
from ...engine.ecs.registry import declare_signal


class ForSystems:
    """Connections cannot hear these: a replay does not hold them, or the guide would be wrong."""

    connectable: ClassVar[bool] = False


@declare_signal("fire_ordered")
@dataclass(frozen=True)
class FireOrdered(ForSystems):
    """Asks the launcher to shoot at `angle`."""

    angle: float


@declare_signal("swap_ordered")
@dataclass(frozen=True)
class SwapOrdered(ForSystems):
    """Asks the launcher to exchange its two bubbles."""


@declare_signal("swapped")
@dataclass(frozen=True)
class Swapped(ForSystems):
    """The launcher's two bubbles changed places."""


@declare_signal("fired")
@dataclass(frozen=True)
class Fired:
    """A shot left at `angle`; `swap` says if it was swapped in."""

    angle: float = 90.0
    swap: bool = False


@declare_signal("bounced")
@dataclass(frozen=True)
class Bounced:
    """The shot met a wall at `point`."""

    point: Point


@declare_signal("passed")
@dataclass(frozen=True)
class Passed(ForSystems):
    """The shot went into the bubble in `cell`, and flies on."""

    cell: Cell


@declare_signal("landed")
@dataclass(frozen=True)
class Landed:
    """The shot settled in `cell`, after so many `bounces`."""

    cell: Cell
    bounces: int = 0


@declare_signal("picked")
@dataclass(frozen=True)
class Picked:
    """The player clicked the tile in `cell`."""

    cell: Cell


@declare_signal("popped")
@dataclass(frozen=True)
class Popped:
    """The bubble in `cell`, of `color`, popped as `number` of its chain."""

    cell: Cell
    color: ColorName | None = None
    number: int = 1


@declare_signal("dropped")
@dataclass(frozen=True)
class Dropped:
    """The bubble in `cell`, of `color`, lost its hold and falls."""

    cell: Cell
    color: ColorName | None = None


@declare_signal("settled")
@dataclass(frozen=True)
class Settled:
    """The move's own pops and drops are done: its `cell`, and the cells `popped` and `dropped`."""

    is_games_alone = True

    cell: Cell = (0, 0)
    popped: list[Cell] = field(default_factory=list)
    dropped: list[Cell] = field(default_factory=list)


@declare_signal("pop_ordered")
@dataclass(frozen=True)
class PopOrdered(ForSystems):
    """A rule has asked for bubbles to pop. Each is then `popped` in its turn."""

    is_games_alone = True


@declare_signal("piece_placed")
@dataclass(frozen=True)
class PiecePlaced(ForSystems):
    """A rule put the node `piece` in `cell`."""

    is_games_alone = True

    piece: int
    cell: Cell


@declare_signal("piece_recolored")
@dataclass(frozen=True)
class PieceRecolored(ForSystems):
    """A rule gave the node `piece`, in `cell`, a new colour in place of the one it `was`."""

    is_games_alone = True

    piece: int
    cell: Cell
    was: ColorName


@declare_signal("piece_spun")
@dataclass(frozen=True)
class PieceSpun(ForSystems):
    """A rule turned the node `piece` round `center` by `steps`, from `start` to `cell`."""

    is_games_alone = True

    piece: int
    cell: Cell
    start: Cell
    center: Cell
    steps: int


@declare_signal("shot_resolved")
@dataclass(frozen=True)
class ShotResolved:
    """Move `number` is over: its `cell` and `bounces`, and the cells `popped` and `dropped`."""

    number: int = 1
    cell: Cell = (0, 0)
    bounces: int = 0
    popped: list[Cell] = field(default_factory=list)
    dropped: list[Cell] = field(default_factory=list)


@declare_signal("scored")
@dataclass(frozen=True)
class Scored:
    """The score rose by `points`, for `reason`."""

    points: int
    reason: str = ""


@declare_signal("ceiling_dropped")
@dataclass(frozen=True)
class CeilingDropped:
    """The ceiling came down by one row."""


@declare_signal("row_added")
@dataclass(frozen=True)
class RowAdded:
    """A new row entered at the top."""


@declare_signal("attacked")
@dataclass(frozen=True)
class Attacked:
    """In versus, a move `cancelled` so many waiting bubbles, and `sent` so many more."""

    cancelled: int
    sent: int


@declare_signal("arrived")
@dataclass(frozen=True)
class Arrived:
    """The traveller ended a walk at `cell`; or in versus, a sent bubble of `color` stuck there."""

    cell: Cell
    color: ColorName | None = None


@declare_signal("won")
@dataclass(frozen=True)
class Won:
    """The game is won, for `reason`."""

    reason: str = ""


@declare_signal("lost")
@dataclass(frozen=True)
class Lost:
    """The game is lost, for `reason`."""

    reason: str = ""
