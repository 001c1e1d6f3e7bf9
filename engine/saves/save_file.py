"""A game's saved data. What was once saved is never lost."""

import copy
import dataclasses
import sys
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ..errors import describe_failure, describe_os_error
from ..scene.read.problems import printable
from .storage import SaveSlot, Storage, check_save_name, current_storage
from .stored import NewerFormatError, decode, differences, encode, format_of, parse_stored, validate

Saved = TypeVar("Saved")
Migration = Callable[[dict[str, Any], int], dict[str, Any]]


class _MigrationError(Exception):
    """An older file could not be brought up to date. That is no fault of the file."""


def _print_problem(text: str) -> None:
    print(printable(text), file=sys.stderr)


@dataclasses.dataclass
class _Opened(Generic[Saved]):
    """What a `SaveFile` knows of its slot in one storage."""

    slot: SaveSlot
    value: Saved
    exists: bool = False
    # The bytes that were last read or written.
    content: bytes | None = None
    unsaved: list[Callable[[Saved], Saved]] = dataclasses.field(default_factory=list)


class SaveFile(Generic[Saved]):
    """One dataclass, kept between runs under a game's id. `value` holds it, or its defaults.

    `migrate(data, version)` turns the JSON of one version into that of the next. Trouble with the
    file is told through `tell`, and never stops the game.
    """

    def __init__(
        self,
        kind: type[Saved],
        game: str,
        name: str = "save",
        *,
        version: int = 1,
        migrate: Migration | None = None,
        tell: Callable[[str], None] = _print_problem,
    ) -> None:
        check_save_name(game)
        check_save_name(name)
        if not isinstance(kind, type):
            raise TypeError(f"a SaveFile takes a class, not the value {kind!r}")
        if not dataclasses.is_dataclass(kind) or "format" in kind.__dataclass_fields__:
            raise TypeError("a save is a dataclass, with no field named `format`")
        if version < 1 or (version > 1 and migrate is None):
            raise ValueError("versions start at 1, and a later one needs `migrate`")
        self._kind: type[Saved] = kind
        self._game, self._name = game, name
        self._version, self._migrate, self._tell = version, migrate, tell
        self._by_storage: dict[Storage, _Opened[Saved]] = {}
        self._open()

    @property
    def value(self) -> Saved:
        """What was last read or saved, or else the defaults."""
        return self._open().value

    @value.setter
    def value(self, value: Saved) -> None:
        self._open().value = value

    @property
    def exists(self) -> bool:
        """Whether anything has been saved."""
        return self._open().exists

    def _open(self) -> _Opened[Saved]:
        """A replay has a storage of its own, also for a `SaveFile` that was made before it."""
        if (storage := current_storage()) not in self._by_storage:
            opened = _Opened(storage(self._game, self._name), self._kind())
            self._by_storage[storage] = opened
            try:
                opened.value = self._read(opened)
            except (OSError, NewerFormatError, _MigrationError) as error:
                self._tell(f"Could not read {self._cause(error)}")
        return self._by_storage[storage]

    def save(self, value: Saved) -> bool:
        """Replace all that is saved. Returns whether it was written."""
        kept = copy.deepcopy(value)
        return self._apply(lambda _: copy.deepcopy(kept))

    def change(self, edit: Callable[[Saved], object]) -> bool:
        """Apply an edit to the file as it is now, so that another window's saves are kept too.

        An edit that cannot be written holds for this run, and waits for `flush` or the next edit.
        Returns whether it was written.
        """

        def edited(value: Saved) -> Saved:
            edit(value)
            return value

        return self._apply(edited)

    def flush(self) -> bool:
        """Write what could not be written before. Returns whether all is now saved."""
        if not (opened := self._open()).unsaved:
            return True
        try:
            with opened.slot.locked():
                fresh = self._read(opened)
                for unsaved in opened.unsaved:
                    fresh = unsaved(fresh)
                opened.slot.write(content := self._encode(fresh))
        except (OSError, NewerFormatError, _MigrationError) as error:
            self._tell(f"Could not save {self._cause(error)}")
            return False
        opened.value, opened.unsaved, opened.exists = fresh, [], True
        opened.content = content
        return True

    def reload(self) -> bool:
        """Take in what another window has saved, and return whether there was any.

        It writes nothing, and leaves a file that it cannot use for the next save to deal with.
        """
        opened = self._open()
        try:
            content = None if opened.unsaved else opened.slot.read()
            if content is None or content == opened.content:
                return False
            opened.content = content
            opened.value, opened.exists = self._parse(content), True
        except (OSError, ValueError, NewerFormatError, _MigrationError):
            return False
        return True

    def _apply(self, step: Callable[[Saved], Saved]) -> bool:
        value = step(copy.deepcopy(self.value))
        self._encode(value)
        self.value = value
        self._open().unsaved.append(step)
        return self.flush()

    def _encode(self, value: Saved) -> bytes:
        """Raises ValueError for what the next run would not read back as it is."""
        try:
            content = encode(value, self._kind, self._version)
            back = parse_stored(content, self._kind, self._version)
            if difference := next(differences(value, back, "value"), None):
                raise ValueError(difference)
        except (TypeError, ValueError) as error:
            raise ValueError(f"this {self._kind.__name__} cannot be saved: {error}") from error
        return content

    def _read(self, opened: _Opened[Saved]) -> Saved:
        opened.exists = False
        content = opened.content = opened.slot.read()
        if content is None:
            return self._kind()
        try:
            value = self._parse(content)
        except NewerFormatError:
            raise
        except ValueError:
            aside = opened.slot.set_aside()
            self._tell(f"{self._name}.json was damaged, so it was set aside as {aside}")
            return self._kind()
        opened.exists = True
        return value

    def _parse(self, content: bytes) -> Saved:
        data = decode(content)
        found = format_of(data, self._version, self._game, oldest=1)
        if found == self._version or self._migrate is None:
            return validate(data, self._kind)
        del data["format"]
        try:
            for version in range(found, self._version):
                data = self._migrate(data, version)
            return validate(data, self._kind)
        except Exception as error:
            cause = describe_failure(error)
            raise _MigrationError(f"migrating from format {found} failed: {cause}") from error

    def _cause(self, error: Exception) -> str:
        if isinstance(error, OSError) and error.filename:
            return describe_os_error(error)
        return f"{self._open().slot}: {error}"
