"""Lists the top screen's controls and texts for `static/elements.js`, and takes their changes.

A listing is JSON: the key of the element that has the focus, and each element's description.
Lengths are in CSS pixels, from the top left of the window or of a group's content.
"""

import contextlib
from typing import Any

from ...app.director import Director
from ...app.screens import WorldScreen
from ...assets import theme
from ...assets.tints import rgba
from ...draw.draw_list import INTERFACE, LAYERS_PER_SCREEN, Frame
from ...ecs.components import Box, Canvas, Point, Text
from ...ecs.world import World
from ...language.translation import shown
from ...nodes.picking import on_canvas
from ...nodes.viewport import Viewport
from ...ui.areas import Area, area_of, scroll_by, scroll_into_view
from ...ui.containers import Layout
from ...ui.controls import Bar, Button, Slider, TextInput, Toggle, Tooltip, slide_to
from ...ui.elements import InterfaceElement, reachable_elements
from ...ui.focus import Focus, can_take_focus, field_in_focus
from ...ui.sizes import Gauge, inset_of, label_of, nominal_height
from ...ui.text_editing import select_all, type_text
from .steps import font_of, to_json

Description = dict[str, Any]

# What moves by itself, such as a score that counts up, is listed no more often than this.
_SECONDS_APART = 0.2
_SMALLEST_HEADING = 0.5


class ElementMirror:
    """An element's key lasts for as long as its node does, and its screen stays on top."""

    def __init__(self) -> None:
        self._world: World | None = None
        self._screen_number = 0
        self._listed: dict[str, InterfaceElement] = {}
        # What the last listing was made from, the listing, and the seconds until the next.
        self._focused: int | None = None
        self._look: object = None
        self._sent, self._wait = "", 0.0

    def hurry(self) -> None:
        """The next change answers the player, so it does not wait."""
        self._wait = 0

    def listing_if_changed(self, director: Director, frame: Frame, seconds: float) -> str | None:
        """`frame` is the one that the director has just drawn."""
        world = director.top.interface if director.top else None
        with world.esper_world if world else contextlib.nullcontext():
            return self._listing_if_changed(director, world, frame, seconds)

    def _listing_if_changed(
        self, director: Director, world: World | None, frame: Frame, seconds: float
    ) -> str | None:
        focused = _focused_in(world) if world else None
        self._wait -= seconds
        if world is not self._world or focused != self._focused:
            self._screen_number += world is not self._world
            self._world, self._focused, self._look, self._wait = world, focused, None, 0
        if self._wait > 0 or (look := _look_of(frame, world)) == self._look:
            return None
        self._look, self._wait = look, _SECONDS_APART
        descriptions = self._describe_all(director, world) if world else []
        listing = to_json([self._key(focused), descriptions])
        self._sent, before = listing, self._sent
        return None if listing == before else listing

    def _key(self, entity: int | None) -> str:
        return "" if entity is None else f"{self._screen_number}.{entity}"

    def _describe_all(self, director: Director, world: World) -> list[Description]:
        placer, descriptions = _Placer(director, world), []
        self._listed = {}
        # Where the content of each group begins.
        origins: dict[int | None, Point] = {None: (0, 0)}
        for element in reachable_elements(world):
            box = placer.css_box(element.entity, element.area)
            if element.scroller not in origins or not (element.scroller or placer.shows(box)):
                continue
            (left, top, width, height), (x, y) = box, origins[element.scroller]
            described = _describe(world, element, director, height)
            described["key"] = self._key(element.entity)
            if isinstance(element.part, Box):
                origins[element.entity] = left, top - described["value"]
            described["group"] = self._key(element.scroller)
            described["box"] = [round(length, 1) for length in (left - x, top - y, width, height)]
            self._listed[described["key"]] = element
            descriptions.append(described)
        return descriptions

    def _find(self, director: Director, key: str) -> tuple[World, InterfaceElement] | None:
        """The page may still show an element whose node or screen has gone."""
        world, element = self._world, self._listed.get(key)
        if not (world and element and director.top and director.top.interface is world):
            return None
        return (world, element) if can_take_focus(world, element.entity) else None

    def reveal(self, director: Director, key: str) -> Point | None:
        """Scroll to a control that can be worked, and return the pixel in its middle."""
        if not (found := self._find(director, key)):
            return None
        world, entity = found[0], found[1].entity
        scroll_into_view(world, entity)
        return _Placer(director, world).in_pixels(entity, area_of(world, entity)).middle

    def focus(self, director: Director, key: str) -> None:
        """Where the keys play a game, they are given only to a field."""
        if found := self._find(director, key):
            (world, element), focus = found, found[0].resource(Focus)
            scroll_into_view(world, element.entity)
            if focus.by_keys or element.role == "textbox":
                focus.entity = element.entity
            elif field_in_focus(world):
                focus.entity = None
            self.hurry()

    def change(self, director: Director, key: str, value: str | float) -> None:
        """Give a field its text, a slider its number, or a group the share that is scrolled by."""
        # The page is told what came of it, even if nothing did.
        self._look, self._sent, self._wait = None, "", 0
        if not (found := self._find(director, key)):
            return
        world, element = found
        if isinstance(part := element.part, Box):
            scroll_by(world, element.entity, float(value) * part.beyond - part.offset)
            return
        if isinstance(part, TextInput):
            select_all(part)
            type_text(part, str(value))
        elif isinstance(part, Slider):
            slide_to(part, float(value))
        if pixel := self.reveal(director, key):
            director.point(pixel)  # A screen may run its controls only when there is input.


