"""What each name means in one world: the built-ins, the program's own, and one project's."""

import functools
from collections.abc import Collection, Hashable
from pathlib import PurePath
from typing import Any, Protocol

from ..copying.clone import immutable
from ..errors import HexpopError
from .registry import HEXPOP, PROGRAM, REGISTRY, Definitions, definer, describe_clash

BUILT_IN = "hexpop."


class NameTable(dict[Any, Any]):
    """The names of one kind. Where a user has taken a built-in's name, that is `hexpop.NAME`."""

    def __init__(self) -> None:
        self.built_in: set[Hashable] = set()

    def key_for(self, name: str, *, shipped: bool = False) -> str:
        """The key that a name means in a user's file, or in one that is `shipped` with hexpop."""
        plain = name.removeprefix(BUILT_IN)
        if shipped or plain != name:
            for key in (plain, BUILT_IN + plain):
                if key in self.built_in:
                    return key
        return name

    def key_of(self, value: object) -> str | None:
        return self._keys.get(id(value))

    @functools.cached_property
    def _keys(self) -> dict[int, str]:
        return {id(value): key for key, value in reversed(self.items())}


class LoadedProject(Protocol):
    """A project whose plugins have run. Unpickling one runs them again, if that is needed."""

    @property
    def package(self) -> str: ...
    def __hash__(self) -> int: ...


@immutable
class Names:
    """A name keeps the meaning that it had when this was made. Later imports only add others."""

    def __init__(
        self, project: LoadedProject | None = None, only: Collection[Hashable] | None = None
    ) -> None:
        """Raises HexpopError if the project's plugins clash with the program's.

        `only` is for unpickling: the users' names that it had, whose modules may be yet to load.
        """
        self._project, self._only = project, only
        users = REGISTRY.of(PROGRAM)
        users = users if only is None else {key: users[key] for key in users if key in only}
        self._users = _joined(users, REGISTRY.of(project.package)) if project else users
        # Each kind's table, after the version of the registry that it was made from.
        self._tables: dict[str, tuple[int, NameTable]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        taken = [(kind, name) for kind, name in self._users if isinstance(name, str)]
        return Names, (self._project, frozenset(taken if self._only is None else self._only))

    @property
    def package(self) -> str | None:
        """The one that holds the project's plugins."""
        return self._project.package if self._project else None

    def table(self, kind: str) -> NameTable:
        made = self._tables.get(kind)
        if made is None or made[0] != REGISTRY.version:
            made = self._tables[kind] = REGISTRY.version, self._make_table(kind)
        return made[1]

    def _make_table(self, kind: str) -> NameTable:
        def of_kind(definitions: Definitions) -> dict[Any, Any]:
            return {name: each.value for (k, name), each in definitions.items() if k == kind}

        latest = REGISTRY.of(PROGRAM) | (
            REGISTRY.of(self._project.package) if self._project else {}
        )
        awaited = {key: latest[key] for key in latest if key in (self._only or ())}
        table, users = NameTable(), of_kind(awaited | self._users)
        for name, value in of_kind(REGISTRY.of(HEXPOP)).items():
            # Only the game may emit this signal, so a plugin that emits it means one of its own.
            emitted = (awaited | self._users).get(("emitted", name)) if kind == "signal" else None
            if emitted and getattr(value, "is_games_alone", False):
                users.setdefault(name, emitted.value)
            key = BUILT_IN + name if name in users and isinstance(name, str) else name
            table[key] = value
            table.built_in.add(key)
        table.update(users)
        for name, value in of_kind(latest).items():
            table.setdefault(name, value)
        return table

    @property
    def components(self) -> NameTable:
        return self.table("component")

    @property
    def systems(self) -> NameTable:
        return self.table("system")

    @property
    def actions(self) -> NameTable:
        return self.table("action")

    @property
    def signals(self) -> NameTable:
        """Each signal's class, or its meaning if it has no class."""
        return self.table("signal")

    @property
    def images(self) -> NameTable:
        return self.table("image")

    @property
    def prefabs(self) -> NameTable:
        """The YAML of each prefab that code has declared."""
        return self.table("prefab")


@immutable
class BuiltInNames(Names):
    """For a stranger's data, which no plugin may serve or give another meaning."""

    def __reduce__(self) -> tuple[Any, ...]:
        return BuiltInNames, ()

    def _make_table(self, kind: str) -> NameTable:
        table = NameTable()
        table.update((name, d.value) for (k, name), d in REGISTRY.of(HEXPOP).items() if k == kind)
        table.built_in.update(table)
        return table


def current_names(project: LoadedProject | None = None) -> Names:
    """The names that a world gets if it is made now, in a project or in none."""
    return _shared_names(project, REGISTRY.version)


@functools.lru_cache(maxsize=16)
def _shared_names(project: LoadedProject | None, _version: int) -> Names:
    return Names(project)


def defined_so_far(kind: str) -> NameTable:
    """The names of a kind that the module being run can count on."""
    table = NameTable()
    owner, _ = definer()
    for each in [HEXPOP] if owner == HEXPOP else [HEXPOP, PROGRAM, owner]:
        table.update((name, d.value) for (k, name), d in REGISTRY.of(each).items() if k == kind)
    return table


def _joined(program: Definitions, project: Definitions) -> Definitions:
    for key in program.keys() & project.keys():
        old, new = program[key], project[key]
        # The program may have imported another copy of the project, as when it exports one.
        if old.code != new.code or (
            new.code and PurePath(old.file).name != PurePath(new.file).name
        ):
            raise HexpopError(f"plugin {new.file}: {describe_clash(*key, old)}")
    return program | project
