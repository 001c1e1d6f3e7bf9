"""The rectangle that a node takes up, and which control or scrolling container is at a point."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..assets.appearances import sprites_of
from ..assets.images import size_of_sprite
from ..ecs.components import Box, Panel, Point, Text
from ..ecs.transform import transform_of
from ..ecs.world import World
from ..nodes.picking import Clickable, draw_rank, is_in_view, localizer, on_canvas, within
from ..nodes.viewport import Viewport
from ..nodes.z_and_opacity import Opacity
from .arranging import Arranger, arrange
from .containers import Container, Layout
from .controls import CONTROL_KINDS, Button, Tooltip
from .sizes import Gauge, lettering_of

_SHIFT = {"left": 0.5, "bottom": 0.5, "center": 0.0, "right": -0.5, "top": -0.5}


class Area(NamedTuple):
    """A rectangle, with y pointing up."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def holds(self, point: Point, margin: float = 0) -> bool:
        """Whether a point is in it, or within `margin` of it."""
        x, y = point
        return self.left - margin <= x <= self.right + margin and (
            self.bottom - margin <= y <= self.top + margin
        )


class Pointer(NamedTuple):
    """The pointer's place in the world, and on the canvas."""

    point: Point
    screen: Point


def area_of(world: World, entity: int) -> Area:
    """The rectangle round a node as it is laid out now: on the canvas, or else in the world."""
    arrange(world)
    return placed_area(world, entity)


def placed_area(world: World, entity: int, *, within_canvas: bool = False) -> Area:
    """Like `area_of`, for a world that has just been arranged."""
    world.resource(Arranger).place_if_out_of_view(entity)
    (x, y), (width, height) = _own_area(world, entity)
    axes = transform_of(world, entity, within_canvas=within_canvas)
    corners = [(x + width * a, y + height * b) for a in (-0.5, 0.5) for b in (-0.5, 0.5)]
    xs, ys = zip(*map(axes.to_world, corners), strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def _own_area(world: World, entity: int) -> tuple[Point, Point]:
    """A node's middle and its size, in its own units."""
    parts = world.components_by_type(entity)
    if sized := parts.get(Box) or parts.get(Button) or parts.get(Panel):
        return (0, 0), (sized.width, sized.height)
    if sprites := sprites_of(world.names, parts):
        return (0, 0), max(map(size_of_sprite, sprites))
    if text := parts.get(Text):
        gauge = Gauge(world.resource(Arranger).ruler, world.resource(Viewport).canvas_unit)
        words, room = lettering_of(text), text.width or 0
        width, height = gauge.width(words, room), gauge.height(words, room)
        return (width * _SHIFT[text.align], height * _SHIFT[text.valign]), (width, height)
    if area := parts.get(Clickable):
        width = area.width or area.height or 2 * (area.radius or 0)
        return (0, 0), (width, area.height or width)
    return (0, 0), (0, 0)


def controls_in_view(world: World) -> list[int]:
    """Disabled ones too. A long list adds only its rows in view."""
    arranger = world.resource(Arranger)
    laid_out = (
        i.entity for i in arranger.visible_items() if not i.parts.keys().isdisjoint(CONTROL_KINDS)
    )
    return [*laid_out, *(entity for entity, _ in world.query(Button, without=Box))]


def control_at(world: World, pointer: Pointer) -> int | None:
    """The topmost control under the pointer, enabled or not."""
    return _uncovered(world, controls_in_view(world), pointer)


def scroller_at(world: World, pointer: Pointer) -> int | None:
    """The innermost container under the pointer that has more than it can show."""
    items = world.resource(Arranger).visible_items()
    return _uncovered(world, [item.entity for item in items if item.box.beyond], pointer)


def tooltip_at(world: World, pointer: Pointer) -> int | None:
    items = world.resource(Arranger).visible_items()
    laid_out = [item.entity for item in items if Tooltip in item.parts]
    others = [entity for entity, _ in world.query(Tooltip, without=Box)]
    return _uncovered(world, laid_out + others, pointer)


def is_at(world: World, entity: int, pointer: Pointer) -> bool:
    """Whether a node shows under the pointer, whatever lies over it."""
    return _topmost(world, [entity], pointer) is not None


def is_over_interface(world: World, screen: Point) -> bool:
    """Whether a control or a laid-out panel is at a point of the canvas."""
    arrange(world)
    return _cover_at(world, Pointer(screen, screen)) is not None


def _cover_at(world: World, pointer: Pointer) -> int | None:
    items = world.resource(Arranger).visible_items()
    panels = [item.entity for item in items if Panel in item.parts]
    nodes = [node for node in (*controls_in_view(world), *panels) if on_canvas(world, node)]
    return _topmost(world, nodes, pointer)


def is_hidden(parts: Mapping[type, Any]) -> bool:
    """Whether a node with these components hides itself and its children."""
    is_clear = Opacity in parts and parts[Opacity].value <= 0
    return is_clear or (Layout in parts and not parts[Layout].visible)


def is_below(world: World, entity: int, ancestor: int) -> bool:
    parent = world.tree.parent(entity)
    return parent is not None and (parent == ancestor or is_below(world, parent, ancestor))


def scroller_of(world: World, entity: int | None) -> int | None:
    """The nearest container that scrolls: this node, or one above it."""
    while entity is not None and not ((box := world.find(entity, Box)) and box.beyond):
        entity = world.tree.parent(entity)
    return entity


def scroll_by(world: World, scroller: int, units: float) -> bool:
    """Scroll further down, or up if `units` is negative. Returns whether it moved."""
    container = world.get(scroller, Container)
    before = container.offset
    container.offset += units
    arrange(world)
    return abs(container.offset - before) > 1e-6


def scroll_into_view(world: World, entity: int) -> None:
    """Scroll each container above a node as little as shows it."""
    arrange(world).place_if_out_of_view(entity)
    scroller: int | None = entity
    while scroller and (scroller := scroller_of(world, world.tree.parent(scroller))):
        inner, outer = placed_area(world, entity), placed_area(world, scroller)
        container = world.get(scroller, Container)
        scale = (outer.top - outer.bottom) / world.get(scroller, Box).height or 1
        margin = max(container.padding, container.gap)
        above, below = (inner.top - outer.top) / scale, (outer.bottom - inner.bottom) / scale
        scroll_by(world, scroller, min(-above - margin, max(0, below + margin)))


def _uncovered(world: World, nodes: list[int], pointer: Pointer) -> int | None:
    """The topmost, unless a control or a laid-out panel that is no part of it lies over it."""
    hit = _topmost(world, nodes, pointer)
    if hit is None or (cover := _cover_at(world, pointer)) is None or is_below(world, cover, hit):
        return hit
    return None if draw_rank(world, cover) > draw_rank(world, hit) else hit


def _topmost(world: World, nodes: list[int], pointer: Pointer) -> int | None:
    localize = localizer(world, *pointer)
    with world.esper_world:
        hits = [node for node in nodes if _is_at(world, node, localize(node), pointer)]
    if len(hits) > 1:
        return max(hits, key=lambda node: draw_rank(world, node))
    return hits[0] if hits else None


def _is_at(world: World, entity: int, local: Point, pointer: Pointer) -> bool:
    (x, y), (middle, size) = local, _own_area(world, entity)
    return within((x - middle[0], y - middle[1]), *size) and is_in_view(world, entity, *pointer)
