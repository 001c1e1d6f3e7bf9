import random
from itertools import islice, product

import pytest

from hexpop.engine.hex import Hex, flood_fill


def square8(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy]


def square4(cell):
    return [(x, y) for x, y in square8(cell) if x == cell[0] or y == cell[1]]


def recursive_preorder(node, neighbors, region, visited):
    visited.append(node)
    for neighbor in neighbors(node):
        if neighbor in region and neighbor not in visited:
            recursive_preorder(neighbor, neighbors, region, visited)
    return visited


@pytest.mark.parametrize("neighbors", [Hex.neighbors, square4, square8])
def test_the_order_is_that_of_a_recursive_search(neighbors):
    for seed in range(40):
        dice = random.Random(seed)
        region = {cell for cell in product(range(-4, 5), repeat=2) if dice.random() < 0.65}
        filled = flood_fill(Hex(0, 0), neighbors, region.__contains__)
        assert list(filled) == recursive_preorder(Hex(0, 0), neighbors, region, [])


def test_it_is_lazy_and_goes_deeper_than_recursion_can():
    assert next(islice(flood_fill(Hex(0, 0), Hex.neighbors), 5000, None)) == Hex(0, 5000)


def test_include_is_asked_once_for_each_node_but_the_start():
    asked = []

    def include(node):
        asked.append(node)
        return node != "c"

    assert list(flood_fill("a", lambda node: "abcd", include)) == ["a", "b", "d"]
    assert asked == ["b", "c", "d"]
