"""Design and prove the daily levels, and write levels/daily.json: python benchmarks/daily.py

It is bounded by work, not by the clock. The table is shipped, so that a later generator changes
nobody's level of the day.
"""

import itertools
import json
import statistics
import time
from pathlib import Path

from hexpop.scenes import Game, Move
from hexpop.tools.generator.design import design_level
from hexpop.tools.generator.dice import Dice
from hexpop.tools.generator.options import Options
from hexpop.tools.generator.scene_text import scene_text
from hexpop.tools.generator.trials import bot_games, wins
from hexpop.tools.solver.par import suggested_par

TABLE = Path(__file__).parent.parent / "levels" / "daily.json"
WEEKS = 52
# From Monday: the day's mechanics, and its number of colours.
WEEK = [
    ([], 4),
    (["bomb"], 4),
    (["ice"], 4),
    (["rainbow"], 5),
    (["stone"], 4),
    (["star"], 5),
    (["bomb", "ice", "stone"], 5),
]
WIDTH, HEIGHT, EASE = 11, 8, 3
MIN_WINDOW = 1.0
WIN_LENGTHS = range(7, 21)
BOT_GAMES, SPARE_SHOTS = 8, 3


def proven_level(day: int) -> dict[str, str]:
    mechanics, colors = WEEK[day % len(WEEK)]
    options = Options(day, WIDTH, HEIGHT, colors, frozenset(mechanics), "medium")
    for attempt in itertools.count():
        design = design_level(Dice(day, attempt), options, EASE)
        with Game.from_text(scene_text(design)) as game:
            line = next(wins(game, MIN_WINDOW), None)
            if line is None or len(line.moves) not in WIN_LENGTHS:
                continue
            bot = [played.moves for played in bot_games(game, range(BOT_GAMES)) if played.won]
        if len(bot) < BOT_GAMES - 1:
            continue
        usual, fewest = statistics.median_high(bot), len(line.moves)
        shots = max(usual, fewest) + SPARE_SHOTS
        text = scene_text(design, shots=shots, par=suggested_par(fewest, shots, usual))
        with Game.from_text(text) as game, game.restarted(line.moves) as proof:
            if proof.status == "won":
                return {"scene": text, "win": " ".join(map(spelt, line.moves))}
    raise AssertionError("the attempts never run out")


def spelt(move: Move) -> str:
    return f"{'s' * move.swap}{move.angle:g}"


def main() -> None:
    rows = [json.dumps(proven_level(day)) for day in range(WEEKS * len(WEEK))]
    TABLE.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8", newline="\n")
    print(f"{len(rows)} levels in {time.process_time():.0f} s of CPU time")


if __name__ == "__main__":
    main()
