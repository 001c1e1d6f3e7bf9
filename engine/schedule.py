"""The base of every system, and the schedule that runs systems in order."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import esper

from .components import Cell
from .signals import Signal, Signals

if TYPE_CHECKING:
    from .world import World


@dataclass(slots=True, frozen=True)
class Fault:
    """Something wrong with a scene, at a cell of its picture or at a key such as `rules.goal`."""

    message: str
    at: Cell | str = ""
    warning: bool = False


class System(esper.Processor):
    """An esper processor that knows its world and gets the signals named in `listens`.

    During `process`, `self.signals` holds those emitted since the system last ran, in order.
    """

    listens: ClassVar[tuple[str, ...]] = ()
    runs_while_paused: ClassVar[bool] = False
    world: World
    signals: Sequence[Signal] = ()

    def ready(self) -> None:
        """Called once, when the system joins a world whose nodes are all there."""

    def check(self) -> Iterable[Fault]:
        """What this system finds wrong with a freshly loaded scene."""
        return ()

    def process(self, dt: float) -> None:
        """Advance by `dt` seconds."""


class Schedule:
    """Runs systems in the order added. `esper.process` has no room for signals between them."""

    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self._entries: list[tuple[System, list[Signal]]] = []
        # Seconds spent in each system, summed while this is not None.
        self.timings: dict[str, float] | None = None

    def __iter__(self) -> Iterator[System]:
        return (system for system, _ in self._entries)

    def add(self, system: System) -> None:
        inbox: list[Signal] = []
        self._entries.append((system, inbox))
        for name in system.listens:
            self._signals.connect(name, inbox.append)

    def run(self, dt: float, paused: bool) -> None:
        pending, deliver, timings = self._signals.pending, self._signals.deliver, self.timings
        if pending:
            deliver()
        for system, inbox in self._entries:
            if paused and not system.runs_while_paused:
                continue
            if inbox:
                system.signals = inbox.copy()
                inbox.clear()
            elif system.signals:
                system.signals = ()
            if timings is None:
                system.process(dt)
            else:
                name, start = type(system).__name__, time.perf_counter()
                system.process(dt)
                timings[name] = timings.get(name, 0.0) + time.perf_counter() - start
            if pending:
                deliver()
