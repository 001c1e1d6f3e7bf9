import pytest

from hexpop.systems import victims
from hexpop.systems.mechanics.bomb import BombSystem


@pytest.mark.parametrize(
    ("picture", "popped"),
    [
        ("X R G B", {0, 1}),
        ("R X G B", {0, 1, 2}),
        ("R X X G B", {0, 1, 2, 3}),
        ("RRRXB", {0, 1, 2}),
    ],
)
def test_a_bomb_goes_off_at_or_beside_the_shot_and_chains(sandbox, picture, popped):
    world = sandbox(picture, BombSystem(), legend={"X": "bomb"}).world
    assert {col for col, _ in victims(world, (0, 0))} == popped
