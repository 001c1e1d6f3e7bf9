"""Replays the stored win of each daily level. `benchmarks/daily.py --write` made them."""

import hashlib
import json
from datetime import date, timedelta

import pytest

from hexpop.levels import DAILY_TABLE
from hexpop.scenes import Game, Move
from hexpop.scenes.saves.daily import daily_key, daily_scene, streak
from hexpop.scenes.saves.player import Record, Records

TABLE = json.loads(DAILY_TABLE.read_text(encoding="utf-8"))
FIRST = date.fromordinal(1 + 2033 * len(TABLE))


@pytest.mark.slow
@pytest.mark.parametrize("weekday", range(7))
def test_each_days_level_is_won_with_three_stars(weekday):
    for number in range(weekday, len(TABLE), 7):
        with Game.from_text(daily_scene(FIRST + timedelta(number))) as game:
            for word in TABLE[number]["win"].split():
                game.play(Move(float(word.lstrip("s")), word[0] == "s"))
            assert game.stars == 3, f"level {number}"


def test_each_date_has_the_level_that_was_released_for_it():
    """Stars, streaks and kept games go by the date. Mend the table, not this digest."""
    scenes = "".join(daily_scene(date(2027, 1, 1) + timedelta(days)) for days in range(364))
    assert hashlib.sha256(scenes.encode()).hexdigest()[:16] == "a1d11bb4c945af7a"


def test_no_board_comes_twice_in_the_364_days():
    assert len({row["scene"].partition("board:")[2] for row in TABLE}) == len(TABLE) == 364


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    today = date(2027, 1, 1)
    won = {daily_key(today - timedelta(back)): Record(1, 10) for back in days_ago}
    assert streak(Records(won), today) == length
