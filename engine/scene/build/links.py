"""How one scene names another as the target of `change_scene` or `open_scene`."""

import os
from dataclasses import dataclass
from pathlib import Path

from ...errors import HexpopError
from ..read.access import SUFFIXES, Access, identity
from ..read.finder import find_builtin, is_path
from ..read.problems import quote
from ..read.values import Value
from .asset_paths import relative_path


@dataclass(slots=True, frozen=True)
class Link:
    """A connection's target and params as written, kept for `check` to follow."""

    scene: Value
    params: Value | None


@dataclass(slots=True, frozen=True)
class SceneTarget:
    """A scene to load, with the values for its params and the files that it may open."""

    path: Path
    arguments: Value | None = None
    access: Access | None = None


def respelt(written: Value, top_file: Path) -> Value:
    """A target, or its params, with each path as `top_file` would write it."""
    if isinstance(written.data, dict):
        return written.holding({k: respelt(part, top_file) for k, part in written.data.items()})
    if isinstance(written.data, list):
        return written.holding([respelt(item, top_file) for item in written.data])
    source = written.place.source
    names_file = written.text.startswith(("./", "../")) or written.text.lower().endswith(SUFFIXES)
    if not names_file or source.path.parent == top_file.parent:
        return written
    text = relative_path(os.path.normpath(source.path.parent / written.text), top_file.parent)
    return Value(text, written.place, text, written.style, written.key_place)


def find_target(name: str, arguments: Value | None, folder: Path, access: Access) -> SceneTarget:
    """What a scene in `folder` means by `name`. Raises HexpopError if it may not open that."""
    if not is_path(name) and (builtin := find_builtin(name)):
        return SceneTarget(builtin, arguments, access if access.confined else None)
    path = folder / name
    if not access.may_open(path):
        raise HexpopError(f"cannot read {quote(name)}: {access.refusal}")
    if path.is_relative_to(here := identity(Path())):
        path = path.relative_to(here)  # Messages then name it as the user would.
    return SceneTarget(path, arguments, access if access.confined else None)
