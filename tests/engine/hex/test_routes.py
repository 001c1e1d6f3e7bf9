import math

from hypothesis import given, settings
from hypothesis import strategies as st

from hexpop.engine.hex import Hex, HexDir, Layout, simplify_route

ORIGIN = Hex(0, 0)
seeded = settings(derandomize=True, deadline=None)
cells = st.builds(Hex, st.integers(-20, 20), st.integers(-20, 20))


@seeded
@given(cells, cells)
def test_a_route_is_shortest_and_hugs_the_line(a, b):
    route = a.route_to(b)
    line = a.follow(route)
    assert (line[0], line[-1], len(route)) == (a, b, a.distance(b))
    assert line == a.line_to(b) == b.line_to(a)[::-1]
    centre = Layout(3**-0.5).to_point
    for step, cell in enumerate(line[1:], 1):
        ideal = [p + (q - p) * step / len(route) for p, q in zip(centre(a), centre(b), strict=True)]
        assert math.dist(centre(cell), ideal) <= 0.5 + 1e-9


@seeded
@given(st.lists(st.sampled_from(HexDir), max_size=60))
def test_a_simplified_route_has_the_same_end_and_fewest_steps(route):
    end = ORIGIN.follow(route)[-1]
    simple = simplify_route(route)
    assert (ORIGIN.follow(simple)[-1], len(simple)) == (end, ORIGIN.distance(end))


@seeded
@given(st.sampled_from(HexDir), st.lists(st.integers(0, 1)))
def test_a_shortest_route_is_left_as_it_is(first, turns):
    route = [first.rotate(turn) for turn in turns]
    assert simplify_route(iter(route)) == route


def test_a_long_route_simplifies():
    route = [HexDir.TOP_RIGHT] * 30_000 + [HexDir.BOTTOM_RIGHT] * 30_000 + [HexDir.LEFT] * 29_999
    assert simplify_route(route) == [HexDir.RIGHT]
