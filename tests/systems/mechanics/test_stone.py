from hexpop.systems import victims
from hexpop.systems.mechanics.stone import StoneSystem


def test_even_a_coloured_stone_never_matches(sandbox):
    legend = {"S": {"instance": "stone", "color": "red"}}
    world = sandbox("R R S R", StoneSystem(), legend=legend, rules={"match": 1}).world
    assert victims(world, (0, 0)) == [(0, 0), (1, 0)]
    assert victims(world, (2, 0)) == []
