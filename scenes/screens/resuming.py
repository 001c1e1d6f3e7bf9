"""Returning to a game that was under way when the window closed."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from ...engine.errors import HexpopError
from ...engine.scene.blueprint import Blueprint
from ...engine.scene.finder import find_builtin, is_path
from ...engine.scene.problems import SceneError, printable
from ...systems.rules import RULES_VERSION
from ..endless_board import shuffled
from ..game import Game, MoveError
from ..replay import plays_alike, scene_of, start_recorded
from ..saves.unfinished import UnfinishedGame
from .app import App
from .opening import screen_for
from .play import Play
from .question import Answers, Question
from .reloading import users_problem
from .stakes import Stakes


def resume(app: App, key: str, pack: Sequence[Path] = ()) -> None:
    """Push the game kept under `key`. If it cannot be played, ask whether to forget it."""
    kept = app.unfinished.value.games[key]
    # The key finds the level even if its project has moved.
    level = next((path for path in pack if app.record_key(path) == key), None)
    level = level or (not is_path(kept.level) and find_builtin(kept.level)) or Path(kept.level)
    try:
        if kept.rules != RULES_VERSION:
            raise HexpopError(f"it follows rules version {kept.rules}, not {RULES_VERSION}")
        app.push(_on_the_level(app, kept, level, pack) or _as_it_was(app, kept, level, key))
    except Exception as error:
        problem = users_problem(error)
        if not (problem or isinstance(error, HexpopError | MoveError | ValueError)):
            raise
        answers: Answers = {
            "Keep it": lambda: None,
            "Forget it": lambda: app.unfinished.change(lambda saved: saved.forget(key)),
        }
        detail = printable(f"{kept.name[:60]}: {problem.message if problem else error}")
        app.push(Question(app, "This game cannot be continued", detail, answers))


def _on_the_level(app: App, kept: UnfinishedGame, level: Path, pack: Sequence[Path]) -> Play | None:
    """None if the level has changed or gone."""
    try:
        screen = screen_for(app, level, pack)
    except SceneError:
        return None
    with contextlib.ExitStack() as unused:
        unused.callback(screen.close)
        if not isinstance(screen, Play):
            return None
        blueprint = shuffled(screen.game.world.resource(Blueprint), kept.seed)
        if scene_of(blueprint) != kept.scene:
            with start_recorded(str(level), kept.scene) as then:
                if not plays_alike(blueprint, then.world.resource(Blueprint)):
                    return None
        screen.resume(_played(Game(blueprint.build(), kept.seed), kept), assisted=kept.assisted)
        unused.pop_all()
    return screen


def _as_it_was(app: App, kept: UnfinishedGame, level: Path, key: str) -> Play:
    game = _played(start_recorded(str(level), kept.scene, kept.seed), kept)
    screen = Play(app, game)
    screen.stakes = Stakes(app, level, counts=False)
    screen.stakes.key, screen.stakes.assisted = key, kept.assisted
    app.notify("The level has changed or gone. This is the game as it was, and it earns no stars.")
    return screen


def _played(game: Game, kept: UnfinishedGame) -> Game:
    with contextlib.ExitStack() as on_error:
        on_error.callback(game.close)
        for move in kept.moves:
            game.play(move)
        if kept.swapped and game.status == "playing":
            game.swap()
        on_error.pop_all()
    return game
