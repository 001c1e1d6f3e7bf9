"""Adds a world's nodes to a draw list. Of the world it changes only the layout.

Nodes that rest in a cell cost nothing until they change. All other nodes are drawn on every frame,
by `z` and then in tree order: a parent, then each of its children.
"""

import bisect
import functools
from operator import attrgetter

from ..assets.appearances import sprites_of
from ..assets.images import generation
from ..ecs.components import Box, Camera, Canvas, Point, Position, Sprite
from ..ecs.transform import Transform, local_transform, turn_and_scale
from ..ecs.world import World
from ..language.translation import shown
from ..nodes.camera import CameraAim
from ..nodes.clock import Clock
from ..nodes.picking import on_canvas
from ..nodes.viewport import Viewport
from ..nodes.z_and_opacity import Opacity
from ..ui.areas import Area, placed_area
from ..ui.arranging import fit_to_window
from ..ui.bad_values import bad_value_of, naming_bad_values
from ..ui.containers import Container
from ..ui.controls import Tooltip
from ..ui.focus import Focus
from . import particle_view  # noqa: F401 - importing registers it
from .controls import draw_scroll_bar
from .draw_list import BEHIND, INTERFACE, RESTING, Frame, Insert, Pen, PlacedBoard, Stamp
from .draw_order import DrawnNode, DrawOrder
from .drawers import DRAWERS
from .resting_board import NO_POSE, Pose
from .space import NodeSpace
from .sprite_runs import ROUNDER, SpriteRun, in_runs
from .tile_animation import sprites_at
from .widgets import WidgetState, draw_tooltip, draw_widgets

__all__ = ["Pose", "WorldView", "looks"]

_NO_FOCUS = Focus()
_RIM_ROOM = 0.12


