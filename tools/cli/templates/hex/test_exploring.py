"""Run these with `pytest`. They play the game with no window."""

import math
from pathlib import Path

import pytest
from exploring import Explored, Gem, Walk
from island import FOREST, LAKE, MIDDLE

from hexpop.engine import TileMap, Vars
from hexpop.engine.hex import Hex, find_path, reachable
from hexpop.tools.testing import Sandbox

HERE = Path(__file__).parent
EAST = Hex(1, 0)


def land_of(box: Sandbox) -> TileMap:
    return box.world.get(box.world.node("Land"), TileMap)


def test_the_title_leads_to_a_night(sandbox: type[Sandbox]) -> None:
    box = sandbox.load(HERE / "title.yaml")
    box.click("Menu/Card/Play")
    assert box.scene == "Night"


def test_a_forest_burns_two_oil_and_a_lake_bars_the_way(sandbox: type[Sandbox]) -> None:
    box = sandbox.load(HERE / "night.yaml")
    counts = box.world.resource(Vars).values
    counts["oil"] = 10
    for tile, oil in ((LAKE, 10), (FOREST, 8)):
        land_of(box).layers["ground"][EAST] = tile
        box.click("Land", cell=EAST)
        assert counts["oil"] == oil


@pytest.mark.parametrize(
    ("key", "right", "up"),
    [("Q", -1, 1), ("E", 1, 1), ("A", -1, 0), ("D", 1, 0), ("Z", -1, -1), ("C", 1, -1)],
)
def test_a_key_takes_a_step(sandbox: type[Sandbox], key: str, right: int, up: int) -> None:
    box = sandbox.load(HERE / "night.yaml")
    box.press(key)
    box.wait(0.5)
    x, y = box.world.locate(box.world.node("Land/Hero"))
    assert (x, y) == pytest.approx((right * (0.5 if up else 1), up * 0.87), abs=0.1)


def test_the_night_is_lost_with_the_last_oil(sandbox: type[Sandbox]) -> None:
    box = sandbox.load(HERE / "night.yaml")
    box.world.resource(Vars).values["oil"] = 1
    assert Explored(won=False) in [signal.value for signal in box.click("Land", cell=EAST)]
    assert box.scene == "Result"


@pytest.mark.parametrize("seed", range(3))
def test_going_to_the_nearest_gem_wins(sandbox: type[Sandbox], seed: int) -> None:
    box = sandbox.load(HERE / "night.yaml", seed=seed)
    world, land, here = box.world, land_of(box), MIDDLE
    walk, counts = world.get(world.node("Land/Hero"), Walk), world.resource(Vars).values
    while box.scene == "Night":
        costs = reachable(here, math.inf, land.cost)
        goal = min((gem.cell for _, gem in world.query(Gem)), key=costs.__getitem__)
        here = here.follow(find_path(here, goal, land.cost) or [])[1]
        box.click("Land", cell=here)
        assert walk.cell == here
        box.wait(0.2)
    assert counts["gems"] == 0
