"""The difficulty curve of a project, small enough for its tab."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ....engine import Box, World
from ....engine.assets import theme
from ....engine.draw.draw_list import Pen
from ....engine.draw.drawers import drawer
from ....engine.language.translation import tr

if TYPE_CHECKING:
    from ...solver import Rating

_MARGIN, _CAPTION, _WIDEST_BAR = 0.12, 0.32, 0.12


@dataclass(slots=True, frozen=True)
class Curve:
    """Each level's rating if it has one yet, and each chapter's number of levels."""

    ratings: tuple[Rating | None, ...]
    chapters: tuple[int, ...]
    in_hand: int | None


@drawer(Curve)
def _draw(pen: Pen, world: World, entity: int, curve: Curve) -> None:
    from ...report.curve import bumps_in  # Not needed to show the level.

    box = world.get(entity, Box)
    left, bottom = _MARGIN - box.width / 2, _MARGIN - box.height / 2
    height = box.height - 2 * _MARGIN - _CAPTION
    step = (box.width - 2 * _MARGIN) / max(1, len(curve.ratings))
    half = min(_WIDEST_BAR, 0.7 * step) / 2
    pen.text(tr("Simulated difficulty"), (left, -bottom - 0.1), 0.25, theme.DIM, align="left")
    for number in range(0, len(curve.chapters), 2):
        start = left + step * sum(curve.chapters[:number])
        end = start + step * curve.chapters[number]
        pen.box(start, bottom, end, bottom + height, theme.INK, 0.07)
    bumps = bumps_in(curve.ratings)
    for place, rating in enumerate(curve.ratings):
        if rating and rating.games:
            x = left + step * (place + 0.5)
            high, low, y = (bottom + height * (1 - s) for s in (*rating.interval, rating.win_rate))
            tint = theme.DANGER if bumps[place] else theme.INK
            tint = theme.GOLD if place == curve.in_hand else tint
            pen.box(x - half, low, x + half, high, tint, 0.3)
            pen.image("dot", (x, y), max(0.08, 2.6 * half), tint)
