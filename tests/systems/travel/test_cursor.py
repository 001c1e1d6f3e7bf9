from itertools import product

import pytest

from hexpop.engine.hex import flood_fill
from hexpop.systems.travel.components import Map, Wish
from hexpop.systems.travel.cursor import MapCursorSystem
from hexpop.systems.travel.land import GRID


def tap(world, action):
    world.emit("pressed", action=action)
    world.emit("released", action=action)
    world.tick(0)
    return world.resource(Wish)


def test_the_pointer_picks_a_tile_and_a_click_orders_a_walk(alone):
    world = alone(MapCursorSystem(), "PP. PPP")
    for cell, expected in (((1, 1), (1, 1)), ((2, 0), None), ((1, 5), None)):
        world.emit("pointed", point=GRID.center(cell))
        assert tap(world, "click").ordered == expected


@pytest.mark.parametrize("flat", [False, True])
def test_the_keys_reach_every_tile_and_stay_near_the_map(alone, flat):
    world = alone(MapCursorSystem(), " ".join(["PPPPP"] * 4))
    world.add(world.root, Map(flat=flat))

    def moves(cell):
        for action in ("left", "right", "up", "down"):
            world.resource(Wish).pointed = cell
            yield tap(world, action).pointed

    reached = set(flood_fill((0, 0), lambda cell: list(moves(cell))))
    assert set(product(range(5), range(4))) <= reached <= set(product(range(-1, 6), range(-1, 5)))


def test_a_held_key_repeats_until_it_is_let_go(alone):
    world = alone(MapCursorSystem(), "PPPPPPP")
    world.emit("pressed", action="right")
    for seconds in (0.1, 0.2, 0.05):
        world.tick(seconds)
    world.emit("released", action="right")
    world.tick(1)
    assert world.resource(Wish).pointed == (3, 0)
