"""Lets users' code call esper's own functions, such as `esper.get_components`, on a world.

Those functions work on module globals. So while such code runs, the globals are pointed at the
world's tables, under a lock, and afterwards the user's own esper world is put back. This is the
only file that knows esper's private names.
"""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import esper

from .components import HexCell
from .store import ComponentStore

if TYPE_CHECKING:
    from .world import World

Result = TypeVar("Result")

_lock = threading.RLock()
_numbers = itertools.count(1)


class EsperContext:
    """A store, in the form of one of esper's worlds."""

    def __init__(self, store: ComponentStore) -> None:
        self._store = store
        self._name = f"hexpop-{next(_numbers)}"
        # The component types that esper's functions have added to or taken from each entity.
        self.touched: dict[int, set[type]] = {}
        self._doomed: set[int] = set()
        self._events: dict[str, Any] = {}
        self._caches: tuple[dict[Any, Any], ...] = ({}, {})
        self._globals = {
            "_entities": store.entities,
            "_components": _HoldersTable(self),
            "_entity_count": iter(self._create, 0),
            "_dead_entities": self._doomed,
            "_get_component_cache": self._caches[0],
            "_get_components_cache": self._caches[1],
            "event_registry": self._events,
        }

    def _create(self) -> int:
        self.touched[entity := self._store.create()] = set()
        return entity

    def event_handlers(self) -> list[tuple[str, Callable[..., None]]]:
        """What was given to `esper.set_handler`."""
        return [(name, ref()) for name, refs in self._events.items() for ref in refs]

    def call(self, function: Callable[..., Result], *args: Any) -> Result:
        """Call a function while this is esper's current world."""
        with _lock:
            previous = esper.current_world
            if previous == self._name:
                return function(*args)
            esper.switch_world(self._name)
            try:
                vars(esper).update(self._globals)
                return function(*args)
            finally:
                esper.switch_world(previous)
                esper.delete_world(self._name)

    def catch_up(self, world: World) -> None:
        """Do in the world what esper's functions could only do in its store."""
        entities, nodes = self._store.entities, world.tree._parents
        for entity in list(self.touched):
            self.adopt(world, entity)
        # Deleting an entity at once leaves no trace but that the tree has a node too many.
        if len(entities) <= len(nodes):
            self._doomed.update(nodes.keys() - entities.keys())
        if self._doomed:
            doomed = sorted(self._doomed)
            self._doomed.clear()
            entities.update({e: {} for e in doomed if e in nodes and e not in entities})
            for entity in doomed:
                world.free(entity)

    def adopt(self, world: World, entity: int) -> None:
        """Make a node of an entity that esper made, and tell the world what esper changed in it."""
        changed = self.touched.pop(entity, set())
        if entity not in self._store.entities:
            return
        if entity != world.root and world.tree.parent(entity) is None:
            world.tree._attach(entity, world.root, None)
        if HexCell in changed and (cell := world.find(entity, HexCell)):
            world.place(entity, (cell.col, cell.row))
        world._changed(entity, changed)

    def note_change(self) -> None:
        """Keep esper from answering a query with what the store held before."""
        for cache in self._caches:
            cache.clear()


class _HoldersTable:
    """Stands for esper's table from each component type to its entities."""

    def __init__(self, context: EsperContext) -> None:
        self._context = context

    def __contains__(self, kind: type) -> bool:
        return True

    def __getitem__(self, kind: type) -> _Holders:
        return _Holders(self._context, kind)

    get = __getitem__

    def __delitem__(self, kind: type) -> None:
        """esper deletes an empty set. The store keeps it."""


class _Holders:
    """Stands for the set of one type's entities. It notes each change that esper makes."""

    def __init__(self, context: EsperContext, kind: type) -> None:
        self._context, self._kind = context, kind
        self._entities = context._store.holders.setdefault(kind, set())

    def __len__(self) -> int:
        return len(self._entities)

    def __iter__(self) -> Iterator[int]:
        # Oldest first, or a world and its copy could go through them in different orders.
        return iter(sorted(self._entities))

    def add(self, entity: int) -> None:
        self._entities.add(entity)
        self._note(entity)

    def discard(self, entity: int) -> None:
        self._entities.discard(entity)
        self._note(entity)

    def _note(self, entity: int) -> None:
        self._context.touched.setdefault(entity, set()).add(self._kind)
        self._context._store.forget(self._kind)
        self._context.note_change()
