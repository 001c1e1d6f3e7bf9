"""Runs a world on a fixed step, and tells drawing how far it is between two steps."""

import math
from collections.abc import Callable

from .components import Point, Position, Velocity
from .world import World

STEP = 1 / 120
# A node that moves this much further than its speed explains has jumped, and is not drawn between.
_JUMP = 1.5


class Clock:
    """Turns frames of any length into whole ticks of one world."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._unspent = 0.0
        self._before: dict[int, tuple[Point, int | None]] = {}

    def advance(self, seconds: float, until: Callable[[World], bool] | None = None) -> None:
        """Run the ticks that are due. Once `until(world)` is true, the rest are dropped."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time must be a finite number of seconds, 0 or more, not {seconds}")
        self._unspent += seconds
        # The allowance keeps rounding from losing a tick when frames add up to whole steps.
        ticks = int(self._unspent / STEP + 1e-6)
        self._unspent -= ticks * STEP
        world = self._world
        for left in range(ticks, 0, -1):
            if until is not None and until(world):
                break
            if left == 1:
                self._before = {
                    entity: ((position.x, position.y), world.tree.parent(entity))
                    for entity, (_, position) in world.query(Velocity, Position)
                }
            world.tick(STEP)

    def _speed(self, entity: int) -> float:
        velocity = self._world.find(entity, Velocity)
        return math.hypot(velocity.x, velocity.y) if velocity else 0.0

    def lag(self, entity: int, position: Position) -> Point:
        """How far from its position a moving node is drawn, to be between its last two ticks."""
        (x, y), parent = self._before.get(entity, ((0.0, 0.0), None))
        if parent is None or parent != self._world.tree.parent(entity):
            return 0.0, 0.0
        if math.dist((x, y), (position.x, position.y)) > _JUMP + self._speed(entity) * STEP:
            return 0.0, 0.0
        behind = 1 - self._unspent / STEP
        return (x - position.x) * behind, (y - position.y) * behind
