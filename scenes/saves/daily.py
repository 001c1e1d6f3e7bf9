"""The level of the day, from a shipped table of proven ones, and the streak of days won."""

import itertools
import json
from datetime import date, timedelta
from pathlib import Path

from ...engine.language.translation import mark, tr, tr_n
from ...engine.locations import data_folder
from ...engine.saves.files import write_atomically
from ...engine.scene.read.finder import identity
from ...levels import DAILY_TABLE
from ..dates import date_text
from .player import Record, Records

_KEY_PREFIX = "daily:"
_TIP = mark("The daily level for {date}.")


def daily_scene(day: date) -> str:
    table = json.loads(DAILY_TABLE.read_text(encoding="utf-8"))
    # Day 1 of the calendar is a Monday, as is the table's first.
    scene: str = table[(day.toordinal() - 1) % len(table)]["scene"]
    return f"{scene}\ntip: {_TIP.format(date=day)}\n"


def daily_tip(tip: str) -> str | None:
    """A daily level's tip in the player's language, or None for any other tip."""
    try:
        day = date.fromisoformat(tip.rpartition(" ")[2].removesuffix("."))
    except ValueError:
        return None
    return tr(_TIP, date=date_text(day)) if tip == _TIP.format(date=day) else None


def write_daily(day: date) -> Path:
    """Make a file of a day's level, so that it is replayed and copied like any. Raises OSError."""
    path, scene = _folder() / f"{day.isoformat()}.yaml", daily_scene(day).encode()
    if not (path.is_file() and path.read_bytes() == scene):  # A full disk need not stop a game.
        write_atomically(path, scene)
    return path


def day_of(level: Path) -> date | None:
    """The day whose level a file is, if it is one."""
    try:
        day = date.fromisoformat(level.stem)
    except ValueError:
        return None
    return day if identity(level.parent) == identity(_folder()) else None


def daily_key(day: date) -> str:
    return _KEY_PREFIX + day.isoformat()


def day_of_key(key: str) -> date | None:
    try:
        day = date.fromisoformat(key.removeprefix(_KEY_PREFIX))
    except ValueError:
        return None
    return day if key == daily_key(day) else None


def is_won(records: Records, day: date) -> bool:
    return records.levels.get(daily_key(day), Record()).stars > 0


def days_won(records: Records) -> dict[date, Record]:
    """The latest first."""
    keys = sorted(records.levels, reverse=True)
    days = ((day_of_key(key), records.levels[key]) for key in keys)
    return {day: record for day, record in days if day and record.stars}


def streak(records: Records, today: date) -> int:
    """The days won in a row, up to today, or up to yesterday while today's is still to win."""
    first = 0 if is_won(records, today) else 1
    days = (today - timedelta(back) for back in itertools.count(first))
    return sum(1 for _ in itertools.takewhile(lambda day: is_won(records, day), days))


def streak_text(records: Records, today: date) -> str:
    days = streak(records, today)
    return tr_n("Daily streak: {n} day", "Daily streak: {n} days", days) if days else ""


def _folder() -> Path:
    return data_folder() / "daily"
