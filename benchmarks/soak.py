"""A bot plays random levels with every mechanic, and checks the invariants after each shot.

One level in four has chains. Run: python benchmarks/soak.py [SHOTS]
"""

import random
import sys
import time
from collections import Counter

from hexpop.scenes import Game
from hexpop.tools.invariants import play_checked, random_level, random_move


def main(wanted: int) -> None:
    shots, results, start = 0, Counter[str](), time.process_time()
    while shots < wanted:
        rng = random.Random(results.total())
        level = random_level(rng, chains=results.total() % 4 == 3)
        with Game.from_text(level) as game:
            try:
                while game.status == "playing" and len(game.moves) < 500:
                    play_checked(game, random_move(rng))
            except AssertionError as error:
                sys.exit(f"{error}, in game {results.total()}:\n{level}{game.moves}")
            shots += len(game.moves)
            results[game.status] += 1
    print(f"{shots:,} shots broke no invariant, in {time.process_time() - start:.0f} s of CPU")
    print(", ".join(f"{count:,} games {status}" for status, count in results.items()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
