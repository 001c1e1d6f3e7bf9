"""A chameleon changes colour after each shot."""

import math
from dataclasses import dataclass

from hexpop.engine import (
    COLORS,
    Color,
    HexCell,
    Sketch,
    System,
    component,
    corners,
    mark,
    only_on_signals,
    system,
)
from hexpop.systems import ShotResolved, declare_piece


@component("chameleon")
@dataclass(slots=True)
class Chameleon:
    """After each move, takes the next of the colours that other kinds of bubble have."""


@system("chameleon")
class ChameleonSystem(System):
    """Moves each chameleon on the board on to its next colour when a move is over."""

    listens = (ShotResolved,)

    @only_on_signals
    def process(self, dt: float) -> None:
        world = self.world
        for _ in self.heard(ShotResolved):
            colors = world.cells.colors
            offered = {name for cell, name in colors.items() if not world.find_at(cell, Chameleon)}
            for entity, (_, color, _) in world.query(Chameleon, Color, HexCell):
                later = COLORS.index(color.name) + 1
                in_turn = (name for name in COLORS[later:] + COLORS[:later] if name in offered)
                world.add(entity, Color(next(in_turn, color.name)))


def draw(sketch: Sketch) -> None:
    """Two arrows that chase each other round the bubble, and leave its symbol clear."""
    for ink, grow in (("#181430", 0.09), ("#ffffff", 0.0)):
        for turn in (20, 200):
            arc = corners(36, 0.74, turn=turn)[:13]
            sketch.line(arc, 0.12 + grow, ink)
            x, y = arc[-1]
            heading = math.degrees(math.atan2(y, x)) + 100
            sketch.polygon(corners(3, 0.24 + grow, turn=heading, center=(x, y)), ink)


declare_piece(
    "chameleon",
    mark("A chameleon changes colour after every shot."),
    image=draw,
    component=Chameleon,
    system=ChameleonSystem,
    after="turn",
    prefab={"color": "green", "chameleon": {}, "sprite": "chameleon"},
)
