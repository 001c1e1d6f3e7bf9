"""The files behind images, fonts and sounds: reading them, and noticing when they are saved."""

import functools
import logging
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from ..ecs.names import BUILT_IN

Kind = Literal["image", "font", "sound"]

SCORE_SUFFIX = ".score"
SUFFIXES: dict[Kind, tuple[str, ...]] = {
    "image": (".png", ".jpg", ".jpeg", ".webp"),
    "font": (".ttf", ".otf"),
    "sound": (".wav", ".ogg", ".mp3", SCORE_SUFFIX),
}
MAX_MEGABYTES = 64
# Starts a path that must not be opened, such as one in a replay.
WITHHELD = "withheld:"
# The name of the font that text has when it names none.
DEFAULT_FONT = ""

Version = tuple[int, int, int] | None

_versions: dict[str, Version] = {}
_replacements: dict[tuple[Kind, str], str] = {}
_generation = 0


class AssetError(Exception):
    """A file cannot be used. The message is the cause, without the file's name."""


class TextFault(NamedTuple):
    """Lines and columns count from 1."""

    line: int
    column: int
    message: str
    source_line: str


class TextFaultsError(AssetError):
    """A file of text has mistakes, each at a place. The message tells the first."""

    def __init__(self, faults: list[TextFault]) -> None:
        super().__init__(f"line {faults[0].line}, column {faults[0].column}: {faults[0].message}")
        self.faults = faults


def is_score(path: str) -> bool:
    return path.lower().endswith(SCORE_SUFFIX)


@functools.lru_cache(maxsize=1024)  # Asked for each image of each frame.
def is_file_path(text: str) -> bool:
    """Whether an image, a font or a sound is given by its path. A name is one word."""
    if "/" in text or "\\" in text:
        return True
    if text.startswith(BUILT_IN):
        return any(text.lower().endswith(suffixes) for suffixes in SUFFIXES.values())
    return "." in text


def file_for(kind: Kind, name: str) -> str | None:
    """The file that a path or a replaced name stands for. None for any other name."""
    return name if is_file_path(name) else _replacements.get((kind, name.partition("@")[0]))


def replace_assets(
    images: Mapping[str, str] | None = None,
    sounds: Mapping[str, str] | None = None,
    font: str | None = None,
) -> None:
    """Use these files for the named images and sounds and for the default font, and no others."""
    wanted: dict[tuple[Kind, str], str] = {("font", DEFAULT_FONT): font} if font else {}
    wanted.update((("image", name), path) for name, path in (images or {}).items())
    wanted.update((("sound", name), path) for name, path in (sounds or {}).items())
    if wanted != _replacements:
        _replacements.clear()
        _replacements.update(wanted)
        start_generation()


def skin_name(kind: str) -> str:
    """The name by which a theme's picture for panels or buttons is kept. No scene can write it."""
    return f" skin {kind}"


def start_generation() -> None:
    """Have every image and text painted again, because a name now means something else."""
    global _generation
    _generation += 1


def generation() -> int:
    """Grows when a file or the theme changes: a back end then drops what it has kept."""
    return _generation


def version(path: str) -> Version:
    """Tells one content of a file from another, for caches. From now on the file is watched."""
    if path not in _versions:
        _versions[path] = version_on_disk(path)
    return _versions[path]


def reload_if_saved(*paths: str) -> list[str]:
    """Look at these files again, or at all that have been used. Returns those that changed."""
    global _generation
    changed = []
    for path in paths or list(_versions):
        if version(path) != (now := version_on_disk(path)):
            _versions[path] = now
            changed.append(path)
    _generation += len(changed)
    return changed


def stop_watching(folder: Path) -> None:
    """Forget the files in a temporary folder, so that nobody is told when they go."""
    for path in [path for path in _versions if Path(path).is_relative_to(folder)]:
        del _versions[path]


def version_on_disk(path: str) -> Version:
    if path.startswith(WITHHELD):
        return None
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def read_asset(path: str) -> bytes:
    """A file's content. Raises AssetError if it cannot be read, or is empty or too large."""
    if path.startswith(WITHHELD):
        raise AssetError("this scene may open no file")
    try:
        status = Path(path).stat()
        if not stat.S_ISREG(status.st_mode):
            raise AssetError("it is not a file")
        if status.st_size > MAX_MEGABYTES * 2**20:
            raise AssetError(f"it is larger than the limit of {MAX_MEGABYTES} MB")
        with Path(path).open("rb") as file:
            data = file.read(MAX_MEGABYTES * 2**20)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise AssetError("there is no such file") from None
    except OSError as error:
        raise AssetError((error.strerror or "it cannot be opened").lower()) from None
    if not data:
        raise AssetError("the file is empty")
    return data


def warn_unusable(kind: Kind, path: str, error: AssetError) -> None:
    """Say why a running game goes on without a file."""
    _warn_once(kind, path, str(error), version(path))


@functools.lru_cache(maxsize=256)
def _warn_once(kind: Kind, path: str, cause: str, _: Version) -> None:
    if not path.startswith(WITHHELD):
        logging.getLogger("hexpop").warning("cannot use the %s %r: %s", kind, path, cause)
