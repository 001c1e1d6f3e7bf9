"""Opens the level of a code or a link in the running game, with its challenge."""

from collections.abc import Sequence

from ...engine.language.translation import tr
from ...engine.locations import is_from_code
from ..moves import Move
from ..session.session import Session
from ..session.trusting import telling_failure
from ..sharing.codes import CodeError, has_code
from ..sharing.shared_levels import is_win, unpack_code
from .opening import screen_for
from .play import Play
from .sharing import challenge_text


def open_code(app: Session, text: str, *, only_if_any: bool = False) -> None:
    """Push the level, or else say why not. `only_if_any` says nothing of a text with no code."""
    if only_if_any and not has_code(text):
        return
    with telling_failure(app):
        try:
            shared = unpack_code(text)
        except CodeError as error:
            app.notify(error.for_player)
            return
        app.lose_focus()
        _close_last_shared(app)
        screen = screen_for(app, shared.path)
        screen.themed_by = None  # A page's link has the look of that page's game.
        app.push(screen)
        set_challenge(app, shared.moves)


def set_challenge(app: Session, moves: Sequence[Move]) -> None:
    """Give the level on top the moves that came with its code, if they do win it."""
    if not (moves and isinstance(play := app.top, Play)):
        return
    if is_win(play.game, moves):
        play.take_challenge(moves, lambda: challenge_text(play.game, len(moves)))
        if not play.game.moves:  # A game that is continued has a notice of its own.
            app.notify(challenge_text(play.game, len(moves)))
    else:
        app.notify(tr("The moves that came with this level do not win it, so it has no challenge."))


def _close_last_shared(app: Session) -> None:
    """Its game is kept. Two screens of one level would each replace what the other keeps."""
    last = next((screen for screen in reversed(app.screens) if not screen.is_menu), None)
    if isinstance(last, Play) and last.source and is_from_code(last.source):
        app.dismiss(last)
