"""Gives a scene the plugins of the nearest project above it, if the user has trusted them.

A project in the user's own folder is trusted through its author's edits, until another takes its
place. An installed pack or a zip is trusted for as long as its Python files stay the same.
"""

import contextlib
import functools
import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..language.translation import mark
from ..locations import data_folder, pack_holding
from ..scene.read.access import Access, identity
from ..scene.read.finder import read_scene
from ..scene.read.problems import Problem, Report, SceneError
from ..scene.read.values import items_of
from .plugin_sets import NO_PLUGINS, PluginSet, is_imported
from .project import PROJECT_FILE, load_project, project_of
from .provenance import Parts, Snapshot, Stamp, folder_id, is_same_project, snapshot_at, stamps_of

FORMAT = 2

_MOST_NAMED_FILES = 12

# Trusted until this process ends, whatever is stored.
TRUSTED_FOR_NOW: set[PluginSet] = set()


class TrustError(SceneError):
    """A project has plugins, and the user has not trusted them."""


def plugins_of(path: Path) -> PluginSet:
    """The plugins of the project at or above a path. Runs none. Raises SceneError if one is bad."""
    project = project_of(path)
    if project is None:
        return NO_PLUGINS
    files = _listed(project, _digest([project], project.parent))
    if not files:
        return NO_PLUGINS
    access = Access(project.parent)
    allowed = all(file.suffix.lower() == ".py" and access.may_open(file) for file in files)
    if not (allowed and all(map(os.path.isfile, files))):
        files = load_project(project).plugins  # This says what is wrong.
    code = code_of(PluginSet(project.parent, files))
    return PluginSet(project.parent, files, _digest(code, project.parent))


def code_of(plugins: PluginSet) -> list[Path]:
    """The plugins, and in a pack every other file that they could import."""
    pack = pack_holding(plugins.folder)
    others = [path for path in identity(pack).rglob("*.[pP][yY]") if path.is_file()] if pack else []
    return [*plugins.files, *sorted(set(others) - set(plugins.files))]


def is_trusted(plugins: PluginSet) -> bool:
    if not plugins.files or plugins in TRUSTED_FOR_NOW:
        return True
    # If the user's own program has run them all, nothing is left to ask about.
    return has_stored_trust(plugins) or all(map(is_imported, plugins.files))


def has_stored_trust(plugins: PluginSet) -> bool:
    """Whether the user's answer for this folder was about the project that is in it now."""
    record = _stored(plugins)
    if record.get("format") not in (1, FORMAT) or record.get("folder") != str(plugins.folder):
        return False
    if pack_holding(plugins.folder):
        return record.get("code") == plugins.digest
    if is_record_current(plugins):
        return True
    with contextlib.suppress(OSError, LookupError, TypeError, ValueError, AttributeError):
        now, parts = _look_at(plugins)
        then = _recorded_snapshot(plugins, record, now)
        return then is not None and is_same_project(then, now, parts)
    return False


def is_record_current(plugins: PluginSet) -> bool:
    """Whether neither the project's file nor a plugin has been touched since it was recorded."""
    record, folder = _stored(plugins), plugins.folder
    if pack_holding(folder):
        return record.get("code") == plugins.digest
    stamps = _as_stored(stamps_of([folder / PROJECT_FILE, *plugins.files]), folder)
    with contextlib.suppress(OSError, LookupError, TypeError):
        is_untouched = all(record["stamps"][name] == stamp for name, stamp in stamps.items())
        is_same_folder = record["folder_id"] == [*folder_id(folder)]
        return bool(is_untouched and is_same_folder and record["plugins"] == plugins.digest)
    return False


