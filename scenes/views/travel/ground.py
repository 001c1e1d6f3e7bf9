"""Paints a travel map's tiles for the draw list."""

import random

from ....engine.assets import theme
from ....engine.assets.tints import rgba
from ....engine.draw.hex_tiles import HexTiles
from ....systems.travel.land import Land, cost_of

_SHALLOWS = 2.2


def hex_tiles_of(land: Land) -> HexTiles:
    """Colour a map's tiles. Each varies a little, and impassable ones darken away from land."""
    from PIL import Image, ImageChops, ImageFilter

    size = land.columns, land.rows
    tiles = [tile for row in range(land.rows) for tile in land.row(row)]
    # By identity, since hashing a tile for each cell would be slow.
    terrains = {id(tile): tile for tile in tiles if tile}
    places = {id(None): 0} | {key: place for place, key in enumerate(terrains, 1)}
    numbers = bytes(map(places.__getitem__, map(id, tiles)))

    def layer(values: list[int]) -> Image.Image:
        """An image of one value for each terrain, and 0 for a hole."""
        return Image.frombytes("L", size, numbers.translate(bytes([0, *values]).ljust(256)))

    tints = [rgba(terrain.fill or theme.SEA) for terrain in terrains.values()]
    paint = Image.merge("RGB", [layer([tint[band] for tint in tints]) for band in range(3)])
    dry = layer([255 * bool(cost_of(terrain)) for terrain in terrains.values()])
    nearness = dry.filter(ImageFilter.GaussianBlur(_SHALLOWS)).point(
        [min(255, round(60 + 17 * n**0.5)) for n in range(256)]
    )
    light = ImageChops.lighter(nearness, dry)
    grain = Image.frombytes("L", size, random.Random(0).randbytes(len(numbers)))
    light = ImageChops.multiply(light, grain.point([255 - n // 12 for n in range(256)]))
    paint = Image.composite(paint, Image.new("RGB", size, rgba(theme.SEA)[:3]), light)
    paint.putalpha(Image.frombytes("L", size, numbers))
    return HexTiles(*size, paint.tobytes(), tuple(terrain.image for terrain in terrains.values()))
