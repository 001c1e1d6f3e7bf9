"""Solve levels on one core: python benchmarks/solver_speed.py [LEVELS]

By default they are those of the campaign that the compact model can play. LEVELS is a Frozen Bubble
level set: Debian's package frozen-bubble-data has /usr/share/games/frozen-bubble/data/levels.
"""

import argparse
import platform
import resource
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from hexpop.engine.project.project import load_project
from hexpop.levels import CAMPAIGN
from hexpop.scenes import Game
from hexpop.tools import import_levels, solve
from hexpop.tools.solver.compact.from_world import is_modelled, read_game
from hexpop.tools.solver.search.compact_space import CompactSpace
from hexpop.tools.solver.search.deadline import Deadline

GAMES_A_LEVEL = 8


def is_compact(level: Path) -> bool:
    with Game.load(level) as game:
        return is_modelled(game.world)


def real_shots_a_second(levels: list[Path]) -> float:
    """The baseline: a random game of each level, through the real systems."""
    shots, seconds, random = 0, 0.0, Random(0)
    for level in levels:
        with Game.load(level) as game:
            start = time.process_time()
            while game.status == "playing" and len(game.moves) < 50:
                game.shoot(random.randint(50, 1750) / 10)
            shots, seconds = shots + len(game.moves), seconds + time.process_time() - start
    return shots / seconds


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
    real = real_shots_a_second(levels)
    for name, seconds in (("simulated", simulating), ("simulated and estimated", searching)):
        rate = shots / seconds
        print(f"{rate:,.0f} shots a CPU second {name}, {rate / real:.0f} times `Game.shoot`")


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
    parser.add_argument("levels", type=Path, nargs="?", help="a Frozen Bubble level set")
    parser.add_argument("--time", type=float, default=0.5, help="seconds for each level")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    with tempfile.TemporaryDirectory() as folder:
        if arguments.levels:
            levels = import_levels(arguments.levels, folder).paths
        else:
            levels = list(filter(is_compact, load_project(CAMPAIGN).levels))
        first_wins(levels, arguments.time)
        shots_a_second(levels)
        shortest_wins(levels, arguments.time)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
