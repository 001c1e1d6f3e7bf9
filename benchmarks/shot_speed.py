"""Shots a second through the real systems, beside the same rules on plain sets and dicts.

Run: python benchmarks/shot_speed.py
"""

import math
import random
import sys
import time
from collections.abc import Callable

from hexpop.scenes import Game

Cell = tuple[int, int]
Shot = tuple[Cell, list[Cell], list[Cell]]

GAMES = 300
WIDTH, ROWS, REACH, HEIGHT = 8, 12, 0.82, math.sqrt(3) / 2
COLORS = ["red", "green", "blue", "yellow"]
STEPS = (
    ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
    ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)),
)
CENTERS = {
    (col, row): (col + 0.5 + row % 2 / 2, -0.5 - row * HEIGHT)
    for row in range(ROWS + 2)
    for col in range(WIDTH - row % 2)
}
AROUND = {(c, r): [(c + dc, r + dr) for dc, dr in STEPS[r % 2]] for c, r in CENTERS}


def splitmix(value: int) -> int:
    value = (value + 0x9E3779B97F4A7C15) % 2**64
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    value = (value ^ value >> 27) * 0x94D049BB133111EB % 2**64
    return value ^ value >> 31


def stop(board: dict[Cell, str], angle: float) -> tuple[float, float]:
    x, y = WIDTH / 2, CENTERS[0, ROWS + 1][1]
    dx, dy = math.sin(math.radians(90 - angle)), math.cos(math.radians(90 - angle))
    centers = [CENTERS[cell] for cell in board]
    while True:
        wall = ((WIDTH - 0.5 if dx > 0 else 0.5) - x) / dx if dx else math.inf
        length = min(wall, (-0.5 - y) / dy)
        top = y + length * dy + REACH
        for bx, by in centers:
            if by < top and abs(aside := (bx - x) * dy - (by - y) * dx) < REACH:
                along = (bx - x) * dx + (by - y) * dy
                if along > 0:
                    length = min(length, along - math.sqrt(REACH**2 - aside**2))
        x, y = x + dx * length, y + dy * length
        if length < wall:
            return x, y
        dx = -dx


def reach(starts: list[Cell], joins: Callable[[Cell], bool]) -> dict[Cell, None]:
    found: dict[Cell, None] = {}
    while starts:
        if (cell := starts.pop()) not in found:
            found[cell] = None
            starts += filter(joins, reversed(AROUND[cell]))
    return found


def play_plain(board: dict[Cell, str], seed: int, angles: list[float]) -> list[Shot]:
    def dealt(number: int) -> str:
        present = set(board.values())
        colors = [color for color in COLORS if color in present]
        return colors[splitmix(splitmix(2 * seed) + number) % len(colors)]

    def alike(cell: Cell) -> bool:
        return board.get(cell) == color

    shots: list[Shot] = []
    waiting = [dealt(0), dealt(1)]
    for number, angle in enumerate(angles):
        color, waiting = waiting[0], [waiting[1], dealt(number + 2)]
        point = stop(board, angle)
        row = round((-0.5 - point[1]) / HEIGHT)
        near = [(c, r) for r in (row - 1, row, row + 1) for c in range(WIDTH)]
        empty = [cell for cell in near if cell in CENTERS and cell not in board]
        cell = min(empty, key=lambda cell: round(math.dist(CENTERS[cell], point), 9))
        board[cell] = color
        popped, dropped = list(reach([cell], alike)), []
        if len(popped) < 3:
            popped = []
        else:
            board = {c: name for c, name in board.items() if c not in popped}
            held = reach([c for c in board if c[1] == 0], board.__contains__)
            dropped = sorted(board.keys() - held.keys(), key=lambda c: c[::-1])
            board = {c: board[c] for c in held}
        shots.append((cell, popped, dropped))
        if not board or (cell[1] >= ROWS and cell in board):
            break
        waiting = [
            c if c in board.values() else dealt(number + n) for n, c in enumerate(waiting, 1)
        ]
    return shots


def play(seed: int) -> tuple[int, float, float]:
    """One random game: its shots, and the seconds that they took both ways."""
    rng = random.Random(seed)
    rows = (" ".join(rng.choices(COLORS, k=WIDTH - row % 2)) for row in range(6))
    angles = [rng.randint(50, 1750) / 10 for _ in range(200)]
    with Game.from_text("board: |\n  " + "\n  ".join(rows), seed=seed) as game:
        board, start = dict(game.board), time.process_time()
        shots = [game.shoot(angle) for angle in angles if game.status == "playing"]
        middle = time.process_time()
        expected = play_plain(board, seed, angles)
        end = time.process_time()
    if [(shot.cell, shot.popped, shot.dropped) for shot in shots] != expected:
        sys.exit(f"the two differ in game {seed}")
    return len(shots), middle - start, end - middle


def main() -> None:
    count, real, plain = map(sum, zip(*map(play, range(GAMES)), strict=True))
    print(f"{count:,} shots, the same in both")
    print(f"Game.shoot:     {count / real:8,.0f} shots a second")
    print(f"sets and dicts: {count / plain:8,.0f} shots a second, {real / plain:.1f} times as fast")


if __name__ == "__main__":
    main()
