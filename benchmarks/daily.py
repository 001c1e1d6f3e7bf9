"""Design and prove the daily levels: python benchmarks/daily.py [--write]

It tries the first week, and changes nothing. `--write` makes them all and replaces
levels/daily.json, which changes the levels of dates that players have stars for. A test pins it.
"""

import argparse
import itertools
import json
import statistics
import time

from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.levels import DAILY_TABLE
from hexpop.scenes import Game
from hexpop.scenes.saves.unfinished import write_moves
from hexpop.tools.generator.design import design_level
from hexpop.tools.generator.dice import Dice
from hexpop.tools.generator.options import Options
from hexpop.tools.generator.scene_text import scene_text
from hexpop.tools.generator.trials import bot_game, first_win
from hexpop.tools.solver.par import suggested_par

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
            moves, level = first_win(game, MIN_WINDOW), game.world.resource(Blueprint)
        if len(moves) not in WIN_LENGTHS:
            continue
        games = (bot_game(level, design.seed, number) for number in range(BOT_GAMES))
        bot = [played.moves for played in games if played.won]
        if len(bot) < BOT_GAMES - 1:
            continue
        usual, fewest = statistics.median_high(bot), len(moves)
        shots = max(usual, fewest) + SPARE_SHOTS
        text = scene_text(design, shots=shots, par=suggested_par(fewest, shots, usual))
        with Game.from_text(text) as game, game.restarted(moves) as proof:
            if proof.status == "won":
                return {"scene": text, "win": write_moves(moves)}
    raise AssertionError("the attempts never run out")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help=f"replace {DAILY_TABLE.name}")
    writes = parser.parse_args().write
    rows = [json.dumps(proven_level(day)) for day in range(len(WEEK) * (WEEKS if writes else 1))]
    if writes:
        DAILY_TABLE.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8", newline="\n")
    print(f"{len(rows)} levels in {time.process_time():.0f} s of CPU time")


if __name__ == "__main__":
    main()
