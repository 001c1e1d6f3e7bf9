"""Which files a load may open, or name in a message. A level may come from a stranger."""

import difflib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from ...ecs.names import BUILT_IN, Names
from ...ecs.registry import FILE_KEYS, NODE_KEYS
from ...locations import pack_holding
from .values import Value

SUFFIXES = (".yaml", ".yml")

_AT_THE_MARGIN = re.compile(r"(?!---\s*$|- )[^\s#][^:]*")


def identity(path: Path) -> Path:
    """The file's real path, so that two ways to one file compare equal."""
    try:
        return Path(os.path.realpath(path))
    except ValueError:  # No file can have this name.
        return path


@dataclass(slots=True, frozen=True)
class Access:
    """`folder` is the level's own, if it has one. A `confined` load opens no file outside it.

    In an installed pack or an unpacked zip, `folder` becomes the pack's, and is always confined.
    Built-in scenes, asked for by name, are open to every load.
    """

    folder: Path | None
    confined: bool = False
    # False where only the rules matter: images, fonts and sounds are then not opened.
    checks_assets: bool = True
    # False for files that may never be used: images are then not decoded, nor scores parsed.
    thorough: bool = True

    def __post_init__(self) -> None:
        if self.folder is not None and (pack := pack_holding(self.folder)):
            object.__setattr__(self, "folder", pack)
            object.__setattr__(self, "confined", True)

    def holds(self, path: Path) -> bool:
        """Whether a path, with its links followed, is in the level's folder or below it."""
        return self.folder is not None and identity(path).is_relative_to(identity(self.folder))

    def may_open(self, path: Path) -> bool:
        return not self.confined or self.holds(path)

    @property
    def refusal(self) -> str:
        """The cause to give for a file that it may not open."""
        return f"this scene may open no file{' outside its folder' if self.folder else ''}"

    def scene_names(self, folder: Path) -> list[str]:
        """The files in `folder` that a message may suggest."""
        try:
            files = sorted(folder.iterdir()) if self.holds(folder) else []
        except (OSError, ValueError):
            return []
        return [file.name for file in files if file.suffix in SUFFIXES]

    def foreign_line(
        self, path: Path, top: Value | None, lines: list[str], names: Names
    ) -> int | None:
        """The line that shows a file to be no scene, and so not to be quoted. None for a scene.

        `top` is None if the file is not sound YAML. Only a .yaml file is forgiven a slip.
        """
        is_yaml = identity(path).suffix.lower() in SUFFIXES
        if top is not None:
            keys = {key: value.where.line for key, value in top.entries.items()}
        else:
            found = ((_AT_THE_MARGIN.match(line), n) for n, line in enumerate(lines, 1))
            keys = {key[0].strip(): number for key, number in found if key}
            if not (keys and is_yaml):
                return 1
        components = names.components
        known = {*components, *(BUILT_IN + name for name in components), *NODE_KEYS, *FILE_KEYS}
        forgiving = is_yaml and (self.holds(path) or bool(keys.keys() & known))
        for key, number in keys.items():
            if key not in known and not (forgiving and _is_misspelt(key, known)):
                return number
        return None


NO_FILES = Access(None, confined=True)


def _is_misspelt(key: str, known: set[str]) -> bool:
    return bool(difflib.get_close_matches(key[:60].lower(), known, n=1, cutoff=0.8))
