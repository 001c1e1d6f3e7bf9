"""A bomb clears its neighbourhood, and sets off the bombs in it."""

from collections.abc import Callable
from dataclasses import dataclass

from hexpop.engine import Cell, Sketch, System, component, corners, mark, system
from hexpop.systems import CompactBoard, CompactRule, blast, declare_piece, shine, victims


@component("bomb")
@dataclass(slots=True)
class Bomb:
    """Goes off when shot, when a shot lands beside it, or in a blast. Pops all that it touches."""


@system("bomb")
class BombSystem(System):
    """Adds each bomb's blast to what a move pops."""

    def ready(self) -> None:
        victims.wrap(self.world, self._victims, only_with=Bomb)
        blast.wrap(self.world, self._blast, only_with=Bomb)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        return self._set_off(so_far(cell), [cell, *self.world.cells.touching(cell)])

    def _blast(self, so_far: Callable[..., list[Cell]], cells: list[Cell]) -> list[Cell]:
        return self._set_off(so_far(cells), [])

    def _set_off(self, doomed: list[Cell], touched: list[Cell]) -> list[Cell]:
        world, exploded = self.world, set()
        # A list that grows while it is walked: each blast may reach more bombs.
        reached = [*touched, *doomed]
        for place in reached:
            if place not in exploded and world.find_at(place, Bomb) is not None:
                exploded.add(place)
                around = [place, *world.cells.touching(place)]
                doomed += around
                reached += around
        return doomed


class BombRule(CompactRule):
    def victims(self, board: CompactBoard, mine: int, so_far: int) -> int:
        unexploded, reached = mine, board.shot | board.touching(board.shot) | so_far
        while lit := unexploded & reached:
            unexploded ^= lit
            reached = lit | board.touching(lit)
            so_far |= reached
        return so_far


def draw(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.975, "#ff7a3c")
    sketch.ball((0, 0), 0.87, "#565a6e", "#0c0d14", (-0.25, 0.3))
    sketch.polygon(corners(8, 0.58, 0.27), "#ff5c2e")
    sketch.polygon(corners(8, 0.36, 0.17), "#ffe27a")
    shine(sketch)


declare_piece(
    "bomb",
    mark("A bomb goes off when a shot lands beside it, and pops all that it touches."),
    image=draw,
    component=Bomb,
    system=BombSystem,
    after=None,  # `classic` lists it.
    compact=BombRule(),
)
