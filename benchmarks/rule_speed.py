"""The CPU time of a move on a level with a few rules, against the same move without them.

Run: python benchmarks/rule_speed.py
"""

import random
import time

from hexpop.scenes import Game

GAMES = 100
WIDTH, ROWS = 8, 6

# A piece stands in the middle of the board. The plain level has it too, without its rules.
BOSS = "{signal: settled, when: popped & around(here), do: [let: {hp: hp - 1}]}"
WHEEL = "{signal: settled, do: [spin: {center: here}]}"
FUSE = """{signal: settled, do: [let: {fuse: fuse - 1}]},
  {signal: settled, when: fuse == 0, do: [lose: The bomb went off]}"""
COMBO = """{signal: settled, do: [let: {combo: combo + 1 if popped else 0}]},
  {signal: settled, when: combo == 3, do: [add_score: 100, let: {combo: 0}]}"""
INK = """{signal: settled, when: not popped,
  do: [place: {cells: pick(around(group('ink')) & colored() - row(0)), piece: I}]}"""
MECHANICS = {
    "a boss": [BOSS],
    "a countdown": [FUSE],
    "a combo": [COMBO],
    "spreading ink": [INK],
    "a wheel": [WHEEL],
    "a boss, a countdown and a combo": [BOSS, FUSE, COMBO],
    "a boss, ink and a wheel": [BOSS, INK, WHEEL],
}
LEVEL = """
vars: {{hp: 99, fuse: 99, combo: 0}}
legend:
  I: {{instance: stone, groups: ink}}
  K: {{instance: anchor, groups: ink, connections: [{connections}]}}
board: |
  {board}
"""


def random_board(rng: random.Random) -> str:
    rows = [rng.choices("RGBY", k=WIDTH - row % 2) for row in range(ROWS)]
    rows[ROWS - 2][WIDTH // 2] = "K"
    return "\n  ".join(map(" ".join, rows))


def play(connections: list[str], seed: int) -> tuple[int, float]:
    """One random game: its moves, and the seconds that they took."""
    rng = random.Random(seed)
    text = LEVEL.format(connections=", ".join(connections), board=random_board(rng))
    angles = [rng.randint(200, 1600) / 10 for _ in range(50)]
    with Game.from_text(text, seed=seed) as game:
        start = time.process_time()
        shots = [game.shoot(angle) for angle in angles if game.status == "playing"]
        return len(shots), time.process_time() - start


def main() -> None:
    levels = {"no rules": [], **MECHANICS}
    moves, seconds = dict.fromkeys(levels, 0), dict.fromkeys(levels, 0.0)
    for seed in range(GAMES):
        # Game by game in turn, so that a busy moment of the machine slows all alike.
        for name, connections in levels.items():
            count, took = play(connections, seed)
            moves[name] += count
            seconds[name] += took
    costs = {name: seconds[name] / moves[name] for name in levels}
    for name, cost in costs.items():
        ratio = cost / costs["no rules"]
        print(f"{name:32}{moves[name]:6,} moves {cost * 1e6:5.0f} µs each {ratio:5.2f} times")


if __name__ == "__main__":
    main()
