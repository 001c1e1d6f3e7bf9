"""Generates levels, and rates each again by other games: on its own seed, and on other seeds.

Run: python benchmarks/generated_levels.py [--levels N] [--difficulty NAME] [--mechanic NAME]
"""

import argparse
import statistics
import time

from hexpop.scenes import Game
from hexpop.tools import generate, rate
from hexpop.tools.generator.options import WIN_RATES


def win_rate(text: str, games: int, seed: int | None = None) -> float:
    with Game.from_text(text, seed=seed) as game:
        return rate(game, games, time=3600, seed=seed or 0).win_rate


def spread(rates: list[float]) -> str:
    return f"{statistics.mean(rates):.0%} ({min(rates):.0%} to {max(rates):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=3)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--difficulty", choices=WIN_RATES, action="append")
    parser.add_argument("--mechanic", action="append", default=[])
    options = parser.parse_args()
    for difficulty in options.difficulty or WIN_RATES:
        on_target, seconds, rating_seconds, own, others = 0, [], 0.0, [], []
        for seed in range(1, options.levels + 1):
            start = time.process_time()
            level = generate(seed, difficulty=difficulty, mechanics=options.mechanic)
            seconds.append(time.process_time() - start)
            on_target += level.on_target
            own.append(win_rate(level.text, options.games))
            rating_seconds += time.process_time() - start - seconds[-1]
            fresh = range(10_000, 10_000 + options.games)
            others.append(statistics.mean(win_rate(level.text, 1, deal) for deal in fresh))
        print(
            f"{difficulty:6} {on_target} of {options.levels} on target; own seed {spread(own)};"
            f" other seeds {spread(others)};"
            f" CPU {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s;"
            f" {sum(seconds) / rating_seconds:.1f} times rating it by {options.games} games",
            flush=True,
        )


if __name__ == "__main__":
    main()
