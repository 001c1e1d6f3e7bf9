"""Chooses the screen that shows a scene."""

from collections.abc import Sequence
from pathlib import Path

from ...engine.app.screens import Screen
from ...engine.draw.draw_list import Frame
from ...engine.scene.problems import SceneError
from ...systems.travel.tilemap import is_map
from ..game import Game
from ..views.level import LevelView
from ..views.travel.stills import draw_whole_map
from .app import App
from .play import Play, load_for_play
from .travel import Travel


def screen_for(app: App, level: Path, pack: Sequence[Path] = ()) -> Screen:
    """Raises SceneError if the scene has faults."""
    later = pack[pack.index(level) + 1 :] if level in pack else ()

    def play_next() -> None:
        open_level(app, later[0], pack, instead_of=screen)

    def reopen() -> None:
        open_level(app, level, pack, instead_of=screen)

    game, on_next = load_for_play(level), play_next if later else None
    screen = (
        Travel(app, game, level, reopen)
        if is_map(game.world)
        else Play(app, game, source=level, on_next=on_next, reopen=reopen)
    )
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
        app.dismiss(instead_of)
    app.push(screen)


def draw_still(game: Game, frame: Frame) -> None:
    """A scene as it starts, all of it, for `hexpop render`."""
    if is_map(game.world):
        draw_whole_map(game.world, frame)
    else:
        LevelView(game, scrolls=False).draw(frame)
