"""The cell: one value type for every position on a hex grid."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate
from operator import attrgetter
from typing import Literal, NamedTuple

from ._checks import whole
from ._direction import STEPS, HexDir, straight_route
from ._numbering import Shifted, scheme, upside_down

# new_tuple(Hex, (q, r)) skips the constructor's checks, for numbers already known to be whole.
new_tuple = tuple.__new__

# Wherever a cell is asked for, its plain (q, r) will do.
HexLike = tuple[int, int]


class _Axial(NamedTuple):
    q: int
    r: int


class Hex(_Axial):
    """A cell in cube coordinates: `q` grows to the right, `r` upwards, and q + r + s == 0.

    ::

            -1,1    0,1
        -1,0    0,0    1,0
            0,-1    1,-1

    It is the immutable tuple (q, r), so it hashes, sorts and unpacks as one, but its arithmetic
    is a vector's. A coordinate that is not a whole number raises ValueError.

    >>> 2 * Hex(1, -3) + Hex(0, 1)
    Hex(q=2, r=-5)
    """

    __slots__ = ()

    def __new__(cls, q: int, r: int) -> Hex:
        if type(q) is not int or type(r) is not int:
            q, r = whole("q", q), whole("r", r)
        return new_tuple(cls, (q, r))

    @property
    def s(self) -> int:
        """The third cube coordinate."""
        return -self.q - self.r

    def __add__(self, other: Hex) -> Hex:  # type: ignore[override]
        return Hex(self.q + other.q, self.r + other.r) if isinstance(other, Hex) else NotImplemented

    def __sub__(self, other: Hex) -> Hex:
        return Hex(self.q - other.q, self.r - other.r) if isinstance(other, Hex) else NotImplemented

    def __neg__(self) -> Hex:
        return Hex(-self.q, -self.r)

    def __mul__(self, factor: int) -> Hex:  # type: ignore[override]
        factor = whole("factor", factor)
        return Hex(self.q * factor, self.r * factor)

    __rmul__ = __mul__  # type: ignore[assignment]

    @classmethod
    def from_offset(
        cls, col: int, row: int, shifted: Shifted = "odd_rows", *, y_down: bool = False
    ) -> Hex:
        """Return the cell at a column and row. By default odd rows are shifted right and y is up.

        ::

            0,2   1,2   2,2
               0,1   1,1   2,1
            0,0   1,0   2,0

        `shifted` names the lines that lie half a cell towards the higher numbers: "odd_rows" or
        "even_rows" for pointy cells, "odd_columns" or "even_columns" for flat ones. With
        `y_down`, rows count downwards.

        >>> Hex.from_offset(2, 3)
        Hex(q=1, r=3)
        >>> Hex.from_offset(2, 3, y_down=True)
        Hex(q=4, r=-3)
        """
        flat, even = scheme(shifted)
        if type(col) is not int or type(row) is not int:
            col, row = whole("col", col), whole("row", row)
        axial = (col, row - (col + even) // 2) if flat else (col - (row + even) // 2, row)
        return new_tuple(cls, upside_down(*axial, flat) if y_down else axial)

    def to_offset(self, shifted: Shifted = "odd_rows", *, y_down: bool = False) -> tuple[int, int]:
        """Return (col, row): the inverse of `from_offset`.

        >>> Hex(1, 3).to_offset()
        (2, 3)
        """
        flat, even = scheme(shifted)
        q, r = upside_down(self.q, self.r, flat) if y_down else self
        return (q, r + (q + even) // 2) if flat else (q + (r + even) // 2, r)

    @classmethod
    def from_doubled(cls, col: int, row: int, *, flat: bool = False, y_down: bool = False) -> Hex:
        """Return the cell at doubled coordinates: columns count half cells, or rows do if `flat`.

        ::

               1,1   3,1
            0,0   2,0   4,0

        Raises ValueError if col + row is odd, which is a place between two cells.

        >>> Hex.from_doubled(3, 1)
        Hex(q=1, r=1)
        """
        col, row = whole("col", col), whole("row", row)
        if (col + row) % 2:
            raise ValueError(f"doubled coordinates must have an even sum, not ({col}, {row})")
        if y_down:
            row = -row
        return cls(col, (row - col) // 2) if flat else cls((col - row) // 2, row)

    def to_doubled(self, *, flat: bool = False, y_down: bool = False) -> tuple[int, int]:
        """Return (col, row): the inverse of `from_doubled`."""
        q, r = self
        col, row = (q, 2 * r + q) if flat else (2 * q + r, r)
        return col, -row if y_down else row

    def neighbor(self, direction: HexDir) -> Hex:
        """Return the next cell in a direction.

        >>> Hex(1, 3).neighbor(HexDir.TOP_LEFT)
        Hex(q=0, r=4)
        """
        dq, dr = STEPS[direction if type(direction) is HexDir else HexDir(direction)]
        return new_tuple(Hex, (self.q + dq, self.r + dr))

    def neighbors(self) -> list[Hex]:
        """Return the six cells around this one, in `HexDir` order."""
        q, r = self
        # STEPS, unrolled: every search spends its time here.
        return [
            new_tuple(Hex, (q, r + 1)),
            new_tuple(Hex, (q + 1, r)),
            new_tuple(Hex, (q + 1, r - 1)),
            new_tuple(Hex, (q, r - 1)),
            new_tuple(Hex, (q - 1, r)),
            new_tuple(Hex, (q - 1, r + 1)),
        ]

    def distance(self, other: HexLike) -> int:
        """Return the number of steps to `other`: the largest of |q|, |r|, |s| of the difference.

        >>> Hex(0, 0).distance(Hex(3, -7))
        7
        """
        try:  # Cheaper than checking the type first.
            dq: int = self.q - other.q  # type: ignore[attr-defined]
            dr: int = self.r - other.r  # type: ignore[attr-defined]
        except AttributeError:
            dq, dr = self - as_hex("other", other)
        # The three sum to zero, so the largest is as big as the other two together.
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def route_to(self, goal: HexLike) -> list[HexDir]:
        """Return the steps to `goal`: as few as the distance, and hugging the straight line.

        ::

            .   .   * - goal
                   /
              a - *   .

        >>> [step.name for step in Hex(0, 0).route_to(Hex(2, 1))]
        ['RIGHT', 'TOP_RIGHT', 'RIGHT']
        """
        return straight_route(*(as_hex("goal", goal) - self))

    def follow(self, route: Iterable[HexDir]) -> list[Hex]:
        """Return the cells that a route visits, this one first.

        >>> Hex(0, 0).follow([HexDir.RIGHT, HexDir.TOP_RIGHT])
        [Hex(q=0, r=0), Hex(q=1, r=0), Hex(q=1, r=1)]
        """
        return list(accumulate(route, Hex.neighbor, initial=self))

    def line_to(self, goal: HexLike) -> list[Hex]:
        """Return the cells along the straight line to `goal`, with both ends.

        The line back is the same cells in reverse.
        """
        return self.follow(self.route_to(goal))

    def rotate(self, turns: int = 1, center: HexLike | None = None) -> Hex:
        """Turn clockwise by `turns` × 60° about `center`, by default Hex(0, 0).

        >>> Hex(5, 6).rotate(1, center=Hex(5, 5))
        Hex(q=6, r=5)
        """
        center = as_hex("center", center or _ORIGIN)
        q, r = self - center
        for _ in range(whole("turns", turns) % 6):
            q, r = q + r, -q
        return center + Hex(q, r)

    def reflect(self, axis: Literal["q", "r", "s"], center: HexLike | None = None) -> Hex:
        """Mirror through `center`, keeping the coordinate `axis` and swapping the other two.

        On pointy cells "r" swaps left and right; on flat cells "q" swaps up and down. Add
        `rotate(3, center)` for the mirror at right angles.

        >>> Hex(2, 0).reflect("r")
        Hex(q=-2, r=0)
        """
        center = as_hex("center", center or _ORIGIN)
        q, r = self - center
        match axis:
            case "q":
                return center + Hex(q, -q - r)
            case "r":
                return center + Hex(-q - r, r)
            case "s":
                return center + Hex(r, q)
        raise ValueError(f"axis must be 'q', 'r' or 's', not {axis!r}")


_ORIGIN = Hex(0, 0)


def as_hex(name: str, cell: HexLike) -> Hex:
    """Return `cell` as a Hex, or raise a ValueError that calls it `name`."""
    if isinstance(cell, Hex):
        return cell
    try:
        q, r = attrgetter("q", "r")(cell) if hasattr(cell, "q") else cell
        return Hex(q, r)
    except (AttributeError, TypeError, ValueError):
        raise ValueError(f"{name} must be a Hex or two whole numbers, not {cell!r}") from None
