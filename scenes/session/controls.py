"""The game's input actions, and what their keys are called."""

from ...engine.app.input import DEFAULT_BINDINGS, Bindings
from ...engine.language.translation import mark, tr

# Those a player can rebind, with their names on the screen.
REBINDABLE = {
    "aim_left": mark("Aim left"),
    "aim_right": mark("Aim right"),
    "fine": mark("Aim finely (hold)"),
    "fire": mark("Fire"),
    "swap": mark("Swap"),
    "hint": mark("Hint"),
    "undo": mark("Undo"),
    "restart": mark("Restart"),
    "pause": mark("Pause"),
    "mute": mark("Mute"),
}
# For two people at one keyboard. A match looks them up by key, and no screen is sent them.
VERSUS_ACTIONS = {
    "p1_aim_left": mark("Player 1: aim left"),
    "p2_aim_left": mark("Player 2: aim left"),
    "p1_aim_right": mark("Player 1: aim right"),
    "p2_aim_right": mark("Player 2: aim right"),
    "p1_fire": mark("Player 1: fire"),
    "p2_fire": mark("Player 2: fire"),
    "p1_swap": mark("Player 1: swap"),
    "p2_swap": mark("Player 2: swap"),
    "p1_fine": mark("Player 1: aim finely (hold)"),
    "p2_fine": mark("Player 2: aim finely (hold)"),
}
BUBBLE_ACTIONS = (*REBINDABLE, *VERSUS_ACTIONS)

_GAME: Bindings = {
    "aim_left": ("LEFT", "A", "PAD_LEFT"),
    "aim_right": ("RIGHT", "D", "PAD_RIGHT"),
    "fine": ("LSHIFT", "RSHIFT", "PAD_RIGHTSHOULDER"),
    "fire": ("SPACE", "UP", "ENTER", "MOUSE_LEFT", "PAD_A"),
    "swap": ("S", "DOWN", "TAB", "MOUSE_RIGHT", "PAD_X"),
    "hint": ("H", "PAD_Y"),
    "undo": ("U", "BACKSPACE", "PAD_LEFTSHOULDER"),
    "restart": ("R", "PAD_BACK"),
    "pause": ("P", "PAD_START"),
    "mute": ("M",),
    "scroll_up": ("PAGEUP", "PAD_UP"),
    "scroll_down": ("PAGEDOWN", "PAD_DOWN"),
    "fullscreen": ("F11",),
    "debug": ("F3",),
    "freeze": ("F6",),
    "step": ("F7",),
    "p1_aim_left": ("A",),
    "p1_aim_right": ("D",),
    "p1_fire": ("W", "SPACE"),
    "p1_swap": ("S",),
    "p1_fine": ("LSHIFT",),
    "p2_aim_left": ("LEFT",),
    "p2_aim_right": ("RIGHT",),
    "p2_fire": ("UP", "ENTER", "NUM_ENTER"),
    "p2_swap": ("DOWN",),
    "p2_fine": ("RSHIFT",),
}
_NICER = {"LSHIFT": "Shift", "RIGHTSHOULDER": "RB", "LEFTSHOULDER": "LB"}
# Any other key is called what is printed on it, in every language.
_IN_WORDS = {
    "LEFT": mark("Left"),
    "RIGHT": mark("Right"),
    "UP": mark("Up"),
    "DOWN": mark("Down"),
    "SPACE": mark("Space"),
    "BACKSPACE": mark("Backspace"),
    "RSHIFT": mark("Right shift"),
}
_CLICKS = {
    "MOUSE_LEFT": mark("Left click"),
    "MOUSE_RIGHT": mark("Right click"),
    "MOUSE_MIDDLE": mark("Middle click"),
}
_ARROWS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓"}


def bindings_with(project_input: Bindings | None = None) -> Bindings:
    """The keys before any is rebound: a project's, over the game's."""
    return {**DEFAULT_BINDINGS, **_GAME, **(project_input or {})}


def device(key: str) -> str:
    prefix = key.partition("_")[0]
    return prefix if prefix in ("PAD", "MOUSE") else "KEYBOARD"


def first_key(bindings: Bindings, action: str, on: str = "KEYBOARD") -> str:
    """An action's first input on a device, or "" if it has none there."""
    return next((key for key in bindings[action] if device(key) == on), "")


def key_name(bindings: Bindings, action: str, on: str = "KEYBOARD") -> str:
    """What to call an action's first input on a device."""
    return name_of_key(first_key(bindings, action, on))


def key_cap(key: str) -> str:
    """Its name, or for an arrow key the arrow."""
    return _ARROWS.get(key.removeprefix("PAD_")) or name_of_key(key)


def name_of_key(key: str) -> str:
    key = key.removeprefix("PAD_")
    if words := _IN_WORDS.get(key) or _CLICKS.get(key):
        return tr(words)
    return _NICER.get(key) or key.replace("_", " ").capitalize() or "–"
