"""A star clears a colour from the whole board."""

from collections.abc import Callable
from dataclasses import dataclass

from hexpop.engine import COLORS, Cell, Sketch, System, component, corners, mark, system
from hexpop.systems import CompactBoard, CompactRule, declare_piece, matches, victims


@component("star")
@dataclass(slots=True)
class Star:
    """Clears the colour of a shot that lands beside it. As a shot, clears each colour it meets."""


@system("star")
class StarSystem(System):
    """Adds a star, and every bubble of the colour it meets, to what a move pops."""

    def ready(self) -> None:
        victims.wrap(self.world, self._victims, only_with=Star)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        world, colors = self.world, self.world.cells.colors
        around = world.cells.touching(cell)
        if world.find_at(cell, Star):
            stars, met = [cell], around
        else:
            stars, met = [c for c in around if world.find_at(c, Star)], [cell]
        cleared = {colors[c] for c in met if c in colors and matches(world, c, colors[c])}
        if not (stars and cleared):
            return so_far(cell)
        struck = [c for c, color in colors.items() if color in cleared and matches(world, c, color)]
        return so_far(cell) + stars + sorted(struck, key=lambda c: (c[1], c[0]))


class StarRule(CompactRule):
    def victims(self, board: CompactBoard, mine: int, so_far: int) -> int:
        shot, around = board.shot, board.touching(board.shot)
        stars, met = (shot, around) if shot & mine else (around & mine, shot)
        for color in COLORS if stars else ():
            struck = board.colored(color) & board.matching(color)
            if met & struck:
                so_far |= stars | struck
        return so_far


def draw(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.975, "#ffe9a3")
    sketch.ball((0, 0), 0.89, "#5b4bc4", "#15103f")
    sketch.polygon(corners(5, 0.8, 0.36), "#ffd84d")
    sketch.polygon(corners(5, 0.46, 0.2), "#fffbe6")


declare_piece(
    "star",
    mark("Land a shot beside a star to pop every bubble of the shot's colour."),
    image=draw,
    component=Star,
    system=StarSystem,
    after=None,  # `classic` lists it.
    compact=StarRule(),
)
