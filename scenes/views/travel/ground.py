"""Paints a travel map's tiles for the draw list."""

import random

from ....engine.assets.tints import rgba
from ....engine.draw.hex_tiles import HexTiles
from ....systems.travel.tilemap import TileMap

BEYOND = "#0d1f42"
_SHALLOWS = 2.2


def hex_tiles_of(tiles: TileMap) -> HexTiles:
    """Colour a map's tiles. Each varies a little, and impassable ones darken away from land."""
    from PIL import Image, ImageChops, ImageFilter

    size = tiles.columns, tiles.rows

    def layer(values: list[int]) -> Image.Image:
        """An image of one value for each terrain, and 0 for a hole."""
        return Image.frombytes("L", size, tiles.tiles.translate(bytes([0, *values]).ljust(256)))

    tints = [rgba(terrain.tint) for terrain in tiles.terrains]
    paint = Image.merge("RGB", [layer([tint[band] for tint in tints]) for band in range(3)])
    land = layer([255 * bool(terrain.cost) for terrain in tiles.terrains])
    nearness = land.filter(ImageFilter.GaussianBlur(_SHALLOWS)).point(
        [min(255, round(60 + 17 * n**0.5)) for n in range(256)]
    )
    light = ImageChops.lighter(nearness, land)
    grain = Image.frombytes("L", size, random.Random(0).randbytes(len(tiles.tiles)))
    light = ImageChops.multiply(light, grain.point([255 - n // 12 for n in range(256)]))
    paint = Image.composite(paint, Image.new("RGB", size, BEYOND), light)
    paint.putalpha(Image.frombytes("L", size, tiles.tiles))
    return HexTiles(*size, paint.tobytes(), tuple(terrain.image for terrain in tiles.terrains))
