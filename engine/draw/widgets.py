"""Draws a node's panel, control and text. They are drawn again only when something changes."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any, NamedTuple

from ..assets import theme
from ..assets.images import drawn_name, generation
from ..assets.ruler import Ruler
from ..ecs.components import Box, Panel, Text
from ..ecs.names import Names
from ..language.translation import shown
from ..ui.areas import Area
from ..ui.containers import Layout
from ..ui.controls import Bar, Button, Slider, TextInput, Toggle
from ..ui.sizes import INSET, Gauge, Lettering, nominal_height, text_padding, text_room
from .controls import Shape, as_words, draw_bar, draw_button, draw_field, draw_slider, draw_toggle
from .draw_list import Frame, Pen
from .skins import draw_skin
from .space import NodeSpace

Widget = Panel | Bar | Button | Toggle | Slider | TextInput | Text

_CONTROL_LOOKS: dict[type, Callable[[Pen, Any, Shape], None]] = {
    Bar: draw_bar,
    Button: draw_button,
    Toggle: draw_toggle,
    Slider: draw_slider,
    TextInput: draw_field,
}
# Lowest first.
WIDGET_KINDS = (Panel, *_CONTROL_LOOKS, Text)
# Nothing tells a view that a field has changed, so it compares them all.
_FIELDS = {kind: attrgetter(*[field.name for field in fields(kind)]) for kind in WIDGET_KINDS}
_EDGE = {"left": -0.5, "bottom": -0.5, "center": 0.0, "right": 0.5, "top": 0.5}
# A panel with any other tint, or with square corners, is not one of the theme's.
_SKINNED = (Panel().tint, theme.PANEL, theme.DIALOG)
_TOOLTIP_WIDTH, _TOOLTIP_GAP = 6.0, 0.1


class DrawnWidgets(NamedTuple):
    """A frame with one node's widgets alone in it, and all that it was made from."""

    frame: Frame
    made_from: object


class WidgetState(NamedTuple):
    focused: bool
    pressed: bool
    layer: int
    ruler: Ruler
    names: Names


def draw_widgets(
    widgets: list[Widget],
    parts: Mapping[type, Any],
    space: NodeSpace,
    state: WidgetState,
    last: DrawnWidgets | None,
) -> DrawnWidgets:
    """Returns `last` if that still holds."""
    values, box = [_FIELDS[type(widget)](widget) for widget in widgets], parts.get(Box)
    made_from = values, box and (box.width, box.height), space, state, generation()
    if last is not None and last.made_from == made_from:
        return last
    frame = Frame(0, 0, ruler=state.ruler)
    with space.drawing(frame, state.layer, space.painted_unit) as pen:
        for widget in widgets:
            if isinstance(widget, Panel):
                _draw_panel(pen, widget, box or widget)
            elif isinstance(widget, Text):
                _draw_text(pen, widget, box, text_padding(parts))
            elif size := box or parts.get(Button):
                nominal = nominal_height(parts, parts[Layout].height if Layout in parts else None)
                shape = Shape(size.width, size.height, nominal, state.focused, state.pressed)
                if isinstance(widget, Button) and widget.image:
                    widget = replace(widget, image=drawn_name(state.names, widget.image))
                _CONTROL_LOOKS[type(widget)](pen, widget, shape)
    return DrawnWidgets(frame, made_from)


def _draw_panel(pen: Pen, panel: Panel, size: Box | Panel) -> None:
    width, height, radius = size.width, size.height, panel.radius
    if radius and panel.tint in _SKINNED and draw_skin(pen, "panel", width, height):
        return
    if panel.rim:
        rim = max(1, round(0.03 * pen.unit)) / pen.unit
        pen.panel((0, 0), width, height, panel.rim, radius)
        width, height, radius = width - 2 * rim, height - 2 * rim, max(0, radius - rim)
    pen.panel((0, 0), width, height, panel.tint, radius)


def _draw_text(pen: Pen, text: Text, box: Box | None, padding: float) -> None:
    """In a box it is aligned to the box's edges, and otherwise to the node's own place."""
    width, height = (box.width - 2 * padding, box.height - 2 * padding) if box else (0, 0)
    pen.text(
        as_words(shown(text.value)),
        (width * _EDGE[text.align], height * _EDGE[text.valign]),
        text.size,
        text.tint,
        align=text.align,
        valign=text.valign,
        bold=text.bold,
        width=text_room(text, width) if box else text.width or 0,
        lines=text.lines,
        font=text.font,
    )


def draw_tooltip(pen: Pen, text: str, of: Area) -> None:
    """Over what it explains, or under that if there is no room, and always within the window."""
    left, _, right, top = pen.edges()
    gauge, words = Gauge(pen.frame.ruler, pen.unit), Lettering(text, 0.28, lines=8)
    room = min(_TOOLTIP_WIDTH, right - left - 2 * (INSET + _TOOLTIP_GAP))
    width, height = gauge.width(words, room) + 2 * INSET, gauge.height(words, room) + INSET
    reach, lift = width / 2 + _TOOLTIP_GAP, height / 2 + _TOOLTIP_GAP
    x = min(right - reach, max(left + reach, of.middle[0]))
    y = of.top + lift if of.top + 2 * lift <= top else max(lift - top, of.bottom - lift)
    _draw_panel(
        pen.moved(x, y), plate := Panel(width, height, theme.RAISED, 0.15, theme.RIM), plate
    )
    pen.text(text, (x, y), words.size, width=room, lines=words.lines)
