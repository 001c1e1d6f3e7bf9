"""Small moving pictures of a hand's work: a mouse, a finger, keys and a controller's buttons."""

from typing import Literal, NamedTuple

from ...engine.assets import theme
from ...engine.assets.text_wrapping import Words, letter_pixels
from ...engine.draw.draw_list import Pen

_CAP, _GAP, _LETTERS = 0.62, 0.08, 0.3
_SLIDE = 0.24


class Gesture(NamedTuple):
    """`caps` are the words on its keys or buttons. With `moves` it aims, or else it fires."""

    tool: Literal["mouse", "finger", "keys", "buttons"]
    moves: bool
    caps: tuple[str, ...] = ()


class Beat(NamedTuple):
    """An instant: how far right the aim is and which way it goes, from -1 to 1, and the press."""

    aim: float
    way: float
    is_down: bool


def draw_gesture(pen: Pen, gesture: Gesture, beat: Beat, width: float) -> None:
    """It is a unit high, and no more than `width` wide."""
    if gesture.caps:
        lit = [beat.way < 0, beat.way > 0] if gesture.moves else [beat.is_down]
        radius = _CAP / 2 if gesture.tool == "buttons" else 0.1
        _draw_caps(pen, list(zip(gesture.caps, lit, strict=True)), radius, width)
        return
    if gesture.moves:
        for arrow, side in (("←", -1), ("→", 1)):
            pen.text(arrow, (side * 0.68, 0.2), _LETTERS, theme.GOLD, bold=True)
        pen = pen.moved(_SLIDE * beat.aim, 0)
    if gesture.tool == "mouse":
        _draw_mouse(pen, is_down=beat.is_down and not gesture.moves)
    elif gesture.moves:
        _draw_finger(pen, is_down=True)
    else:
        pen.text("↑", (0.58, 0.2), _LETTERS, theme.GOLD, bold=True)
        _draw_finger(pen, is_down=beat.is_down)


def _draw_mouse(pen: Pen, *, is_down: bool) -> None:
    pen.panel((0, 0), 0.56, 0.86, theme.INK, 0.26)
    if is_down:
        pen.image("ring", (-0.14, 0.22), 0.62, theme.GOLD)
        pen.panel((-0.125, 0.21), 0.21, 0.3, theme.RIM, 0.1)
    pen.box(-0.02, 0.04, 0.02, 0.43, theme.DIALOG)
    pen.box(-0.28, 0.01, 0.28, 0.05, theme.DIALOG)


def _draw_finger(pen: Pen, *, is_down: bool) -> None:
    if is_down:
        pen.image("dot", (-0.1, 0.3), 0.42, theme.GOLD)
    else:
        pen.image("ring", (-0.1, 0.3), 0.42, theme.DIM)
        pen = pen.moved(0.1, -0.08)
    pen.panel((-0.1, 0.06), 0.16, 0.64, theme.INK, 0.08)
    for x, top in ((0.05, 0.08), (0.18, 0.03)):
        pen.panel((x, top - 0.15), 0.15, 0.3, theme.INK, 0.07)
    pen.panel((0.04, -0.26), 0.44, 0.42, theme.INK, 0.14)
    pen.panel((-0.2, -0.22), 0.26, 0.17, theme.INK, 0.08)


def _draw_caps(pen: Pen, caps: list[tuple[str, bool]], radius: float, room: float) -> None:
    widths = [max(_CAP, _width_of(pen, words) + 0.26) for words, _ in caps]
    total = sum(widths) + _GAP * (len(caps) - 1)
    pen, left = pen.moved(0, 0, min(1, room / total)), -total / 2
    for (words, is_down), width in zip(caps, widths, strict=True):
        x, y = left + width / 2, -0.04 if is_down else 0.04
        pen.panel((x, -0.06), width, _CAP, theme.RIM, radius)
        pen.panel((x, y), width, _CAP, theme.GOLD if is_down else theme.INK, radius)
        pen.text(words, (x, y), _LETTERS, theme.NIGHT, bold=True)
        left += width + _GAP


def _width_of(pen: Pen, text: str) -> float:
    words = Words(text, letter_pixels(_LETTERS, pen.unit), True, "center", 0, 1, "center", 0)
    return pen.frame.ruler.measure(words).width / pen.unit
