"""Says when a move has done all that it will do."""

from typing import Any

from ..engine.registry import declare_signal, system
from ..engine.schedule import System
from .gravity_drop import DROPPED
from .match import PICKED, POPPED, PopQueue
from .rules import Progress
from .snapping import LANDED

SHOT_RESOLVED = declare_signal(
    "shot_resolved",
    "Move `number` is over: its `cell` and `bounces`, and the cells `popped` and `dropped`.",
)


@system("turn")
class TurnSystem(System):
    """Sums up a move once it has landed and its pops and drops are done."""

    listens = (LANDED, PICKED, POPPED, DROPPED)

    def ready(self) -> None:
        self._progress, self._pops = self.world.resource(Progress), self.world.resource(PopQueue)
        self._summary: dict[str, Any] = {}

    def process(self, dt: float) -> None:
        # The tick spent `settled` lets the systems above this one hear of the move before the next.
        if self._progress.phase == "settled":
            self._progress.phase = "aiming"
        for signal in self.signals:
            if signal.name in (LANDED, PICKED):
                self._summary = {"bounces": 0, POPPED: [], DROPPED: []} | signal.data
            elif self._summary:
                self._summary[signal.name].append(signal["cell"])
        if self._summary and not self._pops.entities:
            self._progress.phase = "settled"
            self.world.emit(SHOT_RESOLVED, number=self._progress.shots, **self._summary)
            self._summary = {}
