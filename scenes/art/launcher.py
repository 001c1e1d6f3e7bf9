"""The images of the launcher."""

from ...engine.assets.vector_image import Sketch
from ...engine.registry import art
from .colors import sphere


@art("barrel")
def barrel(sketch: Sketch) -> None:
    """Points right, and turns about the middle of the image."""
    sketch.polygon([(0, 0.3), (0.74, 0.15), (0.74, -0.15), (0, -0.3)], "#8f9bd9")
    sketch.polygon([(0, 0.19), (0.74, 0.07), (0.74, -0.07), (0, -0.19)], "#dfe5ff")
    sketch.polygon([(0.68, 0.22), (0.98, 0), (0.68, -0.22)], "#ffd166")


@art("cradle")
def cradle(sketch: Sketch) -> None:
    sphere(sketch, "#8f9bd9")
    sketch.disc((0, 0), 0.76, "#11142e")
