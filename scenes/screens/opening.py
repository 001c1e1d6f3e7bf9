"""Chooses the screen that shows a scene."""

from collections.abc import Sequence
from pathlib import Path

from ...engine.frame import Frame
from ...engine.scene.problems import SceneError
from ...engine.screens import Screen
from ..game import Game
from ..views.level import LevelView
from .app import App
from .play import Play, load_for_play


def screen_for(app: App, level: Path, pack: Sequence[Path] = ()) -> Screen:
    """Raises SceneError if the scene has faults."""
    later = pack[pack.index(level) + 1 :] if level in pack else ()

    def play_next() -> None:
        open_level(app, later[0], pack, instead_of=screen)

    screen = Play(app, load_for_play(level), source=level, on_next=play_next if later else None)
    return screen


def open_level(
    app: App, level: Path, pack: Sequence[Path], instead_of: Screen | None = None
) -> None:
    try:
        screen = screen_for(app, level, pack)
    except SceneError as error:
        app.notify(str(error).splitlines()[0])
        return
    if instead_of is not None:
        app.pop_to(instead_of)
        app.pop()
    app.push(screen)


def draw_still(game: Game, frame: Frame) -> None:
    """A scene as it starts, all of it, for `hexpop render`."""
    LevelView(game, scrolls=False).draw(frame)
