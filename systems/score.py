"""Points for pops and drops."""

from ..engine.registry import ECHOES, action, declare_signal, system
from ..engine.schedule import System, only_on_signals
from ..engine.world import World
from .gravity_drop import DROPPED
from .match import POPPED
from .rules import Progress

POP_POINTS = 10

SCORED = declare_signal("scored", "The score rose by `points`, for `reason`.")
ECHOES["add_score"] = SCORED


def drop_points(count: int) -> int:
    """20 for the first bubble of a drop, 40 for the second, 60 for the third, and so on."""
    return POP_POINTS * count * (count + 1)


@action("add_score")
def add_score(world: World, points: int, reason: str = "") -> None:
    """Adds to the score."""
    world.resource(Progress).score += points
    world.emit(SCORED, points=points, reason=reason)


@system("score")
class ScoreSystem(System):
    """Scores pops, and scores drops higher the bigger they are."""

    listens = (POPPED, DROPPED)

    @only_on_signals
    def process(self, dt: float) -> None:
        pops = sum(signal.name == POPPED for signal in self.signals)
        if pops:
            add_score(self.world, POP_POINTS * pops, "pop")
        if drops := len(self.signals) - pops:
            add_score(self.world, drop_points(drops), "drop")
