"""The cost of `Game.copy` and `Game.legal_moves` along a random game of each campaign level.

A copy is set against playing the game's moves again, and `legal_moves` against previewing every
angle. Run: python benchmarks/copy_speed.py
"""

import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from hexpop.scenes import Game

CAMPAIGN = Path(__file__).parent.parent / "levels" / "campaign"
LEVELS = sorted(CAMPAIGN.glob("[0-9]*.yaml"))
MOVES = 12


def milliseconds(work: Callable[[], object], repeats: int = 1) -> float:
    start = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - start) * 1000 / repeats


def copy_and_use(game: Game) -> int:
    """A copy goes into esper when it is first used."""
    with game.copy() as copy:
        return copy.score


def least_cost(work: Callable[[], object]) -> float:
    return min(milliseconds(work, 3) for _ in range(3))


def copy_costs(level: Path) -> tuple[float, float, float]:
    """Of a copy alone, of one with its first use, and of playing the moves again."""
    rng, alone, used, replayed = random.Random(1), [], [], []
    with Game.load(level) as game:
        while game.status == "playing" and len(game.moves) < MOVES:
            alone.append(least_cost(lambda: game.copy().close()))
            used.append(least_cost(lambda: copy_and_use(game)))
            replayed.append(milliseconds(lambda: game.restarted(game.moves).close()))
            game.shoot(rng.randint(50, 1750) / 10)
    return statistics.mean(alone), statistics.mean(used), statistics.mean(replayed)


def aiming_costs(level: Path) -> tuple[float, float]:
    """Of previewing every angle once, and of a call of `legal_moves`."""
    rng, costs = random.Random(1), []
    with Game.load(level) as game:
        previews = milliseconds(lambda: [game.preview(tenths / 10) for tenths in range(50, 1751)])
        while game.status == "playing" and len(game.moves) < MOVES:
            costs.append(milliseconds(game.legal_moves))
            game.play(rng.choice(game.legal_moves()))
    return previews, statistics.mean(costs)


def main() -> None:
    alone, used, replayed = map(statistics.mean, zip(*map(copy_costs, LEVELS), strict=True))
    for name, cost in (("copy", alone), ("copy and first use", used)):
        print(f"{name}: {cost:.2f} ms, {replayed / cost:.0f} times as fast as playing again")
    previews, moves = map(statistics.mean, zip(*map(aiming_costs, LEVELS), strict=True))
    print(f"legal_moves: {moves:.2f} ms, {previews / moves:.1f} times as fast as 1,701 previews")


if __name__ == "__main__":
    main()
