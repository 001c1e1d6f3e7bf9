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
    """A key's name. A non-Latin letter takes the name of the US key in its place."""
    name = "ENTER" if symbol == key.ENTER else key.symbol_string(symbol).lstrip("_")
    # Saved settings may bind such a key by pyglet's name for it.
    if sys.platform in ("win32", "darwin") or actions_of(bindings, name):
        return name
    return _X11_LETTERS.get(symbol, name)
