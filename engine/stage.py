"""Draws a world's nodes. It only reads, and its work follows what moves, not what rests."""

from collections.abc import Iterator
from typing import NamedTuple

from . import theme
from .clock import Clock
from .components import Camera, Canvas, Color, Panel, Point, Position, Sprite, Text
from .frame import RESTING, Frame, Pen, Stamp, stamp
from .tints import rgba
from .ui import Button, Focus
from .world import World


class Pose(NamedTuple):
    """How an effect shows a node differently from how it is. A scale of 0 hides it."""

    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    scale: float = 1.0


_AS_IT_IS = Pose()


class Stage:
    def __init__(self, world: World, clock: Clock | None = None) -> None:
        self.world = world
        self.poses: dict[int, Pose] = {}
        self.board_shift: Point = (0.0, 0.0)
        self._clock = clock
        self._loose: dict[int, None] = {}
        self._stale: set[int] = set()
        self._posed: set[int] = set()
        world._observers.append(self._sort)
        for entity in world.tree.walk(world.root):
            self._sort(entity)

    def _sort(self, entity: int) -> None:
        """What rests in a cell is redrawn when it changes; anything else, on every frame."""
        world = self.world
        resting = world.cells.cell_of(entity) is not None
        # With no board on the screen, nothing would ever collect these.
        if resting or world.tree.find("Board"):
            self._stale.add(entity)
        if world.exists(entity) and (not resting or world.find(entity, Text) is not None):
            self._loose[entity] = None
        else:
            self._loose.pop(entity, None)

    def draw(self, frame: Frame, camera: Camera | None = None) -> Pen:
        """Draw every node, and return the pen of the world."""
        world = self.world
        pen = frame.through(camera or world.find(world.root, Camera) or Camera())
        canvas, origins = frame.canvas, dict[int | None, Pen]({None: pen})
        if board := world.tree.find("Board"):
            origins[board] = pen.moved(*world.locate(board)).moved(*self.board_shift)
            frame.boards.append((self, origins[board].on(RESTING)))
        for entity in self._loose:
            self._draw_node(entity, self._origin(entity, origins, canvas))
        return pen

    def _origin(self, entity: int, origins: dict[int | None, Pen], canvas: Pen) -> Pen:
        if entity not in origins:
            world, parent = self.world, self.world.tree.parent(entity)
            if world.find(entity, Canvas):
                pen = canvas
            else:
                pen = origins[None] if parent is None else self._origin(parent, origins, canvas)
            x, y, _, _ = self.poses.get(entity, _AS_IT_IS)
            if position := world.find(entity, Position):
                behind = self._clock.lag(entity, position) if self._clock else (0.0, 0.0)
                x, y = x + position.x + behind[0], y + position.y + behind[1]
            origins[entity] = pen.moved(x, y)
        return origins[entity]

    def _draw_node(self, entity: int, pen: Pen) -> None:
        parts = {type(part): part for part in self.world.components(entity)}
        if isinstance(panel := parts.get(Panel), Panel):
            pen.panel((0, 0), panel.width, panel.height, panel.tint, panel.radius)
        if isinstance(button := parts.get(Button), Button):
            focus = self.world.find(self.world.root, Focus)
            _draw_button(pen, button, focused=focus is not None and focus.entity == entity)
        if self.world.cells.cell_of(entity) is None:
            images = _images(parts.get(Color), parts.get(Sprite))
            stamps = self._stamps(entity, images, (pen.x, pen.y), pen.unit)
            pen.frame.stamps.setdefault(pen.layer, []).extend(stamps)
        if isinstance(t := parts.get(Text), Text):
            pen.text(
                t.value,
                (0, 0),
                t.size,
                t.tint,
                align=t.align,
                bold=t.bold,
                width=t.width or 0,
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
    """The images that show a node, lowest first."""
    return _images(world.find(entity, Color), world.find(entity, Sprite))


def _images(color: object, sprite: object) -> list[Sprite]:
    bubble = [Sprite(color.name)] if isinstance(color, Color) else []
    return [*bubble, sprite] if isinstance(sprite, Sprite) else bubble


def _draw_button(pen: Pen, button: Button, *, focused: bool) -> None:
    rim, edge = (0.06, theme.GOLD) if focused else (0.025, "#5a65c4")
    if button.enabled:
        pen.panel((0, 0), button.width + 2 * rim, button.height + 2 * rim, edge, 0.22 + rim)
    fill = "#323b94" if focused else "#1e2459" if button.enabled else "#1a1e45"
    pen.panel((0, 0), button.width, button.height, fill, 0.22)
    ink, size = theme.INK if button.enabled else "#666d9c", 0.36 if button.height > 0.75 else 0.28
    pen.text(button.text, (0, 0), size, ink, bold=True, width=button.width - 0.2)
