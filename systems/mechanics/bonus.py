"""Extra points for streaks and bank shots."""

from dataclasses import dataclass

from hexpop.engine import System, mark, only_on_signals, system
from hexpop.systems import ShotResolved, add_score

STREAK_POINTS, LONGEST_PAID_STREAK = 25, 5
BANK_POINTS = 50


@dataclass(slots=True)
class Streak:
    """How many moves in a row have popped something."""

    length: int = 0


def streak_points(length: int) -> int:
    """The bonus for a pop that makes the streak this long."""
    return STREAK_POINTS * (min(length, LONGEST_PAID_STREAK) - 1)


@system("bonus")
class BonusSystem(System):
    """Rewards a pop that follows another, and a pop made off a wall."""

    listens = (ShotResolved,)

    @only_on_signals
    def process(self, dt: float) -> None:
        for _, move in self.heard(ShotResolved):
            streak = self.world.resource(Streak)
            streak.length = streak.length + 1 if move.popped else 0
            if streak.length > 1:
                add_score(self.world, streak_points(streak.length), f"Streak ×{streak.length}")
            if move.popped and move.bounces:
                add_score(self.world, BANK_POINTS, mark("Bank shot"))
