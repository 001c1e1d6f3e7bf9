"""A drill is a shot that pierces the first bubbles in its way."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from hexpop.engine import Cell, Sketch, System, component, mark, only_on_signals, system
from hexpop.systems import (
    Fired,
    Passed,
    bubble_to_shoot,
    declare_piece,
    shine,
    victims,
    way_through,
)


@component("drill")
@dataclass(slots=True)
class Drill:
    """As a shot, flies through up to `depth` coloured bubbles, and pops with them as it lands."""

    depth: Annotated[int, Interval(ge=1, le=100)] = 3


@system("drill")
class DrillSystem(System):
    """Lets a drill fly through coloured bubbles, and adds them to what its move pops."""

    listens = (Fired, Passed)

    def ready(self) -> None:
        self._pierced: list[Cell] = []
        way_through.wrap(self.world, self._way_through)
        victims.wrap(self.world, self._victims)

    def _way_through(
        self, so_far: Callable[..., Cell | None], cell: Cell, passed: tuple[Cell, ...]
    ) -> Cell | None:
        shot, colors = bubble_to_shoot(self.world), self.world.cells.colors
        drill = None if shot is None else self.world.find(shot, Drill)
        pierces = drill and cell in colors and sum(c in colors for c in passed) < drill.depth
        return so_far(cell, passed) or (cell if pierces else None)

    @only_on_signals
    def process(self, dt: float) -> None:
        for signal in self.signals:
            match signal.value:
                case Fired():
                    self._pierced = []
                case Passed(cell):
                    self._pierced.append(cell)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        if not self.world.find_at(cell, Drill):
            return so_far(cell)
        return [cell, *(c for c in self._pierced if c in self.world.cells.colors), *so_far(cell)]


def draw(sketch: Sketch) -> None:
    sketch.disc((0, 0), 0.975, "#7fe3e0")
    sketch.ball((0, 0), 0.88, "#27607a", "#0a1c30", (-0.25, 0.3))
    sketch.polygon([(0, 0.8), (0.44, -0.32), (-0.44, -0.32)], "#f2f6ff")
    sketch.polygon([(0, 0.8), (0.44, -0.32), (0.12, -0.32)], "#b3bfdc")
    for left, right in ((-0.24, -0.04), (0.06, 0.22), (0.34, 0.46)):
        groove = [(-(0.8 - left) * 0.37, left), ((0.8 - right) * 0.37, right)]
        sketch.line(groove, 0.08, "#16364f")
    sketch.line([(-0.42, -0.42), (0.42, -0.42)], 0.2, "#ffb02e")
    sketch.line([(-0.14, -0.62), (0.14, -0.62)], 0.2, "#c9791a")
    shine(sketch)


declare_piece(
    "drill",
    mark("A drill flies through the first few bubbles in its way, and pops them."),
    image=draw,
    component=Drill,
    system=DrillSystem,
    after="snapping",  # Before `match`, which asks for the victims.
)
