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
from .registry import is_users_code
from .signals import Signal, Signals
from .signatures import require_parameters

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
    """Decorates a system's `process`, which is then left out of ticks that bring it no signal.

    A subclass that overrides `process` runs on every tick again, and may call this one then.
    """
    vars(process)["only_on_signals"] = True
    return process


class ProcessorSystem(System):
    """Runs a plain `esper.Processor`. Its `process` gets `dt` only if it has room for it."""

    def __init__(self, processor: esper.Processor) -> None:
        self.processor = processor
        self._takes_dt = bool(inspect.signature(processor.process).parameters)

    def process(self, dt: float) -> None:
        self.processor.process(*[dt] * self._takes_dt)


def as_system(given: esper.Processor) -> System:
    """What the schedule runs for a processor. Raises an error now if that could never run."""
    if isinstance(given, type) and issubclass(given, esper.Processor):
        raise TypeError(f"give a system, not its class: {given.__name__}()")
    if not hasattr(given, "process"):
        raise TypeError(f"a system is an object such as MatchSystem(), not {given!r}")
    if not isinstance(given, System):
        return ProcessorSystem(given)
    if is_users_code(type(given)):
        require_parameters(given.process, "dt")
        require_parameters(given.ready)
    return given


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
        self._working: tuple[tuple[int, bool], ...] = ()

    def add(self, system: System) -> None:
        number = len(self.systems)
        self.systems.append(system)
        if getattr(system.process, "__func__", None) is not System.process:
            self._working += ((number, not hasattr(system.process, "only_on_signals")),)
            # `("landed")` lacks its comma, and would be read letter by letter.
            names = system.listens
            self._signals.subscribe(number, (names,) if isinstance(names, str) else names)

    def run(self, dt: float, paused: bool, after_each: Callable[[], None] | None) -> None:
        signals, working = self._signals, self._working
        pending, inboxes = signals.pending, signals.inboxes
        systems = self.systems
        if paused:
            working = tuple(step for step in working if self.systems[step[0]].runs_while_paused)
        timed = self.timings is not None
        if pending:
            signals.deliver()
        for number, every_tick in working:
            if timed:
                start = time.perf_counter()
            if number in inboxes:
                system = systems[number]
                system.signals = inboxes.pop(number)
                system.process(dt)
                system.signals = ()
            elif every_tick:
                systems[number].process(dt)
            else:
                continue
            if timed:
                self._note_time(systems[number], time.perf_counter() - start)
            if after_each is not None:
                after_each()
            if pending:
                signals.deliver()

    def _note_time(self, system: System, seconds: float) -> None:
        if self.timings is not None:
            name = class_of(system).__name__
            self.timings[name] = self.timings.get(name, 0.0) + seconds

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"timings": None}

    def __deepcopy__(self, memo: Memo) -> Self:
        return clone_attributes(self, memo, timings=None, _working=self._working)
