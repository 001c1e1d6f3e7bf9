"""Bindings, which give keys and buttons the names of actions."""

from collections.abc import Mapping, Sequence

from ..language.translation import mark

# From an action to its inputs: pyglet's key names, MOUSE_LEFT and the like, PAD_A and the like.
Bindings = Mapping[str, Sequence[str]]

DEFAULT_BINDINGS: Bindings = {
    mark("left"): ("LEFT", "A", "PAD_LEFT"),
    mark("right"): ("RIGHT", "D", "PAD_RIGHT"),
    mark("up"): ("UP", "W", "PAD_UP"),
    mark("down"): ("DOWN", "S", "PAD_DOWN"),
    mark("accept"): ("ENTER", "NUM_ENTER", "SPACE", "PAD_A"),
    mark("back"): ("ESCAPE", "PAD_B"),
    mark("click"): ("MOUSE_LEFT",),
}

# The keys that set `ctrl` and `alt` in a `key_pressed` signal. A page calls Cmd the Windows key.
CTRL_KEYS = ("LCTRL", "RCTRL", "LCOMMAND", "RCOMMAND", "LWINDOWS", "RWINDOWS")
ALT_KEYS = ("LALT", "RALT", "LOPTION", "ROPTION")


def actions_of(bindings: Bindings, key: str) -> list[str]:
    return [action for action, keys in bindings.items() if key in keys]


def device_of(key: str) -> str:
    """The device that a key is on, taking a controller's to be on the first."""
    return {"PAD": "pad1", "MOUSE": "mouse"}.get(key.partition("_")[0], "keyboard")
