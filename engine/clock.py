"""Runs a world on a fixed step, and tells drawing how far it is between two steps."""

import math
from collections.abc import Callable, Sequence
from operator import is_

from .components import Position, Velocity
from .world import World

STEP = 1 / 120
# A node that moves this much further than its speed explains has jumped, and is not drawn between.
_JUMP = 1.5


class Clock:
    """Turns frames of any length into whole ticks of one world."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.seconds = 0.0
        self._unspent = 0.0
        # The nodes that have a velocity, as they were before the last tick.
        self._movers: list[tuple[int, tuple[Velocity, Position]]] = []
        self._positions: list[Position] = []
        self._xs: list[float] = []
        self._ys: list[float] = []
        self._parents: dict[int, int] = {}
        # Reused from frame to frame, since making thousands would cost more than drawing them.
        self._between: dict[int, Position] = {}

    def advance(self, seconds: float, until: Callable[[World], bool] | None = None) -> None:
        """Run the ticks that are due. Once `until(world)` is true, the rest are dropped."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time must be a finite number of seconds, 0 or more, not {seconds}")
        self.seconds += seconds
        self._unspent += seconds
        # The allowance keeps rounding from losing a tick when frames add up to whole steps.
        ticks = int(self._unspent / STEP + 1e-6)
        self._unspent -= ticks * STEP
        for left in range(ticks, 0, -1):
            if until is not None and until(self._world):
                break
            if left == 1:
                self._note_movers()
            self._world.tick(STEP)

    def _note_movers(self) -> None:
        if not _same(movers := self._world.query(Velocity, Position), self._movers):
            self._movers, self._positions = movers, [position for _, (_, position) in movers]
            self._between = {e: self._between.get(e) or Position() for e, _ in movers}
        self._xs = [position.x for position in self._positions]
        self._ys = [position.y for position in self._positions]
        self._parents = self._world.tree._parents.copy() if movers else {}

    def between(self) -> dict[int, Position]:
        """Where to draw each node that has a velocity: between its last two ticks.

        The result holds until the next call.
        """
        world, positions, between = self._world, self._positions, self._between
        if not _same(world.query(Velocity, Position), self._movers):
            # The last tick may have freed a node, reparented it, or replaced its position.
            found = {entity: world.find(entity, Position) for entity in between}
            positions = [position or Position() for position in found.values()]
            between = {
                entity: at
                for entity, at in between.items()
                if found[entity] and world.tree.parent(entity) == self._parents.get(entity)
            }
        ahead, near = self._unspent / STEP, _JUMP**2
        for (entity, at), now, x, y in zip(
            self._between.items(), positions, self._xs, self._ys, strict=True
        ):
            right = now.x - x
            up = now.y - y
            if right * right + up * up > near and self._jumped(entity, math.hypot(right, up)):
                at.x, at.y = now.x, now.y
            else:
                at.x = x + right * ahead
                at.y = y + up * ahead
        return between

    def _jumped(self, entity: int, distance: float) -> bool:
        velocity = self._world.find(entity, Velocity) or Velocity()
        return distance > _JUMP + math.hypot(velocity.x, velocity.y) * STEP


def _same(one: Sequence[object], other: Sequence[object]) -> bool:
    """A query gives the very same items until a component of its types comes or goes."""
    return len(one) == len(other) and all(map(is_, one, other))
