"""Maps too big for a node or a stamp in each cell. Drawing one costs by the pixel, not the tile."""

from dataclasses import dataclass
from typing import NamedTuple

from .components import Point
from .tints import Rgba


class Tile:
    """A legend entry with a component of this kind makes no nodes: see `Blueprint.tiles`."""

    __slots__ = ()


@dataclass(slots=True, frozen=True, eq=False)
class Mosaic:
    """Hexagons that lie as the cells of a `Grid` do.

    Each has four bytes in `cells`, row by row: red, green, blue, and its place in `images` counted
    from 1, or 0 for a hole. An image may be None.
    """

    columns: int
    rows: int
    cells: bytes
    images: tuple[str | None, ...]


class Laid(NamedTuple):
    """A mosaic in a frame. It fills `box`, over all else in its layer. Lengths are in pixels."""

    mosaic: Mosaic
    box: tuple[float, float, float, float]
    # Where the grid's (0, 0) is, how wide a tile is, and the degrees turned anticlockwise.
    origin: Point
    unit: float
    angle: float
    beyond: Rgba
    layer: int
