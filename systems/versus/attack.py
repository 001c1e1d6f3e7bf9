"""Turns a move that pops into garbage for the other side."""

from ...engine.registry import declare_signal, system
from ...engine.schedule import System, only_on_signals
from ..rules import Progress, Rules
from ..turn import SHOT_RESOLVED
from .garbage import Garbage

ATTACKED = declare_signal(
    "attacked", "In versus, a move `cancelled` so many waiting bubbles, and `sent` so many more."
)


def attack_size(popped: int, dropped: int, match: int) -> int:
    return max(0, popped + dropped - match) if popped else 0


@system("attack")
class AttackSystem(System):
    """In versus, spends what a move pops and drops on cancelling garbage, and sends the rest."""

    listens = (SHOT_RESOLVED,)

    @only_on_signals
    def process(self, dt: float) -> None:
        world = self.world
        garbage, match = world.resource(Garbage), world.resource(Rules).match
        for signal in self.signals:
            size = attack_size(len(signal["popped"]), len(signal["dropped"]), match)
            if size and world.resource(Progress).status == "playing":
                cancelled = min(size, len(garbage.waiting))
                del garbage.waiting[:cancelled]
                garbage.cancelled += cancelled
                garbage.sent += size - cancelled
                world.emit(ATTACKED, cancelled=cancelled, sent=size - cancelled)
