"""A copy of unsaved work, kept in the data folder so that a crash cannot lose it."""

import hashlib
import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from ...engine.errors import HexpopError
from ...engine.files import write_atomically
from ...engine.scene.finder import identity
from ...scenes.saves import data_folder, unused_path
from ...scenes.stored import read_stored
from .document import Document
from .level import EditError

_FORMAT = 1


@dataclass(slots=True, frozen=True)
class Draft:
    """The unsaved `text` of the file at `path`, which then held `saved_text`."""

    path: str
    text: str
    saved_text: str


class Recovery:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._file = self._place()
        self._kept: str | None = None

    def find(self) -> Draft | None:
        """Work that an earlier run left unsaved. Raises EditError if it cannot be restored."""
        level = self._document.level
        try:
            draft = read_stored(self._file, Draft, _FORMAT)
            level.rewritten(draft.text)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError, HexpopError) as error:
            aside = unused_path(self._file.with_suffix(".unreadable.json"))
            self._file.rename(aside)
            cause = str(error).splitlines()[0]
            raise EditError(f"Unsaved work was set aside as {aside}: {cause}") from error
        self._kept = draft.text
        return draft if draft.text != level.text else None

    def keep(self) -> None:
        """Bring the copy up to date, or remove it if all is saved. Raises OSError."""
        document = self._document
        if not document.dirty or self._file != self._place():
            self.discard()
            self._file = self._place()
        if document.dirty and document.level.text != self._kept:
            draft = Draft(str(identity(document.path)), document.level.text, document.saved_text)
            write_atomically(self._file, json.dumps({"format": _FORMAT} | asdict(draft)) + "\n")
            self._kept = draft.text

    def discard(self) -> None:
        # A copy that this editor has not seen belongs to another one.
        if self._kept is not None:
            self._file.unlink(missing_ok=True)
            self._kept = None

    def _place(self) -> Path:
        edited = identity(self._document.builtin or self._document.path)
        name = hashlib.sha256(os.fsencode(edited)).hexdigest()[:20]
        return data_folder() / "recovery" / f"{name}.json"
