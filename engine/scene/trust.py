"""Gives a scene the plugins of the nearest project above it, if the user has trusted them.

The user's own folder is trusted once. An installed pack or a zip is trusted for as long as its
Python files stay the same.
"""

import contextlib
import functools
import hashlib
import json
import os
import sys
from pathlib import Path

from ..assets.files import start_generation
from ..locations import data_folder, pack_holding
from ..plugin_sets import NO_PLUGINS, PluginSet, is_imported, plugins_in_use, use_plugins
from ..registry import ART
from .access import Access, identity
from .finder import builtin_name, read_scene
from .problems import Problem, Report, SceneError
from .project import PROJECT_FILE, load_project, project_of
from .values import items_of

FORMAT = 1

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
    return _stored(plugins) == trust_record(plugins) or all(map(is_imported, plugins.files))


def trust_file(plugins: PluginSet) -> Path:
    """Each folder has its own file, so that two windows never write over each other's answer."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(plugins.folder))).hexdigest()[:32]
    return data_folder() / "trust" / f"{name}.json"


def trust_record(plugins: PluginSet) -> dict[str, object]:
    code = plugins.digest if pack_holding(plugins.folder) else None
    return {"format": FORMAT, "folder": str(plugins.folder), "code": code}


def trust_warning(plugins: PluginSet) -> str:
    """What to tell a user before asking: which files would run, and what they could do."""
    names = [_relative(file, plugins.folder) for file in code_of(plugins)]
    if (more := len(names) - _MOST_NAMED_FILES) > 0:
        names[_MOST_NAMED_FILES:] = [f"and {more} more"]
    changed = ", which has changed since you trusted it" if _stored(plugins) else ""
    return (
        f"'{plugins.folder.name}' has Python code{changed}: {', '.join(names)}."
        " Code can do anything that you can on this computer."
    )


def require_trust(plugins: PluginSet) -> None:
    if not is_trusted(plugins):
        advice = "If you trust its author, run `hexpop check --trust` on it, or add --trust."
        project = plugins.folder / PROJECT_FILE
        message = f"not trusted: {trust_warning(plugins)} {advice}"
        raise TrustError([Problem(str(project), 1, 1, message)], [project])


def use_plugins_for(scene: Path) -> PluginSet | None:
    """Load the plugins of a scene's project in place of any other's, and return them.

    A built-in scene, or text that has neither a file nor a project, goes with whichever are in
    use, and returns None. Raises TrustError if they are not trusted.
    """
    if builtin_name(scene) or _is_part_of_hexpop(scene):
        return None
    plugins = plugins_of(scene)
    if not plugins.files and project_of(scene) is None:
        if not os.path.lexists(scene):
            return None
        if _is_listed_by(plugins_in_use(), scene):
            plugins = plugins_in_use()
    require_trust(plugins)
    switch_plugins(plugins)
    return plugins


def inherit_plugins(plugins: PluginSet) -> None:
    """In a worker process, use its parent's plugins, unless they have become code not trusted."""
    with contextlib.suppress(SceneError):
        now = plugins_of(plugins.folder) if plugins.files else NO_PLUGINS
        if now == plugins or is_trusted(now):
            use_plugins(now)


def switch_plugins(plugins: PluginSet | None) -> None:
    """Go back to the plugins that a scene was loaded with."""
    if plugins is not None and plugins != plugins_in_use():
        art = dict(ART)
        use_plugins(plugins)
        if art != ART:
            start_generation()


def _is_part_of_hexpop(scene: Path) -> bool:
    """The editor's screens are scenes, though not built-in ones."""
    tools = getattr(sys.modules.get("hexpop.tools"), "__path__", ())
    return any(map(scene.is_relative_to, tools))


def _is_listed_by(plugins: PluginSet, scene: Path) -> bool:
    """A project may list a scene that is outside its folder."""
    with contextlib.suppress(SceneError):
        if plugins.files and not pack_holding(scene):
            project = load_project(plugins.folder, Access(plugins.folder, checks_assets=False))
            return identity(scene) in (project.main, *project.levels)
    return False


@functools.lru_cache(maxsize=32)
def _listed(project: Path, _digest: str) -> tuple[Path, ...]:
    """Only this key is read, so that a fault elsewhere in the project does not stop a level."""
    report = Report()
    top = read_scene(project, None, report)
    if top is None:
        raise report.failure()
    written = items_of(top.entries.get("plugins"))
    return tuple(identity(project.parent / item.text.replace("\\", "/")) for item in written)


def _stored(plugins: PluginSet) -> object:
    """None if there is no record that can be read. The user is then asked again."""
    try:
        return json.loads(trust_file(plugins).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None


def _digest(files: list[Path], folder: Path) -> str:
    total = hashlib.sha256()
    for file in files:
        total.update(os.fsencode(_relative(file, folder)) + b"\0")
        with contextlib.suppress(OSError), file.open("rb") as opened:
            total.update(hashlib.file_digest(opened, "sha256").digest())
    return total.hexdigest()


def _relative(file: Path, folder: Path) -> str:
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()
