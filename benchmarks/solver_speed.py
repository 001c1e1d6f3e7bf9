"""Solve a Frozen Bubble level set on one core: python benchmarks/solver_speed.py LEVELS

Debian's package frozen-bubble-data has the set, as /usr/share/games/frozen-bubble/data/levels.
"""

import argparse
import platform
import resource
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from hexpop.scenes import Game
from hexpop.tools import import_levels, solve
from hexpop.tools.solver.compact.from_world import read_game
from hexpop.tools.solver.search.compact_space import CompactSpace
from hexpop.tools.solver.search.deadline import Deadline

GAMES_A_LEVEL = 8


def first_wins(levels: list[Path], seconds: float) -> None:
    """From the file's name to a win that a real game has confirmed."""
    times = []
    for level in levels:
        start = time.process_time()
        won = solve(level, seconds, first_win=True).verdict == "won"
        times.append(time.process_time() - start if won else float("inf"))
    print(
        f"first win: median {statistics.median(times):.3f} s of CPU, slowest {max(times):.2f} s,"
        f" the process's first {times[0]:.2f} s"
    )


def shots_a_second(levels: list[Path]) -> None:
    """Random games in which every shot on offer is simulated, with and without its estimate."""
    shots, simulating, searching = 0, 0.0, 0.0
    random, forever = Random(0), Deadline()
    for level in levels:
        with Game.load(level) as game:
            rules, start = read_game(game.world)
        space = CompactSpace(rules, start, 1, forever)
        states = []
        for _ in range(GAMES_A_LEVEL):
            state = start
            while state.status == "playing":
                states.append(state)
                best = sorted(space.children(state, None), key=lambda child: child[0])[:3]
                state = random.choice(best)[1]

        began = time.process_time()
        for state in states:
            landings = rules.landings(state, forever.check)
            for swap in (False, True):
                shots += len(list(rules.outcomes(state, swap, landings)))
        simulated = time.process_time()
        for state in states:
            list(space.children(state, None))
        simulating += simulated - began
        searching += time.process_time() - simulated
    print(
        f"shots a CPU second: {shots / simulating:,.0f} simulated,"
        f" {shots / searching:,.0f} simulated and estimated"
    )


def shortest_wins(levels: list[Path], seconds: float) -> None:
    wall, cpu = time.perf_counter(), time.process_time()
    solutions = [solve(level, seconds) for level in levels]
    won = [solution for solution in solutions if solution.verdict == "won"]
    print(
        f"at --time {seconds:g}: {len(won)} of {len(levels)} won,"
        f" in {sum(len(solution.moves) for solution in won):,} shots;"
        f" {time.process_time() - cpu:.0f} s of CPU in {time.perf_counter() - wall:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=Path, help="a Frozen Bubble level set")
    parser.add_argument("--time", type=float, default=2.0, help="seconds for each level")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    with tempfile.TemporaryDirectory() as folder:
        levels = import_levels(arguments.levels, folder).paths
        first_wins(levels, arguments.time)
        shots_a_second(levels)
        shortest_wins(levels, arguments.time)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
