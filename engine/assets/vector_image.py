"""Draws one square image from a few shapes, smoothly, at whatever size the screen needs."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ..components import Point
from .tints import rgba

if TYPE_CHECKING:
    from PIL.Image import Image


class Sketch:
    """The image runs from -1 to 1 both ways, with y up. Later shapes cover earlier ones."""

    def __init__(self, pixels: int) -> None:
        # Pillow is imported late so that a game with no window never pays for it.
        from PIL import Image, ImageDraw

        # Shapes are drawn large and shrunk, which smooths their edges.
        self._zoom = 4 if pixels <= 40 else 3 if pixels <= 96 else 2
        self._side = pixels * self._zoom
        self._image = Image.new("RGBA", (self._side, self._side))
        self._mask = Image.new("L", self._image.size)
        self._pen = ImageDraw.Draw(self._mask)

    def disc(self, center: Point, radius: float | Point, tint: str) -> None:
        """A filled circle, or an ellipse if `radius` is a pair."""
        self._pen.ellipse(self._box(center, radius), fill=255)
        self._ink(tint)

    def ring(self, center: Point, radius: float, width: float, tint: str) -> None:
        self._pen.ellipse(self._box(center, radius), outline=255, width=self._length(width))
        self._ink(tint)

    def polygon(self, corners: Sequence[Point], tint: str) -> None:
        self._pen.polygon([self._at(corner) for corner in corners], fill=255)
        self._ink(tint)

    def line(self, points: Sequence[Point], width: float, tint: str) -> None:
        """A line through `points`, with round ends and corners."""
        self._pen.line([self._at(point) for point in points], 255, self._length(width))
        for point in points:
            self._pen.ellipse(self._box(point, width / 2), fill=255)
        self._ink(tint)

    def ball(
        self, center: Point, radius: float, inner: str, outer: str, light: Point = (0, 0)
    ) -> None:
        """A circle shaded from `inner`, at an offset of `light` from its centre, to `outer`."""
        from PIL import Image

        x, y = self._at((center[0] + light[0], center[1] + light[1]))
        # Pillow's gradient is 256 pixels wide, and reaches 181 at the middle of each edge.
        scale = 128 / ((radius + math.hypot(*light)) * self._side / 2)
        matrix = (scale, 0, 128 - x * scale, 0, scale, 128 - y * scale)
        ramp = Image.radial_gradient("L").transform(
            self._image.size,
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BILINEAR,
            fillcolor=255,
        )
        shades = [min(1, level / 181) ** 1.5 for level in range(256)]
        ends = list(zip(rgba(inner), rgba(outer), strict=True))
        ramp.putpalette([int(a + (b - a) * shade) for shade in shades for a, b in ends], "RGBA")
        self._pen.ellipse(self._box(center, radius), fill=255)
        self._stamp(lambda box: ramp.crop(box).convert("RGBA"))

    def _finish(self) -> Image:
        return self._image.reduce(self._zoom)

    def _ink(self, tint: str) -> None:
        from PIL import Image

        self._stamp(lambda box: Image.new("RGBA", (box[2] - box[0], box[3] - box[1]), rgba(tint)))

    def _stamp(self, paint: Callable[[tuple[int, int, int, int]], Image]) -> None:
        """Lay paint on the image where the pen has drawn, and wipe the pen's mask."""
        from PIL import ImageChops

        if box := self._mask.getbbox():
            part = paint(box)
            part.putalpha(ImageChops.multiply(part.getchannel("A"), self._mask.crop(box)))
            self._image.alpha_composite(part, box[:2])
            self._mask.paste(0, box)

    def _at(self, point: Point) -> Point:
        return (point[0] + 1) * self._side / 2 - 0.5, (1 - point[1]) * self._side / 2 - 0.5

    def _length(self, length: float) -> int:
        return max(1, round(length * self._side / 2))

    def _box(self, center: Point, radius: float | Point) -> tuple[Point, Point]:
        (x, y), (wide, high) = center, radius if isinstance(radius, tuple) else (radius, radius)
        return self._at((x - wide, y + high)), self._at((x + wide, y - high))


def corners(count: int, *radii: float, turn: float = 90, center: Point = (0, 0)) -> list[Point]:
    """The corners of a regular polygon, the first at `turn` degrees. Two radii make a star."""
    total = count * len(radii)
    angles = [math.radians(turn + 360 * index / total) for index in range(total)]
    pairs = zip(angles, radii * count, strict=True)
    return [(center[0] + r * math.cos(a), center[1] + r * math.sin(a)) for a, r in pairs]


def shine(sketch: Sketch) -> None:
    """Draw the highlights of a glossy ball that fills the image."""
    sketch.line(corners(36, 0.72, turn=112)[:5], 0.13, "#ffffffb4")
    sketch.line(corners(36, 0.79, turn=280)[:8], 0.07, "#ffffff30")
