"""The screens that a scene can ask for, and opening a scene on its own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ...engine.app.screens import Screen
from ...engine.draw.draw_list import Frame
from ...engine.draw.world_view import WorldView
from ...engine.ecs.world import World
from ...engine.language.translation import mark
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.kinds import is_played_as_level
from ...engine.scene.loader import load_target, top_target
from ...engine.scene.read.problems import SceneError
from ...systems.mechanics.endless import Endless
from ..game import Game
from ..level.backdrop import draw_background
from ..level.still import draw_level
from ..level.thumbnail import Thumbnail
from ..screen_choice import ScreenName, is_versus, screen_name
from ..session.commands import Backdrop, CommandSystem
from ..session.live_scene import LiveScene
from ..session.menu_screen import MenuScreen
from ..session.reloading import Reloader, users_problem
from ..session.session import Session
from .ending import Ending
from .new_games import load_for_play
from .play import Play

if TYPE_CHECKING:
    from ..travel.stills import MapThumbnail


@dataclass(slots=True, frozen=True)
class Opened:
    """A loaded scene, with all that a screen may need to show it."""

    game: Game
    source: Path
    reloader: Reloader[Game]
    # Opens the next scene of the pack, if there is one.
    on_next: Callable[[], None] | None


@dataclass(slots=True, frozen=True)
class ScreenKind:
    """How one kind of scene is shown: in the window, as a picture, and on a level's card."""

    open: Callable[[Session, Opened], Screen]
    draw_still: Callable[[Game, Frame], None]
    thumbnail: Callable[[World], Thumbnail | MapThumbnail]
    # The words that take the place of a card's stars, or "" for a scene that can be won.
    caption: Callable[[World], str]


def _level_screen() -> ScreenKind:
    return ScreenKind(
        open=lambda app, scene: Play(
            app, scene.game, source=scene.source, on_next=scene.on_next, reloader=scene.reloader
        ),
        draw_still=draw_level,
        thumbnail=Thumbnail,
        caption=lambda world: mark("Hold out") if world.find(world.root, Endless) else "",
    )


def _map_screen() -> ScreenKind:
    # Imported here, so that a level opens without them.
    from ..travel.stills import MapThumbnail, draw_whole_map
    from .travel import Travel

    return ScreenKind(
        open=lambda app, scene: Travel(app, scene.game, scene.reloader),
        draw_still=lambda game, frame: draw_whole_map(game.world, frame),
        thumbnail=MapThumbnail,
        caption=lambda world: mark("Explore"),
    )


def _versus_screen() -> ScreenKind:
    from .versus_setup import VersusSetup  # Not needed to open any other level.

    return replace(
        _level_screen(),
        open=lambda app, scene: VersusSetup(app, scene.game, scene.source, scene.reloader),
        caption=lambda world: mark("Versus"),
    )


_SCREENS: dict[ScreenName | Literal["versus"], Callable[[], ScreenKind]] = {
    "level": _level_screen,
    "map": _map_screen,
    "versus": _versus_screen,
}


def _shown_as(world: World) -> ScreenName | Literal["versus"]:
    name = screen_name(world)
    return "versus" if name == "level" and is_versus(world) else name


def screen_kind(world: World) -> ScreenKind:
    return _SCREENS[_shown_as(world)]()


def screen_for(app: Session, level: Path, pack: Sequence[Path] = ()) -> Screen:
    """Load a scene, and return the screen that it asks for. Raises SceneError if it has faults.

    A level goes on with its kept game.
    """
    screen = _screen(app, SceneTarget(level), pack)
    if isinstance(screen, Play):
        screen.take_up_kept_game()
    return screen


def screen_for_target(app: Session, target: SceneTarget) -> Screen:
    """Like `screen_for`, but an exception in a user's `ready` is a SceneError too."""
    try:
        return _screen(app, target, ())
    except Exception as error:
        if problem := users_problem(error):
            raise SceneError([problem]) from error
        raise


def screen_for_world(app: Session, world: World) -> Screen:
    """For a world that is already made. A save of its scene starts that scene again."""
    if not (files := world.resource(Blueprint).files):
        return LiveScene(app, world, lambda: screen_for_world(app, world.copy()))
    screen = _scene_screen(app, top_target(files[0], world.resource(Blueprint).params), world)
    screen.themed_by = app.theme_file(files[0])
    return screen


def _screen(app: Session, target: SceneTarget, pack: Sequence[Path]) -> Screen:
    if is_played_as_level(target):
        screen = _game_screen(app, target, pack)
    else:
        screen = _scene_screen(app, target, load_target(target, seed=app.take_seed()))
    screen.themed_by = app.theme_file(target.path)
    return screen


def _scene_screen(app: Session, target: SceneTarget, world: World) -> Screen:
    has_commands = any(isinstance(system, CommandSystem) for system in world.systems)
    if has_commands or world.find(world.root, Backdrop) is not None:
        return MenuScreen(app, target, world=world)
    return LiveScene(app, world, lambda: _screen(app, target, ()))


def _game_screen(app: Session, target: SceneTarget, pack: Sequence[Path]) -> Screen:
    level = target.path
    later = pack[pack.index(level) + 1 :] if level in pack else ()

    def play_next() -> None:
        open_level(app, later[0], pack, instead_of=screen)

    def open_in_place(other: Path, instead_of: Screen) -> None:
        open_level(app, other, pack, instead_of)

    def reload() -> Game | None:
        """The new game, unless the save has made the scene ask for another screen."""
        if is_played_as_level(target):
            new = load_for_play(target)
            reloader.watch(new.world.resource(Blueprint).files)
            if _shown_as(new.world) == shown_as:
                return new
            new.close()
        other = _screen(app, target, pack)
        app.after_update(lambda: switch_to(other))
        return None

    def switch_to(other: Screen) -> None:
        if screen in app.screens:
            app.pop_to(screen)
            app.replace(screen, other)

    game = load_for_play(target)
    shown_as = _shown_as(game.world)
    reloader: Reloader[Game] = Reloader(game.world.resource(Blueprint).files, reload)
    scene = Opened(game, level, reloader, play_next if later else None)
    screen = screen_kind(game.world).open(app, scene)
    if isinstance(screen, Play) and level in pack:
        screen.ending = Ending(app, level, pack, open_in_place)
    return screen


def open_level(
    app: Session, level: Path, pack: Sequence[Path], instead_of: Screen | None = None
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


def draw_still(scene: Path, frame: Frame) -> None:
    """Draw the whole of a scene as it starts, for `hexpop render`."""
    if is_played_as_level(target := SceneTarget(scene)):
        with Game.load(scene) as game:
            screen_kind(game.world).draw_still(game, frame)
    else:
        with load_target(target) as world:
            world.tick(0)  # Many systems first show their state in `process`.
            draw_background(frame)
            WorldView(world).draw(frame)
