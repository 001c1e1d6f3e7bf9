"""Settles a stopped shot in a cell."""

from ..engine.components import Position
from ..engine.registry import declare_signal, system
from ..engine.schedule import System
from .physics import Contact
from .trajectory import landing_cell

LANDED = declare_signal("landed", "The shot settled in `cell`, after so many `bounces`.")


@system("snapping")
class SnappingSystem(System):
    """Puts a shot that has stopped in the nearest empty cell."""

    def process(self, dt: float) -> None:
        world = self.world
        for entity, (contact, position) in world.query(Contact, Position):
            cell = landing_cell(world, (position.x, position.y))
            world.remove(entity, Contact)
            world.place(entity, cell)
            world.emit(LANDED, entity, cell=cell, bounces=contact.bounces)
