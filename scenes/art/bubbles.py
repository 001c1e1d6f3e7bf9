"""The images of the special bubbles and the launcher."""

from ...engine.assets.tints import PALETTE
from ...engine.assets.vector_image import Sketch, corners
from ...engine.registry import art
from .colors import shine, sphere


@art("stone")
def stone(sketch: Sketch) -> None:
    sketch.polygon(corners(9, 1.0, turn=100), "#33363f")
    sketch.polygon(corners(9, 0.93, turn=100), "#666b78")
    sketch.polygon(corners(7, 0.66, turn=70, center=(-0.08, 0.12)), "#858b99")
    sketch.line([(-0.3, 0.4), (0.0, 0.12), (-0.1, -0.18), (0.25, -0.42)], 0.08, "#454955")
    sketch.line([(0.0, 0.12), (0.36, 0.22)], 0.07, "#454955")


@art("bomb")
def bomb(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.975, "#ff7a3c")
    sketch.ball((0, 0), 0.87, "#565a6e", "#0c0d14", (-0.25, 0.3))
    sketch.polygon(corners(8, 0.58, 0.27), "#ff5c2e")
    sketch.polygon(corners(8, 0.36, 0.17), "#ffe27a")
    shine(sketch)


@art("rainbow")
def rainbow(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.975, "#ffffff")
    rim = corners(36, 0.9)
    for index, color in enumerate(("red", "orange", "yellow", "green", "blue", "purple")):
        sketch.polygon([(0, 0), *(rim + rim)[index * 6 : index * 6 + 7]], PALETTE[color])
    sketch.ball((0, 0), 0.62, "#ffffff", "#ffffff00")
    shine(sketch)


@art("star")
def star(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.975, "#ffe9a3")
    sketch.ball((0, 0), 0.89, "#5b4bc4", "#15103f")
    sketch.polygon(corners(5, 0.8, 0.36), "#ffd84d")
    sketch.polygon(corners(5, 0.46, 0.2), "#fffbe6")


@art("ice")
def ice(sketch: Sketch) -> None:
    outline = corners(6, 0.95)
    sketch.polygon(corners(6, 1.0), "#d9f3ff30")
    sketch.line([*outline, outline[0]], 0.1, "#f0fbff")
    for (x, y), length in zip(outline, (0.6, 0.7, 0.62, 0.7, 0.6, 0.7), strict=True):
        sketch.line([(x, y), (x * length, y * length)], 0.07, "#f0fbffd0")
    sketch.line([(-0.55, 0.05), (-0.1, 0.55)], 0.12, "#ffffffb0")


@art("anchor")
def anchor(sketch: Sketch) -> None:
    sketch.polygon(corners(6, 1.0), "#5c4416")
    sketch.polygon(corners(6, 0.91), "#c79a3d")
    ink = "#35260a"
    sketch.ring((0, 0.44), 0.19, 0.09, ink)
    sketch.line([(0, 0.27), (0, -0.52)], 0.12, ink)
    sketch.line([(-0.24, 0.12), (0.24, 0.12)], 0.11, ink)
    sketch.line(corners(24, 0.5, turn=195, center=(0, -0.04))[:11], 0.12, ink)


@art("key")
def key(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.66, "#181430")
    sketch.ring((-0.2, 0.18), 0.27, 0.13, "#ffe9a3")
    sketch.line([(-0.04, 0.02), (0.36, -0.36)], 0.13, "#ffe9a3")
    sketch.line([(0.14, -0.15), (0.29, 0.01)], 0.12, "#ffe9a3")
    sketch.line([(0.31, -0.31), (0.45, -0.16)], 0.12, "#ffe9a3")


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
