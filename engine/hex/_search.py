"""Cheapest routes over cells that cost something to enter."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf

from ._cell import Hex, new_tuple
from ._checks import whole
from ._direction import STEPS, HexDir

_DEFAULT_LIMIT = 250_000
# Lower than any total, so a wall or a finished cell is never improved on.
_CLOSED = -1.0


class SearchLimitError(RuntimeError):
    """A search looked at `limit` cells without finishing, so its answer is unknown."""


def find_path(
    start: Hex,
    goal: Hex,
    cost: Callable[[Hex], float | None],
    *,
    min_cost: float = 1,
    limit: int = _DEFAULT_LIMIT,
) -> list[HexDir] | None:
    r"""Return a cheapest route from `start` to `goal` by A*, or None if there is provably no way.

    `cost(cell)` is the price to enter a cell, or None (or infinity) if it is blocked. It is asked
    at most once for each cell, and never for `start`::

              #   .
        start   #   goal
             \     /
              * - *

    >>> find_path(Hex(0, 0), Hex(2, 0), lambda cell: None if cell in {Hex(1, 0), Hex(0, 1)} else 1)
    [<HexDir.BOTTOM_RIGHT: 2>, <HexDir.RIGHT: 1>, <HexDir.TOP_RIGHT: 0>]

    `min_cost` is the lowest price on the map; the search relies on it to skip cells, and raises
    ValueError if it meets a lower one. A search that needs to price more than `limit` cells, as
    for a walled-in goal on an unbounded map, raises SearchLimitError.
    """
    limit = whole("limit", limit, 1)
    if not 0 <= min_cost < inf:
        raise ValueError(f"min_cost must be a finite number, 0 or more, not {min_cost!r}")
    if start == goal:
        return []
    goal_price = cost(goal)
    if goal_price is None or goal_price == inf:
        return None
    if not goal_price >= min_cost:
        raise _too_cheap(goal, goal_price, min_cost)

    # Cells are keyed by one int, relative to the goal: far cheaper to step and hash than a Hex.
    goal_q, goal_r = goal
    stride = 2 * (start.distance(goal) + limit) + 3
    moves = [(dq * stride + dr, dq, dr, direction) for direction, (dq, dr) in STEPS.items()]
    start_key = (start.q - goal_q) * stride + start.r - goal_r
    totals: dict[int, float] = {start_key: 0, 0: inf}
    prices = {0: goal_price}
    arrivals: dict[int, HexDir] = {}
    # Open cells are grouped by estimate. Taking the newest of a group runs straight for the goal
    # among equally good routes, and the heap holds only the distinct estimates.
    estimates: list[float] = [0]
    groups = {estimates[0]: [(start_key, start.q, start.r)]}

    while estimates:
        group = groups[estimates[0]]
        if not group:
            del groups[heappop(estimates)]
            continue
        key, q, r = group.pop()
        if key == 0:
            route = []
            while key != start_key:
                route.append(arrivals[key])
                key -= moves[route[-1]][0]
            return route[::-1]
        spent = totals[key]
        if spent == _CLOSED:
            continue
        totals[key] = _CLOSED
        for key_step, dq, dr, direction in moves:
            next_key = key + key_step
            if next_key in totals:
                known = totals[next_key]
                if known <= spent or known <= (total := spent + prices[next_key]):
                    continue
            else:
                if len(totals) > limit:
                    raise _limit_reached(limit)
                price = cost(new_tuple(Hex, (q + dq, r + dr)))
                if price is None or price == inf:
                    totals[next_key] = _CLOSED
                    continue
                if not price >= min_cost:
                    raise _too_cheap(Hex(q + dq, r + dr), price, min_cost)
                prices[next_key] = price
                total = spent + price
            totals[next_key] = total
            arrivals[next_key] = direction
            next_q, next_r = q + dq, r + dr
            away_q, away_r = next_q - goal_q, next_r - goal_r
            estimate = total + (abs(away_q) + abs(away_r) + abs(away_q + away_r)) // 2 * min_cost
            if estimate in groups:
                groups[estimate].append((next_key, next_q, next_r))
            else:
                groups[estimate] = [(next_key, next_q, next_r)]
                heappush(estimates, estimate)
    return None


def reachable(
    start: Hex,
    budget: float,
    cost: Callable[[Hex], float | None],
    *,
    limit: int = _DEFAULT_LIMIT,
) -> dict[Hex, float]:
    """Map each cell within `budget` of `start` to its cheapest total, cheapest first.

    `cost` and `limit` are those of `find_path`; any price from 0 up is allowed. With a budget
    of 2, a price of 1 and walls at `#`::

          2   2   #   .
        2   1   1   #
          1   0   #   .

    >>> reachable(Hex(0, 0), 5, {Hex(1, 0): 2, Hex(2, 0): 3, Hex(3, 0): 1}.get)
    {Hex(q=0, r=0): 0, Hex(q=1, r=0): 2, Hex(q=2, r=0): 5}
    """
    limit = whole("limit", limit, 1)
    if not budget >= 0:
        raise ValueError(f"budget must be 0 or more, not {budget!r}")
    totals: dict[Hex, float] = {}
    seen = {start}
    frontier: list[tuple[float, Hex]] = [(0, start)]
    while frontier:
        spent, cell = heappop(frontier)
        totals[cell] = spent
        # A cell costs the same from every side, so the first offer it gets is its cheapest.
        for neighbor in cell.neighbors():
            if neighbor in seen:
                continue
            if len(seen) > limit:
                raise _limit_reached(limit)
            seen.add(neighbor)
            price = cost(neighbor)
            if price is None or price == inf:
                continue
            if not price >= 0:
                raise ValueError(f"the cost of {neighbor} must be 0 or more, not {price!r}")
            if spent + price <= budget:
                heappush(frontier, (spent + price, neighbor))
    return totals


def _too_cheap(cell: Hex, price: float, min_cost: float) -> ValueError:
    return ValueError(
        f"the cost of {cell} is {price!r}, but min_cost is {min_cost!r}: "
        "pass the map's lowest cost as min_cost, and return None for a wall"
    )


def _limit_reached(limit: int) -> SearchLimitError:
    return SearchLimitError(
        f"the search gave up after {limit:,} cells: "
        "let cost return None outside the map, or pass a higher limit"
    )
