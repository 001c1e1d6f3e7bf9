"""The two tables of an ECS: each entity's components, and each component type's entities."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any, NoReturn, Self

from .components import Position
from .copying import IMMUTABLE, Memo, clone

_NOBODY: set[int] = set()


class ComponentStore:
    """Laid out as esper's own tables are, so that esper's functions can work on them.

    esper keeps its tables in module globals, which all threads share. These belong to one world.
    """

    def __init__(self) -> None:
        self.entities: dict[int, dict[type, Any]] = {}
        self.holders: dict[type, set[int]] = {}
        self.last_entity = 0
        # Each query's result is kept until a component of one of its types comes or goes.
        self._results: dict[tuple[type, ...], list[Any]] = {}
        self._queries_using: dict[type, set[tuple[type, ...]]] = {}

    def create(self) -> int:
        """Make an entity with no components. Its number is never used again."""
        self.last_entity += 1
        self.entities[self.last_entity] = {}
        return self.last_entity

    def delete(self, entity: int) -> None:
        components = self.entities.pop(entity)
        for kind in components:
            self.holders[kind].discard(entity)
        self.forget_queries(components)

    def add(self, entity: int, components: dict[type, Any]) -> None:
        self.entities[entity].update(components)
        for kind in components:
            if kind in self.holders:
                self.holders[kind].add(entity)
            else:
                self.holders[kind] = {entity}
        self.forget_queries(components)

    def remove(self, entity: int, kind: type) -> None:
        del self.entities[entity][kind]
        self.holders[kind].discard(entity)
        self.forget_queries((kind,))

    def query(self, kinds: tuple[type, ...]) -> list[Any]:
        """A new list of the entities that have all of `kinds`, oldest first, with those parts."""
        if (result := self._results.get(kinds)) is None:
            result = self._results[kinds] = self._join(kinds)
            for kind in kinds:
                self._queries_using.setdefault(kind, set()).add(kinds)
        return result.copy()

    def _join(self, kinds: tuple[type, ...]) -> list[Any]:
        entities, first = self.entities, kinds[0]
        found = self.holders.get(first, _NOBODY)
        if len(kinds) == 1:
            return [(entity, entities[entity][first]) for entity in sorted(found)]
        for kind in kinds[1:]:
            found = found & self.holders.get(kind, _NOBODY)
        parts = itemgetter(*kinds)
        return [(entity, parts(entities[entity])) for entity in sorted(found)]

    def forget_queries(self, kinds: Iterable[type]) -> None:
        using = self._queries_using
        for kind in kinds:
            if kind in using:
                for query in using.pop(kind):
                    self._results.pop(query, None)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_results": {}, "_queries_using": {}}

    def __deepcopy__(self, memo: Memo) -> Self:
        """Most components are immutable, so copy the tables flat and then replace the others."""
        made = memo[id(self)] = type(self)()
        made.last_entity = self.last_entity
        entities = made.entities = {e: parts.copy() for e, parts in self.entities.items()}
        made.holders = {kind: found.copy() for kind, found in self.holders.items() if found}
        # Every bubble has one of these, so they get the shortest way.
        for entity in made.holders.get(Position, ()):
            at = entities[entity][Position]
            entities[entity][Position] = memo.setdefault(id(at), Position(at.x, at.y))
        for kind in made.holders.keys() - IMMUTABLE - {Position}:
            for entity in made.holders[kind]:
                parts = entities[entity]
                parts[kind] = clone(parts[kind], memo)
        return made

    def close(self) -> None:
        """Let go of everything. Any later use raises RuntimeError."""
        self.entities = self.holders = self._results = _ClosedTable()


class _ClosedTable(dict[Any, Any]):
    def _refuse(self, *_: object) -> NoReturn:
        raise RuntimeError("this world is closed")

    get = pop = items = __getitem__ = __setitem__ = __contains__ = _refuse
