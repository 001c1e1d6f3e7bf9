"""Plays the computer's difficulties against each other in versus, each at its own pace.

Unequal pairs play each seed twice, with the sides swapped. It fails if a round does not end.
By default it jumps from the end of one move to the end of the next. `--in-time` runs every tick
as a window does, which is slower, and also gives the cost of a frame.
"""

import argparse
import math
import statistics
import sys
import time
from itertools import pairwise

from hexpop.scenes import Move, Versus
from hexpop.scenes.versus.difficulty import SKILLS, Difficulty, thinking_time
from hexpop.systems import Rules
from hexpop.systems.physics import SHOT_SPEED

Pair = tuple[Difficulty, Difficulty]

PAIRS: list[Pair] = [
    ("hard", "medium"),
    ("medium", "easy"),
    ("hard", "easy"),
    ("easy", "easy"),
    ("medium", "medium"),
    ("hard", "hard"),
]
FRAME = 1 / 60
LONGEST_ROUND = 4 * 3600.0


def plan(duel: Versus, side: int, difficulty: Difficulty) -> tuple[float, Move]:
    """The seconds of thinking, turning and flying that a side's next move takes, and the move."""
    game, skill = duel.games[side], SKILLS[difficulty]
    move = duel.bot_move(side, difficulty)
    turn = abs(move.angle - (game.moves[-1].angle if game.moves else 90))
    flight = sum(math.dist(*leg) for leg in pairwise(game.preview(move.angle).path))
    thinking = thinking_time(skill, duel.seed, side, len(game.moves))
    return thinking + turn / skill.degrees_a_second + flight / SHOT_SPEED, move


def play_by_events(duel: Versus, pair: Pair) -> float:
    """Returns the round's length in seconds."""
    now, plans = 0.0, [plan(duel, side, difficulty) for side, difficulty in enumerate(pair)]
    while duel.winner is None and now < LONGEST_ROUND:
        side = int(plans[1][0] < plans[0][0])
        now, move = plans[side]
        popped = len(duel.play(side, move).popped)
        if duel.winner is None:
            seconds, move = plan(duel, side, pair[side])
            popping = popped * duel.games[side].world.resource(Rules).pop_delay
            plans[side] = now + popping + seconds, move
    return now


def play_in_time(duel: Versus, pair: Pair, frame_costs: list[float]) -> float:
    for side, difficulty in enumerate(pair):
        duel.set_bot(side, difficulty)
    now = 0.0
    while duel.winner is None and now < LONGEST_ROUND:
        start = time.thread_time()
        duel.update(FRAME)
        frame_costs.append(time.thread_time() - start)
        now += FRAME
    return now


def compare(level: str, pair: Pair, rounds: int, frame_costs: list[float] | None) -> bool:
    """Print a pair's line. Returns whether all its rounds ended."""
    are_equals, wins, lengths, unfinished = pair[0] == pair[1], 0, [], 0
    for number in range(rounds):
        # Swapping equals would play the same round again, so they get a new seed each time.
        seed, side = (number, 0) if are_equals else divmod(number, 2)
        seated = pair[::-1] if side else pair
        with Versus.load(level, seed=seed) as duel:
            if frame_costs is None:
                lengths.append(play_by_events(duel, seated))
            else:
                lengths.append(play_in_time(duel, seated, frame_costs))
            wins += duel.winner == side
            unfinished += duel.winner is None
    winner = "side 0" if are_equals else pair[0]
    print(
        f"{pair[0]:6} v {pair[1]:6}  {winner:6} wins {wins} of {rounds};"
        f" a round lasts {statistics.median(lengths):.0f} s, at most {max(lengths):.0f} s;"
        f" {unfinished} unfinished",
        flush=True,
    )
    return not unfinished


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="versus")
    parser.add_argument("--rounds", type=int, default=20, help="for each pair")
    pairs = {"-".join(pair): pair for pair in PAIRS}
    parser.add_argument("--pair", choices=pairs, action="append", help="all by default")
    parser.add_argument("--in-time", action="store_true")
    options = parser.parse_args()
    costs: list[float] | None = [] if options.in_time else None
    ended = [compare(options.level, pairs[n], options.rounds, costs) for n in options.pair or pairs]
    if costs:
        cuts = [1000 * cut for cut in statistics.quantiles(costs, n=1000)]
        print(
            f"CPU for a frame, without drawing: median {cuts[499]:.2f} ms, 99% {cuts[989]:.2f} ms,"
            f" 99.9% {cuts[998]:.2f} ms, worst {1000 * max(costs):.1f} ms"
        )
    return 0 if all(ended) else 1


if __name__ == "__main__":
    sys.exit(main())
