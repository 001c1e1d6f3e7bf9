"""The names of keys, whatever the keyboard's layout."""

import sys

from pyglet.window import key

from ...app.input import Bindings, actions_of

# X11 numbers keys by their place. These are the letters' rows on a US keyboard.
_X11_LETTERS = {
    key.user_key(code): letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for code, letter in enumerate(row, first)
}


def key_name(symbol: int, bindings: Bindings) -> str:
    """A letter of another script is named by its place, as Windows does by itself."""
    name = "ENTER" if symbol == key.ENTER else key.symbol_string(symbol).lstrip("_")
    # Saved settings may bind such a key by pyglet's name for it.
    if sys.platform in ("win32", "darwin") or actions_of(bindings, name):
        return name
    return _X11_LETTERS.get(symbol, name)
