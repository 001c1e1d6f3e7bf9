"""Time the hex toolkit beside hexutil, in one run: python benchmarks/hex_speed.py"""

import platform
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from timeit import Timer
from typing import Any, NamedTuple

import hexutil  # type: ignore[import-untyped]

from hexpop.engine.hex import Hex, find_path, rectangle

SIDE = 100
WALL_SHARE = 0.25
MAPS = 5
ROUNDS = 25
CELLS = rectangle(SIDE, SIDE)


class Race(NamedTuple):
    name: str
    ours: Callable[[], object]
    theirs: Callable[[], object]
    calls: int


def to_hexutil(cell: Hex) -> Any:
    return hexutil.Hex(*cell.to_doubled())


def path_races() -> Iterator[Race]:
    """Yield a race from corner to corner for each seed whose map has a way through."""
    start, goal = CELLS[0], CELLS[-1]
    for seed in count():
        dice = random.Random(seed)
        floor = [cell for cell in CELLS if dice.random() >= WALL_SHARE or cell in (start, goal)]
        # Each library gets its fastest callback: a built-in method of a dict or a set.
        ours = partial(find_path, start, goal, dict.fromkeys(floor, 1).get)
        passable = set(map(to_hexutil, floor)).__contains__
        theirs = partial(to_hexutil(start).find_path, to_hexutil(goal), passable)
        route = ours()
        if route is not None:
            assert len(route) == len(theirs()) - 1, "both must find a shortest path"
            yield Race(f"find_path, seed {seed}", ours, theirs, 1)


def cell_races() -> Iterator[Race]:
    """Yield races of single calls, made on every cell of the map."""
    middle = CELLS[len(CELLS) // 2 + SIDE // 2]
    peers, peer_middle = list(map(to_hexutil, CELLS)), to_hexutil(middle)
    yield Race(
        "neighbors",
        lambda: sum(len(cell.neighbors()) for cell in CELLS),
        lambda: sum(len(cell.neighbours()) for cell in peers),
        len(CELLS),
    )
    yield Race(
        "distance",
        lambda: sum(map(middle.distance, CELLS)),
        lambda: sum(map(peer_middle.distance, peers)),
        len(CELLS),
    )


def best_microseconds(race: Race) -> tuple[float, float]:
    """Return each side's best CPU time for a call. They take turns, so both meet the same load."""
    timers = [Timer(run, timer=time.process_time) for run in (race.ours, race.theirs)]
    rounds = [[timer.timeit(1) for timer in timers] for _ in range(ROUNDS)]
    ours, theirs = (min(times) * 1e6 / race.calls for times in zip(*rounds, strict=True))
    return ours, theirs


def main() -> None:
    print(f"Python {platform.python_version()}, best of {ROUNDS}, CPU time for one call")
    print(f"{'':20}{'hexpop µs':>12}{'hexutil µs':>12}{'speed-up':>10}")
    for race in [*islice(path_races(), MAPS), *cell_races()]:
        ours, theirs = best_microseconds(race)
        print(f"{race.name:20}{ours:12.2f}{theirs:12.2f}{theirs / ours:9.1f}×")


if __name__ == "__main__":
    main()
