"""Hebrew and Arabic, for pyglet, which puts letters side by side from the left."""

import unicodedata


def joined(text: str) -> str:
    """Each Arabic letter in the form that joins it to its neighbours."""
    if not _has_right_to_left(text):
        return text
    from arabic_reshaper import reshape

    return str(reshape(text))


def in_drawing_order(lines: list[str]) -> list[str]:
    """The wrapped lines of a text, which all run the way that its first letter does."""
    if not _has_right_to_left(text := "".join(lines)):
        return lines
    from bidi.algorithm import get_base_level, get_display

    direction = "LR"[get_base_level(text)]
    return [str(get_display(line, base_dir=direction)) for line in lines]


def _has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
