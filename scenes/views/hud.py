"""The panels on each side of the board."""

import math

from ...engine.assets import theme
from ...engine.draw.draw_list import Pen
from ...engine.world import World
from ...systems.ceiling import shots_until_push
from ...systems.goal import bubbles_left, top_row_left
from ...systems.mechanics.endless import Endless, stage
from ...systems.mechanics.hurry import Waited
from ...systems.rules import Progress, Rules, stars_for
from ..game import Game
from .components import Tip

WIDTH = 3.5
_TOP, _GAP, _TEXT_WIDTH = 5.6, 0.2, WIDTH - 0.4
_HURRY_SHOWN_FOR = 5


def draw_hud(left: Pen, right: Pen, game: Game, move_word: str, place: str = "") -> None:
    """Draw the panels on both sides. Each pen's origin is the middle of its column."""
    world = game.world
    rules, progress = world.resource(Rules), world.resource(Progress)

    left.remember(_draw_name, game.name, place)
    y = _TOP - 1.7 - _GAP
    if goal := _goal(world):
        y = _card(left, y, *goal)
    if (tip := world.find(world.root, Tip)) and tip.text:
        left.remember(_draw_tip, y, tip.text)

    y = _card(right, _TOP, "Score", f"{progress.score:,}", theme.GOLD)
    if game.shots_left is None:
        y = _card(right, y, f"{move_word}s", str(progress.shots))
    else:
        tint = theme.DANGER if game.shots_left <= 3 else theme.INK
        y = _card(right, y, f"{move_word}s left", str(game.shots_left), tint)
    if rules.par:
        right.remember(_draw_par, y, rules.par, stars_for(progress.shots, rules.par))
        y -= 0.7 + _GAP
    if progress.status == "playing" and (due := shots_until_push(world)):
        next_push = progress.shots - (progress.phase == "resolving") + due
        drops = rules.ceiling_every and next_push % rules.ceiling_every == 0
        what = "Ceiling drops" if drops else "New row"
        when = "this shot!" if due == 1 else f"in {due}"
        _card(right, y, what, when, theme.DANGER if due <= 2 else theme.INK)


def hurry_warning(world: World) -> str:
    limit, waited = world.resource(Rules).hurry, world.find(world.root, Waited)
    if limit and waited and waited.seconds and limit - waited.seconds < _HURRY_SHOWN_FOR:
        return f"Hurry! {math.ceil(limit - waited.seconds)}"
    return ""


def draw_stars(pen: Pen, stars: int, size: float) -> None:
    for index in range(3):
        tint = theme.GOLD if index < stars else theme.NO_STAR
        pen.image("spark", ((index - 1) * size * 1.1, 0), size, tint)


def _card(pen: Pen, top: float, caption: str, value: str, tint: str = theme.INK) -> float:
    """Draw a card, and return the y at which the next one starts."""
    pen.remember(_draw_card, top, caption, value, tint)
    return top - 1.4 - _GAP


def _draw_name(pen: Pen, name: str, place: str) -> None:
    pen.panel((0, _TOP - 0.85), WIDTH, 1.7, theme.PANEL, alpha=0.88)
    pen.text(place, (0, _TOP - 0.34), 0.28, theme.DIM, width=_TEXT_WIDTH)
    y, lines = (_TOP - 1.06, 2) if place else (_TOP - 0.85, 3)
    pen.text(name, (0, y), 0.4, bold=True, width=_TEXT_WIDTH, lines=lines)


def _draw_tip(pen: Pen, top: float, text: str) -> None:
    height = 0.6 + 0.34 * (len(text) // 17 + 1)
    pen.panel((0, top - height / 2), WIDTH, height, theme.PANEL, alpha=0.6)
    pen.text(text, (0, top - height / 2), 0.28, theme.NOTE, width=_TEXT_WIDTH, lines=14)


def _draw_card(pen: Pen, top: float, caption: str, value: str, tint: str) -> None:
    pen.panel((0, top - 0.7), WIDTH, 1.4, theme.PANEL, alpha=0.88)
    pen.text(caption, (0, top - 0.36), 0.28, theme.DIM, width=WIDTH - 0.15)
    size = 0.5 if len(value) < 11 else 0.36
    pen.text(value, (0, top - 0.92), size, tint, bold=True, width=WIDTH - 0.15)


def _draw_par(pen: Pen, top: float, par: int, stars: int) -> None:
    pen.panel((0, top - 0.35), WIDTH, 0.7, theme.PANEL, alpha=0.88)
    pen.text(f"Par {par}", (-1.5, top - 0.35), 0.28, theme.DIM, align="left", width=1.6)
    draw_stars(pen.moved(0.85, top - 0.35), stars, 0.42)


def _goal(world: World) -> tuple[str, str] | None:
    goal, progress = world.resource(Rules).goal, world.resource(Progress)
    if endless := world.find(world.root, Endless):
        return "Stage", str(stage(progress.shots, endless))
    if goal == "clear":
        return "Clear the board", f"{bubbles_left(world):,} left"
    if goal == "top_row":
        return "Clear the top row", f"{top_row_left(world)} left"
    if goal.free is not None:
        return f"Free the {goal.free}", f"{len(world.tree.members(goal.free))} left"
    if goal.score is not None:
        return "Reach a score of", f"{goal.score:,}"
    return "Survive", f"{max(0, (goal.survive or 0) - progress.shots)} more"
