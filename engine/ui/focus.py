"""Which control the keys work, and how the focus moves to the nearest in a direction."""

import math
from dataclasses import dataclass

from ..ecs.components import Box, Point
from ..ecs.transform import lineage_of
from ..ecs.world import World
from .areas import (
    Area,
    controls_in_view,
    is_below,
    is_hidden,
    placed_area,
    scroll_by,
    scroll_into_view,
    scroller_of,
)
from .arranging import Arranger
from .containers import Container
from .controls import CONTROL_KINDS, TextInput, control_of

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


@dataclass(slots=True)
class Focus:
    """A resource: the control that the keys work.

    Without `by_keys`, only the pointer gives focus.
    """

    entity: int | None = None
    by_keys: bool = True
    # The pointer holds `pressed` down, and the tooltip of `explained` is up.
    pressed: int | None = None
    explained: int | None = None


def field_in_focus(world: World) -> TextInput | None:
    focus = world.find(world.root, Focus)
    field = world.find(focus.entity, TextInput) if focus and focus.entity else None
    return field if field and field.enabled else None


def can_take_focus(world: World, entity: int | None) -> bool:
    """An enabled control that is not hidden can, and so can a container that scrolls."""
    if entity is None or not world.exists(entity):
        return False
    control = control_of(world, entity)
    if not (control.enabled if control else scroller_of(world, entity) == entity):
        return False
    return not any(map(is_hidden, lineage_of(world, entity)))


def first_control(world: World) -> int | None:
    controls = sorted(entity for kind in CONTROL_KINDS for entity, _ in world.query(kind))
    return next((entity for entity in controls if can_take_focus(world, entity)), None)


def next_control(world: World, start: int | None, *, backwards: bool) -> int | None:
    """In tree order, and round from the last to the first. Without `by_keys`, only fields."""
    kinds = CONTROL_KINDS if world.resource(Focus).by_keys else TextInput
    order = [
        node
        for node in world.tree.walk(world.root)
        if node == start or isinstance(control_of(world, node), kinds)
    ]
    order = order[::-1] if backwards else order
    after = order.index(start) + 1 if start in order else 0
    return next((n for n in order[after:] + order[:after] if can_take_focus(world, n)), None)


def control_beside(world: World, start: int, direction: Point) -> int:
    """Where the focus goes from `start`. A container is scrolled to its end before it is left."""
    scroller = scroller_of(world, start)
    if scroller is None:
        return _nearest(world, start, _candidates(world, None), direction, wraps=True) or start
    while scroller is not None:
        if found := _beside_within(world, start, scroller, direction):
            return found
        scroller = scroller_of(world, world.tree.parent(scroller))
    return _nearest(world, start, _candidates(world, None), direction) or start


def control_near(world: World, scroller: int, area: Area) -> int | None:
    """The one in view in a scrolling container that is nearest to where another was."""
    return min(
        _candidates(world, scroller),
        key=lambda node: math.dist(placed_area(world, node).middle, area.middle),
        default=None,
    )


def _beside_within(world: World, start: int, scroller: int, direction: Point) -> int | None:
    """`start` if the container has only scrolled, and None if it has no more that way."""
    if inside := _nearest(world, start, _candidates(world, scroller), direction):
        return inside
    container, step = world.get(scroller, Container), world.get(scroller, Box).height / 2
    before = container.offset
    if scroll_by(world, scroller, -direction[1] * step):
        if found := _nearest(world, start, _candidates(world, scroller), direction):
            container.offset = before
            scroll_into_view(world, found)
        return found or start
    return None


def _candidates(world: World, scroller: int | None) -> list[int]:
    """What is in view and can take the focus: in a scrolling container, or anywhere."""
    controls = [node for node in controls_in_view(world) if can_take_focus(world, node)]
    # A log has no control through which the keys could scroll it.
    scrolling = [
        item.entity for item in world.resource(Arranger).visible_items() if item.box.beyond
    ]
    logs = [log for log in scrolling if not any(is_below(world, node, log) for node in controls)]
    return [node for node in controls + logs if not scroller or is_below(world, node, scroller)]


def _nearest(
    world: World, start: int, nodes: list[int], direction: Point, *, wraps: bool = False
) -> int | None:
    """The nearest that way, favouring those in line. If it `wraps`, the first follows the last."""
    own = placed_area(world, start)
    (_, front), (low, high) = _extents(own, direction)
    ranked = []
    for node in (node for node in nodes if not is_below(world, start, node)):
        (near, far), (other_low, other_high) = _extents(placed_area(world, node), direction)
        aside = max(0, other_low - high, low - other_high)
        # Among those in line, the one whose middle is.
        aside_of_middle = abs(other_low + other_high - low - high) / 1000
        if (near + far) / 2 > front:
            ranked.append(
                (False, round(max(0, near - front) + 2.5 * aside + aside_of_middle, 6), node)
            )
        elif wraps and not aside and far < front - 0.01:
            ranked.append((True, round(near + aside_of_middle, 6), node))
    return min(ranked)[2] if ranked else None


def _extents(area: Area, direction: Point) -> tuple[Point, Point]:
    """An area's two edges along a direction, nearer first, and its two edges across it."""
    across, up = (area.left, area.right), (area.bottom, area.top)
    (first, second), other = (across, up) if direction[0] else (up, across)
    return (first, second) if sum(direction) > 0 else (-second, -first), other
