"""Gives a scene its names: the built-ins, its project's prefabs, and its plugins' once trusted."""

import contextlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..assets.files import Version
from ..ecs.names import BuiltInNames, Names, current_names
from ..errors import HexpopError
from ..locations import is_from_code, pack_holding
from ..scene.read.access import Access, identity
from ..scene.read.finder import builtin_name, is_menu
from ..scene.read.problems import SceneError
from .live_plugins import LIVE_PLUGINS
from .plugin_sets import PluginSet, is_loaded, package_for, run_plugins, versions_run
from .plugins import load_installed_plugins
from .project import load_project, prefabs_in, project_of
from .trust import is_trusted, plugins_of, require_trust

_EDITOR = Path(__file__).parents[2] / "tools" / "editor"

# The projects with plugins or prefabs whose names have been asked for, the latest last.
_opened: dict[Path, None] = {}
# The folders of the scenes that have been loaded, the latest last. A save looks for its game here.
_folders: dict[Path, None] = {}


@dataclass(slots=True, frozen=True)
class ProjectPlugins:
    """Plugins that have run, and the package that holds their modules."""

    plugins: PluginSet
    package: str

    def __reduce__(self) -> tuple[Any, ...]:
        return _run_again, (self.plugins, self.package)


def names_for(scene: Path) -> Names:
    """The names of a scene, a project or a folder. Raises SceneError if a plugin cannot run."""
    if is_from_code(scene):
        return BuiltInNames()
    load_installed_plugins()
    note_folder(scene.absolute().parent)
    if not _is_our_interface(scene):
        LIVE_PLUGINS.reload_if_saved()
    if (project := project_for(scene)) is None:
        return current_names()
    plugins = plugins_of(project)
    if plugins.files:
        require_trust(plugins)
    if plugins.files or prefabs_in(project):
        _opened.pop(project, None)
        _opened[project] = None
    if not plugins.files:
        return current_names()
    LIVE_PLUGINS.include(plugins.folder)
    if not is_loaded(package := package_for(plugins)):
        run_plugins(plugins, package)
    return current_names(ProjectPlugins(plugins, package))


def _is_our_interface(scene: Path) -> bool:
    """Our menus and the editor's panels must open even while a plugin is broken."""
    return is_menu(scene) or scene.is_relative_to(_EDITOR)


def code_versions(project: Path | None) -> dict[str, Version]:
    """The Python files that have run for a project's scenes, or for those of none, as they were."""
    return LIVE_PLUGINS.versions() | (versions_run(project.parent) if project else {})


def note_folder(folder: Path) -> None:
    _folders.pop(folder, None)
    _folders[folder] = None


def recent_folders() -> list[Path]:
    return list(_folders)[::-1]


def prefabs_for(scene: Path) -> dict[str, Path]:
    """The files of the `prefabs` of a scene's project, by their names."""
    project = project_for(scene)
    return {prefab.name: prefab.file for prefab in prefabs_in(project)} if project else {}


def with_project(files: list[Path]) -> list[Path]:
    """A scene's files, and its project's too if that has named one of them as a prefab."""
    uses_prefab = files[1:] and not set(files).isdisjoint(prefabs_for(files[0]).values())
    return [*files, project] if uses_prefab and (project := project_for(files[0])) else files


def project_for(scene: Path) -> Path | None:
    """The file of the project above a scene, or else of an opened one that lists it."""
    return None if builtin_name(scene) else project_of(scene) or _project_listing(scene)


def _project_listing(scene: Path) -> Path | None:
    """A project may list a scene that is outside its folder."""
    for file in [] if pack_holding(scene) else reversed(list(_opened)):
        with contextlib.suppress(SceneError):
            project = load_project(file, Access(file.parent, checks_assets=False))
            if identity(scene) in (project.main, *project.levels, *project.screens.values()):
                return file
    return None


def _run_again(plugins: PluginSet, package: str) -> ProjectPlugins:
    """In another process, run the same plugins, unless they are no longer trusted."""
    if not is_loaded(package):
        now = plugins_of(plugins.folder)
        if now != plugins and not is_trusted(now):
            raise HexpopError(f"the plugins of {plugins.folder} have changed, and are not trusted")
        run_plugins(now, package)
    return ProjectPlugins(plugins, package)
