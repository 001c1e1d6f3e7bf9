"""How each control looks. The pen's origin is the control's middle."""

from typing import NamedTuple

from ..assets import theme
from ..assets.images import image_size
from ..assets.tints import is_light, mix
from ..ecs.components import Box
from ..language.translation import shown
from ..ui.controls import Bar, Button, Slider, TextInput, Toggle, share_of
from ..ui.sizes import (
    KNOB,
    Gauge,
    Lettering,
    icon_size,
    inset_of,
    label_of,
    label_room,
    switch_width,
    track_of,
)
from ..ui.text_editing import selection_of, stops_in_view
from .draw_list import Align, Pen
from .skins import draw_skin, has_skin

_RADIUS, _LIP = 0.22, 0.07
_RIM, _FOCUS_RIM = 0.025, 0.06


class Shape(NamedTuple):
    """A control's size and state. `nominal` is its height before its text added any lines."""

    width: float
    height: float
    nominal: float
    focused: bool
    pressed: bool


def draw_button(pen: Pen, button: Button, shape: Shape) -> None:
    fill = theme.GOLD if button.chosen else button.tint or theme.BUTTON
    ink = theme.DARK_INK if is_light(fill) else theme.LIGHT_INK
    if fill == theme.BUTTON:
        fill, ink = theme.FOCUS if shape.focused else fill, theme.INK
    elif shape.focused:
        fill = mix(fill, "#ffffff", 0.2)
    if not button.enabled:
        fill, ink = theme.DISABLED_BUTTON, theme.DISABLED
    if not button.chosen and _draw_button_skin(pen, shape, enabled=button.enabled):
        ink = theme.INK if button.enabled else theme.DISABLED
    else:
        _draw_plate(pen, shape, fill, is_raised=button.enabled and not shape.pressed)
    label, inset = label_of(button, shape.nominal), inset_of(shape.nominal)
    room = label_room(button, shape.width, shape.nominal)
    left = inset - shape.width / 2
    if button.image:
        icon = icon_size(shape.nominal)
        words = min(room, Gauge(pen.frame.ruler, pen.unit).width(label, room))
        if button.align == "center":
            left = -(icon + (words + inset / 2 if words else 0)) / 2
        wide, high = image_size(button.image)
        fitted = icon * min(1, wide / high)
        pen.image(button.image, (left + icon / 2, 0), fitted, alpha=1 if button.enabled else 0.4)
        _write(pen, label, left + icon + inset / 2, words, ink, "left")
    else:
        _write(pen, label, left if button.align == "left" else 0, room, ink, button.align)


def _draw_button_skin(pen: Pen, shape: Shape, *, enabled: bool) -> bool:
    """With no picture for the focus, a rim shows it."""
    size = shape.width, shape.height
    tint = "#ffffff70" if not enabled else "#cccccc" if shape.pressed else "#ffffff"
    if shape.focused and draw_skin(pen, "focus", *size, tint):
        return True
    if shape.focused and has_skin("button"):
        pen.panel((0, 0), *size, theme.GOLD, _RADIUS)
        size = shape.width - 2 * _FOCUS_RIM, shape.height - 2 * _FOCUS_RIM
    return draw_skin(pen, "button", *size, tint)


def draw_toggle(pen: Pen, toggle: Toggle, shape: Shape) -> None:
    _draw_labelled_plate(pen, toggle, shape)
    width = switch_width(shape.nominal)
    x, height = shape.width / 2 - inset_of(shape.nominal) - width / 2, width / 2
    track = theme.GOOD if toggle.value and toggle.enabled else theme.TRACK
    pen.panel((x, 0), width, height, track, height / 2)
    _draw_knob(pen, x + width / 4 * (1 if toggle.value else -1), height * 0.8, toggle.enabled)


def draw_slider(pen: Pen, slider: Slider, shape: Shape) -> None:
    _draw_labelled_plate(pen, slider, shape)
    left, right = track_of(slider, shape.width)
    x = left + (right - left) * share_of(slider)
    pen.panel(((left + right) / 2, 0), right - left + 0.16, 0.16, theme.TRACK, 0.08)
    filled = theme.GOLD if slider.enabled else theme.DISABLED
    pen.panel(((left + x) / 2, 0), x - left + 0.16, 0.16, filled, 0.08)
    _draw_knob(pen, x, min(KNOB, shape.nominal * 0.7), slider.enabled)


