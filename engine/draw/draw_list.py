"""The draw list: all that one frame shows, as numbers, strings and containers of them.

Views fill in a `Frame` with a `Pen`. A back end can draw any frame without having seen another.
Positions in a frame are in pixels from its bottom left corner.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeVarTuple

from ..assets import theme
from ..assets.images import generation, image_size, is_file_image
from ..assets.ruler import ESTIMATING_RULER, Ruler
from ..assets.text_wrapping import Align as Align
from ..assets.text_wrapping import VerticalAlign, letter_pixels
from ..assets.text_wrapping import Words as Words
from ..assets.tints import Rgba, rgba
from ..assets.vector_image import VectorShape
from ..ecs.components import Camera, FontFile, Point
from ..nodes.viewport import Device
from .spray import Spray
from .stamps import Stamp as Stamp
from .stamps import Swarm
from .tile_strips import PlacedTileMap

CANVAS_WIDTH, CANVAS_HEIGHT = 16.0, 12.0
PORTRAIT_WIDTH, PORTRAIT_HEIGHT = 8.4, 15.0
# A laid-out node's unit is no smaller than this, so that a control is 44 pixels high on a phone,
# unless the window is then fewer than so many units across.
_FINGER_UNIT, _FEWEST_UNITS = 50, 6.4
# Higher layers cover lower ones. Within a layer, later images cover earlier, and text covers all,
# but for what an `Insert` puts among the images.
BACKDROP, BEHIND, RESTING, MOVING, INTERFACE = range(5)
LAYERS_PER_SCREEN = 5

# Images that a back end makes itself: a square, a fade to clear at the top, a quarter circle.
SOLID, FADE, CORNER = " solid", " fade", " corner"
FADE_PIXELS = 256
CORNER_SHAPES: list[VectorShape] = [("disc", (-1, -1), (2, 2), (255, 255, 255, 255))]
_LARGEST_IMAGE = 256
# Fewer stamps than this are not worth a buffer of their own.
_SMALLEST_SWARM, _SMALLEST_SPRAY = 200, 32
_LISTS = "texts", "boards", "tile_maps", "swarms", "sprays", "clips"

Args = TypeVarTuple("Args")
_Box = tuple[int, int, int, int]


class Insert(NamedTuple):
    """Draws a frame's text, map, swarm or spray number `item` after so many of its layer's stamps.

    A text is scaled and then turned about its own (x, y). From a clip on, the layer is drawn only
    within the frame's clip of that number, until the next. The number -1 ends the clipping.
    """

    layer: int
    after: int
    kind: Literal["text", "tile_map", "swarm", "spray", "clip"]
    item: int
    angle: float = 0
    scale_x: float = 1
    scale_y: float = 1


class Chunk(NamedTuple):
    """Part of a board: (node's id, its stamps from lowest to highest) for each of a few nodes.

    A node is always in the chunk of the same number, and a chunk is the same object from frame
    to frame until one of its nodes changes. So a back end can skip what it has already drawn.
    """

    number: int
    nodes: tuple[tuple[int, tuple[Stamp, ...]], ...]


class PlacedBoard(NamedTuple):
    """The nodes that rest in a board's cells, under the stamps of their layer.

    Their stamps are measured from the pixel (x, y), and scaled and turned about it, so a board
    that slides keeps its chunks. Every node's first stamp is drawn before any node's second.
    """

    chunks: tuple[Chunk, ...]
    x: int
    y: int
    layer: int
    angle: float = 0
    scale_x: float = 1
    scale_y: float = 1
    alpha: float = 1


@dataclass(slots=True)
class Frame:
    """`stamps` holds each layer's images in order, and `texts` holds (words, x, y, tint).

    `first_layer` and `portrait` are for pens: the lowest layer of the screen that is being drawn,
    and whether that screen is laid out for a tall window.
    """

    width: int
    height: int
    stamps: dict[int, list[Stamp]] = field(default_factory=dict)
    texts: list[tuple[Words, int, int, Rgba]] = field(default_factory=list)
    boards: list[PlacedBoard] = field(default_factory=list)
    first_layer: int = 0
    inserts: list[Insert] = field(default_factory=list)
    tile_maps: list[PlacedTileMap] = field(default_factory=list)
    swarms: list[Swarm] = field(default_factory=list)
    portrait: bool = False
    # The tint under all else.
    background: str = theme.NIGHT
    # Left, bottom, right and top.
    clips: list[_Box] = field(default_factory=list)
    # For layout: how text measures, the pixels in one of a web page's, and the device in use.
    ruler: Ruler = field(default=ESTIMATING_RULER, compare=False, repr=False)
    density: float = 1
    device: Device = "mouse"
    # A window's first frame may leave out what is slow and only for show.
    is_first: bool = False
    # The player has asked for this, so no node's particles are drawn.
    reduced_motion: bool = False
    sprays: list[Spray] = field(default_factory=list)
    # For animated tiles: how long the world that is being drawn has been running.
    seconds: float = field(default=0, compare=False)

    @property
    def canvas(self) -> Pen:
        """A pen for the interface, with (0, 0) in the middle: 16 by 12 units or 8.4 by 15 fit."""
        return self._fitting(PORTRAIT_WIDTH, PORTRAIT_HEIGHT) if self.portrait else self.wide_canvas

    @property
    def wide_canvas(self) -> Pen:
        """The canvas of a scene that has no portrait layout."""
        return self._fitting(CANVAS_WIDTH, CANVAS_HEIGHT)

    @property
    def interface(self) -> Pen:
        """A pen with the unit of a laid-out node, and (0, 0) in the middle."""
        finger = min(_FINGER_UNIT * self.density, min(self.width, self.height) / _FEWEST_UNITS)
        pen = self.wide_canvas
        pen.unit = max(pen.unit, finger)
        return pen

    def _fitting(self, width: float, height: float) -> Pen:
        unit = min(self.width / width, self.height / height)
        return Pen(self, self.width / 2, self.height / 2, unit, self.first_layer + INTERFACE)

    def through(self, camera: Camera, *, zoomed: bool = True) -> Pen:
        """A pen for the world, which fits the camera's rectangle between its margins."""
        room = self.width - 2 * camera.margin * self.wide_canvas.unit
        unit = min(room / camera.width, self.height / camera.height)
        unit *= camera.zoom if zoomed else 1
        x, y = self.width / 2 - camera.x * unit, self.height / 2 - camera.y * unit
        return Pen(self, x, y, unit, self.first_layer + MOVING)

    def blank(self) -> Frame:
        """An empty frame for the same window and screen."""
        lists: dict[str, Any] = {name: [] for name in _LISTS}
        return replace(self, stamps={}, inserts=[], **lists)

    def add(self, other: Frame) -> None:
        """Draw all of another frame over this one, so that a drawing can be used again."""
        for insert in other.inserts:
            after = insert.after + len(self.stamps.get(insert.layer, ()))
            before = len(getattr(self, f"{insert.kind}s")) if insert.item >= 0 else 0
            self.inserts.append(insert._replace(after=after, item=insert.item + before))
        for layer, stamps in other.stamps.items():
            self.stamps.setdefault(layer, []).extend(stamps)
        for name in _LISTS:
            getattr(self, name).extend(getattr(other, name))

    def add_swarm(self, layer: int, swarm: Swarm) -> None:
        stamps = self.stamps.setdefault(layer, [])
        if len(swarm.stamps) < _SMALLEST_SWARM:
            stamps += swarm.placed()
        else:
            self.inserts.append(Insert(layer, len(stamps), "swarm", len(self.swarms)))
            self.swarms.append(swarm)

    def add_spray(self, layer: int, spray: Spray) -> None:
        stamps = self.stamps.setdefault(layer, [])
        if spray.stop - spray.start < _SMALLEST_SPRAY:
            stamps += spray.placed()
        else:
            self.inserts.append(Insert(layer, len(stamps), "spray", len(self.sprays)))
            self.sprays.append(spray)

    def merge_uncovered_text(self, first: int) -> None:
        """Of the inserts from `first` on, drop those of upright text that nothing is drawn over.

        That text goes with the rest of its layer's, which a back end draws all at once.
        """
        kept: list[Insert] = []
        covered: set[int] = set()
        for insert in reversed(self.inserts[first:]):
            on_top = insert.after == len(self.stamps[insert.layer]) and insert.layer not in covered
            if on_top and insert.kind == "text" and insert[4:] == (0, 1, 1):
                self._merge_text(insert.item)
            else:
                kept.append(insert)
                covered.add(insert.layer)
        self.inserts[first:] = reversed(kept)

    def lift_text(self) -> None:
        """Put all upright text that is not clipped over its layer's images, which is quicker."""
        inserts, self.inserts, is_clipped = self.inserts, [], False
        for insert in inserts:
            is_clipped = insert.item >= 0 if insert.kind == "clip" else is_clipped
            if insert.kind == "text" and insert[4:] == (0, 1, 1) and not is_clipped:
                self._merge_text(insert.item)
            else:
                self.inserts.append(insert)

    def _merge_text(self, index: int) -> None:
        words, x, y, tint = self.texts[index]
        self.texts[index] = words._replace(alone=False), x, y, tint


def stamp(
    image: str, pixels: float, at: Point, tint: Rgba, angle: float = 0, scale: float = 1
) -> Stamp:
    """A stamp `pixels` wide, centred on `at` and moved onto whole pixels so that it is sharp."""
    side, fit, half_x, half_y = measure(image, pixels)
    x, y = round(at[0] - half_x) + half_x, round(at[1] - half_y) + half_y
    return image, side, x, y, scale * fit, scale * fit, angle, tint


def measure(image: str, pixels: float) -> tuple[int, float, float, float]:
    """A stamp's width and scale for an image `pixels` wide, and half its width and height."""
    if is_file_image(image):
        side, (width, height) = max(1, round(pixels)), image_size(image)
        return side, pixels / side, pixels / 2, pixels / 2 * height / width
    side, fit = _painted_size(pixels)
    return side, fit, side / 2, side / 2


def _painted_size(pixels: float) -> tuple[int, float]:
    """The side at which a vector image is painted, and the scale that makes it `pixels` wide."""
    side = max(2, min(_LARGEST_IMAGE, round(pixels)))
    return side, 1 if side == round(pixels) else pixels / side


@dataclass(slots=True)
class Pen:
    """What a `drawer` is given to draw with. Points and sizes are in its node's units, y up."""

    frame: Frame
    # Its origin is at pixel (x, y), and a unit is `unit` pixels.
    x: float
    y: float
    unit: float
    layer: int
    # The pixels that will end up in the frame, if what it draws is turned or scaled afterwards.
    seen: tuple[float, float, float, float] | None = None

    def moved(self, x: float, y: float, zoom: float = 1) -> Pen:
        """A pen whose origin is at (x, y), and whose units are `zoom` times as large."""
        return Pen(self.frame, *self.to_pixels((x, y)), self.unit * zoom, self.layer, self.seen)

    def on(self, layer: int) -> Pen:
        return Pen(self.frame, self.x, self.y, self.unit, self.frame.first_layer + layer)

    def to_pixels(self, point: Point) -> Point:
        return self.x + point[0] * self.unit, self.y + point[1] * self.unit

    def from_pixels(self, pixel: Point) -> Point:
        return (pixel[0] - self.x) / self.unit, (pixel[1] - self.y) / self.unit

    def edges(self) -> tuple[float, float, float, float]:
        """The frame's left, bottom, right and top."""
        left, bottom, right, top = self.seen or (0, 0, self.frame.width, self.frame.height)
        return *self.from_pixels((left, bottom)), *self.from_pixels((right, top))

    def remember(self, draw: Callable[[Pen, *Args], None], *args: *Args) -> None:
        """Like `draw(self, *args)`, but run only once for the same pen and hashable arguments."""
        frame = self.frame
        view = frame.width, frame.height, frame.first_layer, frame.portrait, frame.ruler
        drawn = _drawn_once(draw, view, (self.x, self.y, self.unit, self.layer), args, generation())
        for layer, stamps in drawn.stamps.items():
            frame.stamps.setdefault(layer, []).extend(stamps)
        frame.texts.extend(drawn.texts)

    def image(
        self,
        name: str,
        at: Point,
        size: float = 1,
        tint: str = "#ffffff",
        *,
        alpha: float = 1,
        angle: float = 0,
        scale: float = 1,
        flip_x: bool = False,
        flip_y: bool = False,
    ) -> None:
        """Draw an image `size` wide, centred on `at`, flipped and then turned.

        A vector image is painted anew for each `size`, so animate `scale`.
        """
        unit = self.unit
        x, y, pixels = self.x + at[0] * unit, self.y + at[1] * unit, size * unit
        if is_file_image(name):
            # Not moved onto whole pixels, which would open gaps between tiles.
            side = max(1, round(pixels))
            scale *= pixels / side
        else:
            side, fit = _painted_size(pixels)
            half, scale = side / 2, scale * fit
            x, y = round(x - half) + half, round(y - half) + half
        wide, tall = -scale if flip_x else scale, -scale if flip_y else scale
        drawn = name, side, x, y, wide, tall, angle, faded(rgba(tint), alpha)
        self.frame.stamps.setdefault(self.layer, []).append(drawn)

    def box(
        self, left: float, bottom: float, right: float, top: float, tint: str, alpha: float = 1
    ) -> None:
        """A filled rectangle."""
        self._stretch(SOLID, 1, self._snap(left, bottom, right, top), _faded(tint, alpha))

    def fade(
        self, left: float, start: float, right: float, end: float, tint: str, alpha: float = 1
    ) -> None:
        """A box that is solid at the height `start` and clear at `end`."""
        self._stretch(FADE, FADE_PIXELS, self._snap(left, start, right, end), _faded(tint, alpha))

    def panel(
        self,
        at: Point,
        width: float,
        height: float,
        tint: str,
        radius: float = 0.25,
        alpha: float = 1,
    ) -> None:
        """A rounded rectangle."""
        x, y = at
        box = self._snap(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        pieces = _rounded(box, round(radius * self.unit), _faded(tint, alpha))
        self.frame.stamps.setdefault(self.layer, []).extend(pieces)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 0.36,
        tint: str = "#f2f4ff",
        *,
        align: Align = "center",
        bold: bool = False,
        width: float = 0,
        lines: int = 1,
        valign: VerticalAlign = "center",
        alpha: float = 1,
        font: FontFile | None = None,
    ) -> None:
        """Plain text, placed on `at` by `align` and `valign`.

        It wraps at `width`, and ends in an ellipsis past `lines` lines (0 for any number).
        """
        if text:
            (x, y), pixels = self.to_pixels(at), letter_pixels(size, self.unit)
            words = Words(
                text,
                pixels,
                bold,
                align,
                round(width * self.unit),
                lines,
                valign,
                self.layer,
                str(font or ""),
            )
            self.frame.texts.append((words, round(x), round(y), _faded(tint, alpha)))

    def _snap(self, x1: float, y1: float, x2: float, y2: float) -> _Box:
        x, y, unit = self.x, self.y, self.unit
        return (
            round(x + x1 * unit),
            round(y + y1 * unit),
            round(x + x2 * unit),
            round(y + y2 * unit),
        )

    def _stretch(self, image: str, side: int, box: _Box, tint: Rgba) -> None:
        self.frame.stamps.setdefault(self.layer, []).append(_stretched(image, side, box, tint))


@functools.lru_cache(maxsize=128)
def _drawn_once(
    draw: Callable[..., None],
    view: tuple[int, int, int, bool, Ruler],
    pen: tuple[float, float, float, int],
    args: tuple[object, ...],
    _generation: int,
) -> Frame:
    frame = Frame(view[0], view[1], first_layer=view[2], portrait=view[3], ruler=view[4])
    draw(Pen(frame, *pen), *args)
    return frame


def _stretched(image: str, side: int, box: _Box, tint: Rgba) -> Stamp:
    x1, y1, x2, y2 = box
    return image, side, (x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) / side, (y2 - y1) / side, 0, tint


@functools.lru_cache(maxsize=512)
def _rounded(box: _Box, radius: int, tint: Rgba) -> list[Stamp]:
    """A rounded rectangle as stamps. They do not overlap, so a translucent one looks even."""
    left, bottom, right, top = box
    r = max(0, min(radius, (right - left) // 2, (top - bottom) // 2, _LARGEST_IMAGE))
    pieces = [_stretched(SOLID, 1, (left, bottom + r, right, top - r), tint)]
    for inner_y, outer_y in ((top - r, top), (bottom + r, bottom)) if r else ():
        pieces.append(_stretched(SOLID, 1, (left + r, inner_y, right - r, outer_y), tint))
        for inner_x, outer_x in ((left + r, left), (right - r, right)):
            pieces.append(_stretched(CORNER, r, (inner_x, inner_y, outer_x, outer_y), tint))
    return pieces


def _faded(tint: str, alpha: float) -> Rgba:
    return faded(rgba(tint), alpha)


def faded(color: Rgba, alpha: float) -> Rgba:
    return color if alpha >= 1 else (*color[:3], round(color[3] * max(0, alpha)))
