import pytest

from hexpop.systems import victims
from hexpop.systems.mechanics.rainbow import RainbowSystem


@pytest.mark.parametrize(
    ("picture", "popped"),
    [("B N R R B", {1, 2, 3}), ("B B N R R", {0, 1, 2, 3, 4}), ("G B N R R", {2, 3, 4})],
)
def test_a_rainbow_joins_a_group_or_completes_several(sandbox, picture, popped):
    world = sandbox(picture, RainbowSystem(), legend={"N": "rainbow"}).world
    assert {col for col, _ in victims(world, (2, 0))} == popped
