"""The cheapest ways from one cell to all others, found a little at a time.

`find_path` answers for one goal and cannot pause, so a pointer swept over a big map would stall
frame after frame. One survey answers for every goal.
"""

from heapq import heappop, heappush

from ...engine.components import Cell
from .tilemap import GRID, TileMap


class Survey:
    """Dijkstra's search. Cells are numbered row by row, with a rim of holes round the map."""

    def __init__(self, tiles: TileMap, start: Cell) -> None:
        self.tiles, self.start = tiles, start
        columns, stride = tiles.columns, tiles.columns + 1
        self._stride = stride
        rows = (tiles.tiles[row * columns : (row + 1) * columns] for row in range(tiles.rows))
        # A cell is wiped from this once it is reached.
        self._unseen = bytearray(bytes(stride + 1) + b"\0".join(rows) + bytes(stride + 2))
        self._costs = [None, *(terrain.cost for terrain in tiles.terrains)]
        self._steps = [
            [self._number(to) - self._number((0, row)) for to in GRID.neighbors((0, row))]
            for row in (1, 0)
        ]
        first = self._number(start)
        self._unseen[first] = 0
        self._came_from = {first: first}
        self._frontier = [(0.0, first)]

    @property
    def done(self) -> bool:
        return not self._frontier

    def advance(self, cells: int) -> None:
        frontier, unseen, costs = self._frontier, self._unseen, self._costs
        for _ in range(cells):
            if not frontier:
                return
            spent, number = heappop(frontier)
            for step in self._steps[number // self._stride & 1]:
                # A cell costs the same from every side, so its first offer is its cheapest.
                if cost := costs[unseen[to := number + step]]:
                    unseen[to] = 0
                    self._came_from[to] = number
                    heappush(frontier, (spent + cost, to))

    def way_to(self, goal: Cell) -> list[Cell] | None:
        """The cells from the start to a goal on the map, or None if it has not been reached."""
        numbers = [self._number(goal)]
        if numbers[0] not in self._came_from:
            return None
        while (before := self._came_from[numbers[-1]]) != numbers[-1]:
            numbers.append(before)
        return [(n % self._stride - 1, n // self._stride - 1) for n in reversed(numbers)]

    def _number(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1
