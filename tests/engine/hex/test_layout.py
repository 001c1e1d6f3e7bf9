import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexpop.engine.hex import Hex, HexDir, Layout

seeded = settings(derandomize=True, deadline=None)
sizes, places = st.floats(0.1, 50), st.floats(-500, 500)
options = {"flat": st.booleans(), "y_down": st.booleans(), "origin": st.tuples(places, places)}
cells = st.builds(Hex, st.integers(-99, 99), st.integers(-99, 99))


@seeded
@given(st.builds(Layout, sizes, **options), places, places)
def test_a_point_belongs_to_the_nearest_centre(layout, x, y):
    cell = layout.from_point(x, y)
    own, *others = (math.dist((x, y), layout.to_point(c)) for c in [cell, *cell.neighbors()])
    assert own <= min(others) + 1e-9


@seeded
@given(st.builds(Layout, st.tuples(sizes, sizes), **options), cells, st.sampled_from(HexDir))
def test_neighbours_share_the_edge_that_their_direction_names(layout, cell, direction):
    assert layout.from_point(*layout.to_point(cell)) == cell
    ours, theirs = layout.corners(cell), layout.corners(cell.neighbor(direction))
    assert math.dist(ours[direction], theirs[direction.rotate(4)]) < 1e-9
    assert math.dist(ours[direction.rotate()], theirs[direction.opposite]) < 1e-9


def test_size_stretches_each_axis():
    assert Layout((2, 10), origin=(1, 1)).to_point(Hex(0, 2)) == pytest.approx((1 + 12**0.5, 31))
