"""Moves what has a velocity: shots along their path, fallen bubbles off the screen."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..engine.components import Point, Position, Velocity
from ..engine.registry import declare_signal, system
from ..engine.scene.blueprint import Blueprint
from ..engine.schedule import Fault, System
from .guide_check import guide_faults
from .rules import muzzle
from .trajectory import TIE, Entry, Jump, flight

SHOT_SPEED = 26.0  # diameters a second
GRAVITY = 42.0  # diameters a second, each second
FALL_BELOW_LAUNCHER = 4.0  # diameters

FIRED = declare_signal("fired", "A shot left at `angle`; `swap` says if it was swapped in.")
BOUNCED = declare_signal("bounced", "The shot met a wall at `point`.")
# For systems only: a connection that changed the board in mid-flight would make the guide wrong.
PASSED = "passed"  # cell


@dataclass(slots=True)
class Shot:
    """A bubble in flight. Physics fills in `ahead`, the corners still to come, last first."""

    angle: float
    ahead: list[Point] = field(default_factory=list)
    bounces: int = 0


@dataclass(slots=True)
class Contact:
    """A shot that has stopped, and waits for its cell."""

    bounces: int = 0


@dataclass(slots=True)
class Falling:
    """Pulled down, and freed below the screen."""


@system("physics")
class PhysicsSystem(System):
    """Flies shots, bounces them off the walls, and moves whatever else has a velocity."""

    moves_velocity = True

    def check(self) -> Iterator[Fault]:
        return guide_faults(self.world.resource(Blueprint).connections(), (FIRED, BOUNCED))

    def process(self, dt: float) -> None:
        world = self.world
        falling = world.query(Falling, Position, Velocity)
        for _, (_, _, velocity) in falling:
            velocity.y -= GRAVITY * dt
        # The rarer component goes first: a query starts from the entities that have it.
        for entity, (velocity, position) in world.query(Velocity, Position):
            if shot := world.find(entity, Shot):
                self._fly(entity, shot, position, velocity, dt)
            else:
                position.x += velocity.x * dt
                position.y += velocity.y * dt
        for entity, (_, position, _) in falling:
            if position.y < self._floor:
                world.free(entity)

    def ready(self) -> None:
        self._floor = muzzle(self.world)[1] - FALL_BELOW_LAUNCHER

    def _fly(
        self, entity: int, shot: Shot, position: Position, velocity: Velocity, dt: float
    ) -> None:
        # The whole path is fixed at the start, so the size of a step cannot change where it ends.
        shot.ahead = shot.ahead or flight(self.world, shot.angle)[:0:-1]
        travel = SHOT_SPEED * dt
        while shot.ahead:
            x, y = point = shot.ahead[-1]
            gap = 0.0 if isinstance(point, Jump) else math.hypot(x - position.x, y - position.y)
            if gap > travel:
                dx, dy = (x - position.x) / gap, (y - position.y) / gap
                velocity.x, velocity.y = dx * SHOT_SPEED, dy * SHOT_SPEED
                position.x += dx * travel
                position.y += dy * travel
                return
            travel -= gap
            position.x, position.y = shot.ahead.pop()
            if isinstance(point, Entry):
                self.world.emit(PASSED, entity, cell=point.cell)
            elif shot.ahead and _is_bounce(point, shot.ahead[-1], self.world.cells.grid.width):
                shot.bounces += 1
                self.world.emit(BOUNCED, entity, point=(x, y))
                # However long the tick, every system hears of a bounce before the shot lands.
                if not self.world._skipping_ahead:
                    return
        self.world.remove(entity, Shot, Velocity)
        self.world.add(entity, Contact(shot.bounces))


def _is_bounce(point: Point, following: Point, width: float) -> bool:
    """Whether a point of a path is at a wall, and is neither end of a jump."""
    at_wall = point[0] < 0.5 + TIE or width - point[0] < 0.5 + TIE
    return at_wall and not (isinstance(point, Jump) or isinstance(following, Jump))
