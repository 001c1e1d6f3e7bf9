"""Returning to a kept game, even if its level has changed or gone since."""

from collections.abc import Sequence
from pathlib import Path

from ...engine.app.screens import Screen
from ...engine.errors import describe_os_error
from ...engine.language.translation import tr
from ...engine.scene.read.finder import find_builtin, is_path
from ...engine.scene.read.problems import SceneError, printable
from ..replay import earlier_editions
from ..saves.continuing import UNPLAYABLE, continued_game, is_unchanged, level_as_it_was
from ..saves.daily import day_of_key, write_daily
from ..saves.unfinished import UnfinishedGame
from ..session.question import Answers, ask
from ..session.reloading import users_problem
from ..session.session import Session
from .opening import open_level, screen_for
from .play import Play
from .record_keeper import RecordKeeper


def resume(app: Session, key: str, pack: Sequence[Path] = ()) -> None:
    """Push the game kept under `key`. If it cannot be played, ask whether to forget it."""
    try:
        level = _find_level(app, key, pack)
    except OSError as error:
        app.notify(f"Could not write {describe_os_error(error)}")
        return
    _resume_on(app, key, level, pack)
    if isinstance(app.top, Play):
        app.top.keeper.only_looking = False


def resume_or_open(app: Session, level: Path, pack: Sequence[Path] = ()) -> None:
    """Push a level, with its kept game. A match waits on its first screen, which offers it."""
    kept = app.unfinished.value.games.get(key := app.record_key(level))
    if kept and not kept.match:
        _resume_on(app, key, level, pack)
    else:
        open_level(app, level, pack)


def _find_level(app: Session, key: str, pack: Sequence[Path]) -> Path:
    """The key finds the level even if its project has moved, or a web page has lost its file."""
    if day := day_of_key(key):
        return write_daily(day)
    name = app.unfinished.value.games[key].level
    level = next((path for path in pack if app.record_key(path) == key), None)
    return level or (not is_path(name) and find_builtin(name)) or Path(name)


def _resume_on(app: Session, key: str, level: Path, pack: Sequence[Path]) -> None:
    kept = app.unfinished.value.games[key]
    try:
        if kept.match:
            _resume_match(app, key, level, pack)
        else:
            app.push(_on_the_level(app, level, pack) or _as_it_was(app, kept, key, level, pack))
    except Exception as error:
        problem = users_problem(error)
        if not (problem or isinstance(error, UNPLAYABLE)):
            raise
        answers: Answers = {
            tr("Keep it"): lambda: None,
            tr("Forget it"): lambda: app.unfinished.change(lambda saved: saved.forget(key)),
        }
        detail = printable(f"{kept.name[:60]}: {problem.message if problem else error}")
        ask(app, tr("This game cannot be continued"), detail, answers)


def _resume_match(app: Session, key: str, level: Path, pack: Sequence[Path]) -> None:
    from .versus_play import VersusPlay  # Not needed for any other level.
    from .versus_setup import VersusSetup

    screen = _screen_if_any(app, level, pack)
    if isinstance(screen, VersusSetup) and screen.keeper.key == key:
        app.push(screen)
        screen.continue_match()
        return
    if screen:
        screen.close()
    app.push(VersusPlay.continued(app, RecordKeeper(app, level, key=key), None))


def _screen_if_any(app: Session, level: Path, pack: Sequence[Path]) -> Screen | None:
    try:
        return screen_for(app, level, pack)
    except SceneError:
        return None


def _on_the_level(app: Session, level: Path, pack: Sequence[Path]) -> Play | None:
    """None if the level has changed or gone."""
    screen = _screen_if_any(app, level, pack)
    if isinstance(screen, Play) and screen.keeper.is_kept:
        return screen
    if screen:
        screen.close()
    return None


def _as_it_was(
    app: Session, kept: UnfinishedGame, key: str, level: Path, pack: Sequence[Path]
) -> Play:
    def try_the_level_as_it_is() -> None:
        if level.is_file():
            open_level(app, level, pack, instead_of=screen)

    game = continued_game(level_as_it_was(kept, str(level)), kept)
    screen = Play(app, game, after_restart=try_the_level_as_it_is)
    counts = any(is_unchanged(edition, kept) for edition in earlier_editions(str(level)))
    screen.keeper = RecordKeeper(app, level, key=key, counts=counts)
    screen.keeper.take_over(kept)
    told = tr("The level has changed or gone. This is the game as it was, and it earns no stars.")
    app.notify(tr("This is your game as you left it.") if counts else told)
    return screen
