"""A rainbow matches any colour."""

from collections.abc import Callable
from dataclasses import dataclass

from hexpop.engine import COLORS, Cell, ColorName, Sketch, System, component, corners, mark, system
from hexpop.systems import (
    CompactBoard,
    CompactRule,
    declare_piece,
    full_group,
    matches,
    shine,
    victims,
)


@component("rainbow")
@dataclass(slots=True)
class Rainbow:
    """Counts as every colour. As a shot, it pops each colour whose group it completes."""


@system("rainbow")
class RainbowSystem(System):
    """Lets rainbows join any group."""

    def ready(self) -> None:
        matches.wrap(self.world, self._matches, only_with=Rainbow)
        victims.wrap(self.world, self._victims, only_with=Rainbow)

    def _matches(self, so_far: Callable[..., bool], cell: Cell, color: ColorName) -> bool:
        return so_far(cell, color) or bool(self.world.find_at(cell, Rainbow))

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        if not self.world.find_at(cell, Rainbow):
            return so_far(cell)
        return so_far(cell) + [c for color in COLORS for c in full_group(self.world, cell, color)]


class RainbowRule(CompactRule):
    def matches(self, mine: int, so_far: int) -> int:
        return so_far | mine

    def victims(self, board: CompactBoard, mine: int, so_far: int) -> int:
        for color in COLORS if board.shot & mine else ():
            so_far |= board.full_group(color)
        return so_far


def draw(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.975, "#ffffff")
    rim = corners(36, 0.9)
    for index, color in enumerate(("red", "orange", "yellow", "green", "blue", "purple")):
        sketch.polygon([(0, 0), *(rim + rim)[index * 6 : index * 6 + 7]], color)
    sketch.ball((0, 0), 0.62, "#ffffff", "#ffffff00")
    shine(sketch)


declare_piece(
    "rainbow",
    mark("A rainbow counts as every colour."),
    image=draw,
    component=Rainbow,
    system=RainbowSystem,
    after=None,  # `classic` lists it.
    compact=RainbowRule(),
)
