"""Fizz: a trail of sherbet that goes off all at once, like a fuse."""

from collections.abc import Callable
from dataclasses import dataclass

from hexpop.engine import Cell, Sketch, System, component, corners, system
from hexpop.systems import CompactBoard, CompactRule, declare_piece, shine, victims


@component("fizz")
@dataclass(slots=True)
class Fizz:
    """Pops when a shot lands beside it, and so does all the fizz that it is joined to."""


@system("fizz")
class FizzSystem(System):
    """Adds the shot and the trails that it touches to what a move pops."""

    def ready(self) -> None:
        victims.wrap(self.world, self._victims, only_with=Fizz)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        world, trail = self.world, [cell]
        for lit in trail:  # The list grows while it is walked.
            around = world.cells.touching(lit)
            trail += [near for near in around if world.find_at(near, Fizz) and near not in trail]
        return so_far(cell) + (trail if len(trail) > 1 else [])


class FizzRule(CompactRule):
    """The same rule on bit sets, which lets the fast solver prove the levels."""

    def victims(self, board: CompactBoard, mine: int, so_far: int) -> int:
        trail = board.shot
        while more := board.touching(trail) & mine & ~trail:
            trail |= more
        return so_far if trail == board.shot else so_far | trail


def draw(sketch: Sketch) -> None:
    sketch.polygon(corners(12, 0.99, 0.8), "#fff3c4")
    sketch.ball((0, 0), 0.76, "#ff9fd6", "#e0348f", (-0.2, 0.25))
    for center, radius in (((0.25, 0.2), 0.24), ((-0.28, -0.18), 0.18), ((0.18, -0.38), 0.12)):
        sketch.ring(center, radius, 0.07, "#ffffff")
    shine(sketch)


declare_piece(
    "fizz",
    "Land a sweet beside fizz, and the whole trail goes off.",
    image=draw,
    component=Fizz,
    system=FizzSystem,
    compact=FizzRule(),
)
