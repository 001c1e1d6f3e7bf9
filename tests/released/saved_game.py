"""What a game of someone's own saves, with each kind of field. Pinned files hold it: only add."""

from dataclasses import dataclass, field
from enum import Enum

GAME = "river-war"


class Side(Enum):
    BLUE = "blue"
    RED = "red"


@dataclass
class Unit:
    side: Side = Side.BLUE
    cell: tuple[int, int] = (0, 0)
    health: float = 1.0


@dataclass
class Campaign:
    name: str = ""
    gold: int = 0
    won: bool = False
    leader: Unit | None = None
    units: list[Unit] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    best: dict[int, str] = field(default_factory=dict)


SAVED = Campaign(
    "Ünï 한", 30, True, Unit(), [Unit(Side.RED, (2, -5), 0.25)], {"ford", "keep"}, {3: "gold"}
)
