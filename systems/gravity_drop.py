"""Lets go of whatever no longer hangs from the ceiling."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..engine.budget import RunawayError
from ..engine.components import Cell, HexCell, Velocity
from ..engine.hex import flood_fill
from ..engine.hooks import Hook
from ..engine.registry import declare_signal, system
from ..engine.schedule import Fault, System
from ..engine.world import World
from .deal import scramble
from .match import PopQueue
from .physics import Falling

DROPPED = declare_signal("dropped", "The bubble in `cell`, of `color`, lost its hold and falls.")

# Only code can get this far: a scene's connections have a budget.
_MOST_ROUNDS = 100_000


@dataclass(slots=True)
class Disturbed:
    """The cells that have changed since gravity last looked. Only they can have loosened any."""

    cells: set[Cell] = field(default_factory=set)

    def note(self, cell: Cell) -> None:
        self.cells.add(cell)

    def __deepcopy__(self, memo: object) -> "Disturbed":
        return Disturbed(self.cells.copy())


@Hook
def is_fixed(world: World, cell: Cell) -> bool:
    """Whether the bubble in a cell stays up by itself."""
    return cell[1] == 0


def _climb(world: World, cell: Cell, seen: set[Cell]) -> Cell:
    """Go straight up through touching bubbles, to the highest or to one that was seen before."""
    occupied, upwards = world.cells.entities, world.cells.grid._upwards
    while cell not in seen:
        col, row = cell
        for right in upwards[row & 1]:
            if (above := (col + right, row - 1)) in occupied:
                cell = above
                break
        else:
            break
    return cell


def loose_clusters(world: World, suspects: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The clusters among `suspects` that hang from nothing.

    Most bubbles are shown to be held by one climb. The rest need a search, which stops at the first
    hold that it finds, so it costs little on any board.
    """
    fixed, touching = is_fixed._bound_for_now(world), world.cells.touching
    seen: set[Cell] = set()
    for start in suspects:
        if start in seen:
            continue
        if (top := _climb(world, start, seen)) in seen or fixed(top):
            seen.add(start)
            continue
        cluster = []
        for cell in flood_fill(start, touching):
            cluster.append(cell)
            # A cell seen before is held: a loose one would have brought in this whole cluster.
            if cell in seen or fixed(cell):
                break
        else:
            yield cluster
        seen.update(cluster)


@system("gravity_drop")
class GravityDropSystem(System):
    """After the pops, drops what no longer hangs from the ceiling."""

    def ready(self) -> None:
        self._pops = self.world.resource(PopQueue)
        self._disturbed = self.world.resource(Disturbed)
        self._disturbed.cells.update((at.col, at.row) for _, at in self.world.query(HexCell))
        self.world.cells.observe(self._disturbed.note)

    def check(self) -> Iterator[Fault]:
        for cluster in loose_clusters(self.world, sorted(self._disturbed.cells, key=reading_order)):
            what = (
                "this bubble hangs" if len(cluster) == 1 else f"these {len(cluster)} bubbles hang"
            )
            yield Fault(f"{what} from nothing; add a way up to the top row", cluster[0])
        self._disturbed.cells.clear()

    def process(self, dt: float) -> None:
        world, rounds = self.world, 0
        while self._disturbed.cells and not self._pops.entities:
            if (rounds := rounds + 1) > _MOST_ROUNDS:
                raise RunawayError(f"the signal '{DROPPED}' keeps causing itself")
            suspects = set()
            for cell in self._disturbed.cells:
                suspects.update(
                    [cell] if cell in world.cells.entities else world.cells.touching(cell)
                )
            clusters = loose_clusters(world, sorted(suspects, key=reading_order))
            for cell in sorted((c for cluster in clusters for c in cluster), key=reading_order):
                self._drop(cell)
            self._disturbed.cells.clear()
            # Connections to these drops may loosen more.
            world.signals.deliver()

    def _drop(self, cell: Cell) -> None:
        world = self.world
        entity = world.cells.entities[cell]
        world.emit(DROPPED, entity, cell=cell, color=world.cells.colors.get(cell))
        # Now, not when it is freed: no rule may wait on the fall.
        world.leave_groups(entity)
        world._disconnect(entity)
        world.remove(entity, HexCell)
        world.reparent(entity, world.root)
        kick = scramble(entity)
        world.add(entity, Falling(), Velocity((kick % 41 - 20) / 10, kick % 37 / 10))


def reading_order(cell: Cell) -> Cell:
    return cell[1], cell[0]
