"""Lets users' code call esper's own functions, such as `esper.get_components`, on a world.

Those functions work on module globals. So while such code runs, the globals are pointed at the
world's tables, under a lock, and afterwards the user's own esper world is put back. This is the
only file that knows esper's private names.
"""

import itertools
import threading
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

import esper

from .store import ComponentStore

Result = TypeVar("Result")

_lock = threading.RLock()
_numbers = itertools.count(1)
# The collector can strike while esper is mid-call, so closed contexts wait here to be deleted.
_closed: list[str] = []


def is_users_code(code: object) -> bool:
    """Whether a class or a function comes from outside hexpop, whose own never call esper."""
    return not (getattr(code, "__module__", None) or "").startswith("hexpop.")


class EsperContext:
    """One of esper's named worlds, backed by a store."""

    def __init__(self, store: ComponentStore) -> None:
        self._store = store
        self._name = f"hexpop-{next(_numbers)}"
        self._finalizer = weakref.finalize(self, _closed.append, self._name)
        self._stale = True
        self.call(self._hand_over)

    def _hand_over(self) -> None:
        store = self._store
        vars(esper).update(
            _entities=store.entities, _components=store.holders, _entity_count=iter(store.create, 0)
        )

    def call(self, function: Callable[..., Result], *args: Any) -> Result:
        """Call a function while this is esper's current world."""
        with _lock:
            previous = esper.current_world
            if previous == self._name:
                return function(*args)
            esper.switch_world(self._name)
            try:
                if self._stale:
                    self._stale = False
                    esper.clear_cache()
                return function(*args)
            finally:
                esper.switch_world(previous)
                _delete_closed()

    def note_change(self) -> None:
        """Tell esper that the store has changed, so that it does not answer from its cache."""
        if esper.current_world == self._name:
            esper.clear_cache()
        else:
            self._stale = True

    def close(self) -> None:
        self._finalizer()
        with _lock:
            _delete_closed()


def _delete_closed() -> None:
    for name in _closed.copy():
        if name != esper.current_world:
            _closed.remove(name)
            esper.delete_world(name)
