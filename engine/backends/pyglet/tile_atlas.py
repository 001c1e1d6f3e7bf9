"""The textures of tile maps' images."""

from PIL import Image, ImageChops

from ...assets.tints import Rgba
from .atlas import Atlas, Region


class TileAtlas(Atlas):
    """It is never full, and clears the colour that an old tile set uses in place of alpha."""

    def __init__(self) -> None:
        super().__init__(2048)
        self.overflows = True
        self.color_keys: dict[str, Rgba] = {}

    def _reduction(self, name: str, side: int) -> int:
        # Shrinking first would blend the colour with its neighbours.
        return super()._reduction(name, 2**30 if name in self.color_keys else side)

    def _store(self, name: str, image: Image.Image) -> Region:
        if key := self.color_keys.get(name):
            bands = ImageChops.difference(image, Image.new(image.mode, image.size, key)).split()
            differs = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2])
            image.paste((0, 0, 0, 0), mask=differs.point([255] + [0] * 255))
        return super()._store(name, image)
