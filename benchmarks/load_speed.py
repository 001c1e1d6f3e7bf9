"""CPU time to load a level, by size; and the time and memory that it takes to refuse a bad one.

Run: python benchmarks/load_speed.py
"""

import contextlib
import statistics
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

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


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        path = Path("level.yaml")
        path.write_text(starter_level(path))
        normal = statistics.median(load(path)[0] for _ in range(50))
        print(f"a normal level: {normal * 1000:.1f} ms (target: 10)")
        for side in (32, 64, 128, 256):
            path.write_text(square(side))
            seconds = load(path)[0]
            print(f"{side} by {side}: {seconds:.3f} s, {seconds / side**2 * 1e6:.0f} µs a cell")
        passed = normal <= 0.010
        for name, files in REFUSED.items():
            for file, text in files.items():
                Path(file).write_text(text)
            seconds, cause = load(path)
            tracemalloc.start()
            load(path)
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            print(f"{name:24}{seconds:6.2f} s{peak:6.1f} MB  {cause or 'NOT REFUSED'}", flush=True)
            passed &= bool(cause) and seconds <= 1.5
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
