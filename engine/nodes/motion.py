"""Moves nodes by their velocity."""

from ..components import Position, Velocity
from ..registry import NEEDED_SYSTEMS, system
from ..schedule import System


@system("motion")
class MotionSystem(System):
    """Moves each node that has a position and a velocity, unless another system does that."""

    moves_velocity = True

    def process(self, dt: float) -> None:
        if any(other.moves_velocity and other is not self for other in self.world.systems):
            return
        for _, (position, velocity) in self.world.query(Position, Velocity):
            position.x += velocity.x * dt
            position.y += velocity.y * dt


NEEDED_SYSTEMS[Velocity] = MotionSystem
