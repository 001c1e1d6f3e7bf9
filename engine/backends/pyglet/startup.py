"""Imports pyglet when it is first needed, sets its options, and explains why it cannot start."""

from __future__ import annotations

import contextlib
import ctypes
import os
import sys
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...app.director import Director
from ...draw.draw_list import Frame
from ...errors import HexpopError
from ...language.system import SYSTEM, preferred_locales
from . import linux_libraries

if TYPE_CHECKING:
    from PIL.Image import Image

    from .offscreen import Offscreen
    from .window import GameWindow

_PACKAGES = "On Debian or Ubuntu: sudo apt install libgl1 libegl1 libfontconfig1 libxrender1"
_DRIVER = "It comes with the graphics card's driver, which may need an update."
_NO_DISPLAY = (
    "There is no display to open a window on.\n"
    "Run this on a desktop, or use `hexpop render LEVEL -o OUT.png`, which needs none."
)

_offscreen: list[Offscreen] = []


def prepare_window() -> None:
    if sys.platform == "linux" and os.environ.get("DISPLAY"):
        linux_libraries.start_loading()


def follow_system_language() -> None:
    from .font_coverage import can_draw  # A web page has this file, and not that one.

    SYSTEM.preferred, SYSTEM.can_draw = preferred_locales(), can_draw


def open_window(director: Director) -> GameWindow:
    on_x11 = sys.platform not in ("win32", "darwin")
    if on_x11 and not os.environ.get("DISPLAY"):
        raise HexpopError(_NO_DISPLAY)
    with _starting_opengl(headless=False):
        from .window import GameWindow

        linux_libraries.finish_loading()
        return GameWindow(director)


def photograph(frame: Frame) -> Image:
    if not _offscreen:
        with _starting_opengl(headless=_has_egl()):
            from .offscreen import Offscreen

            _offscreen.append(Offscreen())
    return _offscreen[0].photograph(frame)


def _has_egl() -> bool:
    try:
        ctypes.CDLL("libEGL.so.1")
    except OSError:
        return sys.platform == "linux" and not os.environ.get("DISPLAY")
    return True


@contextlib.contextmanager
def _starting_opengl(*, headless: bool) -> Iterator[None]:
    import pyglet

    if "pyglet.gl" not in sys.modules:
        pyglet.options.headless = headless
        pyglet.options.shadow_window = False
        if sys.platform == "win32":
            # As on the other systems. Shaping garbles a label with line breaks under Wine.
            pyglet.options.text_shaping = False
        elif sys.platform == "linux":
            linux_libraries.name_for_pyglet()
        # pyglet reads no image file for us, and these decoders slow a launch. Pillow's stays.
        for codec in ("bmp", "dds", "gdkpixbuf2", "png"):
            sys.modules.setdefault(f"pyglet.image.codecs.{codec}", None)  # type: ignore[arg-type]
        pyglet.options.debug_gl = bool(os.environ.get("HEXPOP_DEBUG_GL"))
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    # pyglet has no one class for a missing library, driver or display.
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise HexpopError(_NO_DISPLAY) from error
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        advice = _PACKAGES if sys.platform == "linux" else _DRIVER
        raise HexpopError(f"OpenGL 3.3 could not be started: {cause}\n{advice}") from error
