"""What comes up over a level: the pause menu, its questions and the result."""

from functools import partial

from ...engine.app.screens import Screen
from ...engine.ecs.world import World
from ...engine.language.translation import tr, tr_content, tr_n
from ...engine.ui.areas import scroll_into_view
from ...systems.mechanics.endless import Endless, stage
from ...systems.shared.rules import Progress, Rules
from ..game import Game
from ..level.hud import is_shooter, tip_of
from ..level.piece_notes import Note, notes_on_pieces, spawn_notes
from ..level.room import node_named
from ..level.rule_words import rule_text
from ..menus.score_tables import spawn_best_scores
from ..saves.achievements import BestScore
from ..saves.daily import day_of, streak_text
from ..saves.player import Record
from ..session.advice import how_to_play
from ..session.commands import Handler, Handlers
from ..session.menu_screen import MenuScreen, open_menu
from ..session.question import Answers, ask
from ..session.session import Session
from .record_keeper import RecordKeeper


def open_pause(session: Session, game: Game, leave_label: str, commands: Handlers) -> None:
    menu = open_menu(session, "pause", None, commands)
    menu.fill(partial(_fill_pause, menu, game, leave_label))


def _fill_pause(menu: MenuScreen, game: Game, leave_label: str) -> None:
    world = game.world
    menu.set_values(name=tr_content(game.name), leave_label=tr(leave_label))
    advice = [Note(text) for text in (tip_of(world), how_to_play(menu.session, world)) if text]
    if (parent := node_named(menu.world, "Notes")) is not None:
        spawn_notes(menu.world, parent, notes_on_pieces(world) + advice)


def open_give_up(
    session: Session, level: Screen, heading: str, answer: str, give_up: Handler
) -> None:
    """The keys that fire also give the first answer, so that one goes back to the `level`."""
    answers = {tr("Keep playing"): lambda: session.pop_to(level), answer: give_up}
    menu = ask(session, heading, tr("This gives up the game in progress."), answers)
    menu.offer({"back": menu.leave})


def open_no_win(session: Session, undo: Handler | None, restart: Handler) -> None:
    """The keys that fire also give the first answer, so that is never Restart."""
    stay: Answers = {tr("Keep playing"): lambda: None}
    answers = {tr("Undo"): undo, **stay} if undo else {**stay, tr("Restart"): restart}
    ask(session, tr("No win from here"), tr("Whatever you play now, the level is lost."), answers)


def open_result(
    session: Session,
    game: Game,
    keeper: RecordKeeper,
    best_before: Record | None,
    leave_label: str,
    commands: Handlers,
    *,
    is_last: bool = False,
) -> MenuScreen:
    """If it `is_last`, its command `next` leads to an ending."""
    values: dict[str, bool | float | str] = {
        "name": tr_content(game.name),
        "score": game.score,
        "score_text": tr_n("{n} point", "{n} points", game.score),
        "is_won": game.status == "won",
        "has_next": commands["next"] is not None,
        "next_label": tr("Finish") if is_last else tr("Next level"),
        "retry_label": tr("Retry"),
        "leave_label": tr(leave_label),
    }
    is_endless = game.status == "lost" and game.world.has_any(Endless)
    if is_endless and keeper.key and keeper.counts:
        rows = session.saves.best_scores(keeper.key)
        place = next((n for n, row in enumerate(rows, 1) if row.seed == game.seed), 0)
        values |= _endless_values(game.world, is_best=place == 1)
        menu = open_menu(session, "result", values, commands)
        menu.fill(partial(_spawn_table, menu, rows, place))
    else:
        values |= _level_values(session, game, keeper, best_before)
        menu = open_menu(session, "result", values, commands)
    if game.status == "lost":
        menu.ignore_late_shots(clicks=session.is_touched)
    stars = (
        tr("{stars} of {most} stars", stars=values["stars"], most=3) if values.get("stars") else ""
    )
    said = values["heading"], values.get("reason"), stars, values["score_text"], values["tally"]
    session.announce(". ".join(str(part) for part in said if part).replace("!.", "!"))
    return menu


def _level_values(
    session: Session, game: Game, keeper: RecordKeeper, best_before: Record | None
) -> dict[str, bool | float | str]:
    won, progress = game.status == "won", game.world.resource(Progress)
    reason, par = rule_text(progress.reason)[:90], game.world.resource(Rules).par
    if won and not keeper.counts:
        reason = tr("No stars, since the level has changed or gone")
    elif won and keeper.level and (day := day_of(keeper.level)):
        reason = streak_text(session.records.value, day)
    moves = _moves_made(game.world)
    tally = [tr("{moves}, par {par}", moves=moves, par=par) if par else moves]
    best = best_before.score if best_before else 0
    if best:
        is_best = game.score > best
        tally.append(tr("A new best!") if is_best else tr("Your best is {score}", score=best))
    return {
        "heading": tr("You won!") if won else tr("Game over"),
        "reason": reason,
        "tally": "  ·  ".join(tally),
        "stars": game.stars if keeper.counts else 0,
        "is_best": 0 < best < game.score,
        "has_medal": keeper.earns_medal(game),
    }


def _endless_values(world: World, *, is_best: bool) -> dict[str, bool | float | str]:
    reached = stage(world.resource(Progress).shots, world.resource(Endless))
    return {
        "heading": tr("A new best!") if is_best else tr("Game over"),
        "tally": "  ·  ".join([tr("Stage {stage}", stage=reached), _moves_made(world)]),
        "retry_label": tr("Play again"),
        "is_best": is_best,
        "is_endless": True,
    }


def _moves_made(world: World) -> str:
    shots = world.resource(Progress).shots
    if is_shooter(world):
        return tr_n("{n} shot", "{n} shots", shots)
    return tr_n("{n} move", "{n} moves", shots)


def _spawn_table(menu: MenuScreen, rows: list[BestScore], own_place: int) -> None:
    world = menu.world
    if not rows or (table := node_named(world, "Scores")) is None:
        return
    spawn_best_scores(world, table, rows, own_place)
    if own_place:
        menu.world_view.lay_out(menu.session.blank_frame())
        scroll_into_view(world, world.tree.children(table)[own_place])
