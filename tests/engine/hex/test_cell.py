import copy
import pickle
from itertools import product

import pytest

from hexpop.engine.hex import Hex, HexDir, Layout, hexagon

ORIGIN = Hex(0, 0)
CELLS = hexagon(Hex(1, -1), 4)
SCHEMES = ["odd_rows", "even_rows", "odd_columns", "even_columns"]


@pytest.mark.parametrize(
    ("name", "value", "cube", "from_even_row", "from_odd_row"),
    [
        ("TOP_RIGHT", 0, (0, 1, -1), (0, 1), (1, 1)),
        ("RIGHT", 1, (1, 0, -1), (1, 0), (1, 0)),
        ("BOTTOM_RIGHT", 2, (1, -1, 0), (0, -1), (1, -1)),
        ("BOTTOM_LEFT", 3, (0, -1, 1), (-1, -1), (0, -1)),
        ("LEFT", 4, (-1, 0, 1), (-1, 0), (-1, 0)),
        ("TOP_LEFT", 5, (-1, 1, 0), (-1, 1), (0, 1)),
    ],
)
def test_direction_table(name, value, cube, from_even_row, from_odd_row):
    direction = HexDir[name]
    step = ORIGIN.neighbor(direction)
    assert (direction, (step.q, step.r, step.s)) == (value, cube)
    assert step.neighbor(direction.opposite) == ORIGIN
    for col, row in product(range(-3, 4), repeat=2):
        cell = Hex.from_offset(col, row)
        dx, dy = from_odd_row if row % 2 else from_even_row
        assert cell.neighbor(direction).to_offset() == (col + dx, row + dy)
        assert cell.neighbors()[value] == cell.neighbor(value) == cell + step


def test_a_cell_is_an_immutable_value():
    cell = Hex(2, -5)
    assert {cell: "found"}[Hex(r=-5, q=2)] == "found"
    for twin in (pickle.loads(pickle.dumps(cell)), copy.deepcopy(cell)):
        assert (type(twin), twin) == (Hex, cell)
    with pytest.raises(AttributeError):
        cell.q = 3


def test_arithmetic_is_a_vectors():
    a, b = Hex(2, -5), Hex(-1, 7)
    assert [a + b, a - b, -a, a * 3, 3 * a] == [(1, 2), (3, -12), (-2, 5), (6, -15), (6, -15)]
    with pytest.raises(TypeError):
        a + (1, 0)  # noqa: RUF005


def test_distance_is_the_largest_cube_difference():
    for a, b in product(CELLS, repeat=2):
        assert a.distance(b) == max(abs(a.q - b.q), abs(a.r - b.r), abs(a.s - b.s))


@pytest.mark.parametrize("y_down", [False, True])
@pytest.mark.parametrize("shifted", SCHEMES)
def test_offset_numbers_say_where_a_cell_is_drawn(shifted, y_down):
    flat, even = "columns" in shifted, "even" in shifted
    layout = Layout(flat=flat, y_down=y_down)
    for col, row in product(range(-4, 5), repeat=2):
        cell = Hex.from_offset(col, row, shifted, y_down=y_down)
        assert cell.to_offset(shifted, y_down=y_down) == (col, row)
        line, place = (col, row) if flat else (row, col)
        drawn = (1.5 * line, 3**0.5 * (place + line % 2 * (-0.5 if even else 0.5)))
        assert layout.to_point(cell) == pytest.approx(drawn if flat else drawn[::-1])


@pytest.mark.parametrize("y_down", [False, True])
@pytest.mark.parametrize("flat", [False, True])
def test_doubled_numbers_count_half_cells(flat, y_down):
    across, up = (1.5, 3**0.5 / 2) if flat else (3**0.5 / 2, 1.5)
    for cell in CELLS:
        col, row = cell.to_doubled(flat=flat, y_down=y_down)
        assert Hex.from_doubled(col, row, flat=flat, y_down=y_down) == cell
        point = Layout(flat=flat, y_down=y_down).to_point(cell)
        assert point == pytest.approx((col * across, row * up))


def test_rotation_turns_every_step_from_the_centre():
    center = Hex(3, -2)
    for cell, turns in product(CELLS, range(-7, 8)):
        turned = [step.rotate(turns) for step in center.route_to(cell)]
        assert cell.rotate(turns, center) == center.follow(turned)[-1]
    assert Hex(0, 2).rotate() == Hex(2, 0)


@pytest.mark.parametrize(("axis", "image"), [("q", (1, -4)), ("r", (-4, 3)), ("s", (3, 1))])
def test_reflection_keeps_one_coordinate(axis, image):
    cell, center = Hex(1, 3), Hex(-6, 2)
    assert cell.reflect(axis) == image
    assert (center + cell).reflect(axis, center) == center + Hex(*image)
