"""Cheapest routes over cells that cost something to enter."""

import sys
import warnings
from collections.abc import Callable
from heapq import heappop, heappush
from math import inf, isclose

from ._cell import Hex, HexLike, as_hex, new_tuple
from ._checks import whole
from ._direction import STEPS, HexDir
from ._map import HexMap

Cost = Callable[[Hex], float | None]

_DEFAULT_LIMIT = 250_000
# Lower than any total, so a wall or a finished cell is never improved on.
_CLOSED = -1.0
# About how many of a table's prices can be read in the time that a search takes over one cell.
_READS_PER_CELL = 100


class SearchLimitError(RuntimeError):
    """A search looked at `limit` cells without finishing, so its answer is unknown."""


def find_path(
    start: HexLike,
    goal: HexLike,
    cost: Cost,
    *,
    min_cost: float | None = None,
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
    ValueError if it meets a lower one. Without it the search assumes 1, and then looks for a
    cheaper route through the cells that it skipped; it warns if `limit` cuts that short.

    A search that needs to price more than `limit` cells, as for a walled-in goal on an unbounded
    map, raises SearchLimitError.
    """
    start, goal, limit = as_hex("start", start), as_hex("goal", goal), whole("limit", limit, 1)
    if min_cost is not None:
        if not 0 <= min_cost < inf:
            raise ValueError(f"min_cost must be a finite number, 0 or more, not {min_cost!r}")
        return _a_star(start, goal, cost, min_cost, limit)
    if _is_table_of_prices_from_one(cost, start.distance(goal)):
        return _a_star(start, goal, cost, 1, limit)

    prices: dict[Hex, float | None] = {}

    def price_once(cell: Hex) -> float | None:
        if cell not in prices:
            if len(prices) >= limit:
                raise _limit_reached(limit)
            prices[cell] = cost(cell)
        return prices[cell]

    def price_or_wall(cell: Hex) -> float | None:
        # A cost that only ever expected cells near the route may have no price for this one.
        try:
            price = price_once(cell)
        except LookupError:
            return None
        return price if price is not None and price is not False and price >= 0 else None

    def total(route: list[HexDir]) -> float:
        return sum(prices[cell] or 0 for cell in start.follow(route)[1:])

    route = _a_star(start, goal, price_once, 1, limit)
    if not route:
        return route
    try:
        other = _a_star(start, goal, price_or_wall, 0, limit) or route
    except SearchLimitError:
        doubt = f"this route is the cheapest only if no price is below 1; {limit:,} cells"
        warnings.warn(f"{doubt} were too few to tell: pass min_cost", RuntimeWarning, stacklevel=2)
        return route
    return route if _at_most(total(route), total(other), len(prices)) else other


def _is_table_of_prices_from_one(cost: Cost, distance: int) -> bool:
    """Whether `cost` is a table's `get`, and reading all of it is quicker than a second search."""
    table = getattr(cost, "__self__", None)
    if table is None or type(table) not in (dict, HexMap) or cost != table.get:
        return False
    if len(table) > _READS_PER_CELL * 3 * distance**2:
        return False
    return all(price is None or price >= 1 for price in set(table.values()))


def _at_most(total: float, bound: float, terms: int) -> bool:
    """`total <= bound`, but for what a sum of so many floats can gain by rounding."""
    rounding = terms * sys.float_info.epsilon
    return total <= bound or (isinstance(total, float) and isclose(total, bound, rel_tol=rounding))


def _a_star(start: Hex, goal: Hex, cost: Cost, min_cost: float, limit: int) -> list[HexDir] | None:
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
    start: HexLike,
    budget: float,
    cost: Cost,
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
    start, limit = as_hex("start", start), whole("limit", limit, 1)
    if not budget >= 0:
        raise ValueError(f"budget must be 0 or more, not {budget!r}")
    totals: dict[Hex, float] = {}
    seen = {start}
    frontier: list[tuple[float, Hex]] = [(0, start)]
    while frontier:
        spent, cell = heappop(frontier)
        totals[cell] = budget if spent > budget else spent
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
            total = spent + price
            if _at_most(total, budget, len(totals)):
                heappush(frontier, (total, neighbor))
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
