"""Runs a world in a window, or draws a frame to an image. Only this file chooses a back end."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from .app.director import Director
from .app.input import DEFAULT_BINDINGS, Bindings, actions_of
from .app.preferences import kept_preferences
from .app.scene_stack import SceneScreen
from .backends.pyglet import startup
from .draw.draw_list import Frame
from .ecs.world import World
from .project.project import load_project_of
from .scene.build.blueprint import Blueprint

if TYPE_CHECKING:
    from PIL.Image import Image

    from .backends.pyglet.window import GameWindow
    from .backends.web.host import Host as Host
    from .backends.web.page import GamePage as GamePage


def run(world: World, bindings: Bindings | None = None, *, game: str | None = None) -> None:
    """Show a world in a window until that is closed, and then close the world.

    The world may change scene. F11 switches to full screen and back.

    `bindings` adds input actions to its project's `input`, as in `{"jump": ["SPACE", "PAD_A"]}`.
    The scene `settings` can rebind them. The player's choices are kept under `game`, or else under
    the program's place.
    """
    if not isinstance(world, World):
        raise TypeError(f'give a world, as in run(load_world("title.yaml")), not {world!r}')
    files = world.resource(Blueprint).files
    project = load_project_of(files[0]) if files else None
    own = {**(project.input if project else {}), **(bindings or {})}
    fixed = DEFAULT_BINDINGS
    if not actions_of(own, "F11"):
        fixed = {"fullscreen": ("F11",), **fixed}
    startup.follow_system_language()
    director = Director(audible=True)
    director.languages.offer(project.translations if project else {}, with_ours=False)
    director.use_preferences(kept_preferences(game or _place_of(world), own, fixed))
    if not world.has_used_random:
        world.seed = director.take_seed()
    director.push(SceneScreen(director, world))
    open_window(director).run()


def _place_of(world: World) -> str:
    """The script and its scene's folder, since one script may start several games."""
    folders = [str(file.parent) for file in world.resource(Blueprint).files[:1]]
    return "\n".join(map(os.path.realpath, [*sys.argv[:1], *folders]))


def prepare_window() -> None:
    """Call before the first scene is loaded: the graphics driver loads meanwhile.

    From now on, a game speaks the system's language if it can.
    """
    startup.follow_system_language()
    startup.prepare_window()


def open_window(director: Director) -> GameWindow:
    """Open a window for a director's screens. Raises HexpopError without a display or OpenGL."""
    return startup.open_window(director)


def open_page(host: Host, start: Callable[[], Director]) -> GamePage:
    """Inside a web page, show the screens of the director that `start` makes."""
    from .backends.web.page import GamePage

    return GamePage(host, start)


def photograph(frame: Frame) -> Image:
    """Draw a frame to an image. Needs no display, but raises HexpopError without OpenGL."""
    return startup.photograph(frame)
