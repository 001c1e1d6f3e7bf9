"""Runs a world in a window, or draws a frame to an image. Only this file chooses a back end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .app.director import Director
from .app.input import DEFAULT_BINDINGS, Bindings
from .app.screens import WorldScreen
from .backends.pyglet import startup
from .draw.draw_list import Frame
from .scene.blueprint import Blueprint
from .world import World

if TYPE_CHECKING:
    from PIL.Image import Image

    from .backends.pyglet.window import GameWindow


def run(world: World, bindings: Bindings | None = None) -> None:
    """Show a world in a window until that is closed, and then close the world.

    `bindings` adds input actions, as in `{"jump": ["SPACE", "PAD_A"]}`.
    """
    screen = WorldScreen(world)
    screen.title = world.resource(Blueprint).name
    director = Director({**DEFAULT_BINDINGS, **(bindings or {})})
    director.push(screen)
    open_window(director).run()


def open_window(director: Director) -> GameWindow:
    """Open a window for a director's screens. Raises HexpopError without a display or OpenGL."""
    return startup.open_window(director)


def photograph(frame: Frame) -> Image:
    """Draw a frame to an image. Needs no display, but raises HexpopError without OpenGL."""
    return startup.photograph(frame)
