"""A level being edited: its history, and its file, which others may change too."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, Self

from ....engine.errors import HexpopError
from ....engine.language.translation import tr
from ....engine.project.project_names import project_for, with_project
from ....engine.saves.files import FileWatcher, write_atomically
from ....engine.saves.storage import unused_path
from ....engine.scene.build.compose import FORMAT
from ....engine.scene.read.finder import SUFFIXES, builtin_name, find_scene, identity, read_scene
from ....engine.scene.read.problems import Report, SceneError, Source
from ....engine.scene.read.text import MAX_BYTES, decode
from .level import EditError, Level

NEW_LEVEL = f"""\
format: {FORMAT}
board: |
  . . . . . . . .
"""


class ConflictError(HexpopError):
    """The file holds changes that the editor has not seen."""


class OtherStep(Protocol):
    """A step of the history that has changed another file."""

    def take_back(self) -> "OtherStep":
        """Returns the step that takes this back in turn."""


class Document:
    def __init__(self, level: Level, stored: bytes | None, builtin: Path | None = None) -> None:
        """Use `Document.open`. `stored` is the file's content, or None if there is no file."""
        self.level, self.builtin = level, builtin
        # Why the file, or one that it includes, cannot be read as it now is.
        self.unreadable: HexpopError | None = None
        # The file's version, while it and the editor's have both changed.
        self.theirs: Level | None = None
        self._their_content = b""
        self._undone: list[str | OtherStep] = []
        self._done: list[str | OtherStep] = []
        self._agree(stored, level.text)
        self._watch()

    @classmethod
    def open(cls, name: str | Path) -> Self:
        """Open a file, a copy of a built-in level, or a new level. Nothing is written yet."""
        path = find_scene(name)
        if not path.exists() and path.suffix.lower() not in SUFFIXES:
            path = path.with_name(f"{path.name}.yaml")
        if not path.exists():
            return cls(Level.read(path, NEW_LEVEL), None)
        # This refuses a folder, a pipe or a broken file, in the words of `hexpop check`.
        if read_scene(path, None, report := Report()) is None:
            raise report.failure()
        stored = path.read_bytes()
        level = _read(path, stored)
        if (builtin := builtin_name(path)) is None:
            return cls(level, stored)
        copy = unused_path(Path(path.name))
        try:
            return cls(Level.read(copy, level.text), None, path)
        except SceneError:
            # It names files that lie beside the original.
            return cls(Level.read(copy, f"extends: {builtin}\n"), None, path)

    @property
    def path(self) -> Path:
        return self.level.path

    @property
    def exists(self) -> bool:
        return self._stored is not None

    @property
    def dirty(self) -> bool:
        return self._deleted or self.level.text != self.saved_text

    # History

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, level: Level) -> None:
        """Take an edited level, as one step of the history."""
        if level.text != self.level.text:
            self._done.append(self.level.text)
            self._undone.clear()
        self.level = level

    @property
    def other_steps(self) -> list[OtherStep]:
        return [step for step in self._done if not isinstance(step, str)]

    def add_steps(self, *steps: OtherStep) -> None:
        self._done += steps
        self._undone.clear()

    def undo(self) -> OtherStep | None:
        """Returns the step, if it was not the level's."""
        return self._travel(self._done, self._undone)

    def redo(self) -> OtherStep | None:
        return self._travel(self._undone, self._done)

    def _travel(
        self, source: list[str | OtherStep], destination: list[str | OtherStep]
    ) -> OtherStep | None:
        if not source:
            return None
        if not isinstance(step := source[-1], str):
            source.pop()  # Also if it fails, or it would bar the way to the earlier ones.
            destination.append(step.take_back())
            return step
        level = self.level.rewritten(step)
        source.pop()
        destination.append(self.level.text)
        self.level = level
        return None

    # The file

    def save(self) -> None:
        """Raises OSError, or ConflictError rather than overwrite what someone else wrote."""
        self._look()
        if self.theirs or (self.unreadable and self._on_disk() not in (None, self._stored)):
            raise ConflictError(f"{self.path} was changed by another program")
        if self.dirty or not self.exists:
            content = self.level.text.encode(self._encoding)
            write_atomically(self.path, content, overwrite=self.exists)
            self._agree(content, self.level.text)
        self.builtin = None

    def save_as(self, path: Path, mend: Callable[[str], str], *, overwrite: bool = False) -> None:
        """Save in another file, and go on editing that. `mend` suits a text to its new folder."""
        level, text = self.level, mend(self.level.text)
        if identity(path) in level.blueprint.files[1:]:
            raise EditError(tr("Not saved: this level is built on {file}", file=path.name))
        try:
            moved = Level.read(path, text, level.original)
        except SceneError:
            # A file that it includes is broken just now. The work is worth saving all the same.
            moved = Level(path, text, level.blueprint, level.picture, level.original)
        content = text.encode(self._encoding)
        write_atomically(path, content, overwrite=overwrite)
        for steps in (self._done, self._undone):
            steps[:] = [mend(step) if isinstance(step, str) else step for step in steps]
        self.level = moved
        self.builtin = self.theirs = self.unreadable = None
        self._agree(content, text)
        self._watch()

    def poll(self) -> bool:
        """Pick up changes to the files. True if the level was read anew."""
        before = self.level
        if self._watcher.changed():
            self._look(included_too=True)
        return self.level is not before

    def settle(self, *, keep_mine: bool) -> None:
        """End a conflict. The version that loses is one undo away."""
        if (theirs := self.theirs) is not None:
            mine, self.theirs = self.level, None
            self._agree(self._their_content, theirs.text)
            self.change(theirs)
            if keep_mine:
                self.change(mine)

    def _look(self, *, included_too: bool = False) -> None:
        content, self.theirs, self.unreadable = self._on_disk(), None, None
        try:
            if content is None and self.exists:
                self._stored, self._deleted = None, True
            elif content is not None and content != self._stored:
                self.theirs, self._their_content = _read(self.path, content), content
                if self.level.text in (self.saved_text, self.theirs.text):
                    self.settle(keep_mine=False)
            elif included_too and self._included.changed():
                self.level = Level.read(self.path, self.level.text, self.level.original)
        except HexpopError as error:
            self.unreadable = error
        else:
            if self._files != self.level.blueprint.files:
                self._watch()

    def _on_disk(self) -> bytes | None:
        try:
            if not self.path.is_file():
                return None
            with self.path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError:
            return self._stored

    def _agree(self, stored: bytes | None, text: str) -> None:
        self._stored, self.saved_text = stored, text
        self._deleted = False
        self._encoding = json.detect_encoding(stored or b"")

    def _watch(self) -> None:
        self._files = self.level.blueprint.files
        included = with_project(self._files)[1:]
        # A file that cannot be read may only lack a name that its project is yet to give.
        self._watcher = FileWatcher([self.path, *included, *filter(None, [project_for(self.path)])])
        self._included = FileWatcher(included)


def _read(path: Path, content: bytes) -> Level:
    return Level.read(path, text_of(path, content))


def text_of(path: Path, content: bytes) -> str:
    """A file's text as it was typed. Raises SceneError if it is no text."""
    report = Report()
    if decode(content, Source(str(path), identity(path)), report) is None:
        raise report.failure()
    return content.decode(json.detect_encoding(content))
