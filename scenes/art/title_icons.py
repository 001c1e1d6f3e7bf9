"""The pictures on the buttons of the title and the level pages."""

import math

from ...engine.assets import theme
from ...engine.assets.vector_image import Sketch, corners
from ...engine.ecs.registry import art


@art("icon_start")
def start(sketch: Sketch) -> None:
    """For a button in the accent colour."""
    triangle = corners(3, 0.5, turn=0, center=(-0.05, 0))
    for width, tint in ((0.36, theme.DARK_INK), (0.16, theme.LIGHT_INK)):
        sketch.polygon(triangle, tint)
        sketch.line([*triangle, triangle[0]], width, tint)


@art("icon_levels")
def levels(sketch: Sketch) -> None:
    for center, color in zip(corners(3, 0.48), ("red", "green", "blue"), strict=True):
        sketch.polygon(corners(6, 0.43, center=(center[0], center[1] - 0.1)), theme.PREFIX + color)


@art("icon_lock")
def lock(sketch: Sketch) -> None:
    turns = [step * math.pi / 12 for step in range(13)]
    arch = [(0.4 * math.cos(turn), 0.4 + 0.4 * math.sin(turn)) for turn in turns]
    sketch.line([(0.4, 0), *arch, (-0.4, 0)], 0.2, theme.DIM)
    sketch.polygon([(-0.68, 0.12), (0.68, 0.12), (0.68, -0.9), (-0.68, -0.9)], theme.DIM)
    sketch.disc((0, -0.28), 0.17, theme.NIGHT)
    sketch.line([(0, -0.3), (0, -0.62)], 0.14, theme.NIGHT)


@art("icon_language")
def language(sketch: Sketch) -> None:
    """A globe, by which a player who cannot read the menu finds the list of languages."""
    turns = [step * math.tau / 32 for step in range(33)]
    for width in (0.75, 0.33):
        outline = [(width * math.cos(turn), 0.75 * math.sin(turn)) for turn in turns]
        sketch.line(outline, 0.11, theme.NOTE)
    sketch.line([(-0.75, 0), (0.75, 0)], 0.11, theme.NOTE)


@art("icon_daily")
def daily(sketch: Sketch) -> None:
    for inner, outer in zip(corners(10, 0.7), corners(10, 0.88), strict=True):
        sketch.line([inner, outer], 0.15, "#ffb03d")
    sketch.ball((0, 0), 0.52, "#fff3b0", "#ffb82e", (-0.15, 0.2))


@art("icon_endless")
def endless(sketch: Sketch) -> None:
    turns = [step * math.tau / 40 for step in range(41)]
    loop = [(0.82 * math.cos(turn), 0.4 * math.sin(2 * turn)) for turn in turns]
    sketch.line(loop, 0.27, "#1f8fc4")
    sketch.line(loop, 0.15, "#9ff0ff")


@art("icon_puzzles")
def puzzles(sketch: Sketch) -> None:
    tints = ["#6fe3b0", "#6fe3b0", "#b79cff", "#b79cff", "#6fe3b0", "#b79cff"]
    for center, tint in zip(corners(6, 0.62, turn=0), tints, strict=True):
        sketch.polygon(corners(6, 0.32, center=center), tint)
    sketch.polygon(corners(6, 0.32), "#ffd166")


@art("icon_versus")
def versus(sketch: Sketch) -> None:
    sketch.ball((-0.48, -0.1), 0.5, "#ff9c9c", "#d8324a", (-0.15, 0.2))
    sketch.ball((0.48, 0.1), 0.5, "#9cc4ff", "#3260d8", (-0.15, 0.2))
    bolt = [(0.2, 0.95), (-0.3, -0.08), (-0.03, -0.08), (-0.2, -0.95), (0.3, 0.14), (0.03, 0.14)]
    sketch.line([*bolt, bolt[0]], 0.1, theme.DARK_INK)
    sketch.polygon(bolt, "#ffe45e")
