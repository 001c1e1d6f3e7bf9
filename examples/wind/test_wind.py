import importlib
from pathlib import Path

import pytest

from hexpop.engine import load_plugin
from hexpop.scenes import Game, Replay
from hexpop.systems import flight

HERE = Path(__file__).parent
load_plugin(HERE / "wind.py")
WindSystem = importlib.import_module("wind").WindSystem


@pytest.mark.parametrize(("strength", "side"), [(4, 1), (0, 0), (-4, -1)])
def test_a_straight_shot_drifts_with_the_wind(sandbox, strength, side):
    box = sandbox(". . . . . . . .", WindSystem(), wind=strength)
    x, _ = flight(box.world, 90)[-1]
    assert x == pytest.approx(4 + 2.5 * side, abs=0.2)


def test_a_shot_gets_through_the_narrowest_board(sandbox):
    assert flight(sandbox(".", WindSystem(), wind=10).world, 30)[-1] == pytest.approx((0.5, -0.5))


def test_the_guide_tells_the_truth_and_the_game_replays():
    with Game.load(HERE / "level.yaml") as game:
        for angle in range(5, 176, 10):
            promised = game.preview(angle).cell
            assert game.shoot(angle).cell == promised
        Replay.of(game).verify()


def test_the_wind_turns_after_each_shot():
    with Game.load(HERE / "level.yaml") as game:
        assert game.shoot(90).cell[0] > 3 > game.shoot(90).cell[0]
