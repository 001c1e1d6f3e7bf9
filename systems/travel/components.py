"""What a travel map is made of."""

from collections import deque
from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Ge, Interval, MaxLen

from ...engine.board.grid import MAX_SIDE
from ...engine.board.legend_tile import LegendTile
from ...engine.board.tiles import Tile
from ...engine.ecs.components import Cell, ImageName, Tint
from ...engine.ecs.registry import component
from ...engine.hex import HexDir

Side = Annotated[int, Interval(ge=4, le=MAX_SIDE)]


@component("map")
@dataclass(slots=True)
class Map:
    """A travel map. Unless the scene has a `board`, `size` columns and rows grow from `seed`."""

    is_for_root = True

    size: tuple[Side, Side] = (34, 22)
    seed: Annotated[int, Ge(0)] = 0
    flat: bool = False


@component("terrain")
@dataclass(slots=True, frozen=True)
class Terrain(LegendTile):
    """A kind of tile, in a map's legend. `cost` is the price to enter it; with none, no one can."""

    name: Annotated[str, MaxLen(20), "message"]
    cost: Annotated[float, Interval(ge=0.01, le=1000)] | None = None
    tint: Tint = "#c9b98a"
    image: ImageName | None = None

    def tile(self) -> Tile:
        return Tile(self.image, fill=self.tint, name=self.name, properties={"cost": self.cost})


@component("traveller")
@dataclass(slots=True)
class Traveller:
    """Who walks a map, at `speed` tiles a second. With no `cell`, it starts near the middle."""

    cell: tuple[int, int] | None = None
    speed: Annotated[float, Interval(ge=0.1, le=1000)] = 8.0


@dataclass(slots=True)
class Wish:
    """What the player asks for: the route to `pointed`, and a walk to `ordered`."""

    pointed: Cell | None = None
    ordered: Cell | None = None
    direct: bool = False


@dataclass(slots=True, frozen=True)
class Route:
    """`cells` runs from the start to the goal. If it cannot be walked, `obstacle` says why."""

    cells: list[Cell]
    steps: list[HexDir]
    distance: int
    cost: float = 0.0
    obstacle: str = ""


@dataclass(slots=True)
class Plan:
    """The route on offer: None while there is no goal, or the search has yet to reach it."""

    route: Route | None = None


@dataclass(slots=True)
class Journey:
    """The cells still to enter, how far the step to the first has come, and the cost so far."""

    ahead: deque[Cell] = field(default_factory=deque)
    stride: float = 0.0
    spent: float = 0.0
