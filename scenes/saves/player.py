"""The player's settings and progress. What was once saved is never lost."""

import dataclasses
import itertools
import json
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import platformdirs
from annotated_types import Interval

from ...engine.app.files import write_atomically
from ...engine.app.stored import NewerFormatError, read_stored
from ...engine.errors import describe_os_error

Saved = TypeVar("Saved", "Settings", "Records")

_FORMAT = 1
_LOCK_SECONDS = 2


@dataclass(slots=True)
class Settings:
    volume: Annotated[int, Interval(ge=0, le=10)] = 7
    mute: bool = False
    reduced_motion: bool = False
    short_guide: bool = False
    fullscreen: bool = False
    # Only the actions that the player has rebound.
    keys: dict[str, list[str]] = field(default_factory=dict)


@dataclass(slots=True, frozen=True)
class Record:
    stars: Annotated[int, Interval(ge=0, le=3)] = 0
    score: int = 0


@dataclass(slots=True)
class Records:
    """The best of each level, by its built-in name or its full path."""

    levels: dict[str, Record] = field(default_factory=dict)

    def improve(self, level: str, result: Record) -> None:
        best = self.levels.get(level, result)
        self.levels[level] = Record(max(best.stars, result.stars), max(best.score, result.score))


def data_folder() -> Path:
    return Path(os.environ.get("HEXPOP_DATA") or platformdirs.user_data_dir("hexpop", False))


class Store(Generic[Saved]):
    """One file. Trouble with it is told through `tell`, and never stops the game."""

    def __init__(self, path: Path, kind: type[Saved], tell: Callable[[str], None]) -> None:
        self._path, self._tell = path, tell
        self._kind: type[Saved] = kind
        self._unsaved: list[Callable[[Saved], Any]] = []
        self.value: Saved = kind()
        try:
            self.value = self._read()
        except (OSError, NewerFormatError) as error:
            tell(f"Could not read {self._cause(error)}")

    def change(self, edit: Callable[[Saved], Any]) -> None:
        """Apply an edit to the file as it is now, so that another game's saves are kept too.

        An edit that cannot be saved holds for this run, and is tried again with the next one.
        """
        from filelock import FileLock  # Slow to import, and not needed to start a game.

        edit(self.value)
        self._unsaved.append(edit)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                fresh = self._read()
                for unsaved in self._unsaved:
                    unsaved(fresh)
                data = {"format": _FORMAT} | dataclasses.asdict(fresh)
                write_atomically(self._path, json.dumps(data, indent=2) + "\n")
        except (OSError, NewerFormatError) as error:
            self._tell(f"Could not save {self._cause(error)}")
        else:
            self.value, self._unsaved = fresh, []

    def _read(self) -> Saved:
        try:
            return read_stored(self._path, self._kind, _FORMAT)
        except FileNotFoundError:
            return self._kind()
        except NewerFormatError:
            raise
        except ValueError:
            aside = unused_path(self._path.with_suffix(".damaged.json"))
            self._path.rename(aside)
            self._tell(f"{self._path.name} was damaged, so it was set aside as {aside}")
            return self._kind()

    def _cause(self, error: Exception) -> str:
        if isinstance(error, OSError) and error.filename:
            return describe_os_error(error)
        return f"{self._path}: {error}"


def unused_path(path: Path) -> Path:
    """The path itself, or the first numbered one like it that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(p for p in itertools.chain([path], numbered) if not os.path.lexists(p))
