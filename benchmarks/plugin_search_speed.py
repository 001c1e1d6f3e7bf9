"""How fast levels with a plugin are searched, against the hexpop of another Python.

Run: python benchmarks/plugin_search_speed.py OTHER_PYTHON

Both run this script, which uses only released names. Times are CPU seconds in a new process.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from hexpop.engine import load_plugin
from hexpop.scenes import Game
from hexpop.tools import solve

TARGET = 5
RUNS = 2
WIND = Path(__file__).resolve().parents[1] / "examples" / "wind"
# The plugin's component and action, without the system that bends the shots.
STRAIGHT = "wind: 4\nconnections: [{signal: shot_resolved, action: turn_wind}]\n"
FIVE_ROWS = """board: |
  R R B B G G Y Y
   R B B G G Y Y
  G G Y Y R R B B
   G Y Y R R B B
  B B R R Y Y G G
"""
THREE_PAIRS = "rules: {swap: false}\nqueue: [blue, red, green]\nboard: R R . G G . B B\n"


def cases() -> dict[str, tuple[str, bool]]:
    """Each case's level, and whether the search stops at its first win."""
    return {
        "wind, first win": ((WIND / "level.yaml").read_text(encoding="utf-8"), True),
        "straight, first win": (STRAIGHT + FIVE_ROWS, True),
        "straight, whole search": (STRAIGHT + THREE_PAIRS, False),
    }


def measure(case: str) -> tuple[float, int]:
    """The time that a case takes, and the length of its win."""
    load_plugin(WIND / "wind.py")
    text, first_win = cases()[case]
    with Game.from_text(text) as game:
        start = time.process_time()
        solution = solve(game, 600, first_win=first_win)
        seconds = time.process_time() - start
    if solution.verdict != "won":
        sys.exit(f"{case}: {solution.reason}")
    return seconds, len(solution.moves)


def measure_with(python: str, case: str) -> tuple[float, int]:
    command = [python, __file__, "--measure", case]
    return min(tuple(json.loads(subprocess.check_output(command))) for _ in range(RUNS))


def main(other_python: str) -> int:
    ratios = []
    for case in cases():
        theirs, their_moves = measure_with(other_python, case)
        ours, our_moves = measure_with(sys.executable, case)
        ratios.append(theirs / ours)
        print(
            f"{case}: {ours:.3f} s ({our_moves} moves) against {theirs:.3f} s"
            f" ({their_moves} moves), {ratios[-1]:.1f} times as fast",
            flush=True,
        )
    return 0 if min(ratios) >= TARGET else 1


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--measure", name]:
            print(json.dumps(measure(name)))
        case [python]:
            sys.exit(main(python))
        case _:
            sys.exit(__doc__)
