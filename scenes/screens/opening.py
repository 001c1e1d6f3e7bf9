"""The screens that a scene can ask for, and opening a scene on its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...engine.app.screens import Screen
from ...engine.draw.draw_list import Frame
from ...engine.scene.problems import SceneError
from ...engine.world import World
from ...systems.mechanics.endless import Endless
from ..game import Game
from ..screen_choice import ScreenName, screen_name
from ..views.level import LevelView
from ..views.thumbnail import Thumbnail
from ..views.travel.stills import MapThumbnail, draw_whole_map
from .app import App
from .play import Play, load_for_play
from .reloading import Reloader
from .travel import Travel


@dataclass(slots=True, frozen=True)
class Opened:
    """A loaded scene, with all that a screen may need to show it."""

    game: Game
    source: Path
    reloader: Reloader
    # Opens the next scene of the pack, if there is one.
    on_next: Callable[[], None] | None


@dataclass(slots=True, frozen=True)
class ScreenKind:
    """How one kind of scene is shown: in the window, as a picture, and on a level's card."""

    open: Callable[[App, Opened], Screen]
    draw_still: Callable[[Game, Frame], None]
    thumbnail: Callable[[World], Thumbnail | MapThumbnail]
    # The words that take the place of a card's stars, or "" for a scene that can be won.
    caption: Callable[[World], str]


_SCREENS: dict[ScreenName, ScreenKind] = {
    "level": ScreenKind(
        open=lambda app, scene: Play(
            app, scene.game, source=scene.source, on_next=scene.on_next, reloader=scene.reloader
        ),
        draw_still=lambda game, frame: LevelView(game, scrolls=False).draw(frame),
        thumbnail=Thumbnail,
        caption=lambda world: "Hold out" if world.find(world.root, Endless) else "",
    ),
    "map": ScreenKind(
        open=lambda app, scene: Travel(app, scene.game, scene.reloader),
        draw_still=lambda game, frame: draw_whole_map(game.world, frame),
        thumbnail=MapThumbnail,
        caption=lambda world: "Explore",
    ),
}


def screen_kind(world: World) -> ScreenKind:
    return _SCREENS[screen_name(world)]


def screen_for(app: App, level: Path, pack: Sequence[Path] = ()) -> Screen:
    """Load a scene, and return the screen that it asks for. Raises SceneError if it has faults."""
    later = pack[pack.index(level) + 1 :] if level in pack else ()

    def play_next() -> None:
        open_level(app, later[0], pack, instead_of=screen)

    def reopen() -> None:
        if screen in app.screens:
            open_level(app, level, pack, instead_of=screen)

    game = load_for_play(level)
    reloader = Reloader(game, lambda: load_for_play(level), lambda: app.after_update(reopen))
    scene = Opened(game, level, reloader, play_next if later else None)
    screen = screen_kind(game.world).open(app, scene)
    return screen


def open_level(
    app: App, level: Path, pack: Sequence[Path], instead_of: Screen | None = None
) -> None:
    """Push a scene's screen, closing `instead_of`. If it has faults, only show the first."""
    try:
        screen = screen_for(app, level, pack)
    except SceneError as error:
        app.notify(str(error).splitlines()[0])
        return
    if instead_of is not None:
        app.dismiss(instead_of)
    app.push(screen)


def draw_still(game: Game, frame: Frame) -> None:
    """Draw the whole of a scene as it starts, for `hexpop render`."""
    screen_kind(game.world).draw_still(game, frame)
