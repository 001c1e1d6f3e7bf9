"""An ordered queue of signals. esper's own events come in no fixed order, which replays need."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .budget import RunawayError

# Only code can get this far: a scene's connections have a budget.
_MOST_IN_ONE_DELIVERY = 1_000_000


@dataclass(slots=True)
class Signal:
    """Something that happened. `source` may be gone by now, so its `groups` are kept here."""

    name: str
    source: int | None = None
    groups: tuple[str, ...] = ()
    data: dict[str, Any] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Any:
        return self.data[key]


Handler = Callable[[Signal], None]


class Signals:
    """Signals are delivered in the order emitted, to handlers in the order connected."""

    def __init__(self) -> None:
        self.pending: deque[Signal] = deque()
        self._handlers: dict[str, list[Handler]] = {}

    def connect(self, name: str, handler: Handler) -> None:
        """Call `handler` for each signal of this name, or for every signal if the name is `*`."""
        self._handlers.setdefault(name, []).append(handler)

    def disconnect(self, name: str, handler: Handler) -> None:
        self._handlers[name] = [h for h in self._handlers.get(name, ()) if h != handler]

    def deliver(self) -> None:
        """Empty the queue, with whatever the handlers add to it."""
        pending, handlers = self.pending, self._handlers
        for _ in range(_MOST_IN_ONE_DELIVERY):
            if not pending:
                return
            signal = pending.popleft()
            for handler in (*handlers.get("*", ()), *handlers.get(signal.name, ())):
                handler(signal)
        pending.clear()
        raise RunawayError(f"the signal '{signal.name}' keeps causing itself")
