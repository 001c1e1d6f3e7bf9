"""Adds a world's nodes to a draw list, without changing the world.

Nodes that rest in a cell are drawn first, and cost nothing until they change. All other nodes are
drawn over them on every frame, in tree order: a parent, then each of its children.
"""

from typing import Any, NamedTuple

from ..assets import theme
from ..assets.appearances import sprites_of
from ..clock import Clock
from ..components import (
    Camera,
    Canvas,
    FontFile,
    HexCell,
    Panel,
    Point,
    Position,
    Sprite,
    Text,
)
from ..nodes.buttons import Button, Focus
from ..world import World
from . import tile_map_view  # noqa: F401 - importing registers it
from .draw_list import RESTING, Frame, Pen, PlacedBoard
from .drawers import DRAWERS
from .resting_board import NO_POSE, Pose, RestingBoard, stamps_of

__all__ = ["Pose", "WorldView", "looks"]


class _Parts(NamedTuple):
    """A node's components that drawing needs, looked up once for each change."""

    position: Position | None
    on_canvas: bool
    sprites: list[Sprite]
    widgets: list[Any]


class WorldView:
    """`poses` and `board_shift` change how nodes are drawn, and leave the world as it is."""

    def __init__(self, world: World, clock: Clock | None = None) -> None:
        self.world = world
        self.poses: dict[int, Pose] = {}
        self.board_shift: Point = (0.0, 0.0)
        self._clock = clock
        self._board = RestingBoard()
        # The nodes that are drawn anew on every frame, in tree order; and those plus their parents.
        self._loose: dict[int, _Parts] = {}
        self._branches: set[int] = set()
        self._changed = dict.fromkeys(world.tree.walk(world.root))
        world._observers.append(self._changed.setdefault)

    def _take_in_changes(self) -> None:
        reorder = False
        for entity in self._changed:
            found = _components(self.world, entity)
            if cell := found.get(HexCell):
                self._board.put(entity, (cell.col, cell.row), sprites_of(found))
            else:
                self._board.discard(entity)
            parts = _parts(found)
            if parts.sprites or parts.widgets:
                self._loose[entity] = parts
                reorder = True
            else:
                self._loose.pop(entity, None)
                reorder |= entity in self._branches and self.world.exists(entity)
        self._changed.clear()
        if reorder:
            self._put_in_tree_order()

    def _put_in_tree_order(self) -> None:
        """Walks only the branches that lead to a loose node, since a board may hold thousands."""
        tree, loose = self.world.tree, self._loose
        below: dict[int, set[int]] = {}
        for node in loose:
            while (parent := tree.parent(node)) is not None:
                known = parent in below
                below.setdefault(parent, set()).add(node)
                if known:
                    break
                node = parent
        order, ahead = [], [self.world.root]
        while ahead:
            order.append(node := ahead.pop())
            if wanted := below.get(node):
                many = len(wanted) > 1
                ahead += filter(wanted.__contains__, tree.children(node)[::-1]) if many else wanted
        self._branches = set(order)
        self._loose = {node: loose[node] for node in order if node in loose}

    def draw(self, frame: Frame, camera: Camera | None = None) -> Pen:
        """Add every node to the frame, and return a pen that draws in the world's units."""
        # Entering the world once saves entering it for each look at a component.
        return self.world._call(self._draw, frame, camera)

    def _draw(self, frame: Frame, camera: Camera | None) -> Pen:
        self._take_in_changes()
        world = self.world
        pen = frame.through(camera or world.find(world.root, Camera) or Camera())
        origins: dict[int | None, Pen] = {None: pen}
        if board := world.tree.find("Board"):
            origins[board] = pen.moved(*world.locate(board)).moved(*self.board_shift)
            self._draw_board(origins[board].on(RESTING))
        for entity, parts in self._loose.items():
            origin = self._origin(entity, origins)
            for widget in parts.widgets:
                self._draw_widget(entity, widget, origin)
            pose = self.poses.get(entity, NO_POSE)
            stamps = stamps_of(parts.sprites, (origin.x, origin.y), origin.unit, pose)
            frame.stamps.setdefault(origin.layer, []).extend(stamps)
        return pen

    def _draw_board(self, pen: Pen) -> None:
        # With nothing in a cell the world may have no cell index, and asking would make one.
        if self._board.nodes:
            chunks = self._board.snapshot(self.world.cells.grid, pen.unit, self.poses)
            pen.frame.boards.append(PlacedBoard(chunks, round(pen.x), round(pen.y), pen.layer))

    def _origin(self, entity: int, origins: dict[int | None, Pen]) -> Pen:
        if entity not in origins:
            parent, parts = self.world.tree.parent(entity), self._loose.get(entity)
            parts = parts or _parts(_components(self.world, entity))
            if parts.on_canvas:
                pen = origins[None].frame.canvas
            else:
                pen = origins[None] if parent is None else self._origin(parent, origins)
            x, y, _, _ = self.poses.get(entity, NO_POSE)
            if position := parts.position:
                behind = self._clock.lag(entity, position) if self._clock else (0.0, 0.0)
                x, y = x + position.x + behind[0], y + position.y + behind[1]
            origins[entity] = pen.moved(x, y)
        return origins[entity]

    def _draw_widget(self, entity: int, widget: Panel | Button | Text, pen: Pen) -> None:
        if type(widget) in DRAWERS:
            DRAWERS[type(widget)](pen, self.world, entity, widget)
        elif isinstance(widget, Panel):
            pen.panel((0, 0), widget.width, widget.height, widget.tint, widget.radius)
        elif isinstance(widget, Button):
            focus = self.world.find(self.world.root, Focus)
            focused = focus is not None and focus.entity == entity
            size = widget.width, widget.height
            pen.remember(_draw_button, widget.text, size, widget.enabled, focused, widget.font)
        else:
            pen.text(
                widget.value,
                (0, 0),
                widget.size,
                widget.tint,
                align=widget.align,
                bold=widget.bold,
                width=widget.width or 0,
                lines=0,
                font=widget.font,
            )


def looks(world: World, entity: int) -> list[Sprite]:
    """The sprites that show a node, lowest first. A node that is gone has none."""
    return sprites_of(_components(world, entity))


def _components(world: World, entity: int) -> dict[type, Any]:
    return {type(part): part for part in world.components(entity)} if world.exists(entity) else {}


def _parts(found: dict[type, Any]) -> _Parts:
    sprites = [] if HexCell in found else sprites_of(found)
    widgets = [found[kind] for kind in (*DRAWERS, Panel, Button, Text) if kind in found]
    return _Parts(found.get(Position), Canvas in found, sprites, widgets)


def _draw_button(
    pen: Pen, text: str, size: Point, enabled: bool, focused: bool, font: FontFile | None
) -> None:
    width, height = size
    rim, edge = (0.06, theme.GOLD) if focused else (0.025, "#5a65c4")
    rim = max(1, round(rim * pen.unit)) / pen.unit  # Whole pixels, or it would be uneven.
    if enabled:
        pen.panel((0, 0), width + 2 * rim, height + 2 * rim, edge, 0.22 + rim)
    fill = "#323b94" if focused else "#1e2459" if enabled else "#1a1e45"
    pen.panel((0, 0), width, height, fill, 0.22)
    ink, letters = theme.INK if enabled else "#666d9c", 0.36 if height > 0.75 else 0.28
    pen.text(text, (0, 0), letters, ink, bold=True, width=width - 0.2, font=font)
