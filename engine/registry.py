"""The names that scene files may use, and the decorators that add to them."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from .reserved import RESERVED

if TYPE_CHECKING:
    import esper

Class = TypeVar("Class", bound=type)
SystemClass = TypeVar("SystemClass", bound="type[esper.Processor]")
Function = TypeVar("Function", bound=Callable[..., Any])

NODE_KEYS = ("instance", "with", "groups", "children", "set", "connections")
FILE_KEYS = ("format", "name", "extends", "params", "legend", "nodes", "systems")

BUILT_IN = "hexpop."

COMPONENTS: dict[str, type] = {}
SYSTEMS: dict[str, type[esper.Processor]] = {}
ACTIONS: dict[str, Callable[..., None]] = {}
SIGNALS: dict[str, str] = {}
# The signal that an action always emits, so that the loader can refuse an endless loop.
ECHOES: dict[str, str] = {}
# Each function draws on the `Sketch` that it is given.
ART: dict[str, Callable[[Any], None]] = {}
SCENE_FOLDERS: list[Path] = []
PROJECT_FILE = "project.yaml"
# Prefabs that code has declared. Each has a path in this folder, which is not on the disk.
PREFABS: dict[str, PrefabText] = {}
PREFAB_FOLDER = Path(__file__).parent / "declared" / "prefabs"
# The system that a component brings into a scene, and the name of the system that it follows.
# A key such as `(Rules, "chains")` brings it only where that field is true.
BROUGHT_SYSTEMS: dict[type | tuple[type, str], tuple[type[esper.Processor], str]] = {}
# The system without which a component does nothing. The loader warns if a scene does not list it.
NEEDED_SYSTEMS: dict[type, type[esper.Processor]] = {}

# The tables from which a project's plugins are withdrawn, each with a way to an entry's code.
NAME_TABLES: list[tuple[dict[Any, Any], Callable[[Any, Any], object]]] = [
    *((table, lambda _, code: code) for table in (COMPONENTS, SYSTEMS, ACTIONS, ART)),
    (PREFABS, lambda name, prefab: None if prefab.built_in else ART.get(name)),
]


@dataclasses.dataclass(slots=True, frozen=True)
class PrefabText:
    yaml: str
    built_in: bool


def component(name: str) -> Callable[[Class], Class]:
    """Let scenes write a dataclass as `name`. Its type annotations are its validation."""
    if name in NODE_KEYS + FILE_KEYS:
        raise ValueError(f"'{name}' is a reserved key of scene files; choose another name")

    def register(cls: Class) -> Class:
        if not dataclasses.is_dataclass(cls):
            raise TypeError(f"{cls.__name__} must be a dataclass: put @dataclass below @component")
        return cls

    named = _registrar(COMPONENTS, "component", name)
    return lambda cls: named(register(cls))


def system(name: str) -> Callable[[SystemClass], SystemClass]:
    """Let scenes list a `System`, or any `esper.Processor`, as `name`."""
    return _registrar(SYSTEMS, "system", name)


def action(name: str) -> Callable[[Function], Function]:
    """Let connections call `function(world, **with)` as `name`."""
    return _registrar(ACTIONS, "action", name)


def art(name: str) -> Callable[[Function], Function]:
    """Let sprites show what `function(sketch)` draws as the image `name`."""
    return _registrar(ART, "image", name)


def declare_signal(name: str, meaning: str) -> str:
    """Let connections listen to the signal `name`, and return the name."""
    SIGNALS[name] = meaning
    return name


def _registrar(table: dict[str, Any], kind: str, name: str) -> Callable[[Function], Function]:
    if not isinstance(name, str) or not re.fullmatch(r"\w+", name):
        raise TypeError(f'a {kind} needs a one-word name, such as "wind"')

    def register(item: Function) -> Function:
        ours = not is_users_code(item)
        taken = table.get(name)
        # The same definition may come twice, when a file is both imported and given as a plugin.
        if taken is None or origin_of(taken) == origin_of(item):
            table[name] = item
        elif is_users_code(taken) != ours or name in RESERVED[kind].split():
            raise ValueError(f"the {kind} '{name}' is already defined by {taken.__module__}")
        elif ours:
            table[BUILT_IN + name] = item
        else:
            table[name], table[BUILT_IN + name] = item, taken
        return item

    return register


def is_users_code(code: object) -> bool:
    """Whether a class or a function is defined outside hexpop."""
    return not (getattr(code, "__module__", None) or "").startswith("hexpop.")


def resolve(table: dict[str, Any], name: str, *, in_builtin_file: bool = False) -> str:
    """The key in `table` that a name means.

    A plugin may take the name of a built-in, which is then `hexpop.NAME`. That spelling always
    means the built-in, and so does the plain name in a built-in file.
    """
    plain = name.removeprefix(BUILT_IN)
    if in_builtin_file or plain != name:
        if BUILT_IN + plain in table:
            return BUILT_IN + plain
        if plain in table and not is_users_code(table[plain]):
            return plain
    return name


def origin_of(item: Callable[..., Any]) -> tuple[str, str]:
    """Equal for one definition, also when its file has been imported under two names."""
    return item.__module__.rpartition(".")[2], item.__qualname__


def name_of(table: dict[str, Any], item: object) -> str | None:
    return next((name for name, entry in table.items() if entry is item), None)


def builtin_scenes() -> dict[str, Path]:
    """Every built-in scene by name. The name is the file's stem."""
    files = (path for folder in SCENE_FOLDERS for path in sorted(folder.rglob("*.yaml")))
    return {path.stem: path for path in files if path.name != PROJECT_FILE}
