from hexpop.systems import is_fixed
from hexpop.systems.mechanics.anchor import AnchorSystem


def test_an_anchor_stays_up_as_the_top_row_does(sandbox):
    world = sandbox("R . .\n A B", AnchorSystem(), legend={"A": "anchor"}).world
    assert [cell for cell in world.cells.entities if is_fixed(world, cell)] == [(0, 0), (0, 1)]
