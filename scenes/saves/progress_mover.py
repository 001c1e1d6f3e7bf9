"""Writes and reads a progress file, and words what came of it."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import describe_os_error
from ...engine.language.translation import tr
from ...engine.saves.files import write_atomically
from ...engine.saves.storage import Upload as Upload
from ...engine.saves.storage import file_stem
from ...engine.saves.stored import MAX_BYTES as MAX_BYTES
from ...engine.scene.read.problems import printable
from .player_saves import PlayerSaves
from .progress_file import ProgressFileError, dump_progress, load_progress

SUFFIX = ".json"
_LONGEST_MESSAGE = 200


class Telling(NamedTuple):
    words: str
    failed: bool


def progress_name(game_name: str, today: date) -> str:
    return f"{file_stem(game_name.lower(), 40) or 'game'}-progress-{today}{SUFFIX}"


class ProgressMover(NamedTuple):
    saves: PlayerSaves
    game: str

    def save(self, path: Path, download: Callable[[str, str], None] | None) -> Telling:
        try:
            content = dump_progress(self.saves, self.game)
            if download:
                download(path.name, content.decode())
            else:
                write_atomically(path, content)
        except OSError as error:
            return _told(f"Could not save {describe_os_error(error)}")
        except ValueError as error:
            return _told(f"Could not save {path.name}: {error}")
        return _told(tr("Saved {path}", path=path), failed=False)

    def read(self, path: Path) -> Telling:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES)
        except OSError as error:
            return _told(f"Could not read {describe_os_error(error)}")
        return self.load(path.name, content)

    def load(self, name: str, content: bytes) -> Telling:
        try:
            return _told(load_progress(content, self.saves, self.game), failed=False)
        except ProgressFileError as error:
            return _told(f"Nothing was loaded from {name}: {error}")


def _told(words: str, *, failed: bool = True) -> Telling:
    return Telling(printable(words[:_LONGEST_MESSAGE]), failed)
