import itertools
import math
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexpop.engine.board.grid import Grid
from hexpop.tools.editor.document.level import Level
from hexpop.tools.editor.edits import layout, shapes

CELLS = st.tuples(st.integers(5, 12), st.integers(0, 7))
SHAPES = st.sets(CELLS, min_size=1, max_size=6).map(lambda cells: {cell: cell for cell in cells})
GRIDS = st.builds(Grid, st.just(20), st.sampled_from(["hex", "square4"]), st.booleans())


def form(grid, shape, across=1, down=1):
    """The step from each bubble to each other one, by where they are drawn."""
    places = {name: grid.center(cell) for cell, name in shape.items()}
    pairs = itertools.product(places.items(), repeat=2)
    return {
        (a, b): (round(across * (p[0] - q[0]), 6), round(down * (p[1] - q[1]), 6))
        for (a, p), (b, q) in pairs
    }


@given(GRIDS, SHAPES, CELLS, st.booleans())
def test_a_moved_shape_keeps_its_form_on_rows_of_either_stagger(grid, shape, end, shifted):
    onto, start = Grid(20, grid.kind, shifted), shapes.first_cell(shape)
    moved = shapes.moved(grid, shape, start, end, onto)
    assert (moved[end], form(onto, moved)) == (start, form(grid, shape))


@given(GRIDS, SHAPES, st.booleans())
def test_a_flip_is_a_mirror_image_in_place_and_a_second_undoes_it(grid, shape, upside_down):
    flipped = shapes.flipped(grid, shape, upside_down=upside_down)
    assert form(grid, flipped) == form(grid, shape, *((1, -1) if upside_down else (-1, 1)))
    lefts = (min(grid.center(cell)[0] for cell in each) for each in (shape, flipped))
    assert math.isclose(*lefts, abs_tol=0.5)
    assert shapes.flipped(grid, flipped, upside_down=upside_down) == shape


def read(*rows, rules=""):
    return Level.read(Path("_.yaml"), rules + "board: |\n" + "".join(f"  {r}\n" for r in rows))


@pytest.mark.parametrize("row", [0, 1, 2])
def test_deleting_an_inserted_row_gives_the_board_back(row):
    level = read(". R R . .", " . G G .", ". . B . .")
    inserted = layout.insert_row(level, row)
    assert {at for _, at in inserted.picture.cells} == {0, 1, 2, 3} - {row}
    assert layout.delete_row(inserted, row).text.replace("|2", "|") == level.text


def test_a_full_board_grows_for_a_row_on_top_and_loses_nothing():
    level = layout.insert_row(read("R R R", " G G", rules="rules: {rows: 2}\n"), 0)
    assert (level.height, len(level.picture.cells)) == (3, 5)


def test_either_side_is_resized_and_the_bubbles_are_recentred():
    level = layout.widen(read("R G", " B"), 2, on_the_left=True)
    assert level.text == read(". . R G", " . . B").text
    assert layout.recentre(level).text == read(". R G .", " . B .").text
    assert layout.widen(level, -1, on_the_left=False).text == read(". . R", " . .").text
