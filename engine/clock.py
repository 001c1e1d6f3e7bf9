"""Runs a world on a fixed step, and tells drawing how far it is between two steps."""

import math
from collections.abc import Callable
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
        movers = self._world.query(Velocity, Position)
        if movers != self._movers:
            self._between = {e: self._between.get(e) or Position() for e, _ in movers}
        self._movers = movers
        self._xs = [position.x for _, (_, position) in movers]
        self._ys = [position.y for _, (_, position) in movers]
        self._parents = self._world.tree._parents.copy() if movers else {}

    def between(self) -> dict[int, Position]:
        """Where to draw each node that has a velocity: between its last two ticks.

        The result holds until the next call.
        """
        movers, between = self._movers, self._between
        current = self._world.query(Velocity, Position)
        if len(current) != len(movers) or not all(map(is_, current, movers)):
            movers = [self._as_it_is_now(entity) for entity, _ in movers]
            between = {
                entity: at
                for entity, at in between.items()
                if self._world.tree.parent(entity) == self._parents.get(entity)
                and self._world.find(entity, Position) is not None
            }
        behind, near = 1 - self._unspent / STEP, _JUMP**2
        for (_, (velocity, now)), x, y, at in zip(
            movers, self._xs, self._ys, self._between.values(), strict=True
        ):
            x, y = x - now.x, y - now.y
            if x * x + y * y > near and _jumped(x, y, velocity):
                x = y = 0.0
            at.x, at.y = now.x + x * behind, now.y + y * behind
        return between

    def _as_it_is_now(self, entity: int) -> tuple[int, tuple[Velocity, Position]]:
        find = self._world.find
        return entity, (find(entity, Velocity) or Velocity(), find(entity, Position) or Position())


def _jumped(x: float, y: float, velocity: Velocity) -> bool:
    return math.hypot(x, y) > _JUMP + math.hypot(velocity.x, velocity.y) * STEP
