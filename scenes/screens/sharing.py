"""Copying a level's code to the clipboard, and what is said of a challenge."""

from collections.abc import Sequence
from functools import partial

from ...engine.language.translation import tr, tr_content, tr_n
from ...engine.scene.build.blueprint import Blueprint
from ...systems.shooter.launcher import Launcher
from ..game import Game
from ..moves import Move
from ..session.menu_screen import MenuScreen
from ..session.session import Session
from ..sharing.codes import CodeError, link_to
from ..sharing.shared_levels import code_of_level, is_win, may_have_code


def add_to_result(app: Session, result: MenuScreen, game: Game, challenge: Sequence[Move]) -> None:
    """An exported game's player can do nothing about a level that has no code, so is not told."""
    can_share = app.takes_files or may_have_code(game.world.resource(Blueprint))
    result.offer({"share": partial(_copy_code, app, game) if can_share else None})
    verdict = _verdict(game, len(challenge)) if challenge else ""
    result.set_values(share_label=tr("Copy link") if app.site else tr("Copy code"))
    result.set_values(challenge=verdict)
    result.settle()
    if verdict:
        app.announce(verdict)


def challenge_text(game: Game, count: int) -> str:
    if game.world.has_any(Launcher):
        return tr_n("Beat my {n} shot", "Beat my {n} shots", count)
    return tr_n("Beat my {n} move", "Beat my {n} moves", count)


def _verdict(game: Game, theirs: int) -> str:
    own = len(game.moves)
    if game.status != "won":
        return tr("The challenge stands: win in fewer than {theirs}.", theirs=theirs)
    if own < theirs:
        return tr("You beat the challenge: {own} against {theirs}!", own=own, theirs=theirs)
    if own == theirs:
        return tr("You matched the challenge: {own} each.", own=own)
    return tr("The challenge stands: you took {own} against {theirs}.", own=own, theirs=theirs)


def _copy_code(app: Session, game: Game) -> None:
    win = game.moves if is_win(game, game.moves) else []
    try:
        code = code_of_level(game.world.resource(Blueprint), win)
    except CodeError as error:
        app.notify(error.for_player)
        return
    if win:  # For whoever reads the link. The game counts the moves for itself.
        noun = "shot" if game.world.has_any(Launcher) else "move"
        code = f"beat-my-{len(win)}-{noun}{'s' * (len(win) > 1)}-{code}"
    app.clipboard.write(link_to(app.site, code) if app.site else code)
    what = challenge_text(game, len(win)) if win else tr_content(game.name)
    if app.site:
        app.notify(tr("Copied a link: “{what}”. Paste it to a friend.", what=what))
    else:
        app.notify(tr("Copied a code: “{what}”. Paste it to a friend.", what=what))
