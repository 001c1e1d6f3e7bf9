"""Finds what lies under a point: the topmost node, or a cell of a board or a tile map."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..assets.appearances import sprites_of
from ..assets.images import size_of_sprite
from ..board.grid import BoardLayout, Grid
from ..copying.clone import immutable
from ..ecs.components import Box, Canvas, HexCell, Length, Panel, Point
from ..ecs.registry import component
from ..ecs.transform import Transform, local_transform, transform_of
from ..ecs.world import World
from .z_and_opacity import opacity_of, z_of


@component("clickable")
@dataclass(slots=True)
class Clickable:
    """Lets the system `pointer` find a node: by its sprite and panel, or by the area given here."""

    width: Length | None = None
    height: Length | None = None
    radius: Length | None = None

    def __post_init__(self) -> None:
        if self.radius and (self.width or self.height):
            raise ValueError("give a `radius`, or a `width` and a `height`, but not both")


@immutable
@dataclass(slots=True, frozen=True)
class Hover:
    """A resource: the node under the pointer and, on a board or a tile map, the cell."""

    entity: int | None = None
    cell: Any = None


# Each function is given a node that has the component, and a point in that node's own units. It
# returns what is there, or None to let the point through. `Hover()` stops it, and finds nothing.
HIT_TESTS: dict[type, Callable[[World, int, Point], Hover | None]] = {}
# The components whose clicks the system `menu` tells of.
CONTROLS: list[type] = []
# For each kind of component that has cells: a cell's centre in its node's own units.
CELL_CENTERS: dict[type, Callable[[World, int, Any], Point]] = {}


def localizer(world: World, point: Point, screen: Point) -> Callable[[int], Point]:
    """`local_point` for many nodes, which works out each parent's transform only once."""
    spaces: dict[int | None, tuple[Transform, Point]] = {None: (Transform(), point)}

    def space_of(node: int | None) -> tuple[Transform, Point]:
        if node is not None and node not in spaces:
            parts, canvas = world.components_by_type(node), (Transform(), screen)
            above, place = canvas if Canvas in parts else space_of(world.tree.parent(node))
            spaces[node] = above.child(local_transform(parts)), place
        return spaces[node]

    return lambda node: Transform.to_local(*space_of(node))


def find_under(world: World, point: Point, screen: Point) -> Hover:
    """What is topmost at a place, which is `point` in the world and `screen` on the canvas."""
    found, localize = [], localizer(world, point, screen)
    for kind, test in HIT_TESTS.items():
        for entity, _ in world.query(kind):
            hover = test(world, entity, localize(entity))
            if hover is not None and is_in_view(world, entity, point, screen):
                found.append((draw_rank(world, entity), hover))
    if hover := _board_cell(world, point):
        found.append(((False, 0.0, False, []), hover))
    return max(found, key=lambda hit: hit[0])[1] if found else Hover()


def cell_center(world: World, cell: Any, owner: int | None = None) -> tuple[int, Point]:
    """The node that has a cell, and the cell's centre in that node's units.

    Without an `owner` it is the first tile map, or else the board. Raises ValueError with neither.
    """
    for kind, center in CELL_CENTERS.items():
        for entity, _ in world.query(kind):
            if owner in (None, entity):
                return entity, center(world, entity, cell)
    grid, board = world.find(world.root, Grid), world.tree.find("Board")
    if grid is None or board is None or owner not in (None, board):
        raise ValueError("there is no board or tile map there, and so no cell")
    return board, grid.center(cell)


def local_point(world: World, entity: int, point: Point, screen: Point) -> Point:
    """A place in a node's own units."""
    return transform_of(world, entity).to_local(screen if on_canvas(world, entity) else point)


def is_in_view(world: World, entity: int, point: Point, screen: Point) -> bool:
    """Whether a node shows at a place: it is not hidden, or cut off by a container that scrolls."""
    node = entity
    while world.find(node, Canvas) is None and (parent := world.tree.parent(node)) is not None:
        node, box = parent, world.find(parent, Box)
        if (
            box
            and box.beyond
            and not within(local_point(world, node, point, screen), box.width, box.height)
        ):
            return False
    return opacity_of(world, entity) > 0


def on_canvas(world: World, entity: int) -> bool:
    node: int | None = entity
    while node is not None and world.find(node, Canvas) is None:
        node = world.tree.parent(node)
    return node is not None


def within(point: Point, width: float, height: float) -> bool:
    """Whether a point is in a rectangle that is centred on (0, 0)."""
    return abs(point[0]) <= width / 2 and abs(point[1]) <= height / 2


def draw_rank(world: World, entity: int) -> tuple[bool, float, bool, list[int]]:
    """Greater for a node that is drawn later: on a canvas, by `z`, in no cell, by tree order."""
    path, node = [], entity
    while (parent := world.tree.parent(node)) is not None:
        path.append(world.tree.children(parent).index(node))
        node = parent
    loose = world.find(entity, HexCell) is None
    return on_canvas(world, entity), z_of(world, entity), loose, path[::-1]


def _board_cell(world: World, point: Point) -> Hover | None:
    grid, board = world.find(world.root, Grid), world.tree.find("Board")
    if grid is None or board is None:
        return None
    x, y = transform_of(world, board).to_local(point)
    cell = grid.cell_at((x, y)) if math.isfinite(x + y) else None
    rows = (part.rows for part in world.components(world.root) if isinstance(part, BoardLayout))
    return Hover(board, cell) if cell and cell[1] < next(rows, math.inf) else None


def _clickable(world: World, entity: int, point: Point) -> Hover | None:
    area = world.get(entity, Clickable)
    if area.radius:
        hit = math.hypot(*point) <= area.radius
    elif side := area.width or area.height:
        hit = within(point, side, area.height or side)
    else:
        parts = world.components_by_type(entity)
        sizes = [size_of_sprite(sprite) for sprite in sprites_of(world.names, parts)]
        if sized := parts.get(Box) or parts.get(Panel):
            sizes.append((sized.width, sized.height))
        hit = any(within(point, *size) for size in sizes)
    return Hover(entity) if hit else None


def _panel(world: World, entity: int, point: Point) -> Hover | None:
    """A panel on a canvas shields the world behind it."""
    panel = world.find(entity, Box) or world.get(entity, Panel)
    if not within(point, panel.width, panel.height) or not on_canvas(world, entity):
        return None
    # One that is part of something clickable, such as a bar on a card, leaves the point to that.
    node: int | None = entity
    while node is not None and not any(world.find(node, kind) for kind in (Clickable, *CONTROLS)):
        node = world.tree.parent(node)
    return Hover() if node is None else None


HIT_TESTS[Clickable] = _clickable
HIT_TESTS[Panel] = _panel
