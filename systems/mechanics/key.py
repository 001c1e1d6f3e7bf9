"""A key is a plain bubble in the group `keys`, for the goal `{free: keys}`."""

from hexpop.engine import Sketch, mark
from hexpop.systems import declare_piece


def draw(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.66, "#181430")
    sketch.ring((-0.2, 0.18), 0.27, 0.13, "#ffe9a3")
    sketch.line([(-0.04, 0.02), (0.36, -0.36)], 0.13, "#ffe9a3")
    sketch.line([(0.14, -0.15), (0.29, 0.01)], 0.12, "#ffe9a3")
    sketch.line([(0.31, -0.31), (0.45, -0.16)], 0.12, "#ffe9a3")


declare_piece(
    "key",
    mark("Pop or drop a bubble with a key on it to free the key."),
    image=draw,
    prefab={"color": "yellow", "sprite": "key", "groups": ["keys"]},
)
