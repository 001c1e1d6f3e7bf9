import math
import random
from collections import Counter

import pytest

from hexpop.engine.hex import Hex, SearchLimitError, find_path, hexagon, reachable, ring

ORIGIN = Hex(0, 0)


def random_map(seed, prices):
    dice = random.Random(seed)
    cells = hexagon(Hex(dice.randint(-999, 999), dice.randint(-999, 999)), 5)
    start, *goals = dice.sample(cells, 6)
    return {cell: dice.choice(prices) for cell in cells if dice.random() > 0.35}, start, goals


def breadth_first(costs, start):
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for neighbor in cell.neighbors():
            if neighbor in costs and neighbor not in steps:
                steps[neighbor] = steps[cell] + 1
                queue.append(neighbor)
    return steps


def dijkstra(costs, start):
    done, offers = {}, {start: 0}
    while offers:
        cell = min(offers, key=offers.get)
        done[cell] = offers.pop(cell)
        for near in (costs.keys() & cell.neighbors()) - done.keys():
            offers[near] = min(offers.get(near, math.inf), done[cell] + costs[near])
    return done


@pytest.mark.parametrize(
    ("prices", "oracle"),
    [
        ([1], breadth_first),
        ([1, 2, 7], dijkstra),
        ([0.1, 0.3, 2.5], dijkstra),
        ([0, 1], dijkstra),
        ([3, 4], dijkstra),
    ],
)
def test_searches_agree_with_the_textbook(prices, oracle):
    for seed in range(60):
        costs, start, goals = random_map(seed, prices)
        best = oracle(costs, start)
        for goal in goals:
            route = find_path(start, goal, costs.get, min_cost=min(prices))
            assert (route is None) == (goal not in best)
            if route is not None:
                _, *entered = start.follow(route)
                assert entered[-1] == goal
                assert sum(costs[cell] for cell in entered) == pytest.approx(best[goal])
        within = reachable(start, 4, costs.get)
        assert within == {cell: total for cell, total in best.items() if total <= 4}
        assert list(within.values()) == sorted(within.values())


def test_staying_put_is_an_empty_route_even_in_a_wall():
    assert find_path(ORIGIN, ORIGIN, lambda cell: None) == []


@pytest.mark.parametrize("wall", [None, math.inf])
def test_no_way_is_proven_on_an_unbounded_map(wall):
    fence = ring(ORIGIN, 2)

    def cost(cell):
        return wall if cell in fence else 1

    assert find_path(ORIGIN, Hex(9, 0), cost) is None
    assert find_path(Hex(9, 0), fence[0], cost) is None
    assert set(reachable(ORIGIN, math.inf, cost)) == set(hexagon(ORIGIN, 1))


@pytest.mark.parametrize(("search", "aim"), [(find_path, Hex(9, 0)), (reachable, math.inf)])
def test_an_endless_search_prices_limit_cells_once_each_and_raises(search, aim):
    fence, asked = ring(Hex(9, 0), 1), Counter()

    def cost(cell):
        asked[cell] += 1
        return None if cell in fence else 1 + cell.q % 3

    with pytest.raises(SearchLimitError, match="after 500 cells"):
        search(ORIGIN, aim, cost, limit=500)
    assert len(asked) == asked.total() == 500
    assert ORIGIN not in asked


def test_open_ground_is_crossed_without_exploring_it():
    assert len(find_path(ORIGIN, Hex(300, 300), lambda cell: 1, limit=3000)) == 600


@pytest.mark.parametrize("price", [0.5, -1, math.nan, False])
@pytest.mark.parametrize("cheap", [Hex(1, 0), Hex(3, 0)])
def test_a_price_under_min_cost_is_an_error(cheap, price):
    with pytest.raises(ValueError, match=rf"q={cheap.q}, r=0\) is {price}, but min_cost is 1"):
        find_path(ORIGIN, Hex(3, 0), lambda cell: price if cell == cheap else 1)
