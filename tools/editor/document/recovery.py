"""A copy of unsaved work, kept in the data folder so that a crash cannot lose it."""

import contextlib
import hashlib
import json
import os
import re
import uuid
from dataclasses import asdict, dataclass
from pathlib import Path

from ....engine.errors import HexpopError
from ....engine.language.translation import tr
from ....engine.locations import data_folder
from ....engine.saves.files import write_atomically
from ....engine.saves.storage import unused_path
from ....engine.saves.stored import read_stored
from ....engine.scene.read.finder import identity
from .history import Document
from .level import EditError

_FORMAT = 1


@dataclass(slots=True, frozen=True)
class Draft:
    """The unsaved `text` of the file at `path`, which then held `saved_text`."""

    path: str
    text: str
    saved_text: str


class Recovery:
    """Each editor writes a copy of its own, so that two on one file cannot undo each other's."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._editor = uuid.uuid4().hex[:12]
        self._file = self._place()
        self._kept: str | None = None
        # Other editors' copies that `find` has dealt with. They go with the next `keep`.
        self._found: dict[Path, Draft] = {}

    def find(self) -> Draft | None:
        """The newest work that another run left unsaved, and that has not been found before.

        Raises EditError if it cannot be restored.
        """
        level = self._document.level
        for file in self._others():
            try:
                draft = read_stored(file, Draft, _FORMAT)
                level.rewritten(draft.text)
            except FileNotFoundError:
                continue
            except (OSError, ValueError, HexpopError) as error:
                aside = unused_path(file.with_suffix(".unreadable.json"))
                file.rename(aside)
                cause = str(error).splitlines()[0]
                told = tr("Unsaved work was set aside as {file}: {cause}", file=aside, cause=cause)
                raise EditError(told) from error
            self._found[file] = draft
            if draft.text != level.text:
                return draft
        return None

    def keep(self) -> None:
        """Bring the copy up to date, or remove it if all is saved. Raises OSError."""
        document = self._document
        if not document.dirty or self._file != self._place():
            self.discard()
            self._file = self._place()
        # Another editor may have been offered this copy, and have removed it.
        if document.dirty and (document.level.text != self._kept or not self._file.exists()):
            draft = Draft(str(identity(document.path)), document.level.text, document.saved_text)
            write_atomically(self._file, json.dumps({"format": _FORMAT} | asdict(draft)) + "\n")
            self._kept = draft.text
        while self._found:
            file, draft = self._found.popitem()
            with contextlib.suppress(FileNotFoundError, ValueError):
                # If it has changed, its editor is still at work.
                if read_stored(file, Draft, _FORMAT) == draft:
                    file.unlink()

    def discard(self) -> None:
        if self._kept is not None:
            self._file.unlink(missing_ok=True)
            self._kept = None

    def _others(self) -> list[Path]:
        """Newest first. A copy from before editors had their own has no suffix."""
        name = re.compile(rf"{self._key()}(-[0-9a-f]+)?\.json")
        files = {file for file in self._file.parent.glob("*.json") if name.fullmatch(file.name)}
        others = files - {self._file, *self._found}
        return sorted(others, key=lambda file: file.lstat().st_mtime_ns, reverse=True)

    def _key(self) -> str:
        edited = identity(self._document.builtin or self._document.path)
        return hashlib.sha256(os.fsencode(edited)).hexdigest()[:20]

    def _place(self) -> Path:
        return data_folder() / "recovery" / f"{self._key()}-{self._editor}.json"
