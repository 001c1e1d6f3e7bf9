"""The keys of the editor's commands."""

_SHORTCUTS = {
    "S": "select",
    "R": "rows",
    "B": "paint",
    "E": "erase",
    "F": "fill",
    "I": "pick",
    "M": "mirror",
    "T": "test",
    "W": "watch",
    "H": "heat",
    "Ctrl+Z": "undo",
    "Ctrl+Y": "redo",
    "Ctrl+Shift+Z": "redo",
    "Ctrl+S": "save",
    "Ctrl+Shift+S": "save_as",
    "Ctrl+N": "new",
    "Ctrl+O": "open",
    "Ctrl+A": "select_all",
    "ESCAPE": "deselect",
    "Ctrl+C": "copy",
    "Ctrl+Shift+C": "share",
    "Ctrl+X": "cut",
    "Ctrl+V": "paste",
    "DELETE": "delete",
    "BACKSPACE": "delete",
    "X": "flip",
    "Y": "flip_upside_down",
    "Ctrl+Q": "close",
    "HOME": "fit",
}


def command_for(key: str, *, ctrl: bool, shift: bool) -> str | None:
    return _SHORTCUTS.get("Ctrl+" * ctrl + "Shift+" * (ctrl and shift) + key)
