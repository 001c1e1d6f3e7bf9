"""Tables of scores, for an endless game's result and for the title's Scores."""

from collections.abc import Sequence
from datetime import date

from hexpop.engine import Container, Layout, Panel, Text, World, number_text, tr

from ..dates import date_text
from ..saves.achievements import BestScore
from ..saves.player import Record

_BEST_WIDTHS = (0.4, 2.1, 1.2, 2.3)
_DAILY_WIDTHS = (2.3, 1.6, 2.1)


def spawn_best_scores(world: World, table: int, rows: Sequence[BestScore], lit: int = 0) -> None:
    """`lit` is the place of a row that stands out, from 1."""
    lines = [("", tr("Best scores"), tr("Stage"), tr("Day"))]
    for place, row in enumerate(rows, 1):
        lines.append((str(place), number_text(row.score), str(row.stage or ""), _day_of(row)))
    _spawn_table(world, table, lines, _BEST_WIDTHS, lit)


def spawn_daily_scores(world: World, table: int, days: dict[date, Record], today: date) -> None:
    lines = [(tr("Day"), tr("Stars"), tr("Score"))]
    lines += [(date_text(day), str(won.stars), number_text(won.score)) for day, won in days.items()]
    _spawn_table(
        world, table, lines, _DAILY_WIDTHS, [*days].index(today) + 1 if today in days else 0
    )


def _day_of(row: BestScore) -> str:
    try:
        return date_text(date.fromisoformat(row.day))
    except ValueError:
        return ""


def _spawn_table(
    world: World, table: int, lines: Sequence[Sequence[str]], widths: Sequence[float], lit: int
) -> None:
    """The first line is the headings, which are left out if there is no other."""
    for place, words in enumerate(lines if lines[1:] else ()):
        line = world.spawn(Container("row", gap=0.1, padding=0.04, justify="center"), parent=table)
        tint = "theme.text" if place else "theme.dim"
        if place and place == lit:
            tint = "theme.accent"
            world.add(line, Panel(tint="theme._raised", radius=0.12))
        for word, width in zip(words, widths, strict=True):
            text = Text(word, 0.28, tint, "right", lines=2)
            world.spawn(text, Layout(width=width), parent=line)