def draw_field(pen: Pen, field: TextInput, shape: Shape) -> None:
    _draw_plate(pen, shape, theme.HOLLOW, is_raised=False)
    label = label_of(field, shape.nominal)
    room = shape.width - 2 * inset_of(shape.nominal)
    if not field.value:
        placeholder = label._replace(text=shown(field.placeholder))
        _write(pen, placeholder, -room / 2, room, theme.DISABLED, "left")
    ink = theme.INK if field.enabled else theme.DISABLED
    if not shape.focused:
        _write(pen, label, -room / 2, room, ink, "left")
        return
    stops = stops_in_view(field, Gauge(pen.frame.ruler, pen.unit), room, shape.nominal)

    def x_of(place: int) -> float:
        return stops[min(stops, key=lambda stop: abs(stop - place))] - room / 2

    (start, end), half = selection_of(field), label.size * 0.65
    if start < end:
        pen.box(x_of(start), -half, x_of(end), half, theme.RIM)
    caret = x_of(field.caret)
    pen.box(caret - 1 / pen.unit, -half, caret + 1 / pen.unit, half, theme.GOLD)
    _write(
        pen, label._replace(text=field.value[min(stops) : max(stops)]), -room / 2, 0, ink, "left"
    )


def draw_bar(pen: Pen, bar: Bar, shape: Shape) -> None:
    width, height = shape.width, shape.height
    radius, rim = min(_RADIUS, height / 2), _whole_pixels(pen, _RIM)
    pen.panel((0, 0), width, height, theme.RAISED, radius)
    if filled := (width - 2 * rim) * min(1, max(0, bar.value)):
        middle = rim + (filled - width) / 2, 0
        pen.panel(middle, filled, height - 2 * rim, bar.tint, radius - rim)


def draw_scroll_bar(pen: Pen, box: Box, padding: float, focused: bool) -> None:
    track = max(0.2, box.height - 2 * max(0.05, padding))
    x = box.width / 2 - max(0.07, min(0.2, padding / 2))
    handle = min(track, max(0.4, track * box.height / (box.height + box.beyond)))
    y = (track - handle) * (0.5 - box.offset / box.beyond)
    pen.panel((x, 0), 0.1, track, theme.SOCKET, 0.05)
    pen.panel((x, y), 0.1, handle, theme.GOLD if focused else theme.DIM, 0.05)


def _draw_plate(pen: Pen, shape: Shape, fill: str, *, is_raised: bool) -> None:
    """All of it is within the control's size, so that a container that scrolls clips none."""
    width, height = shape.width, shape.height
    rim = _whole_pixels(pen, _FOCUS_RIM if shape.focused else _RIM)
    radius = min(_RADIUS, shape.nominal / 4)
    edge = theme.RIM if fill != theme.DISABLED_BUTTON else fill
    is_gold = fill.lower() == theme.GOLD or is_light(fill) != is_light(theme.BUTTON)
    pen.panel(
        (0, 0),
        width,
        height,
        (theme.INK if is_gold else theme.GOLD) if shape.focused else edge,
        radius,
    )
    width, height, radius = width - 2 * rim, height - 2 * rim, radius - rim
    if is_raised:
        lip = _whole_pixels(pen, _LIP * min(1, shape.nominal))
        pen.panel((0, 0), width, height, mix(fill, "#000000", 0.3), radius)
        pen.panel((0, lip / 2), width, height - lip, fill, radius)
    else:
        pen.panel((0, 0), width, height, fill, radius)


def _draw_labelled_plate(pen: Pen, control: Toggle | Slider, shape: Shape) -> None:
    if not _draw_button_skin(pen, shape._replace(pressed=False), enabled=control.enabled):
        fill = theme.FOCUS if shape.focused else theme.BUTTON
        _draw_plate(pen, shape, fill if control.enabled else theme.DISABLED_BUTTON, is_raised=False)
    left = inset_of(shape.nominal) - shape.width / 2
    room = label_room(control, shape.width, shape.nominal)
    ink = theme.INK if control.enabled else theme.DISABLED
    _write(pen, label_of(control, shape.nominal), left, room, ink, "left")


def _draw_knob(pen: Pen, x: float, size: float, enabled: bool) -> None:
    pen.panel((x, 0), size, size, theme.INK if enabled else theme.DISABLED, size / 2)


def _write(pen: Pen, label: Lettering, x: float, room: float, ink: str, align: Align) -> None:
    text, size, bold, font, lines = label
    pen.text(
        as_words(text),
        (x, 0),
        size,
        ink,
        align=align,
        bold=bold,
        width=room,
        lines=lines,
        font=font,
    )


def _whole_pixels(pen: Pen, length: float) -> float:
    """A rim of part of a pixel would be uneven."""
    return max(1, round(length * pen.unit)) / pen.unit


def as_words(value: str) -> str:
    """Fails here on a number, where the node can still be named, and not later in a back end."""
    if value and not isinstance(value, str):
        raise TypeError(f"text is a str, not {value!r}")
    return value
