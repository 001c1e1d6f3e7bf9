"""Draws a world's nodes. It only reads, and its work follows what moves, not what rests."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..assets import theme
from ..assets.appearances import sprites_of
from ..assets.tints import rgba
from ..clock import Clock
from ..components import (
    Camera,
    Canvas,
    HexCell,
    Panel,
    Point,
    Position,
    Sprite,
    Text,
)
from ..nodes.buttons import Button, Focus
from ..world import World
from .draw_list import RESTING, Frame, Pen, Stamp, stamp


class Pose(NamedTuple):
    """How an effect shows a node differently from how it is. A scale of 0 hides it."""

    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    scale: float = 1.0


_AS_IT_IS = Pose()


class _Parts(NamedTuple):
    """A node's components that drawing needs, looked up once for each change."""

    position: Position | None
    on_canvas: bool
    images: list[Sprite]
    widgets: list[Panel | Button | Text]


class WorldView:
    def __init__(self, world: World, clock: Clock | None = None) -> None:
        self.world = world
        self.poses: dict[int, Pose] = {}
        self.board_shift: Point = (0.0, 0.0)
        self._clock = clock
        self._loose: dict[int, _Parts] = {}
        # Nodes that have changed since the last frame; and since the renderer last asked.
        self._unsorted = dict.fromkeys(world.tree.walk(world.root))
        self._stale: set[int] = set()
        self._posed: set[int] = set()
        world._observers.append(self._unsorted.setdefault)

    def _sort(self) -> None:
        """What rests in a cell is redrawn when it changes; anything else, on every frame."""
        world = self.world
        # With no board on the screen, nothing would ever collect these.
        if world.tree.find("Board"):
            self._stale.update(self._unsorted)
        for entity in self._unsorted:
            parts = self._parts(entity) if world.exists(entity) else None
            if parts and (parts.images or parts.widgets):
                self._loose[entity] = parts
            else:
                self._loose.pop(entity, None)
        self._unsorted.clear()

    def _parts(self, entity: int) -> _Parts:
        found = _components(self.world, entity)
        images = [] if HexCell in found else sprites_of(found)
        widgets = [found[kind] for kind in (Panel, Button, Text) if kind in found]
        return _Parts(found.get(Position), Canvas in found, images, widgets)

    def draw(self, frame: Frame, camera: Camera | None = None) -> Pen:
        """Draw every node, and return the pen of the world."""
        # Entering the world once saves entering it for each look at a component.
        return self.world._call(self._draw, frame, camera)

    def _draw(self, frame: Frame, camera: Camera | None) -> Pen:
        self._sort()
        world = self.world
        pen = frame.through(camera or world.find(world.root, Camera) or Camera())
        origins: dict[int | None, Pen] = {None: pen}
        if board := world.tree.find("Board"):
            origins[board] = pen.moved(*world.locate(board)).moved(*self.board_shift)
            frame.boards.append((self, origins[board].on(RESTING)))
        for entity, parts in self._loose.items():
            origin = self._origin(entity, origins)
            for widget in parts.widgets:
                self._draw_widget(entity, widget, origin)
            stamps = self._stamps(entity, parts.images, (origin.x, origin.y), origin.unit)
            frame.stamps.setdefault(origin.layer, []).extend(stamps)
        return pen

    def _origin(self, entity: int, origins: dict[int | None, Pen]) -> Pen:
        if entity not in origins:
            parent, parts = self.world.tree.parent(entity), self._loose.get(entity)
            parts = parts or self._parts(entity)
            if parts.on_canvas:
                pen = origins[None].frame.canvas
            else:
                pen = origins[None] if parent is None else self._origin(parent, origins)
            x, y, _, _ = self.poses.get(entity, _AS_IT_IS)
            if position := parts.position:
                behind = self._clock.lag(entity, position) if self._clock else (0.0, 0.0)
                x, y = x + position.x + behind[0], y + position.y + behind[1]
            origins[entity] = pen.moved(x, y)
        return origins[entity]

    def _draw_widget(self, entity: int, widget: Panel | Button | Text, pen: Pen) -> None:
        if isinstance(widget, Panel):
            pen.panel((0, 0), widget.width, widget.height, widget.tint, widget.radius)
        elif isinstance(widget, Button):
            focus = self.world.find(self.world.root, Focus)
            focused = focus is not None and focus.entity == entity
            size = widget.width, widget.height
            pen.remember(_draw_button, widget.text, size, widget.enabled, focused)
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
            )

    def _stamps(self, entity: int, images: list[Sprite], at: Point, unit: float) -> list[Stamp]:
        _, _, angle, scale = self.poses.get(entity, _AS_IT_IS)
        return [stamp(i.image, i.size * unit, at, rgba(i.tint), angle, scale) for i in images]

    def resting_changes(
        self, unit: float, *, everything: bool
    ) -> Iterator[tuple[int, list[Stamp]]]:
        """For the renderer: each resting node that has changed or gone, and its looks."""
        world = self.world
        posed = {entity for entity in self.poses if world.cells.cell_of(entity) is not None}
        stale, self._stale = self._stale | self._posed | posed, set()
        self._posed = posed
        for entity in world.cells.entities.values() if everything else stale:
            if (cell := world.cells.cell_of(entity)) is None:
                yield entity, []
                continue
            (x, y), pose = world.cells.grid.center(cell), self.poses.get(entity, _AS_IT_IS)
            at = (x + pose.x) * unit, (y + pose.y) * unit
            yield entity, self._stamps(entity, looks(world, entity), at, unit)


def looks(world: World, entity: int) -> list[Sprite]:
    """The sprites that show a node, lowest first. A node that is gone has none."""
    return sprites_of(_components(world, entity))


def _components(world: World, entity: int) -> dict[type, Any]:
    return {type(part): part for part in world.components(entity)} if world.exists(entity) else {}


def _draw_button(pen: Pen, text: str, size: Point, enabled: bool, focused: bool) -> None:
    width, height = size
    rim, edge = (0.06, theme.GOLD) if focused else (0.025, "#5a65c4")
    rim = max(1, round(rim * pen.unit)) / pen.unit  # Whole pixels, or it would be uneven.
    if enabled:
        pen.panel((0, 0), width + 2 * rim, height + 2 * rim, edge, 0.22 + rim)
    fill = "#323b94" if focused else "#1e2459" if enabled else "#1a1e45"
    pen.panel((0, 0), width, height, fill, 0.22)
    ink, letters = theme.INK if enabled else "#666d9c", 0.36 if height > 0.75 else 0.28
    pen.text(text, (0, 0), letters, ink, bold=True, width=width - 0.2)