class _Placer:
    """Finds where a world's nodes are in the window."""

    def __init__(self, director: Director, world: World) -> None:
        self._world, self._frame = world, director.blank_frame()
        self._canvas = self._frame.canvas
        if viewport := world.find(world.root, Viewport):
            self._canvas.unit = viewport.canvas_unit
        self._pen = director.top.pen if isinstance(director.top, WorldScreen) else None

    def in_pixels(self, entity: int, area: Area) -> Area:
        pen = self._canvas if on_canvas(self._world, entity) else self._pen or self._canvas
        return Area(*pen.to_pixels(area[:2]), *pen.to_pixels(area[2:]))

    def css_box(self, entity: int, area: Area) -> list[float]:
        """Left, top, width and height."""
        left, bottom, right, top = self.in_pixels(entity, area)
        box = left, self._frame.height - top, right - left, top - bottom
        return [length / self._frame.density for length in box]

    def shows(self, css_box: list[float]) -> bool:
        left, top, width, height = (length * self._frame.density for length in css_box)
        return -width < left < self._frame.width and -height < top < self._frame.height


def _focused_in(world: World) -> int | None:
    focus = world.find(world.root, Focus)
    return focus.entity if focus and (focus.by_keys or field_in_focus(world)) else None


def _look_of(frame: Frame, world: World | None) -> object:
    """Nothing tells of a change to a field, but what was drawn is very quick to compare."""
    size = frame.width, frame.height, frame.density
    if world is None:
        return size
    if world.find(world.root, Canvas) is None:
        return size, frame.texts, frame.stamps
    texts = [text for text in frame.texts if text[0].layer % LAYERS_PER_SCREEN == INTERFACE]
    stamps = [run for layer, run in frame.stamps.items() if layer % LAYERS_PER_SCREEN == INTERFACE]
    return size, texts, stamps


def _describe(
    world: World, element: InterfaceElement, director: Director, height: float
) -> Description:
    part, tooltip = element.part, world.find(element.entity, Tooltip)
    described: Description = {"role": element.role, "name": element.name}
    if tooltip and shown(tooltip.text) != element.name:
        described["description"] = shown(tooltip.text)
    if not getattr(part, "enabled", True):
        described["disabled"] = True
    match part:
        case Text(bold=True) if part.size >= _SMALLEST_HEADING:
            described["role"] = "heading"
        case Button(chosen=True):
            described["value"] = True
        case Toggle():
            described["value"] = bool(part.value)
        # As they are drawn, whatever code has set. JSON has no NaN.
        case Bar():
            described["value"] = min(1, max(0, part.value))
        case Slider():
            described["value"] = min(part.max, max(part.min, part.value))
            described |= {"min": part.min, "max": part.max, "step": part.step}
        case Box():
            scale = height / (part.height or 1)
            described |= {"value": part.offset * scale, "max": part.beyond * scale}
        case TextInput():
            described |= {"value": part.value, "max": part.max_length}
            described["field"] = _field_look(world, element, director, height)
    return described


def _field_look(
    world: World, element: InterfaceElement, director: Director, height: float
) -> Description:
    """While it has the focus, the browser draws a field's text, as the game would have."""
    layout, box = world.find(element.entity, Layout), world.find(element.entity, Box)
    nominal = nominal_height({}, layout.height if layout else None)
    unit = height / (box.height if box and box.height else nominal)
    return {
        "font": font_of(Gauge(director.ruler, unit).words(label_of(element.part, nominal))),
        "inset": round(inset_of(nominal) * unit),
        "placeholder": shown(element.part.placeholder),
        "tints": [rgba(tint) for tint in (theme.INK, theme.HOLLOW, theme.GOLD)],
    }