class WorldView:
    """`poses` and `board_shift` change how nodes are drawn, and leave the world as it is."""

    def __init__(self, world: World, clock: Clock | None = None) -> None:
        self.world = world
        self.poses: dict[int, Pose] = {}
        self.board_shift: Point = (0.0, 0.0)
        # Whether the screen lays this world out for a tall window.
        self.portrait = False
        self._clock = clock
        self._order = DrawOrder(world)
        world.watchers[self._refuse_bad_value] = None
        self._aim = CameraAim()
        # Equal styles are one object from frame to frame, so that `is` compares them.
        self._styles: dict[object, object] = {}
        self._last_styles: dict[object, object] = {}
        # What is behind the board and what is not, and all that those lists were made from.
        self._runs: list[list[DrawnNode | SpriteRun]] = []
        self._runs_from: tuple[object, object, set[int]] = (None, None, set())
        # These hold for one frame.
        self._focus = Focus()
        self._clip = -1
        self._spaces: dict[DrawnNode | None, NodeSpace] = {}
        self._board: DrawnNode | None = None

    def _refuse_bad_value(self, entity: int) -> None:
        """Raise while a user's code is still running, so that the error shows its line."""
        if self.world.runs_users_code and (fault := bad_value_of(self.world, entity)):
            raise ValueError(fault)

    def camera(self, frame: Frame) -> Camera:
        """The world's camera as it stands in this frame, after following, limits and smoothing."""
        world, clock = self.world, self._clock
        camera = world.find(world.root, Camera) or Camera()
        if camera.follow is None:
            self._aim.target = (0.0, 0.0)
        elif (followed := world.tree.find(camera.follow)) is not None:
            self._aim.target = self._drawn_at(followed)
        unit = frame.through(camera, zoomed=False).unit
        seen = frame.width / unit, frame.height / unit
        return self._aim.aim(camera, seen, clock.seconds if clock else None)

    def _drawn_at(self, entity: int) -> Point:
        point = (0.0, 0.0)
        node: int | None = entity
        while node is not None:
            parts = self.world.components_by_type(node)
            parts[Position] = self._between(node, parts.get(Position) or Position())
            point, node = local_transform(parts).to_world(point), self.world.tree.parent(node)
        return point

    def _between(self, entity: int, position: Position) -> Position:
        return self._clock.between(entity, position) if self._clock else position

    def draw(self, frame: Frame, camera: Camera | None = None) -> Pen:
        """Add every node to the frame, and return a pen that draws in the world's units."""
        with naming_bad_values(self.world):
            self.lay_out(frame)
            return self._draw(frame, camera)

    def lay_out(self, frame: Frame) -> None:
        """Fit the world's containers to the frame."""
        canvas_unit, unit = self.canvas(frame).unit, frame.interface.unit
        viewport = Viewport(frame.width, frame.height, canvas_unit, unit, frame.device)
        with naming_bad_values(self.world):
            fit_to_window(self.world, viewport, frame.ruler)

    def canvas(self, frame: Frame) -> Pen:
        return frame.canvas if self.portrait else frame.wide_canvas

    def area_in_pixels(self, frame: Frame, entity: int, pen: Pen) -> Area:
        """Where a node is in a frame that `pen` has drawn the world in."""
        left, bottom, right, top = placed_area(self.world, entity)
        pen = self.canvas(frame) if on_canvas(self.world, entity) else pen
        return Area(*pen.to_pixels((left, bottom)), *pen.to_pixels((right, top)))

    def _draw(self, frame: Frame, camera: Camera | None) -> Pen:
        nodes, camera = self._order.current(), camera or self.camera(frame)
        pen, unit = frame.through(camera), frame.through(camera, zoomed=False).unit
        self._spaces = {None: NodeSpace(Transform(pen.x, pen.y, 0, pen.unit, pen.unit), unit)}
        self._last_styles, self._styles = self._styles, {}
        frame.seconds = self._clock.seconds if self._clock else 0
        self._focus = self.world.find(self.world.root, Focus) or _NO_FOCUS
        self._board = self._order.nodes.get(self.world.tree.find("Board") or 0)
        if self._board:
            self._draw_board(frame, self._space(frame, self._board))
        behind, in_front = self._in_runs(nodes)
        first_insert = len(frame.inserts)
        self._draw_nodes(frame, behind, frame.first_layer + BEHIND)
        self._draw_nodes(frame, in_front, pen.layer)
        if self._focus.explained is not None:
            self._draw_tooltip(frame, self._focus.explained, pen)
        frame.merge_uncovered_text(first_insert)
        return pen

    def _draw_tooltip(self, frame: Frame, entity: int, world_pen: Pen) -> None:
        if (tooltip := self.world.find(entity, Tooltip)) and tooltip.text:
            area, screen = self.area_in_pixels(frame, entity, world_pen), frame.interface
            space = NodeSpace(
                Transform(screen.x, screen.y, 0, screen.unit, screen.unit), screen.unit
            )
            with space.drawing(frame, screen.layer, screen.unit) as pen:
                corners = *pen.from_pixels(area[:2]), *pen.from_pixels(area[2:])
                draw_tooltip(pen, shown(tooltip.text), Area(*corners))

    def _draw_board(self, frame: Frame, space: NodeSpace) -> None:
        if self._order.board.nodes and space.visible:
            unit, (x, y, degrees, wide, tall) = space.painted_unit, space.to_pixels
            chunks = self._order.board.snapshot(self.world.cells.grid, unit, self.poses)
            place = round(x), round(y), frame.first_layer + RESTING
            frame.boards.append(
                PlacedBoard(chunks, *place, degrees, wide / unit, tall / unit, space.alpha)
            )

    def _in_runs(self, nodes: list[DrawnNode]) -> list[list[DrawnNode | SpriteRun]]:
        movers, (old_nodes, old_movers, posed) = self._clock and self._clock.movers, self._runs_from
        if nodes is not old_nodes or movers is not old_movers or posed != self.poses.keys():
            self._runs_from = nodes, movers, set(self.poses)
            z = self._board.z if self._board else 0
            behind = bisect.bisect_left(nodes, z, key=attrgetter("z"))
            halves = nodes[:behind], nodes[behind:]
            self._runs = [list(in_runs(half, self.poses, self._clock)) for half in halves]
        return self._runs

    def _draw_nodes(self, frame: Frame, items: list[DrawnNode | SpriteRun], layer: int) -> None:
        for item in items:
            if isinstance(item, DrawnNode):
                self._draw_node(frame, item, layer)
                continue
            space = self._space(frame, item.nodes[0].parent)
            if space.visible and not space.to_pixels.degrees:
                frame.add_swarm(_layer(frame, space, layer), item.swarm(space, self._style(space)))
            else:
                for node in item.nodes:
                    self._draw_node(frame, node, layer)

    def _style(self, space: NodeSpace) -> object:
        """Stands for all that decides how a plain sprite looks in a space."""
        style = space.to_pixels[3:], space.unit, space.alpha, generation()
        return self._styles.setdefault(style, self._last_styles.get(style, style))

    def _draw_node(self, frame: Frame, node: DrawnNode, layer: int) -> None:
        space = self._space(frame, node)
        if not space.visible:
            return
        layer = _layer(frame, space, layer)
        stamps, own = frame.stamps.setdefault(layer, []), None
        if node.widgets:
            focus, entity = self._focus, node.entity
            is_focused, is_pressed = entity == focus.entity, entity == focus.pressed
            state = WidgetState(is_focused, is_pressed, layer, frame.ruler, self.world.names)
            node.drawn_widgets = draw_widgets(
                node.widgets, node.parts, space, state, node.drawn_widgets
            )
            own = node.drawn_widgets.frame
            stamps += own.stamps[layer]
        # These go over the node's panel, and under its text.
        for part in node.custom:
            with space.drawing(frame, layer, space.largest_unit) as pen:
                DRAWERS[type(part)](pen, self.world, node.entity, part)
        self._draw_sprites(frame, node, space, layer)
        for text, insert in zip(own.texts, own.inserts, strict=True) if own else ():
            frame.inserts.append(Insert(layer, len(stamps), "text", len(frame.texts), *insert[4:]))
            frame.texts.append(text)
        if node.clips:
            self._draw_scrolled(frame, node, space, layer)

    def _draw_scrolled(self, frame: Frame, node: DrawnNode, space: NodeSpace, layer: int) -> None:
        box, outer = node.parts[Box], self._clip
        padding = node.parts[Container].padding if Container in node.parts else 0
        # Rows stay clear of a panel's rim.
        height = box.height - 2 * min(_RIM_ROOM, padding)
        corners = [(box.width * x, height * y) for x in (-0.5, 0.5) for y in (-0.5, 0.5)]
        xs, ys = zip(*map(space.to_pixels.to_world, corners), strict=True)
        around = frame.clips[outer] if outer >= 0 else (0, 0, frame.width, frame.height)
        left, bottom = max(around[0], round(min(xs))), max(around[1], round(min(ys)))
        right, top = min(around[2], round(max(xs))), min(around[3], round(max(ys)))
        frame.clips.append((left, bottom, max(left, right), max(bottom, top)))
        self._clip_to(frame, layer, len(frame.clips) - 1)
        try:
            for child in self._order.in_view_of(node):
                self._draw_node(frame, child, layer)
        finally:
            self._clip_to(frame, layer, outer)
        with space.drawing(frame, layer, space.largest_unit) as pen:
            draw_scroll_bar(pen, box, padding, node.entity == self._focus.entity)

    def _clip_to(self, frame: Frame, layer: int, clip: int) -> None:
        self._clip = clip
        frame.inserts.append(Insert(layer, len(frame.stamps[layer]), "clip", clip))

    def _draw_sprites(self, frame: Frame, node: DrawnNode, space: NodeSpace, layer: int) -> None:
        stamps = frame.stamps.setdefault(layer, [])
        sprites = node.sprites
        if node.tile:
            sprites = [*sprites[:-1], *sprites_at(sprites[-1], node.tile, frame.seconds)]
        for sprite in sprites:
            stamps.append(_stamp(sprite, space))
        if node.sprites and (pose := self.poses.get(node.entity)) and pose.cover:
            fainter = space._replace(alpha=space.alpha * pose.cover_alpha)
            stamps += (_stamp(sprite, fainter) for sprite in pose.cover)

    def _space(self, frame: Frame, node: DrawnNode | None) -> NodeSpace:
        if node is None or node in self._spaces:
            return self._spaces[node]
        parts = node.parts
        if Canvas in parts:
            above = _canvas_space(frame.width, frame.height, self.portrait and frame.portrait)
        else:
            above = self._space(frame, node.parent)
        at = self._between(node.entity, node.position)
        pose = self.poses.get(node.entity, NO_POSE)
        turn, wide, tall = turn_and_scale(parts)
        local = (
            at.x + pose.x,
            at.y + pose.y,
            turn + pose.angle,
            wide * pose.scale,
            tall * pose.scale,
        )
        opacity = parts[Opacity].value if Opacity in parts else 1
        box = parts.get(Box)
        opacity = 0 if box and not box.shown else opacity
        shift = self.board_shift if node is self._board else None
        # Most nodes stand still, and comparing is far quicker than working the space out.
        if (made_from := (above, local, opacity, shift)) != node.space_made_from:
            axes = above.to_pixels.child(Transform(*local))
            axes = axes.child(Transform(*shift)) if shift else axes
            alpha = above.alpha * min(1, max(0, opacity))
            # Letters and images are painted for a zoom, and not stretched as for a `scale`.
            unit = above.unit * box.zoom if box else above.unit
            node.space = NodeSpace(axes, unit, alpha, above.on_canvas)
            node.space_made_from = made_from
        self._spaces[node] = node.space
        return node.space


def looks(world: World, entity: int) -> list[Sprite]:
    """The sprites that show a node, lowest first. A node that is gone has none."""
    return sprites_of(world.names, world.components_by_type(entity))


def _stamp(sprite: Sprite, space: NodeSpace) -> Stamp:
    name, side, half_x, half_y, wide, tall, tint = space.look(sprite)
    x, y, degrees, _, _ = space.to_pixels
    if not degrees:
        x = x - half_x + ROUNDER - ROUNDER + half_x
        y = y - half_y + ROUNDER - ROUNDER + half_y
    return name, side, x, y, wide, tall, degrees, tint


@functools.lru_cache(maxsize=8)
def _canvas_space(width: int, height: int, portrait: bool) -> NodeSpace:
    pen = Frame(width, height, portrait=portrait).canvas
    return NodeSpace(Transform(pen.x, pen.y, 0, pen.unit, pen.unit), pen.unit, on_canvas=True)


def _layer(frame: Frame, space: NodeSpace, in_the_world: int) -> int:
    return frame.first_layer + INTERFACE if space.on_canvas else in_the_world
