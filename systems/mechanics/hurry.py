"""The hurry timer fires for a player who waits too long."""

from dataclasses import dataclass

from ...engine.registry import system
from ...engine.schedule import System
from ..launcher import FIRE_ORDERED, Launcher
from ..physics import Falling
from ..rules import Rules, can_move
from ..trajectory import legal_angle


@dataclass(slots=True)
class Waited:
    seconds: float = 0.0


@system("hurry")
class HurrySystem(System):
    """Fires at the present aim once the board has been at rest for `hurry` seconds."""

    def ready(self) -> None:
        self._rules = self.world.resource(Rules)

    def process(self, dt: float) -> None:
        world = self.world
        if self._rules.hurry is None:
            return
        waited = world.resource(Waited)
        at_rest = can_move(world) and not world.query(Falling)
        waited.seconds = waited.seconds + dt if at_rest else 0.0
        if waited.seconds >= self._rules.hurry:
            for _, launcher in world.query(Launcher)[:1]:
                world.emit(FIRE_ORDERED, angle=legal_angle(launcher.angle))
