"""Mends pyglet's handling of what is dragged over a window under X11."""

import functools
from typing import Any


@functools.cache
def take_any_drag() -> None:
    """Patch pyglet, which raises TypeError for a drag of under four types, or a drop of no file."""
    from pyglet.window.xlib import XlibWindow

    cls: Any = XlibWindow
    enter, drop = cls._event_drag_enter, cls._event_drag_drop

    def on_enter(window: Any, event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # The types are listed in a property, which pyglet does read.
            enter(window, event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None

    def on_drop(window: Any, event: Any) -> None:
        if window._xdnd_format:
            drop(window, event)

    cls._event_drag_enter, cls._event_drag_drop = on_enter, on_drop
