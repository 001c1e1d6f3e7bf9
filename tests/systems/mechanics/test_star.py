import pytest

from hexpop.systems import victims
from hexpop.systems.mechanics.bomb import BombSystem
from hexpop.systems.mechanics.star import StarSystem


@pytest.mark.parametrize(
    ("picture", "popped"),
    [("T R G R G", {0, 1, 3}), ("R T G B R G", {0, 1, 2, 4, 5}), ("G R B T R", set())],
)
def test_a_star_clears_the_colours_that_meet_it(sandbox, picture, popped):
    world = sandbox(picture, StarSystem(), legend={"T": "star"}).world
    assert {col for col, _ in victims(world, (1, 0))} == popped


@pytest.mark.parametrize(
    ("bomb", "popped"),
    [({"color": "red"}, {0, 1, 3, 4, 5}), ({"color": "blue"}, {0, 1, 3}), ({}, {0, 1, 3})],
)
def test_a_star_sets_off_only_a_bomb_of_the_colour_that_it_clears(sandbox, bomb, popped):
    legend = {"T": "star", "X": {"instance": "bomb"} | bomb}
    world = sandbox("T R G R X G G", StarSystem(), BombSystem(), legend=legend).world
    assert {col for col, _ in victims(world, (1, 0))} == popped
