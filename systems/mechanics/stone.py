"""Stone never pops. It only drops."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...engine.components import Cell, ColorName
from ...engine.connections import Connections
from ...engine.registry import component, system
from ...engine.schedule import Fault, System
from ..goal import Scenery
from ..match import matches, victims
from ..rules import Rules


@component("stone")
@dataclass(slots=True)
class Stone:
    """Never matches and never pops; it can only drop."""


@system("stone")
class StoneSystem(System):
    """Keeps stones out of every group and blast, so it comes after the other mechanics."""

    def ready(self) -> None:
        matches.wrap(self.world, self._matches)
        victims.wrap(self.world, self._victims)

    def check(self) -> Iterator[Fault]:
        world, rules = self.world, self.world.resource(Rules)
        if (
            rules.goal not in ("clear", "top_row")
            or rules.new_row_every
            or world.query(Connections)
        ):
            return
        for entity, _ in world.query(Stone):
            cell = world.cells.cell_of(entity)
            if cell and cell[1] == 0 and not world.find(entity, Scenery):
                message = "a stone in the top row can never drop, so the goal cannot be met"
                yield Fault(f"{message}; move it down, or make it an anchor", cell, warning=True)

    def _matches(self, so_far: Callable[..., bool], cell: Cell, color: ColorName) -> bool:
        return so_far(cell, color) and not self.world.find_at(cell, Stone)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        return [victim for victim in so_far(cell) if not self.world.find_at(victim, Stone)]
