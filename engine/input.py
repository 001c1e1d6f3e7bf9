"""Input as named actions. A window turns keys, buttons and the pointer into these signals."""

from collections.abc import Mapping, Sequence

# Scenes cannot connect to these: a replay holds moves, not raw input.
PRESSED = "pressed"  # action
RELEASED = "released"  # action, once none of its keys is down
POINTED = "pointed"  # point, in the world; screen, on the canvas
SCROLLED = "scrolled"  # amount, in notches (a trackpad gives fractions); up is positive
# For screens that need more than actions, such as one that rebinds keys.
KEY_PRESSED = "key_pressed"  # key, ctrl, shift
KEY_RELEASED = "key_released"  # key
TYPED = "typed"  # text
FOCUS_LOST = "focus_lost"

# From an action to its inputs: pyglet's key names, MOUSE_LEFT and the like, PAD_A and the like.
Bindings = Mapping[str, Sequence[str]]

DEFAULT_BINDINGS: Bindings = {
    "left": ("LEFT", "A", "PAD_LEFT"),
    "right": ("RIGHT", "D", "PAD_RIGHT"),
    "up": ("UP", "W", "PAD_UP"),
    "down": ("DOWN", "S", "PAD_DOWN"),
    "accept": ("ENTER", "NUM_ENTER", "SPACE", "PAD_A"),
    "back": ("ESCAPE", "PAD_B"),
    "click": ("MOUSE_LEFT",),
}


def actions_of(bindings: Bindings, key: str) -> list[str]:
    return [action for action, keys in bindings.items() if key in keys]
