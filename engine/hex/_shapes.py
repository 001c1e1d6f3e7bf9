"""Lists of cells: areas of effect, and outlines for maps."""

from ._cell import Hex, HexLike, as_hex
from ._checks import whole
from ._direction import HexDir
from ._numbering import Shifted, scheme


def ring(center: HexLike, radius: int) -> list[Hex]:
    """Return the cells exactly `radius` steps away, clockwise from the `TOP_RIGHT` corner.

    ::

          5   0
        4   .   1
          3   2

    >>> len(ring(Hex(0, 0), 2))
    12
    """
    radius = whole("radius", radius, 0)
    sides = [direction.rotate(2) for direction in HexDir for _ in range(radius)]
    return (as_hex("center", center) + Hex(0, radius)).follow(sides[:-1])


def spiral(center: HexLike, radius: int) -> list[Hex]:
    """Return the cells within `radius` steps, nearest first: `center`, then each `ring`.

    ::

          6   1
        5   0   2
          4   3

    >>> spiral(Hex(0, 0), 2)[:3]
    [Hex(q=0, r=0), Hex(q=0, r=1), Hex(q=1, r=0)]
    """
    return [cell for away in range(whole("radius", radius, 0) + 1) for cell in ring(center, away)]


def hexagon(center: HexLike, radius: int) -> list[Hex]:
    """Return the range of cells within `radius` steps, by rising r and then rising q.

    ::

          5   6
        2   3   4
          0   1

    >>> len(hexagon(Hex(0, 0), 2))
    19
    """
    center, radius = as_hex("center", center), whole("radius", radius, 0)
    return [
        Hex(center.q + dq, center.r + dr)
        for dr in range(-radius, radius + 1)
        for dq in range(-radius - min(dr, 0), radius - max(dr, 0) + 1)
    ]


def rectangle(
    width: int, height: int, shifted: Shifted = "odd_rows", *, y_down: bool = False
) -> list[Hex]:
    """Return `width` columns by `height` rows, row by row, numbered as by `Hex.from_offset`.

    ::

        6   7   8
          3   4   5
        0   1   2

    >>> [cell.to_offset() for cell in rectangle(2, 2)]
    [(0, 0), (1, 0), (0, 1), (1, 1)]
    """
    scheme(shifted)  # A misspelt name is an error even when the rectangle is empty.
    return [Hex.from_offset(*place, shifted, y_down=y_down) for place in _grid(width, height)]


def parallelogram(width: int, height: int) -> list[Hex]:
    """Return the cells with 0 <= q < `width` and 0 <= r < `height`, row by row.

    ::

            6   7   8
          3   4   5
        0   1   2

    >>> parallelogram(3, 3)[5]
    Hex(q=2, r=1)
    """
    return [Hex(q, r) for q, r in _grid(width, height)]


def triangle(side: int) -> list[Hex]:
    """Return a triangle with `side` cells along each edge and a corner at Hex(0, 0), row by row.

    ::

            5
          3   4
        0   1   2

    >>> triangle(2)
    [Hex(q=0, r=0), Hex(q=1, r=0), Hex(q=0, r=1)]
    """
    side = whole("side", side, 0)
    return [Hex(q, r) for r in range(side) for q in range(side - r)]


def _grid(width: int, height: int) -> list[tuple[int, int]]:
    width, height = whole("width", width, 0), whole("height", height, 0)
    return [(x, y) for y in range(height) for x in range(width)]
