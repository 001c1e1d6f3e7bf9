"""Proves and rates many levels, one on each core."""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import HexpopError
from ..jobs import Job
from .par import fitted_to_win
from .rating import Rating, rate
from .solving import Solution, solve

_POLL_SECONDS = 0.02


class Proof(NamedTuple):
    """The result for one level. `rating` is None unless the level was won."""

    solution: Solution
    rating: Rating | None


def prove(level: Path, seconds: float, min_window: float) -> Proof:
    solution = solve(level, seconds, min_window=min_window)
    if solution.verdict != "won":
        return Proof(solution, None)
    return Proof(solution, fitted_to_win(rate(level, time=seconds), solution))


def prove_all(
    levels: Sequence[Path], seconds: float, min_window: float
) -> Iterator[tuple[Path, Proof]]:
    """Yield each level with its result as it finishes. Closing the iterator ends the processes."""
    waiting = list(reversed(levels))
    running: dict[Path, Job[Proof]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < _cores():
                level = waiting.pop()
                running[level] = Job(prove, level, seconds, min_window)
            time.sleep(_POLL_SECONDS)
            for level in [level for level, job in running.items() if job.done]:
                try:
                    proof = running.pop(level).result()
                except HexpopError as error:
                    proof = Proof(Solution("unknown", reason=str(error)), None)
                yield level, proof
    finally:
        for job in running.values():
            job.cancel()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
