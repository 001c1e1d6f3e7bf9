"""The two tables of an ECS: each entity's components, and each component type's entities."""

from collections.abc import Hashable, Iterable
from operator import itemgetter
from typing import Any, NoReturn, Self

from .components import Position
from .copying import IMMUTABLE, Memo, clone

_NOBODY: set[int] = set()
# A query over no more entities than this is quicker to answer again than to keep track of.
_FEW = 4


class ComponentStore:
    """Laid out as esper's own tables are, so that esper's functions can work on them.

    esper keeps its tables in module globals, which all threads share. These belong to one world.
    """

    def __init__(self) -> None:
        self.entities: dict[int, dict[type, Any]] = {}
        self.holders: dict[type, set[int]] = {}
        self.last_entity = 0
        # Answers, such as a query's, each kept until a component that it depends on comes or goes.
        self.cache: dict[Hashable, Any] = {}
        self._dependents: dict[type, set[Hashable]] = {}

    def create(self) -> int:
        """Make an entity with no components. Its number is never used again."""
        self.last_entity += 1
        self.entities[self.last_entity] = {}
        return self.last_entity

    def delete(self, entity: int) -> None:
        for kind in self.entities.pop(entity):
            self.holders[kind].discard(entity)
            if kind in self._dependents:
                self.forget(kind)

    def add(self, entity: int, components: dict[type, Any]) -> None:
        self.entities[entity].update(components)
        for kind in components:
            if kind in self.holders:
                self.holders[kind].add(entity)
            else:
                self.holders[kind] = {entity}
            if kind in self._dependents:
                self.forget(kind)

    def remove(self, entity: int, kind: type) -> None:
        del self.entities[entity][kind]
        self.holders[kind].discard(entity)
        if kind in self._dependents:
            self.forget(kind)

    def query(self, kinds: tuple[type, ...]) -> list[Any]:
        """A new list of the entities that have all of `kinds`, oldest first, with those parts."""
        found = self.holders.get(kinds[0], _NOBODY)
        if len(found) <= _FEW:
            return self._join(found, kinds)
        if kinds not in self.cache:
            self.remember(kinds, self._join(found, kinds), kinds)
        return list(self.cache[kinds])

    def _join(self, found: set[int], kinds: tuple[type, ...]) -> list[Any]:
        for kind in kinds[1:]:
            found = found & self.holders.get(kind, _NOBODY)
        # This gives one component for one kind, and a tuple for several.
        entities, parts = self.entities, itemgetter(*kinds)
        return [(entity, parts(entities[entity])) for entity in sorted(found)]

    def remember(self, key: Hashable, answer: object, depends_on: Iterable[type]) -> None:
        self.cache[key] = answer
        for kind in depends_on:
            self._dependents.setdefault(kind, set()).add(key)

    def forget(self, kind: type) -> None:
        """Drop the cached answers that depend on this type of component."""
        for key in self._dependents.pop(kind, ()):
            self.cache.pop(key, None)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"cache": {}, "_dependents": {}}

    def __deepcopy__(self, memo: Memo) -> Self:
        """Most components are immutable, so copy the tables flat and then replace the others."""
        made = memo[id(self)] = type(self)()
        made.last_entity = self.last_entity
        entities = made.entities = {e: parts.copy() for e, parts in self.entities.items()}
        made.holders = {kind: found.copy() for kind, found in self.holders.items() if found}
        # Every bubble has one of these, so they get the shortest way.
        for entity in made.holders.get(Position, ()):
            parts, twin = entities[entity], object.__new__(Position)
            at = parts[Position]
            twin.x, twin.y = at.x, at.y
            parts[Position] = memo.setdefault(id(at), twin)
        for kind in made.holders.keys() - IMMUTABLE - {Position}:
            for entity in made.holders[kind]:
                parts = entities[entity]
                parts[kind] = clone(parts[kind], memo)
        return made

    def close(self) -> None:
        """Let go of everything. Any later use raises RuntimeError."""
        self.entities = self.holders = self.cache = _ClosedTable()


class _ClosedTable(dict[Any, Any]):
    def _refuse(self, *_: object) -> NoReturn:
        raise RuntimeError("this world is closed")

    get = pop = items = __getitem__ = __setitem__ = __contains__ = _refuse
