"""CPU time to load a level, by size; and the time and memory that it takes to refuse a bad one.

It fails if a bad one is not refused. Run: python benchmarks/load_speed.py
"""

import contextlib
import statistics
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from ruamel.yaml import YAML

from hexpop.engine import SceneError
from hexpop.scenes import Game
from hexpop.tools.starter import starter_level

BOARD = "board: R R B\n"
Files = dict[str, str]


def square(side: int, token: str = "R") -> str:
    return "rules: {rows: 300}\nboard: |\n" + f"  {token * side}\n" * side


def chain(link: str, last: str, length: int = 8) -> Files:
    """A level, then files that each use the next ten times."""
    files = {f"{length}.yaml": last, "level.yaml": BOARD + "nodes: {A: {instance: ./0.yaml}}"}
    for depth in range(length):
        head, _, line = link.replace("NEXT", f"./{depth + 1}.yaml").rpartition("\n")
        files[f"{depth}.yaml"] = "\n".join([head, *(line.replace("#", str(n)) for n in range(10))])
    return files


def level(text: str) -> Files:
    return {"level.yaml": text}


ALIASES = "".join(f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
WIRED = "legend: {K: {connections: [" + "{signal: won, action: win}, " * 3 + "]}}\n"
REFUSED = {
    "over 1 MB": level(BOARD + "#" * 1_000_000),
    "nesting": level("a: " + "[" * 100_000),
    "tokens": level("a: [" + "1, " * 300_000 + "]"),
    "keys": level("".join(f"key{n}: 1\n" for n in range(70_000))),
    "a wide board": level("board: |\n  " + "R " * 490_000),
    "a tall board": level("board: |\n" + "  R\n" * 240_000),
    "a board of 257 by 257": level(square(257)),
    "a queue": level(BOARD + "queue: " + "RG " * 300_000),
    "aliases": level(f"{BOARD}params:\n  a0: &a0 [1]\n{ALIASES}"),
    "instances": chain("children:\n  N#: {instance: NEXT}", "color: red"),
    "parameters": chain(
        "params: {p: 0}\nchildren:\n  N#: {instance: NEXT, with: {p: [$p, #]}}", "params: {p: 0}"
    ),
    "spawns": chain("connections:\n  - {signal: won, action: spawn, with: NEXT}", "color: red"),
    "a legend's children": level("legend: {K: {children: {A: red, B: red}}}\n" + square(256, "K")),
    "a legend's connections": level(WIRED + square(256, "K")),
}


def load(path: Path) -> tuple[float, str]:
    """Seconds of CPU, and the last fault if there is one."""
    start = time.process_time()
    try:
        with Game.load(path):
            return time.process_time() - start, ""
    except SceneError as error:
        return time.process_time() - start, error.problems[-1].message


def parse(path: Path) -> float:
    """Seconds of CPU for reading the YAML alone."""
    start = time.process_time()
    YAML(typ="safe", pure=True).load(path)
    return time.process_time() - start


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        path = Path("level.yaml")
        path.write_text(starter_level(path))
        turns = [(load(path)[0], parse(path)) for _ in range(50)]
        normal, bare = map(statistics.median, zip(*turns, strict=True))
        print(f"a normal level: {normal * 1000:.1f} ms, {normal / bare:.1f} times parsing its YAML")
        sizes = {}
        for side in (32, 64, 128, 256):
            path.write_text(square(side))
            sizes[side] = load(path)[0]
            each, first = sizes[side] / side**2, sizes[32] / 32**2
            print(
                f"{side} by {side}: {each * 1e6:.0f} µs a cell, {each / first:.2f} times the first"
            )
        print(f"to refuse, and that against the {sizes[256]:.2f} s of loading 256 by 256:")
        passed = True
        for name, files in REFUSED.items():
            for file, text in files.items():
                Path(file).write_text(text)
            seconds, cause = load(path)
            tracemalloc.start()
            load(path)
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            costs = f"{seconds:6.2f} s{seconds / sizes[256]:6.2f}×{peak:6.1f} MB"
            print(f"{name:24}{costs}  {cause or 'NOT REFUSED'}", flush=True)
            passed &= bool(cause)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
