from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from hexpop.engine.hex import reachable
from hexpop.systems.travel.land import GRID, to_cell
from hexpop.systems.travel.survey import Survey


@given(st.data(), st.integers(1, 7), st.integers(1, 7))
def test_every_way_is_as_cheap_as_the_toolkit_finds(tiles_of, data, columns, rows):
    row = st.text(".WPPFR", min_size=columns, max_size=columns)
    tiles = tiles_of(" ".join(data.draw(row) for _ in range(rows)))
    cells = list(product(range(columns), range(rows)))
    start = data.draw(st.sampled_from(cells))
    totals = reachable(GRID.to_hex(start), 1000, lambda at: tiles.cost(to_cell(at)))
    survey = Survey(tiles, start)
    while not survey.done:
        survey.advance(3)
    for goal in cells:
        way = survey.way_to(goal)
        assert (way and sum(map(tiles.cost, way[1:]))) == totals.get(GRID.to_hex(goal))
        if way:
            assert (way[0], way[-1]) == (start, goal)
            assert all(b in GRID.neighbors(a) for a, b in pairwise(way))
