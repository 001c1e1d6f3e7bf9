"""What the file chooser knows: the folder that it shows, and whether a name may be chosen."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...engine.language.translation import mark, tr
from ...engine.locations import data_folder
from ...engine.saves.files import check_writable
from ...engine.scene.read.finder import natural_order
from ...engine.scene.read.problems import printable

_NOT_IN_A_NAME = re.compile(r'[<>:"|?*\\]')


class FolderEntry(NamedTuple):
    name: str
    is_folder: bool

    @property
    def label(self) -> str:
        if self.name == "..":
            return tr("../   (up)")
        return printable(self.name) + "/" * self.is_folder


def downloads_folder() -> Path:
    """Where a player's files from elsewhere are likely to be."""
    return _places().get("Downloads", Path())


def _places() -> dict[str, Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - never raises
    usual = mark("Desktop"), mark("Downloads")
    below = {n: home / n for n in usual if os.path.isdir(home / n)}  # noqa: PTH112
    return {mark("My levels"): data_folder() / "levels", mark("Home"): home, **below}


class FileChoice:
    """`message` says why the last step failed, or asks whether to replace `replacing`."""

    def __init__(
        self, folder: Path, suffixes: Sequence[str], *, saving: bool, may_replace: bool
    ) -> None:
        self.suffixes, self.saving, self._may_replace = tuple(suffixes), saving, may_replace
        self.places = {**_places(), mark("First folder"): folder}
        self.enter(folder)

    def enter(self, folder: Path) -> None:
        self.folder = Path(os.path.realpath(folder))
        self.address = printable(str(self.folder))
        self.entries: list[FolderEntry] = []
        self.say("")
        try:
            self.entries = _list(self.folder, self.suffixes)
        except FileNotFoundError:
            pass  # Saving makes the folder.
        except OSError as error:
            self.say(f"Cannot read this folder: {error.strerror}")
        if self.folder.parent != self.folder:
            self.entries.insert(0, FolderEntry("..", True))

    def say(self, message: str, *, replacing: Path | None = None) -> None:
        self.message, self.replacing = printable(message), replacing

    def accept(self, typed: str) -> Path | None:
        """The file that a name stands for, if it may be chosen. A folder is entered."""
        path = Path(os.path.normpath(self.folder / os.path.expanduser(typed)))  # noqa: PTH111
        try:
            if not typed:
                self.say(
                    tr("Type a name.") if self.saving else tr("Choose a file, or type its name.")
                )
            elif path.is_dir():
                self.enter(path)
            else:
                if not path.name.lower().endswith(self.suffixes):
                    path = path.with_name(path.name + self.suffixes[0])
                return path if self._may_choose(path) else None
        except OSError as error:
            self.say(f"Cannot use {path.name}: {error.strerror}")
        return None

    def _may_choose(self, path: Path) -> bool:
        if not self.saving:
            refusal = "" if path.is_file() else tr("There is no file {name} here.", name=path.name)
        elif path.exists():
            check_writable(path, overwrite=True)
            taken = tr("{name} exists. Choose another name.", name=path.name)
            refusal = "" if self._may_replace else taken
            if not refusal and path != self.replacing:
                self.say(tr("{name} exists. Replace it?", name=path.name), replacing=path)
                return False
        else:
            # Such a level could not be unpacked on Windows.
            bad = _NOT_IN_A_NAME.search(path.name)
            refusal = tr("A file’s name cannot hold {character}", character=bad[0]) if bad else ""
        self.say(refusal)
        return not refusal


def _list(folder: Path, suffixes: tuple[str, ...]) -> list[FolderEntry]:
    """Folders first, hidden names aside, with `2` before `10`."""
    shown = (path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    entries = (FolderEntry(path.name, os.path.isdir(path)) for path in shown)  # noqa: PTH112
    wanted = (e for e in entries if e.is_folder or e.name.lower().endswith(suffixes))
    return sorted(wanted, key=lambda entry: (not entry.is_folder, natural_order(entry.name)))
