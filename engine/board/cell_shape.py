"""The shape and spacing of a tile map's cells, which in a Tiled map are seldom regular."""

import math
from typing import NamedTuple

from ..hex import Hex
from ..hex._cell import HexLike
from ..hex._layout import Layout
from .grid import Point

_SQRT3 = math.sqrt(3)


class CellShape(NamedTuple):
    """Hexagons that are 1 across, from one straight side to the other.

    `length` is from tip to tip, `side` is the length of those two sides, and `origin` is the
    centre of Hex(0, 0).
    """

    flat: bool = False
    length: float = 2 / _SQRT3
    side: float = 1 / _SQRT3
    origin: Point = (0.0, 0.0)

    @property
    def box(self) -> Point:
        """A cell's width and height."""
        return (self.length, 1) if self.flat else (1, self.length)

    def center(self, cell: HexLike) -> Point:
        (q, r), (x, y), pitch = cell, self.origin, (self.length + self.side) / 2
        return (x + q * pitch, y + r + q / 2) if self.flat else (x + q + r / 2, y + r * pitch)

    def cell_at(self, point: Point) -> Hex:
        # A layout's hexagons have the same centres, but other sides unless these are regular.
        size = 1 / _SQRT3, (self.length + self.side) / 3
        layout = Layout(
            (size[1], size[0]) if self.flat else size, flat=self.flat, origin=self.origin
        )
        near = layout.from_point(*point)
        return min((near, *near.neighbors()), key=lambda cell: self._reach(cell, point))

    def _reach(self, cell: Hex, point: Point) -> float:
        """How far a point is from a cell's centre, where its outline is at 1."""
        x, y = (abs(a - b) for a, b in zip(point, self.center(cell), strict=True))
        across, along = (y, x) if self.flat else (x, y)
        return 2 * max(across, (along + (self.length - self.side) * across) / self.length)