def trust_file(plugins: PluginSet) -> Path:
    """Each folder has its own file, so that two windows never write over each other's answer."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(plugins.folder))).hexdigest()[:32]
    return data_folder() / "trust" / f"{name}.json"


def trust_record(plugins: PluginSet) -> dict[str, object]:
    """Raises OSError if the project has gone."""
    record: dict[str, object] = {"format": FORMAT, "folder": str(plugins.folder)}
    if pack_holding(plugins.folder):
        return record | {"code": plugins.digest}
    now, _ = _look_at(plugins)
    return record | {
        "folder_id": now.folder_id,
        "label": now.label,
        "plugins": plugins.digest,
        "code": now.code,
        "stamps": _as_stored(now.stamps, plugins.folder),
    }


def trust_warning(plugins: PluginSet, fill: Callable[..., str] = str.format) -> str:
    """Which files would run, and what they could do. It is in English unless `fill` is `tr`."""
    names = [_relative(file, plugins.folder) for file in code_of(plugins)]
    if (more := len(names) - _MOST_NAMED_FILES) > 0:
        names[_MOST_NAMED_FILES:] = [fill(mark("and {count} more"), count=more)]
    if not _stored(plugins):
        warning = mark("'{project}' has Python code: {files}.")
    elif pack_holding(plugins.folder):
        warning = mark(
            "'{project}' has Python code, which has changed since you trusted it: {files}."
        )
    else:
        warning = mark(
            "'{project}' has Python code, and does not seem to be the project that you trusted"
            " in this place: {files}."
        )
    risk = fill(mark("Code can do anything that you can on this computer."))
    return f"{fill(warning, project=plugins.folder.name, files=', '.join(names))} {risk}"


def require_trust(plugins: PluginSet) -> None:
    if not is_trusted(plugins):
        advice = "If you trust its author, run `hexpop check --trust` on it, or add --trust."
        project = plugins.folder / PROJECT_FILE
        message = f"not trusted: {trust_warning(plugins)} {advice}"
        raise TrustError([Problem(str(project), 1, 1, message)], [project])


@functools.lru_cache(maxsize=32)
def _listed(project: Path, _digest: str) -> tuple[Path, ...]:
    """Only this key is read, so that a fault elsewhere in the project does not stop a level."""
    report = Report()
    top = read_scene(project, None, report)
    if top is None:
        raise report.failure()
    written = items_of(top.entries.get("plugins"))
    return tuple(identity(project.parent / item.text.replace("\\", "/")) for item in written)


def _stored(plugins: PluginSet) -> dict[str, Any]:
    """Empty if there is no record that can be read. The user is then asked again."""
    try:
        record = json.loads(trust_file(plugins).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def _recorded_snapshot(
    plugins: PluginSet, record: dict[str, Any], now: Snapshot
) -> Snapshot | None:
    if record["format"] == 1:  # It has only the path, but its own date says when it was given.
        return snapshot_at(trust_file(plugins).stat().st_mtime_ns, now, plugins.folder)
    inode, born = record["folder_id"]
    stamps = {plugins.folder / name: Stamp(*stamp) for name, stamp in record["stamps"].items()}
    return Snapshot((inode, born), record["label"], record["code"], stamps)


def _as_stored(stamps: dict[Path, Stamp], folder: Path) -> dict[str, list[int]]:
    return {_relative(file, folder): [*stamp] for file, stamp in stamps.items()}


def _look_at(plugins: PluginSet) -> tuple[Snapshot, Parts]:
    """Reads the project's file without checking it, since an author may be halfway through it."""
    folder, project = plugins.folder, plugins.folder / PROJECT_FILE
    top = read_scene(project, None, Report())
    keys = top.entries if top else {}
    lists = [keys.get("main"), *(c.entries.get("levels") for c in items_of(keys.get("chapters")))]
    scenes = [folder / item.text.replace("\\", "/") for one in lists for item in items_of(one)]
    code = [*plugins.files, *sorted(_modules_beside(plugins.files) - set(plugins.files))]
    label = next((keys[key].text for key in ("id", "name") if key in keys), "")
    stamps = stamps_of([project, *scenes, *code])
    snapshot = Snapshot(folder_id(folder), label, _digest(code, folder), stamps)
    return snapshot, Parts(project, [*plugins.files, *scenes], code)


def _modules_beside(plugins: tuple[Path, ...]) -> set[Path]:
    """The files that they could import, less those of a virtual environment."""
    found: set[Path] = set()
    for start in {plugin.parent for plugin in plugins}:
        for at, folders, names in os.walk(start):
            packages = filter(str.isidentifier, folders)
            folders[:] = [p for p in packages if not os.path.lexists(Path(at, p, "pyvenv.cfg"))]
            found.update(Path(at, name) for name in names if name.endswith(".py"))
    return set(filter(os.path.isfile, found))


def _digest(files: list[Path], folder: Path) -> str:
    total = hashlib.sha256()
    for file in files:
        total.update(os.fsencode(_relative(file, folder)) + b"\0")
        with contextlib.suppress(OSError), file.open("rb") as opened:
            total.update(hashlib.file_digest(opened, "sha256").digest())
    return total.hexdigest()


def _relative(file: Path, folder: Path) -> str:
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()
