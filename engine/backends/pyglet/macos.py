"""What pyglet's Cocoa window leaves undone. Its modules load only on macOS."""

import importlib
import string
from typing import Any

from pyglet.window import key

from ...app.director import Director

_TERMINATE_CANCEL, _TERMINATE_NOW = 0, 1


def name_letters_by_place() -> None:
    """pyglet has no symbol for a letter of another script. Give it a US keyboard's."""
    view: Any = importlib.import_module("pyglet.window.cocoa.pyglet_view")
    codes = importlib.import_module("pyglet.libs.darwin.quartzkey")
    letters = {getattr(codes, f"QZ_{c}"): getattr(key, c.upper()) for c in string.ascii_lowercase}
    symbol_of = view.getSymbol
    view.getSymbol = lambda event: symbol_of(event) or letters.get(event.keyCode())


def ask_before_terminating(director: Director) -> None:
    """Cmd+Q and the Dock's Quit end the process without closing the window first."""
    cocoa = importlib.import_module("pyglet.app.cocoa")

    def applicationShouldTerminate_(delegate: object, sender: object) -> int:
        director.quit()
        return _TERMINATE_CANCEL if director.top else _TERMINATE_NOW

    # Cocoa takes the selector from the function's name; "Q@" is its signature.
    cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
