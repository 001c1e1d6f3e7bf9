"""Tells a level from a scene of its own and from a prefab, by the keys that its files write."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from ..errors import HexpopError
from ..plugins import load_installed_plugins
from ..registry import COMPONENTS, SYSTEMS, is_users_code
from ..reserved import RESERVED
from .access import Access, identity
from .finder import builtin_name, find_builtin, is_path, read_scene
from .links import SceneTarget
from .problems import Report, SceneError
from .trust import use_plugins_for
from .values import Value

SceneKind = Literal["level", "scene", "prefab"]

# With these keys alone a file is a level, even one that has no board yet.
LEVEL_KEYS = {"format", "name", "rules", "queue", "legend", "systems", "set", "connections", "tip"}

_GAME_KEYS = {"board", "rules", "queue", "tip", "endless", "map", "screen"}
_GAME_SYSTEMS = set(RESERVED["system"].split()) - {"menu"}
_CLASSIC_NODES = {"Board", "Field", "Launcher", "Hud"}


def scene_kind(path: Path, access: Access | None = None) -> SceneKind:
    """A file that cannot be read is a level, whose load then reports the fault."""
    load_installed_plugins()
    with contextlib.suppress(HexpopError):
        use_plugins_for(path)
    files = _with_bases(path, access or Access(path.parent))
    if not files:
        return "level"
    screen = next((top["screen"] for top in files if "screen" in top), None)
    if screen and screen.entries.get("name", screen).text.lower() == "scene":
        return "scene"
    if any(map(_uses_the_game, files)) or _changes_classic(files[-1]):
        return "level"
    lists = (top["systems"].data for top in files if "systems" in top)
    if "extends" in files[-1] or any(isinstance(systems, list) for systems in lists):
        return "scene"
    keys = {key for top in files for key in top} - {"extends"}
    return "level" if keys <= LEVEL_KEYS or keys & {"systems", "legend"} else "prefab"


def is_played_as_level(target: SceneTarget) -> bool:
    """Built-ins count, so that one that is no level is refused as `Game.load` refuses it."""
    return bool(builtin_name(target.path)) or scene_kind(target.path, target.access) == "level"


def read_top(path: Path, access: Access | None = None) -> dict[str, Value]:
    """A file's top mapping, which is empty if the file cannot be read."""
    with contextlib.suppress(SceneError):
        if top := read_scene(path, None, Report(), access):
            return top.entries
    return {}


def _with_bases(path: Path, access: Access) -> list[dict[str, Value]]:
    """The top mappings of a file and of all that it extends, as far as they can be read."""
    files: dict[Path, dict[str, Value]] = {}
    while identity(path) not in files and (top := read_top(path, access)):
        files[identity(path)] = top
        base = top.get("extends") or top.get("instance")
        if base is None or base.data is None:
            return list(files.values())
        beside = identity(path).parent / base.text
        found = beside if is_path(base.text) else find_builtin(base.text.lower())
        if found is None or (found is beside and not access.may_open(beside)):
            break
        path = found
    return []


def _uses_the_game(top: dict[str, Value]) -> bool:
    systems = top["systems"].items if "systems" in top else []
    names = (entry.entries.get("name", entry).text for entry in systems)
    return _any_ours(_GAME_KEYS & top.keys(), COMPONENTS) or _any_ours(
        _GAME_SYSTEMS.intersection(names), SYSTEMS
    )


def _any_ours(names: Iterable[str], table: dict[str, Any]) -> bool:
    """A program that imports only the engine may have a `score` or a `map` of its own."""
    return any(name not in table or not is_users_code(table[name]) for name in names)


def _changes_classic(top: dict[str, Value]) -> bool:
    """Whether a file with no `extends` changes or removes a node that only `classic` gives it."""
    nodes = top["nodes"].entries if "nodes" in top else {}
    changed = {path.split("/")[0] for path in (top["set"].entries if "set" in top else ())}
    changed |= {name for name, node in nodes.items() if node.data is None and node.text}
    added = {name for name, node in nodes.items() if node.data is not None}
    return "extends" not in top and bool((changed - added) & _CLASSIC_NODES)
