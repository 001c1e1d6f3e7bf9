import random

import pytest

from hexpop.engine.hex import Hex, Layout, field_of_view, hexagon, ring

CENTER = Hex(-2, 5)


def line_is_clear(a, b, walls):
    """Walk the segment between two centres, a hair to its left and a hair to its right."""
    layout, steps = Layout(), a.distance(b)
    start, end = complex(*layout.to_point(a)), complex(*layout.to_point(b))
    for hair in (1e-7j, -1e-7j):
        points = (start + (end - start) * (step / steps + hair) for step in range(1, steps))
        if walls.isdisjoint(layout.from_point(point.real, point.imag) for point in points):
            return True
    return False


@pytest.mark.parametrize("seed", range(20))
def test_an_open_cell_is_seen_when_the_line_to_it_is_clear(seed):
    area = hexagon(CENTER, 8)
    walls = set(random.Random(seed).sample(area, 25)) - {CENTER}
    clear = {cell for cell in area if line_is_clear(CENTER, cell, walls)}
    seen = field_of_view(CENTER, 8, lambda cell: cell not in walls)
    assert seen - walls == clear - walls
    assert seen >= clear


@pytest.mark.parametrize("radius", [0, 1, 7])
def test_open_ground_is_seen_up_to_the_radius(radius):
    assert field_of_view(CENTER, radius, lambda cell: True) == set(hexagon(CENTER, radius))


def test_a_room_shows_all_its_walls_and_nothing_beyond():
    room = set(hexagon(CENTER, 3))
    for viewer in room:
        assert field_of_view(viewer, 20, room.__contains__) == room.union(ring(CENTER, 4))
