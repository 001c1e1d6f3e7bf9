"""One image in the draw list."""

from ..assets.tints import Rgba

# (image, its width in pixels, x, y, x scale, y scale, degrees anticlockwise, tint)
# An image from a file keeps its shape, and any other is square. A negative scale mirrors it.
Stamp = tuple[str, int, float, float, float, float, float, Rgba]
