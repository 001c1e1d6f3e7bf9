"""A project's file. An edit of it is written at once, over what the file holds at that moment."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ....engine.errors import HexpopError
from ....engine.language.translation import tr
from ....engine.project.project import Project, load_project
from ....engine.saves.files import FileWatcher, write_atomically
from .history import text_of
from .level import NotChangedError


@dataclass(slots=True, frozen=True)
class Revision:
    """A change of a project's file."""

    path: Path
    before: bytes
    after: bytes

    def make(self) -> Project:
        """Raises HexpopError or OSError, and then the file is as it was."""
        if self.path.read_bytes() != self.before:
            raise NotChangedError(
                tr("another program has changed {file} since", file=self.path.name)
            )
        try:
            write_atomically(self.path, self.after)
            return load_project(self.path)
        except HexpopError:
            write_atomically(self.path, self.before)
            raise

    def take_back(self) -> "Revision":
        (opposite := Revision(self.path, self.after, self.before)).make()
        return opposite


class ProjectFile:
    """`project` is the last version that could be read, and `fault` why a later one could not."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.project: Project | None = None
        self.fault: HexpopError | None = None
        self._watcher = FileWatcher([path])
        self._read()

    def poll(self) -> None:
        if self._watcher.changed() or self.fault:
            self._read()

    def change(self, edit: Callable[[str], str]) -> Revision | None:
        """Raises HexpopError or OSError, and then the file is as it was."""
        # The edit names chapters and levels by their places in the version that was shown.
        if self._watcher.changed():
            self._read()
            raise NotChangedError(
                tr("another program has just changed {file}", file=self.path.name)
            )
        if self.fault:
            raise self.fault
        content = self.path.read_bytes()
        text = text_of(self.path, content)
        if (changed := edit(text)) == text:
            return None
        revision = Revision(self.path, content, changed.encode(json.detect_encoding(content)))
        try:
            self.project = revision.make()
        finally:
            self._watcher.changed()
        return revision

    def _read(self) -> None:
        try:
            self.project, self.fault = load_project(self.path), None
        except HexpopError as error:
            self.fault = error
