"""One texture that holds every image, each painted on first use at the size it is shown."""

from PIL import Image
from pyglet.image import ImageData, Texture, TextureRegion
from pyglet.image.atlas import Allocator

from ...assets.images import paint_image
from ...assets.vector_image import Sketch
from ...draw.draw_list import CORNER, FADE, FADE_PIXELS, SOLID


class Atlas:
    def __init__(self, side: int) -> None:
        self.texture = Texture.create(side, side, blank_data=False)
        self._allocator = Allocator(side, side)
        self._regions: dict[tuple[str, int], TextureRegion] = {}

    def region(self, name: str, side: int) -> TextureRegion:
        """Where an image is, painted if need be. Raises AllocatorException if there is no room."""
        if (name, side) not in self._regions:
            # The rim keeps a stretched or turned image from sampling its neighbours.
            rimmed = side + 2
            x, y = self._allocator.alloc(rimmed, rimmed)
            # Premultiplied alpha, so that edges do not darken when they are filtered.
            image = _paint(name, side).convert("RGBa").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            self.texture.blit_into(ImageData(rimmed, rimmed, "RGBA", image.tobytes()), x, y, 0)
            region = self.texture.get_region(x + 1, y + 1, side, side)
            region.anchor_x = region.anchor_y = side / 2  # type: ignore[assignment]
            self._regions[name, side] = region
        return self._regions[name, side]


def _paint(name: str, side: int) -> Image.Image:
    """An image with a rim of one pixel."""
    size = (side + 2, side + 2)
    if name == SOLID:
        return Image.new("RGBA", size, "white")
    if name == FADE:
        image = Image.new("RGBA", size, "white")
        image.putalpha(Image.linear_gradient("L").resize((FADE_PIXELS + 2,) * 2))
        return image
    if name == CORNER:
        (sketch := Sketch(side)).disc((-1, -1), 2, "#ffffff")
        image = sketch._finish()
    else:
        image = paint_image(name, side)
    return image.crop((-1, -1, side + 1, side + 1))
