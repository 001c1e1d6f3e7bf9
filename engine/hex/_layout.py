"""Where cells lie on a plane."""

from dataclasses import KW_ONLY, dataclass
from math import cos, inf, isfinite, radians, sin, sqrt

from ._cell import Hex, HexLike
from ._direction import HexDir

_SQRT3 = sqrt(3)


@dataclass(frozen=True, slots=True)
class Layout:
    r"""Converts between cells and points.

    ::

          / \        ___
         |   |      /   \
          \ /       \___/
        pointy       flat

    `size` is the distance from a cell's centre to its corners, or an (x, y) pair of them for
    stretched cells. `origin` is the centre of Hex(0, 0). With `y_down` the picture is the same,
    on a screen whose y grows downwards.

    >>> layout = Layout(10, flat=True, origin=(100, 50))
    >>> layout.to_point(Hex(2, -1))
    (130.0, 50.0)
    >>> layout.from_point(133, 46)
    Hex(q=2, r=-1)
    """

    size: float | tuple[float, float] = 1.0
    _: KW_ONLY
    flat: bool = False
    origin: tuple[float, float] = (0.0, 0.0)
    y_down: bool = False

    def __post_init__(self) -> None:
        sizes = self.size if isinstance(self.size, tuple) else (self.size, self.size)
        if not _is_pair_above(0, sizes):
            raise ValueError(f"size must be a positive number or a tuple of two, not {self.size!r}")
        if not _is_pair_above(-inf, self.origin):
            raise ValueError(f"origin must be two finite numbers, not {self.origin!r}")

    def to_point(self, cell: HexLike) -> tuple[float, float]:
        """Return the centre of a cell."""
        q, r = cell
        x, y = (1.5 * q, _SQRT3 * (r + q / 2)) if self.flat else (_SQRT3 * (q + r / 2), 1.5 * r)
        scale_x, scale_y = self._scale()
        return self.origin[0] + x * scale_x, self.origin[1] + y * scale_y

    def from_point(self, x: float, y: float) -> Hex:
        """Return the cell that holds a point. Raises ValueError if the point is not finite."""
        if not (isfinite(x) and isfinite(y)):
            raise ValueError(f"a point must be finite, not ({x}, {y})")
        scale_x, scale_y = self._scale()
        x, y = (x - self.origin[0]) / scale_x, (y - self.origin[1]) / scale_y
        if self.flat:
            return _nearest(x / 1.5, y / _SQRT3 - x / 3)
        return _nearest(x / _SQRT3 - y / 3, y / 1.5)

    def corners(self, cell: HexLike) -> list[tuple[float, float]]:
        """Return a cell's six corners, clockwise; corners d and d + 1 bound the edge `HexDir(d)`.

        >>> [(round(x), round(y)) for x, y in Layout(10).corners(Hex(0, 0))]
        [(0, 10), (9, 5), (9, -5), (0, -10), (-9, -5), (-9, 5)]
        """
        x, y = self.to_point(cell)
        scale_x, scale_y = self._scale()
        first = 120 if self.flat else 90
        angles = (radians(first - 60 * direction) for direction in HexDir)
        return [(x + cos(angle) * scale_x, y + sin(angle) * scale_y) for angle in angles]

    def _scale(self) -> tuple[float, float]:
        x, y = self.size if isinstance(self.size, tuple) else (self.size, self.size)
        return x, -y if self.y_down else y


def _is_pair_above(floor: float, pair: tuple[float, float]) -> bool:
    try:
        return len(pair) == 2 and all(floor < number < inf for number in pair)
    except TypeError:
        return False


def _nearest(q: float, r: float) -> Hex:
    """Round each cube coordinate, then mend the one that moved most so that they sum to zero."""
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    moved_q, moved_r, moved_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if moved_q > max(moved_r, moved_s):
        return Hex(-whole_r - whole_s, whole_r)
    return Hex(whole_q, -whole_q - whole_s if moved_r > moved_s else whole_r)
