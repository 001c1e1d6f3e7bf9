"""Tells a list of bubbles and their coordinates from a narrow grid, which it can look like."""

import re
from collections.abc import Iterable

from .words import NUMBER

COORDINATES = "a list of bubbles by their coordinates"

_AXES = ({"x", "y"}, {"q", "r"}, {"row", "col"}, {"row", "column"})
_TALLEST_NARROW_GRID = 8
_FEWEST_SORTED = 5


def name_coordinates(names: Iterable[str]) -> bool:
    """Whether these keys or headings name two axes."""
    lower = {re.sub("^(_|m_|my|pos|grid)(?=.)", "", name.lower()) for name in names}
    return any(axes <= lower for axes in _AXES)


def are_coordinates(rows: list[list[str]]) -> bool:
    """Whether each row starts with two numbers that no other has, as in `3, 0, red`."""
    if len(rows) < 2 or {len(row) for row in rows} not in ({2}, {3}):
        return False
    places = {(row[0], row[1]) for row in rows}
    if len(places) < len(rows) or not all(NUMBER.fullmatch(n) for at in places for n in at):
        return False
    if len(rows) > _TALLEST_NARROW_GRID or all(row[-1].isalpha() for row in rows):
        return True
    # A program writes them row by row or column by column, from the corner.
    pairs = [(int(row[0][:9]), int(row[1][:9])) for row in rows]
    is_sorted = pairs in (sorted(pairs), sorted(pairs, key=lambda pair: pair[::-1]))
    return is_sorted and len(rows) >= _FEWEST_SORTED and pairs[0] in ((0, 0), (1, 1))
