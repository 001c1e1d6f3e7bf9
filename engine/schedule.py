"""The base of every system, and the schedule that runs systems in order."""

from __future__ import annotations

import inspect
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

import esper

from .components import Cell
from .copying import Memo, clone_attributes
from .signals import Signal, Signals

if TYPE_CHECKING:
    from .world import World

Process = TypeVar("Process", bound=Callable[..., None])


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
    # True for a system that moves every node by its `Velocity`. `motion` then leaves that to it.
    moves_velocity: ClassVar[bool] = False
    world: World
    signals: Sequence[Signal] = ()

    def ready(self) -> None:
        """Called once, when the system joins a world whose nodes are all there."""

    def check(self) -> Iterable[Fault]:
        """What this system finds wrong with a freshly loaded scene."""
        return ()

    def process(self, dt: float) -> None:
        """Advance by `dt` seconds."""


def only_on_signals(process: Process) -> Process:
    """Decorates a system's `process`, which is then left out of ticks that bring it no signal."""
    vars(process)["only_on_signals"] = True
    return process


class ProcessorSystem(System):
    """Runs a plain `esper.Processor`. Its `process` gets `dt` only if it has room for it."""

    def __init__(self, processor: esper.Processor) -> None:
        self.processor = processor
        self._takes_dt = bool(inspect.signature(processor.process).parameters)

    def process(self, dt: float) -> None:
        self.processor.process(*[dt] * self._takes_dt)


def class_of(system: System) -> type:
    """The class that was added to the world, and that a scene may have a name for."""
    return type(system.processor if isinstance(system, ProcessorSystem) else system)


class Schedule:
    """Runs systems in the order added. `esper.process` could not deliver signals between them."""

    def __init__(self, signals: Signals) -> None:
        self.systems: list[System] = []
        # Seconds spent in each system, summed while this is not None.
        self.timings: dict[str, float] | None = None
        self._signals = signals
        # The number of each system that has a `process`, and whether it runs on every tick.
        self._working: dict[int, bool] = {}

    def add(self, system: System) -> None:
        number = len(self.systems)
        self.systems.append(system)
        if getattr(system.process, "__func__", None) is not System.process:
            every_tick = not hasattr(system.process, "only_on_signals")
            # A new table, since a system may add another while the old one is being gone through.
            self._working = self._working | {number: every_tick}
            self._signals.subscribe(number, system.listens)

    def run(self, dt: float, paused: bool, after_each: Callable[[], None] | None) -> None:
        signals, systems, timings = self._signals, self.systems, self.timings
        pending, inboxes = signals.pending, signals.inboxes
        if pending:
            signals.deliver()
        for number, every_tick in self._working.items():
            has_signals = number in inboxes
            if not (has_signals or every_tick):
                continue
            system = systems[number]
            if paused and not system.runs_while_paused:
                continue
            if has_signals:
                system.signals = inboxes.pop(number)
            if timings is None:
                system.process(dt)
            else:
                name, start = class_of(system).__name__, time.perf_counter()
                system.process(dt)
                timings[name] = timings.get(name, 0.0) + time.perf_counter() - start
            if has_signals:
                system.signals = ()
            if after_each is not None:
                after_each()
            if pending:
                signals.deliver()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"timings": None}

    def __deepcopy__(self, memo: Memo) -> Self:
        return clone_attributes(self, memo, ("_working",), timings=None)
