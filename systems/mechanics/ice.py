"""Ice keeps a bubble out of every group until a neighbour pops."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.components import Cell, ColorName, Sprite
from ...engine.registry import component, declare_signal, system
from ...engine.schedule import System
from ..match import POPPED, matches

THAWED = declare_signal("thawed", "The ice in `cell` melted.")


@component("ice")
@dataclass(slots=True)
class Ice:
    """Does not match until a neighbour pops."""


@system("ice")
class IceSystem(System):
    """Keeps frozen bubbles from matching, and thaws those beside a pop."""

    listens = (POPPED,)

    def ready(self) -> None:
        matches.wrap(self.world, self._matches)

    def _matches(self, so_far: Callable[..., bool], cell: Cell, color: ColorName) -> bool:
        return so_far(cell, color) and not self.world.find_at(cell, Ice)

    def process(self, dt: float) -> None:
        world = self.world
        if not self.signals or not world.query(Ice):
            return
        for signal in self.signals:
            for cell in world.cells.touching(signal["cell"]):
                if world.find_at(cell, Ice):
                    entity = world.cells.entities[cell]
                    world.remove(entity, Ice)
                    if (sprite := world.find(entity, Sprite)) and sprite.image == "ice":
                        world.remove(entity, Sprite)
                    world.emit(THAWED, entity, cell=cell)
