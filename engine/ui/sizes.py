"""How much room each kind of node needs, and where a control's parts lie within it."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..assets.ruler import Ruler
from ..assets.text_wrapping import Words, letter_pixels
from ..ecs.components import FontFile, Panel, Text
from ..language.translation import shown
from .controls import BUTTON_WIDTH, CONTROL_HEIGHT, Bar, Button, Slider, TextInput, Toggle

# From a control's edge to its words.
INSET = 0.22
SWITCH_WIDTH, KNOB = 1.0, 0.5
# The part of a slider that its text takes, if it has any.
_LABEL_SHARE = 0.38
_TRACK_WIDTH, _BAR_HEIGHT = 4.0, 0.4
# A row breaks before it makes a text or a control narrower than this.
_NARROWEST_TEXT, _NARROWEST_LINE, _NARROWEST_CONTROL = 2.6, 1.4, 3.2
_BUTTON_LINES, _SMALL_BUTTON_LINES = 3, 2
# In ems, round a text's lines.
_LEADING = 0.1


class Extent(NamedTuple):
    """A length that a node can do with, and the one that it would like."""

    least: float
    wanted: float


class Lettering(NamedTuple):
    """A text and its look. Lengths are in units."""

    text: str
    size: float
    bold: bool = False
    font: FontFile | None = None
    lines: int = 0


class Gauge(NamedTuple):
    """Measures text in units of `unit` pixels."""

    ruler: Ruler
    unit: float

    def words(self, lettering: Lettering, width: float = 0) -> Words:
        text, size, bold, font, lines = lettering
        pixels, room = letter_pixels(size, self.unit), round(width * self.unit)
        return Words(text, pixels, bold, "left", room, lines, "center", 0, str(font or ""))

    def width(self, lettering: Lettering, most: float = 0) -> float:
        if not lettering.text:
            return 0.0
        # With a pixel to spare, since a box is drawn on whole pixels.
        return (math.ceil(self.ruler.measure(self.words(lettering, most)).width) + 1) / self.unit

    def height(self, lettering: Lettering, width: float) -> float:
        pixels = self.ruler.measure(self.words(lettering, width)).height
        return pixels / self.unit + lettering.size * _LEADING


def lettering_of(text: Text) -> Lettering:
    return Lettering(shown(text.value), text.size, text.bold, text.font, text.lines)


def letter_size(height: float) -> float:
    """The size of the letters on a control that is meant to be this high."""
    return 0.36 if height > 0.75 else 0.28 if height > 0.55 else 0.25


def label_of(control: Button | Toggle | Slider | TextInput, height: float) -> Lettering:
    size = letter_size(height)
    if isinstance(control, TextInput):
        return Lettering(control.value, size, False, control.font, 1)
    if isinstance(control, Button):
        lines = _BUTTON_LINES if height > 0.55 else _SMALL_BUTTON_LINES
        return Lettering(shown(control.text), size, True, control.font, lines)
    return Lettering(shown(control.text), size, False, control.font)


def inset_of(height: float) -> float:
    return min(INSET, height / 4)


def label_room(control: Button | Toggle | Slider, width: float, height: float) -> float:
    """The width in which a control's text wraps."""
    inset = inset_of(height)
    if isinstance(control, Slider):
        return max(0.1, width * _LABEL_SHARE - inset)
    if isinstance(control, Toggle):
        beside = switch_width(height) + inset
    else:
        beside = icon_size(height) + inset / 2 if control.image else 0
    return max(0.1, width - 2 * inset - beside)


def icon_size(height: float) -> float:
    return 0.7 * height


def switch_width(height: float) -> float:
    return SWITCH_WIDTH * min(1, height / CONTROL_HEIGHT * 1.3)


def track_of(slider: Slider, width: float) -> tuple[float, float]:
    """The x of each end of a slider's track, from the node's middle."""
    left = width * _LABEL_SHARE if slider.text else INSET
    return left - width / 2 + KNOB / 2, width / 2 - INSET - KNOB / 2


def nominal_height(parts: Mapping[type, Any], given: float | None) -> float:
    """A control's height before its text has added any lines."""
    return given or (parts[Button].height if Button in parts else CONTROL_HEIGHT)


def leaf_width(parts: Mapping[type, Any], gauge: Gauge, height: float) -> Extent | None:
    """Of a node that has no container. None if it is no control, text or panel."""
    inset = inset_of(height)
    if button := parts.get(Button):
        if button.width != BUTTON_WIDTH:
            return Extent(button.width, button.width)
        icon = icon_size(height) + inset / 2 * bool(button.text) if button.image else 0
        wanted = max(height, gauge.width(label_of(button, height)) + icon + 2 * inset)
        return Extent(min(wanted, _NARROWEST_CONTROL), wanted)
    if toggle := parts.get(Toggle):
        wanted = gauge.width(label_of(toggle, height)) + switch_width(height) + 3 * inset
        return Extent(min(wanted, _NARROWEST_CONTROL + SWITCH_WIDTH), wanted)
    if slider := parts.get(Slider):
        labelled = (gauge.width(label_of(slider, height)) + inset) / _LABEL_SHARE
        return Extent(_NARROWEST_CONTROL, max(_TRACK_WIDTH, labelled))
    if TextInput in parts or Bar in parts:
        return Extent(_NARROWEST_LINE, _TRACK_WIDTH)
    if text := parts.get(Text):
        wanted = gauge.width(lettering_of(text), text.width or 0) + 2 * text_padding(parts)
        return Extent(min(wanted, _NARROWEST_LINE if text.lines == 1 else _NARROWEST_TEXT), wanted)
    panel = parts.get(Panel)
    return Extent(panel.width, panel.width) if panel else None


def leaf_height(parts: Mapping[type, Any], gauge: Gauge, width: float, height: float) -> float:
    """Of a node for which `leaf_width` has an answer."""
    if control := parts.get(Button) or parts.get(Toggle) or parts.get(Slider):
        label = label_of(control, height)
        return max(height, gauge.height(label, label_room(control, width, height)) + 0.15)
    if TextInput in parts:
        return height
    if Bar in parts:
        return _BAR_HEIGHT
    if text := parts.get(Text):
        room = text_room(text, width - 2 * text_padding(parts))
        return gauge.height(lettering_of(text), room) + 2 * text_padding(parts)
    return float(parts[Panel].height)


def text_padding(parts: Mapping[type, Any]) -> float:
    return INSET if Panel in parts else 0.0


def text_room(text: Text, width: float) -> float:
    return max(0.1, min(width, text.width or width))
