"""The CPU time of searching a level that has a plugin, against the same board with none.

A plugin's level is searched on real games, and the plain one on the compact model.
Run: python benchmarks/plugin_search_speed.py
"""

import sys
import time
from pathlib import Path

from hexpop.engine import load_plugin
from hexpop.scenes import Game
from hexpop.tools import solve

RUNS = 3
WIND = Path(__file__).resolve().parents[1] / "examples" / "wind" / "wind.py"
STRAIGHT = "wind: 4\nconnections: [{signal: shot_resolved, action: turn_wind}]\n"
BENT = STRAIGHT + "systems: {add: [{name: wind, before: physics}]}\n"
FIVE_ROWS = """board: |
  R R B B G G Y Y
   R B B G G Y Y
  G G Y Y R R B B
   G Y Y R R B B
  B B R R Y Y G G
"""
THREE_PAIRS = "rules: {swap: false}\nqueue: [blue, red, green]\nboard: R R . G G . B B\n"
# Each one's use of the plugin, its board, and whether the search stops at its first win.
CASES = {
    "bent shots, first win": (BENT, FIVE_ROWS, True),
    "straight shots, first win": (STRAIGHT, FIVE_ROWS, True),
    "straight shots, whole search": (STRAIGHT, THREE_PAIRS, False),
}


def seconds_to_solve(text: str, first_win: bool) -> float:
    with Game.from_text(text) as game:
        start = time.process_time()
        solution = solve(game, 60, first_win=first_win)
        seconds = time.process_time() - start
    if solution.verdict != "won":
        sys.exit(f"{solution.reason}:\n{text}")
    return seconds


def main() -> None:
    load_plugin(WIND)
    for name, (plugin, board, first_win) in CASES.items():
        # The best of several, since the first also fills the tables of angles.
        plain, ours = (
            min(seconds_to_solve(text, first_win) for _ in range(RUNS))
            for text in (board, plugin + board)
        )
        ratio = f"{ours / plain:.0f} times the plain level's {plain * 1000:.1f} ms"
        print(f"{name:29} {ours:.3f} s, {ratio}", flush=True)


if __name__ == "__main__":
    main()
