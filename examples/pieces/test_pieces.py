from pathlib import Path

import pytest

from hexpop.scenes import Game
from hexpop.tools import solve


@pytest.mark.parametrize("name", ["chameleon", "drill", "portal"])
def test_the_level_can_be_won_with_easy_aim(name):
    level = Path(__file__).with_name(f"{name}.yaml")
    solution = solve(level, 60, min_window=1, first_win=True)
    with Game.load(level) as game, game.restarted(solution.moves) as played:
        assert played.status == "won"
