"""A world's controls and texts as a screen reader is told of them."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from ..ecs.components import Box, Canvas, Text
from ..ecs.world import World
from ..language.translation import shown
from ..nodes.picking import on_canvas
from ..nodes.z_and_opacity import opacity_of
from .areas import Area, is_hidden, placed_area
from .arranging import Arranger, arrange, has_layout
from .controls import Bar, Button, Slider, TextInput, Toggle, Tooltip

# As ARIA names them.
Role = Literal["button", "textbox", "switch", "slider", "progressbar", "text", "group"]

_ROLES: dict[type, Role] = {
    Button: "button",
    TextInput: "textbox",
    Toggle: "switch",
    Slider: "slider",
    Bar: "progressbar",
    Text: "text",
}
# Of a list, this many rows on each side of those in view. Going to one brings the next.
_ROWS_IN_REACH = 20
# More texts than this in the world itself, such as a map's labels, are part of its picture.
_MOST_TEXTS_IN_WORLD = 40


class InterfaceElement(NamedTuple):
    """`part` is the component that gives it its role, and `area` is as `area_of` gives it.

    A `group` is a container that scrolls. It is the `scroller` of those in it, which follow it.
    """

    entity: int
    role: Role
    name: str
    part: Any
    area: Area
    scroller: int | None = None


def elements_of(world: World) -> list[InterfaceElement]:
    """Those on a canvas that are in view, in tree order. A button's children are in its name."""
    canvases = [entity for entity, _ in world.query(Canvas)]
    return [each for each in _elements_from(world, canvases, 0) if each.role != "group"]


def reachable_elements(world: World) -> list[InterfaceElement]:
    """Also those that are off the canvas, the groups, and the rows just out of view."""
    canvases = [entity for entity, _ in world.query(Canvas)]
    in_world = [] if world.root in canvases else _outermost_in_world(world)
    return _elements_from(world, canvases + in_world, _ROWS_IN_REACH)


def _outermost_in_world(world: World) -> list[int]:
    nodes = {root.entity for root in world.resource(Arranger).roots}
    nodes.update(entity for entity, _ in world.query(Button, without=Box))
    if len(texts := world.query(Text, without=Box)) <= _MOST_TEXTS_IN_WORLD:
        nodes.update(entity for entity, _ in texts)

    def is_inside_another(entity: int) -> bool:
        parent = world.tree.parent(entity)
        return parent is not None and (parent in nodes or is_inside_another(parent))

    outermost = (n for n in sorted(nodes) if not (on_canvas(world, n) or is_inside_another(n)))
    return [node for node in outermost if opacity_of(world, node) > 0]


def _elements_from(world: World, nodes: list[int], reach: int) -> list[InterfaceElement]:
    if has_layout(world):
        arrange(world)
    with world.esper_world:
        return [each for node in nodes for each in _elements_below(world, node, None, reach)]


def _elements_below(
    world: World, entity: int, scroller: int | None, reach: int
) -> Iterator[InterfaceElement]:
    parts = world.components_by_type(entity)
    if is_hidden(parts):
        return
    kind = next((kind for kind in _ROLES if kind in parts), None)
    if kind and (name := _name_of(world, entity, parts[kind])):
        area = placed_area(world, entity)
        yield InterfaceElement(entity, _ROLES[kind], name, parts[kind], area, scroller)
    if kind is Button:
        return
    if Box in parts and parts[Box].beyond:
        name, area = world.tree.name(entity) or "", placed_area(world, entity)
        yield InterfaceElement(entity, "group", name, parts[Box], area, scroller)
        scroller, children = entity, world.resource(Arranger).rows_near_view(entity, reach)
    else:
        children = list(world.tree.children(entity))
    for child in children:
        if world.find(child, Canvas) is None:
            yield from _elements_below(world, child, scroller, reach)


def _texts_below(world: World, entity: int) -> Iterator[str]:
    if not is_hidden(parts := world.components_by_type(entity)):
        if Text in parts:
            yield shown(parts[Text].value)
        for child in world.tree.children(entity):
            yield from _texts_below(world, child)


def _name_of(world: World, entity: int, part: Any) -> str:
    """Its own words, or else the text before it, its tooltip or its node's name."""
    if isinstance(part, Text):
        return shown(part.value)
    words = [shown(getattr(part, "text", "") or getattr(part, "placeholder", ""))]
    if isinstance(part, Button):
        words += _texts_below(world, entity)
    else:
        words = words if any(words) else [_text_before(world, entity)]
    own, tooltip = ", ".join(filter(None, words)), world.find(entity, Tooltip)
    # A sign such as an arrow is no name.
    if tooltip and not any(map(str.isalnum, own)):
        return shown(tooltip.text)
    return own or world.tree.name(entity) or _ROLES[type(part)]


def _text_before(world: World, entity: int) -> str:
    """A label is the text before a control in a row of just those two."""
    siblings = world.tree.children(world.tree.parent(entity) or world.root)
    label = world.find(siblings[0], Text) if siblings[1:] == [entity] else None
    return shown(label.value) if label else ""
