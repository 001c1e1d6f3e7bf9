"""Finds the group that a move completes, and pops it one bubble at a time."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..engine.clock import STEP
from ..engine.components import Cell, ColorName
from ..engine.hex import flood_fill
from ..engine.hooks import Hook
from ..engine.registry import declare_signal, system
from ..engine.schedule import Fault, System
from ..engine.world import World
from .rules import Rules
from .snapping import LANDED

PICKED = declare_signal("picked", "The player clicked the tile in `cell`.")
POPPED = declare_signal(
    "popped", "The bubble in `cell`, of `color`, popped as `number` of its chain."
)

# This holds even when `pop_delay` is 0, so that a huge group does not stall a frame.
_MOST_POPS_A_TICK = 50


@dataclass(slots=True)
class PopQueue:
    """The bubbles that are about to pop, and the seconds until the next one does."""

    entities: deque[int] = field(default_factory=deque)
    wait: float = 0.0
    popped: int = 0


@Hook
def matches(world: World, cell: Cell, color: ColorName) -> bool:
    """Whether the bubble in a cell counts as this colour."""
    return world.cells.colors.get(cell) == color


def full_group(world: World, start: Cell, color: ColorName) -> list[Cell]:
    """The colour's group at `start` in depth-first order, or [] if it is too small to pop."""
    joins = matches._bound_for_now(world)
    if not joins(start, color):
        return []
    group = list(flood_fill(start, world.cells.touching, lambda cell: joins(cell, color)))
    return group if len(group) >= world.resource(Rules).match else []


@Hook
def victims(world: World, cell: Cell) -> list[Cell]:
    """What pops, in order, when a move ends in this cell. Repeats are ignored."""
    color = world.cells.colors.get(cell)
    return full_group(world, cell, color) if color else []


@system("match")
class MatchSystem(System):
    """Pops the group that a move completes, one by one in depth-first order."""

    listens = (LANDED, PICKED)

    def ready(self) -> None:
        self._queue = self.world.resource(PopQueue)

    def check(self) -> Iterator[Fault]:
        if not self.world.cells.entities:
            yield Fault("the board is empty; write `board: |` and rows such as `R R B B`", "board")

    def process(self, dt: float) -> None:
        world, queue = self.world, self._queue
        queue.wait -= dt
        for signal in self.signals:
            if signal["cell"] in world.cells.entities:
                queue.entities.extend(self._doomed(signal["cell"]))
                queue.wait, queue.popped = 0.0, 0
        if not queue.entities or queue.wait > 0:
            return
        # A tick pops the same number however long it is, so that jumping from event to event
        # runs every system in the same order as ticking through the animation.
        delay = world.resource(Rules).pop_delay
        count = max(1, round(STEP / max(delay, STEP / _MOST_POPS_A_TICK)))
        for _ in range(min(count, len(queue.entities))):
            self._pop(queue.entities.popleft())
        queue.wait = max(queue.wait, -STEP) + delay * count

    def _doomed(self, start: Cell) -> list[int]:
        cells, entities = victims(self.world, start), self.world.cells.entities
        try:
            return [entities[cell] for cell in dict.fromkeys(cells)]
        except (TypeError, KeyError) as error:
            fault = f"must return a list of cells that hold bubbles, not {cells!r}"
            raise victims._wrong_answer(self.world, fault) from error

    def _pop(self, entity: int) -> None:
        world = self.world
        # A connection may have freed it since it was queued.
        if (cell := world.cells.cell_of(entity)) is not None:
            self._queue.popped += 1
            color = world.cells.colors.get(cell)
            world.emit(POPPED, entity, cell=cell, color=color, number=self._queue.popped)
            world.free(entity)
