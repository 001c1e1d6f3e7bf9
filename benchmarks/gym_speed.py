"""The CPU time of `BubbleEnv.step`, against `Game.play` of the same moves.

Run: python benchmarks/gym_speed.py [LEVEL...]
"""

import random
import sys
import time

from hexpop.scenes import Game
from hexpop.tools.gym import BubbleEnv

LEVELS = ["01-first-pop", "48-crown", "55-two-flasks", "endless", "click-pop"]
EPISODES = 60


def compare(level: str) -> None:
    steps, stepping, playing, env = 0, 0.0, 0.0, BubbleEnv(level)
    for seed in range(EPISODES):
        rng = random.Random(seed)
        env.reset(seed=seed)
        with Game.load(level, seed=seed) as game:
            while game.status == "playing":
                if env.moves[0].cell:
                    with game.copy() as other:  # So that neither side's caches are warmed.
                        action = env.moves.index(rng.choice(other.legal_moves()))
                else:
                    action = rng.randrange(len(env.moves))
                # Whichever goes second finds the shared caches warm, so they take turns.
                for is_step in (steps % 2, not steps % 2):
                    start = time.process_time()
                    if is_step:
                        env.step(action)
                        stepping += time.process_time() - start
                    else:
                        game.play(env.moves[action])
                        playing += time.process_time() - start
                steps += 1
    env.close()
    ratio = stepping / playing
    print(f"{level:16} {1e6 * stepping / steps:5.0f} µs a step, {ratio:.2f} times a move")


if __name__ == "__main__":
    for name in sys.argv[1:] or LEVELS:
        compare(name)
