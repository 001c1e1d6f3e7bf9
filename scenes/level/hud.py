"""What a level's HUD is told of its game: the vars of the scene `hud`."""

import copy
import math

from ...engine.ecs.components import Position
from ...engine.ecs.transform import Rotation, Scale
from ...engine.ecs.world import World
from ...engine.language.translation import number_text, tr, tr_content, tr_n
from ...engine.nodes.z_and_opacity import Opacity
from ...engine.scene.build.blueprint import Blueprint
from ...systems.mechanics.endless import Endless, stage
from ...systems.mechanics.hurry import Waited
from ...systems.shared.rules import Progress, Rules, Target, shots_left, stars_for
from ...systems.shooter.ceiling import shots_until_push
from ...systems.shooter.goal import bubbles_left, top_row_left
from ..saves.daily import daily_tip
from .components import Hud, Tip
from .view import LevelView

_HURRY_SHOWN_FOR = 5


def hud_values(view: LevelView) -> dict[str, bool | float | str]:
    """All but those of its buttons."""
    game, world = view.game, view.world
    par, shots, left = world.resource(Rules).par, world.resource(Progress).shots, shots_left(world)
    goal_caption, goal_text = goal_figure(world)
    push_in, push_caption, push_text = next_push(world)
    return {
        "name": tr_content(game.name),
        "place": view.place,
        "tip": tip_of(world),
        "banner": banner_of(view),
        "score": game.score,
        "score_text": number_text(game.score),
        "shots": shots,
        "shots_left": -1 if left is None else left,
        "shots_caption": tr("Shots") if is_shooter(world) else tr("Moves"),
        # Counted up, as par is.
        "shots_text": number_text(shots) if left is None else _out_of(shots, shots + left),
        "par": par or 0,
        "par_text": tr("Par {par}", par=par) if par else "",
        "stars": stars_for(shots, par),
        "goal": _goal_in_words(world),
        "goal_caption": goal_caption,
        "goal_text": goal_text,
        "push_in": push_in,
        "push_caption": push_caption,
        "push_text": push_text,
        "board_aspect": view.aspect,
        "has_panels": world.has_any(Hud),
    }


def _out_of(made: int, allowed: int) -> str:
    return tr("{made} of {allowed}", made=made, allowed=allowed)


def score_to_beat_values(score: int, to_beat: int) -> dict[str, bool | float | str]:
    return {
        "to_beat": to_beat,
        "to_beat_caption": tr("You beat") if score > to_beat else tr("Score to beat"),
        "to_beat_text": number_text(to_beat) if to_beat else "",
    }


def follow_hud_node(hud: World, level: World) -> bool:
    """Move, turn, scale and fade a HUD as the level's node `hud` is. Returns whether it changed."""
    changed = False
    for node, _ in level.query(Hud)[:1]:
        for kind in (Position, Rotation, Scale, Opacity):
            if (part := level.find(node, kind)) and part != hud.find(hud.root, kind):
                hud.add(hud.root, copy.copy(part))
                changed = True
    return changed


def tip_of(world: World) -> str:
    tip = world.find(world.root, Tip)
    return (daily_tip(tip.text) or tr_content(tip.text)) if tip else ""


def is_shooter(world: World) -> bool:
    """Whether the panels, the result and a replay call a move of this game a shot."""
    return world.resource(Blueprint).lists("launcher")


def banner_of(view: LevelView) -> str:
    if view.cancelling:
        return tr("Let go to cancel")
    return view.effects.announced() or hurry_warning(view.world)


def hurry_warning(world: World) -> str:
    limit, waited = world.resource(Rules).hurry, world.find(world.root, Waited)
    if limit and waited and waited.seconds and limit - waited.seconds < _HURRY_SHOWN_FOR:
        return tr("Hurry! {seconds}", seconds=math.ceil(limit - waited.seconds))
    return ""


def next_push(world: World) -> tuple[int, str, str]:
    """The shots until the board is pushed down, what pushes it, and when in words."""
    every, progress = world.resource(Rules).ceiling_every, world.resource(Progress)
    if progress.status != "playing" or not (due := shots_until_push(world)):
        return 0, "", ""
    shot = progress.shots - (progress.phase == "resolving") + due
    what = tr("Ceiling drops") if every and shot % every == 0 else tr("New row")
    return due, what, tr("this shot!") if due == 1 else tr_n("in {n}", "in {n}", due)


def _goal_in_words(world: World) -> str:
    """The goal in its author's words, on one line, or "" if the level has none."""
    goal = world.resource(Rules).goal
    text = goal.text if isinstance(goal, Target) else None
    return tr_content(text or "").replace("\n", " ").strip()


def goal_figure(world: World) -> tuple[str, str]:
    """A caption, and how far off the goal is. A condition has no such number."""
    goal, progress = world.resource(Rules).goal, world.resource(Progress)
    if endless := world.find(world.root, Endless):
        return tr("Stage"), str(stage(progress.shots, endless))
    if goal == "clear":
        return tr("Clear the board"), _left(bubbles_left(world))
    if goal == "top_row":
        return tr("Clear the top row"), _left(top_row_left(world))
    if goal.free is not None:
        caption = tr("To go") if goal.text else tr("Free the {group}", group=tr_content(goal.free))
        return caption, _left(len(world.tree.members(goal.free)))
    if goal.score is not None:
        return tr("Reach a score of"), number_text(goal.score)
    if goal.survive is not None:
        return tr("Survive"), tr_n("{n} more", "{n} more", max(0, goal.survive - progress.shots))
    return "", ""


def _left(count: int) -> str:
    return tr_n("{n} left", "{n} left", count)
