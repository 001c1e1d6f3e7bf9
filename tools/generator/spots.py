"""Places on a board, in whole numbers that make a mirror image easy."""

from collections.abc import Collection, Iterable
from typing import NamedTuple


class Spot(NamedTuple):
    """`x` counts half bubbles from the middle of the board, so a row has every other `x`."""

    x: int
    row: int

    @property
    def mirrored(self) -> "Spot":
        return Spot(-self.x, self.row)

    @property
    def folded(self) -> "Spot":
        """This spot or its mirror image, whichever is on the right."""
        return Spot(abs(self.x), self.row)

    @property
    def neighbors(self) -> list["Spot"]:
        steps = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
        return [Spot(self.x + right, self.row + down) for right, down in steps]

    def steps_to(self, other: "Spot") -> int:
        rows = abs(self.row - other.row)
        return max(rows, (rows + abs(self.x - other.x)) // 2)


def all_spots(width: int, height: int) -> list[Spot]:
    return [
        Spot(x, row)
        for row in range(height)
        for x in range(1 - width + row % 2, width - row % 2, 2)
    ]


def flood(starts: Iterable[Spot], within: Collection[Spot]) -> list[Spot]:
    """What is joined to `starts`, nearest first."""
    found = list(starts)
    for spot in found:
        found += [near for near in spot.neighbors if near in within and near not in found]
    return found
