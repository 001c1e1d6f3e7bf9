"""Emits `shot_resolved` once a move has landed and finished popping and dropping."""

from collections.abc import Iterator
from typing import Any

from ..engine.registry import declare_signal, system
from ..engine.schedule import Fault, System
from ..engine.signals import Signal
from .gravity_drop import DROPPED
from .match import PICKED, POPPED, PopQueue
from .physics import FIRED, Falling
from .replay_check import replay_faults
from .rules import Progress
from .snapping import LANDED
from .trajectory import flight, landing_cell

SHOT_RESOLVED = declare_signal(
    "shot_resolved",
    "Move `number` is over: its `cell` and `bounces`, and the cells `popped` and `dropped`.",
)


@system("turn")
class TurnSystem(System):
    """Sums up a move once it has landed and its pops and drops are done."""

    listens = (FIRED, LANDED, PICKED, POPPED, DROPPED)

    def ready(self) -> None:
        self._progress, self._pops = self.world.resource(Progress), self.world.resource(PopQueue)
        self._summary: dict[str, Any] = {}
        self._in_flight: Signal | None = None

    def check(self) -> Iterator[Fault]:
        return replay_faults(self.world)

    def process(self, dt: float) -> None:
        # `settled` lasts one tick, so earlier systems get `shot_resolved` before the next move.
        if self._progress.phase == "settled":
            self._progress.phase = "aiming"
        if self._progress.phase == "aiming" and not self.world.query(Falling):
            self.world._end_move()
        for signal in self.signals:
            if signal.name == FIRED:
                self._in_flight = signal
            elif signal.name in (LANDED, PICKED):
                self._begin(signal.data)
            elif self._summary:
                self._summary[signal.name].append(signal["cell"])
        # A connection can free the shot on its way. The move ends where it would have landed.
        if (fired := self._in_flight) and fired.source and not self.world.exists(fired.source):
            self._begin({"cell": landing_cell(self.world, flight(self.world, fired["angle"])[-1])})
        if self._summary and not self._pops.entities:
            self._progress.phase = "settled"
            self.world.emit(SHOT_RESOLVED, number=self._progress.shots, **self._summary)
            self._summary = {}

    def _begin(self, landing: dict[str, Any]) -> None:
        self._summary = {"bounces": 0, POPPED: [], DROPPED: []} | landing
        self._in_flight = None
