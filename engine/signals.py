"""Signals, and the queue that delivers them in order.

esper's own events reach their handlers in no fixed order, so a replay could not rely on them.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from .budget import RunawayError
from .copying import Memo, clone_attributes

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
        try:
            return self.data[key]
        except KeyError:
            has = ", ".join(self.data) or "no data"
            raise KeyError(f"the signal '{self.name}' has no {key!r}; it has {has}") from None


Handler = Callable[[Signal], None]


class Signals:
    """Signals are delivered in the order emitted, to handlers in the order connected."""

    def __init__(self) -> None:
        self.pending: deque[Signal] = deque()
        # Each inbox holds the signals that one system has yet to read.
        self.inboxes: dict[int, list[Signal]] = {}
        self._readers: dict[str, tuple[int, ...]] = {}
        self._handlers: dict[str, tuple[Handler, ...]] = {}
        self._watchers: tuple[Handler, ...] = ()
        # All who get a signal of each name, worked out once from the three above.
        self._routes: dict[str, tuple[tuple[int, ...], tuple[Handler, ...]]] = {}

    def subscribe(self, reader: int, names: tuple[str, ...]) -> None:
        """From now on, put signals of these names in `inboxes[reader]`. `*` means every signal."""
        for name in names:
            self._readers[name] = (*self._readers.get(name, ()), reader)
        self._routes.clear()

    def connect(self, name: str, handler: Handler) -> None:
        """Call `handler` for each signal of this name, or for every signal if the name is `*`."""
        self._handlers[name] = (*self._handlers.get(name, ()), handler)
        self._routes.clear()

    def disconnect(self, name: str, handler: Handler) -> None:
        self._handlers[name] = tuple(h for h in self._handlers.get(name, ()) if h != handler)
        self._routes.clear()

    def watch(self, watcher: Handler) -> None:
        """Call `watcher` for every signal. It is for views: a copy of the world leaves it out."""
        if watcher not in self._watchers:
            self._watchers += (watcher,)
            self._routes.clear()

    def deliver(self) -> None:
        """Empty the queue, with whatever the handlers add to it."""
        pending, inboxes, count = self.pending, self.inboxes, 0
        while pending:
            signal = pending.popleft()
            if (count := count + 1) > _MOST_IN_ONE_DELIVERY:
                pending.clear()
                raise RunawayError(f"the signal '{signal.name}' keeps causing itself")
            readers, handlers = self._routes.get(signal.name) or self._route(signal.name)
            for reader in readers:
                if reader in inboxes:
                    inboxes[reader].append(signal)
                else:
                    inboxes[reader] = [signal]
            for handler in handlers:
                handler(signal)

    def _route(self, name: str) -> tuple[tuple[int, ...], tuple[Handler, ...]]:
        readers = self._readers.get("*", ()) + self._readers.get(name, ())
        handlers = self._watchers + self._handlers.get("*", ()) + self._handlers.get(name, ())
        self._routes[name] = readers, handlers
        return readers, handlers

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_watchers": (), "_routes": {}}

    def __deepcopy__(self, memo: Memo) -> Self:
        return clone_attributes(self, memo, ("_readers",), _watchers=(), _routes={})
