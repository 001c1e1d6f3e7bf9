import pytest

from hexpop.engine.hex import HexDir
from hexpop.systems.travel.components import Journey, Plan, Traveller, Wish
from hexpop.systems.travel.route import CELLS_PER_TICK, RouteSystem


def route(world, goal, **wish):
    world.add(world.root, Wish(goal, **wish))
    world.tick(0)
    return world.resource(Plan).route


def test_the_cheapest_route_goes_round_what_the_direct_one_crosses(alone):
    world = alone(RouteSystem(), "PFP PPP")
    cheapest, direct = route(world, (2, 0)), route(world, (2, 0), direct=True)
    assert cheapest.steps == [HexDir.BOTTOM_RIGHT, HexDir.RIGHT, HexDir.TOP_RIGHT]
    assert (cheapest.distance, cheapest.cost) == (2, 3)
    assert (direct.cells, direct.cost) == ([(0, 0), (1, 0), (2, 0)], 4)


@pytest.mark.parametrize(
    ("picture", "direct", "obstacle"),
    [
        ("PPW", False, "water cannot be entered"),
        ("PP.", False, "it is off the map"),
        ("PWP", False, "no way leads there"),
        ("PWP PPP", True, "the straight line meets water"),
        ("P.P PPP", True, "the straight line meets a gap"),
    ],
)
def test_an_unreachable_tile_says_why(alone, picture, direct, obstacle):
    assert route(alone(RouteSystem(), picture), (2, 0), direct=direct).obstacle == obstacle


@pytest.mark.parametrize(("start", "goal"), [((0, 0), (0, 4)), ((0, 1), (0, 5))])
def test_a_direct_route_stays_on_a_ragged_side(alone, start, goal):
    assert route(alone(RouteSystem(), "P P P P P P", start), goal, direct=True).cost == 4


def test_a_long_search_is_spread_over_ticks_and_then_serves_every_goal(alone):
    world = alone(RouteSystem(), " ".join(["P" * 50] * 50))
    answers = [route(world, (49, 49)) for _ in range(2500 // CELLS_PER_TICK + 1)]
    assert answers[0] is None
    assert answers[-1].cost == answers[-1].distance == 74
    assert route(world, (48, 49)).cost == 73


def test_the_route_starts_where_the_traveller_is_and_rests_during_a_walk(alone):
    world = alone(RouteSystem(), "PPP")
    assert route(world, (2, 0)).cost == 2
    world.resource(Traveller).cell = (1, 0)
    assert route(world, (2, 0)).cost == 1
    world.resource(Journey).ahead.append((2, 0))
    assert route(world, (2, 0)) is None
