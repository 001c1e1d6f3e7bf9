"""The projects that a running game has met, each read again when its file is saved."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from ...engine.draw.draw_list import Frame
from ...engine.errors import HexpopError
from ...engine.language.translation import tr, tr_content
from ...engine.project.project import (
    PROJECT_FILE,
    Project,
    check_replaced_names,
    load_project,
    project_of,
)
from ...engine.project.project_ids import identified
from ...engine.project.project_names import names_for
from ...engine.scene.read.finder import identity
from ...engine.scene.read.problems import SceneError
from ..level.theming import may_have_project
from .reloading import Reloader


def load_plugins(project: Project) -> None:
    """Raises SceneError if they are not trusted, or if a theme names what none of them defines."""
    if project.plugins or project.prefabs:
        check_replaced_names(project, names_for(project.path))


class LiveProjects:
    """Keeps the last good version of each project. `on_load` is told of every version."""

    def __init__(self, on_load: Callable[[Project], None] = lambda _: None) -> None:
        self._on_load = on_load
        self._good: dict[Path, Project] = {}
        self._reloaders: dict[Path, Reloader[Project]] = {}
        # The project that the player has opened, which may list levels from other folders.
        self._opened: Path | None = None
        # The project whose errors are on the screen, and the file that it was found for.
        self._shown: tuple[Path | None, Path | None] = None, None

    def load(self, path: Path) -> Project:
        """Read a project now, by its file or its folder. Raises SceneError if it has faults."""
        file = identity(path if path.name == PROJECT_FILE else path / PROJECT_FILE)
        reloader = self._reloaders[file] = Reloader([file], lambda: self._read(file))
        try:
            return self._read(file, path)
        except SceneError as error:
            reloader.show(error)
            raise

    def load_above(self, scene: Path) -> Project | None:
        """Like `load`, with its plugins, for the nearest project above a scene or a folder."""
        file = project_of(scene) if may_have_project(scene) else None
        if file is None:
            return None
        load_plugins(project := self.load(file))
        return project

    def open(self, project: Project) -> Project:
        """Make a project the owner of all the scenes that it lists. Returns it with its own id."""
        file = self._opened = project.path
        if self._good.get(file) is not project:
            self._reloaders[file] = Reloader([file], lambda: self._read(file))
            self._keep(project)
        return self._good[file]

    def leave(self) -> None:
        self._opened = None

    def _read(self, file: Path, spelt: Path | None = None) -> Project:
        return self._keep(load_project(spelt or file))

    def _keep(self, project: Project) -> Project:
        with contextlib.suppress(HexpopError):  # It still plays, and saving will say what is wrong.
            project = identified(project)
        self._good[project.path] = project
        self._on_load(project)
        return project

    def _file_for(self, scene: Path) -> Path | None:
        opened = self._good.get(self._opened) if self._opened else None
        listed = (opened.main, opened.path, *opened.screens.values()) if opened else ()
        if opened and (opened.chapter_of(scene) or identity(scene) in listed):
            return opened.path
        return project_of(scene) if may_have_project(scene) else None

    def owner_of(self, scene: Path) -> Project | None:
        """The project of a scene or a folder. None if it has none that has ever loaded."""
        file = self._file_for(scene)
        if file and file not in self._reloaders:
            with contextlib.suppress(SceneError):
                self.load(file)
        return self._good.get(file) if file else None

    def place_of(self, level: Path) -> str:
        """A level's number in its project, and its chapter's name. Empty if no chapter lists it."""
        project = self.owner_of(level)
        if not project or not (chapter := project.chapter_of(level)):
            return ""
        number = project.levels.index(identity(level)) + 1
        name = tr_content(chapter.name)
        return f"{number} · {name}" if name else tr("Level {number}", number=number)

    def newer_than(self, project: Project) -> Project | None:
        latest = self._good.get(project.path, project)
        return None if latest is project else latest

    def poll(self, seconds: float) -> bool:
        """Read again those that were saved. Returns whether any has a new good version."""
        saved = [reloader.poll(seconds) for reloader in self._reloaders.values()]
        return any(saved)

    def draw_errors(self, frame: Frame, scene: Path | None) -> None:
        """Show the faults of a scene's project, if its last save has any."""
        if self._shown[1] != scene:
            self._shown = self._file_for(scene) if scene else None, scene
        if (file := self._shown[0]) and file in self._reloaders:
            self._reloaders[file].draw(frame)
