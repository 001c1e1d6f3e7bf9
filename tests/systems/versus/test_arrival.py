import random

import pytest

from hexpop.engine import Color
from hexpop.systems import Progress, row_colors
from hexpop.systems.gravity_drop import loose_clusters
from hexpop.systems.versus.arrival import ArrivalSystem, places_from_below
from hexpop.systems.versus.garbage import Garbage, receive


def arrivals(box):
    box.world.emit("shot_resolved")
    return [(signal["cell"], signal["color"]) for signal in box.tick()]


def test_a_bubble_cannot_rise_past_another(sandbox):
    box = sandbox("R . R . .\n R R . .\n. . . . .")
    assert places_from_below(box.world) == [(3, 0), (4, 0), (2, 1), (0, 2), (1, 2), (2, 2)]


def test_seven_arrive_after_a_move_in_the_order_shown(sandbox):
    box = sandbox("R G B Y R G", ArrivalSystem())
    receive(box.world, 9)
    shown = list(box.world.resource(Garbage).waiting)
    assert len(set(shown)) > 1
    assert box.tick() == []
    assert [color for _, color in arrivals(box)] == shown[:7]
    assert [color for _, color in arrivals(box)] == shown[7:]
    assert arrivals(box) == []


def test_the_seed_chooses_places_and_colours(sandbox):
    def arrived(seed):
        box = sandbox("R G B Y R G", ArrivalSystem(), rules={"seed": seed})
        receive(box.world, 7)
        return list(zip(*arrivals(box), strict=True))

    assert arrived(1) == arrived(1)
    assert all(one != other for one, other in zip(arrived(1), arrived(2), strict=True))


def test_one_crosses_the_line_only_when_the_last_row_is_full(sandbox):
    box = sandbox("R R R\n R .", ArrivalSystem(), rules={"rows": 3})
    box.world.resource(Progress).ceiling_drops = 1
    receive(box.world, 5)
    assert [row for (_, row), _ in arrivals(box)] == [1, 2]
    assert len(box.world.resource(Garbage).waiting) == 3


def test_rows_and_garbage_keep_the_starting_colours(sandbox):
    box = sandbox("R G", ArrivalSystem())
    box.world.free(box.world.cells.entities[1, 0])
    receive(box.world, 20)
    assert {*row_colors(box.world)} == {*box.world.resource(Garbage).waiting} == {"red", "green"}


def open_cells(grid, occupied, line):
    """The empty cells above the line that any winding way from below leads to."""
    seen, edge = set(), [(col, line) for col in range(grid.columns(line))]
    while edge:
        cell = edge.pop()
        if cell in grid and cell[1] <= line and cell not in occupied and cell not in seen:
            seen.add(cell)
            edge += grid.neighbors(cell)
    return {cell for cell in seen if cell[1] < line}


@pytest.mark.parametrize("seed", range(30))
def test_none_floats_or_lands_on_another_or_kills_while_there_is_room(sandbox, seed):
    rng = random.Random(seed)
    line, kind = rng.randint(2, 6), rng.choice(["hex", "hex", "square4", "square8"])
    rules = {"rows": line, "width": rng.choice([3, 4.5, 8]), "grid": kind, "seed": seed}
    box = sandbox("R G", ArrivalSystem(), rules=rules)
    world, cells = box.world, box.world.cells
    for _ in range(60):
        cell = rng.randrange(8), rng.randrange(line)
        if cell in cells.grid and cell not in cells.entities and cells.touching(cell):
            world.place(world.spawn(Color("blue")), cell)
    receive(world, 60)
    occupied = set(cells.entities)
    while batch := arrivals(box):
        for cell, _ in batch:
            assert cell in cells.grid and cell not in occupied
            assert cell[1] == 0 or occupied.intersection(cells.grid.neighbors(cell))
            assert cell[1] < line or not open_cells(cells.grid, occupied, line)
            occupied.add(cell)
        assert occupied == set(cells.entities)
        assert list(loose_clusters(world, occupied)) == []
    assert cells.lowest_row() == line
