from itertools import pairwise, product

import pytest

from hexpop.engine.hex import Hex, hexagon, parallelogram, rectangle, ring, spiral, triangle

CENTER = Hex(3, -7)


@pytest.mark.parametrize("radius", range(6))
def test_round_shapes_hold_the_cells_at_their_distance(radius):
    nearby = [CENTER + Hex(q, r) for r, q in product(range(-6, 7), repeat=2)]
    within = [cell for cell in nearby if cell.distance(CENTER) <= radius]
    assert hexagon(CENTER, radius) == within
    assert sorted(ring(CENTER, radius)) == sorted(c for c in within if c.distance(CENTER) == radius)
    coil = spiral(CENTER, radius)
    assert sorted(coil) == sorted(within)
    assert coil == sorted(coil, key=CENTER.distance)


def test_a_ring_is_a_clockwise_walk():
    assert ring(CENTER, 1) == CENTER.neighbors()
    assert {a.distance(b) for a, b in pairwise(ring(CENTER, 4))} == {1}


def test_a_rectangle_follows_its_numbering():
    cells = rectangle(3, 2, "even_columns", y_down=True)
    places = [cell.to_offset("even_columns", y_down=True) for cell in cells]
    assert places == [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)]


def test_a_triangle_is_half_a_parallelogram():
    assert parallelogram(2, 3) == [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2)]
    assert triangle(5) == [cell for cell in parallelogram(5, 5) if cell.s > -5]
    assert triangle(0) == parallelogram(0, 3) == rectangle(3, 0) == []
