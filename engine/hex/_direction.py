"""The six directions, and routes made of them."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import NoReturn

from ._checks import whole


class HexDir(IntEnum):
    r"""A step to a neighbouring cell, numbered clockwise.

    ::

           TOP_LEFT 5   0 TOP_RIGHT
                     \ /
             LEFT 4 - * - 1 RIGHT
                     / \
        BOTTOM_LEFT 3   2 BOTTOM_RIGHT

    The names fit pointy cells. A flat grid is this picture turned 30° anticlockwise, so there
    `TOP_RIGHT` points straight up.
    """

    TOP_RIGHT = 0
    RIGHT = 1
    BOTTOM_RIGHT = 2
    BOTTOM_LEFT = 3
    LEFT = 4
    TOP_LEFT = 5

    @property
    def opposite(self) -> HexDir:
        """The direction that undoes this one."""
        return self.rotate(3)

    def rotate(self, turns: int = 1) -> HexDir:
        """Turn clockwise by `turns` × 60°; negative turns go anticlockwise.

        >>> HexDir.TOP_LEFT.rotate(2).name
        'RIGHT'
        """
        return DIRECTIONS[(self + whole("turns", turns)) % 6]

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"a direction must be a HexDir or a number from 0 to 5, not {value!r}")


DIRECTIONS = tuple(HexDir)
# The change in (q, r) for each direction.
STEPS = dict(zip(HexDir, [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)], strict=True))


def straight_route(dq: int, dr: int) -> list[HexDir]:
    """Return the shortest route that moves by (dq, dr) and hugs the straight line."""
    # A shortest route mixes two adjacent directions: find the pair that needs no backward step.
    for first in DIRECTIONS:
        second = first.rotate()
        (q1, r1), (q2, r2) = STEPS[first], STEPS[second]
        counts = {first: dr * q2 - dq * r2, second: dq * r1 - dr * q1}
        if min(counts.values()) >= 0:
            break
    # Ties go to the greater (q, r), so the way back crosses the same cells.
    lesser, greater = sorted(counts, key=STEPS.__getitem__)
    length, share = sum(counts.values()), counts[greater]
    # Bresenham's line: take `greater` whenever its rounded running share grows.
    return [
        greater if (length // 2 + step * share) % length < share else lesser
        for step in range(1, length + 1)
    ]


def simplify_route(route: Iterable[HexDir]) -> list[HexDir]:
    r"""Return a route with the same end and the fewest steps, in linear time.

    Opposite steps cancel, and two steps 120° apart merge into the one between. The other steps
    keep their order. Walls play no part::

                   *
        TOP_RIGHT / \ BOTTOM_RIGHT
                 a - b
                 RIGHT

    >>> simplify_route([HexDir.TOP_RIGHT, HexDir.BOTTOM_RIGHT])
    [<HexDir.RIGHT: 1>]
    >>> simplify_route([HexDir.LEFT, HexDir.TOP_LEFT, HexDir.RIGHT])
    [<HexDir.TOP_LEFT: 5>]
    """
    # `kept` never holds more than two adjacent directions, so one merge cannot enable another.
    kept: dict[int, HexDir] = {}
    places: list[list[int]] = [[] for _ in DIRECTIONS]
    for place, step in enumerate(map(HexDir, route)):
        if opposites := places[step - 3]:
            del kept[opposites.pop()]
            continue
        for turn in (1, -1):
            if partners := places[(step + 2 * turn) % 6]:
                place, step = partners.pop(), step.rotate(turn)
                break
        kept[place] = step
        places[step].append(place)
    return list(kept.values())
