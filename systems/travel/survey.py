"""The cheapest ways from one cell to all others, found a little at a time.

`find_path` answers for one goal and cannot pause, so a pointer swept over a big map would stall
frame after frame. One survey answers for every goal.
"""

from heapq import heappop, heappush

from ...engine.components import Cell
from ...engine.hex import Hex
from .land import GRID, Land, cost_of, to_cell

# A hex is numbered `q - r * _STRIDE`, which is quick to look up and breaks ties in reading order.
_STRIDE = 1024
_STEPS = [step.q - step.r * _STRIDE for step in Hex(0, 0).neighbors()]


class Survey:
    """Dijkstra's search."""

    def __init__(self, land: Land, start: Cell) -> None:
        self.land, self.start = land, start
        first = _number(start)
        # None for a cell that cannot be entered.
        self._came_from: dict[int, int | None] = {first: first}
        self._frontier = [(0.0, first)]

    @property
    def done(self) -> bool:
        return not self._frontier

    def advance(self, cells: int) -> None:
        frontier, came_from, tile_at = self._frontier, self._came_from, self.land.ground._tiles.at
        for _ in range(cells):
            if not frontier:
                return
            spent, number = heappop(frontier)
            for step in _STEPS:
                # A cell costs the same from every side, so its first offer is its cheapest.
                if (to := number + step) not in came_from:
                    cost = cost_of(tile_at(to % _STRIDE, -(to // _STRIDE)))
                    came_from[to] = number if cost else None
                    if cost:
                        heappush(frontier, (spent + cost, to))

    def way_to(self, goal: Cell) -> list[Cell] | None:
        """The cells from the start to a goal on the map, or None if it has not been reached."""
        numbers = [_number(goal)]
        while (before := self._came_from.get(numbers[-1])) != numbers[-1]:
            if before is None:
                return None
            numbers.append(before)
        return [to_cell(Hex(n % _STRIDE, -(n // _STRIDE))) for n in reversed(numbers)]


def _number(cell: Cell) -> int:
    q, r = GRID.to_hex(cell)
    return q - r * _STRIDE
