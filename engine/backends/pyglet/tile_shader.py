"""Draws a map of tiles as one rectangle, whose every pixel looks up the tile that it lies in."""

import cmath
import functools
import math

from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.image import ImageData, Texture

from ...assets.images import generation, paint_image
from ...draw.draw_list import Frame
from ...draw.hex_tiles import HexTiles, PlacedTiles

_ROW_HEIGHT = math.sqrt(3) / 2
_SMALLEST_IMAGE, _LARGEST_IMAGE = 4, 256

_VERTEX = """#version 330 core
in vec2 corner;
in vec2 corner_axial;
out vec2 axial;
void main() {
    axial = corner_axial;
    gl_Position = vec4(corner, 0, 1);
}
"""
# `axial` counts tiles along a row, and down and to the right.
_FRAGMENT = """#version 330 core
in vec2 axial;
out vec4 color;
uniform sampler2D cells;
uniform sampler2D images;
uniform vec2 size;
uniform vec4 upright;
uniform vec3 beyond;
uniform float image_count;
uniform float unit;
uniform float grout;
void main() {
    vec2 tile = round(axial);
    vec2 rest = axial - tile;
    vec2 lean = rest + 0.5 * rest.yx;
    tile += abs(rest.x) >= abs(rest.y) ? vec2(round(lean.x), 0) : vec2(0, round(lean.y));
    rest = axial - tile;

    vec2 cell = vec2(tile.x + floor(tile.y * 0.5), tile.y);
    vec4 found = texture(cells, (cell + 1.5) / size);
    vec2 spot = upright.xy * rest.x + upright.zw * rest.y + 0.5;
    vec4 image = texture(images, vec2((found.a * 255.0 - 1.0 + spot.x) / image_count, spot.y));
    image *= step(abs(spot.x - 0.5), 0.5);

    lean = abs(rest + 0.5 * rest.yx);
    float to_edge = 0.5 - max(max(lean.x, lean.y), 0.5 * abs(rest.x - rest.y));
    float seam = grout * clamp(1.1 - (to_edge - 0.008) * unit, 0.0, 1.0);
    vec3 paint = mix(found.rgb * (1.0 - image.a) + image.rgb, beyond, seam);
    color = vec4(found.a > 0.0 ? paint : beyond, 1);
}
"""


class TileShader:
    def __init__(self) -> None:
        self._cells = functools.lru_cache(maxsize=16)(_cell_texture)
        self._images = functools.lru_cache(maxsize=32)(_image_texture)

    @functools.cached_property
    def _program(self) -> ShaderProgram:
        return ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))

    def draw(self, placed: PlacedTiles, frame: Frame) -> None:
        hex_tiles, program, turn = (
            placed.hex_tiles,
            self._program,
            cmath.rect(1, math.radians(placed.angle)),
        )
        # A few sizes serve every zoom, so that zooming seldom has to paint.
        side = round(2 ** (math.ceil(2 * math.log2(placed.unit)) / 2))
        side = max(_SMALLEST_IMAGE, min(_LARGEST_IMAGE, side))
        cells, images = self._cells(hex_tiles), self._images(hex_tiles.images, side, generation())
        left, bottom, right, top = map(round, placed.box)
        corners = [(left, bottom), (right, bottom), (left, top), (right, top)]
        on_screen = [n for x, y in corners for n in (2 * x / frame.width, 2 * y / frame.height)]
        on_grid = [(complex(*c) - complex(*placed.origin)) / placed.unit / turn for c in corners]
        down = turn * complex(0.5, -_ROW_HEIGHT)

        program.use()
        program["cells"], program["images"] = 0, 1
        program["size"] = cells.width, cells.height
        program["upright"] = turn.real, turn.imag, down.real, down.imag
        program["beyond"] = [channel / 255 for channel in placed.beyond[:3]]
        program["image_count"], program["unit"] = len(hex_tiles.images), placed.unit
        # Seams between tiny tiles would only shimmer.
        program["grout"] = max(0, min(0.32, (placed.unit - 7) / 70))
        images.bind(1)
        cells.bind(0)
        quad = program.vertex_list(
            4,
            gl.GL_TRIANGLE_STRIP,
            corner=("f", [n - 1 for n in on_screen]),
            corner_axial=("f", [n for point in on_grid for n in _axial(point)]),
        )
        quad.draw(gl.GL_TRIANGLE_STRIP)
        quad.delete()
        program.stop()


def _axial(point: complex) -> tuple[float, float]:
    row = (-point.imag - 0.5) / _ROW_HEIGHT
    return point.real - 0.5 - row / 2, row


def _cell_texture(hex_tiles: HexTiles) -> Texture:
    """One texel for each tile, with a border of holes for the pixels beyond the map's edge."""
    cells = Image.frombytes("RGBA", (hex_tiles.columns, hex_tiles.rows), hex_tiles.cells)
    return _texture(cells.crop((-1, -1, hex_tiles.columns + 1, hex_tiles.rows + 1)), gl.GL_NEAREST)


def _image_texture(names: tuple[str | None, ...], side: int, _generation: int) -> Texture:
    from PIL import ImageOps  # Slow to import, and not needed to start a game.

    strip = Image.new("RGBA", (side * len(names), side))
    for index, name in enumerate(names):
        if name is not None:
            # A file comes at its own size.
            strip.paste(ImageOps.pad(paint_image(name, side), (side, side)), (index * side, 0))
    return _texture(strip.convert("RGBa").transpose(Image.Transpose.FLIP_TOP_BOTTOM), gl.GL_LINEAR)


def _texture(image: Image.Image, sampling: int) -> Texture:
    texture = Texture.create(*image.size, min_filter=sampling, mag_filter=sampling)
    texture.blit_into(ImageData(*image.size, "RGBA", image.tobytes()), 0, 0, 0)
    for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(texture.target, axis, gl.GL_CLAMP_TO_EDGE)
    return texture
