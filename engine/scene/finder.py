"""Finding and reading the file that a scene names, be it a path or a built-in."""

import os
import re
from pathlib import Path

from ..registry import SCENE_FOLDERS, builtin_scenes
from .problems import Place, Report, Source, quote, unknown
from .reader import read
from .text import MAX_BYTES
from .values import Value

SUFFIXES = (".yaml", ".yml")

_scanned: list[Path] = []
_builtin_paths: dict[str, Path] = {}
_builtin_values: dict[Path, Value] = {}


def find_builtin(name: str) -> Path | None:
    """A built-in scene by its name, which may follow its pack's, as in `campaign/01-first-pop`."""
    pack, _, stem = name.rpartition("/")
    if _scanned != SCENE_FOLDERS:
        _builtin_paths.update(builtin_scenes())
        _scanned[:] = SCENE_FOLDERS
    path = _builtin_paths.get(stem)
    return path if path and (not pack or path.parent.name == pack) else None


def builtin_name(path: Path) -> str | None:
    builtin = find_builtin(path.stem)
    return path.stem if builtin and identity(builtin) == identity(path) else None


def scenes_in(folder: Path) -> list[Path]:
    """The scene files in a folder and below it, hidden ones aside, with `2` before `10`."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES)
    shown = (p for p in found if not any(n.startswith(".") for n in p.relative_to(folder).parts))
    return sorted(shown, key=lambda p: re.sub(r"\d+", lambda n: n[0].zfill(12), str(p).lower()))


def is_path(reference: str) -> bool:
    return reference.lower().endswith(SUFFIXES) or reference.startswith((".", "/"))


def find_scene(scene: str | os.PathLike[str]) -> Path:
    """The file that a path or a built-in name means. A file that exists wins."""
    reference = os.fspath(scene)
    if os.path.isfile(reference) or is_path(reference):  # noqa: PTH113 - never raises
        return Path(reference)
    return find_builtin(reference) or Path(reference)


def identity(path: Path) -> Path:
    """One name for a file, however it was reached."""
    return path if "\0" in str(path) else Path(os.path.realpath(path))


def read_scene(path: Path, asked_at: Place | None, report: Report) -> Value | None:
    """A file's top mapping, or None once the reason is reported. Built-ins are read once."""
    builtin = _builtin_paths.get(path.stem) == path
    if builtin and path in _builtin_values:
        return _builtin_values[path]
    source = Source(f"<{path.stem}>" if builtin else os.path.normpath(path), identity(path))
    try:
        # Opening a pipe or a device could block for ever.
        if path.exists() and not path.is_file():
            raise OSError(0, "it is a folder" if path.is_dir() else "it is not a plain file")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        report.error(asked_at or Place(source), _missing(path))
        return None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        report.error(asked_at or Place(source), f"cannot read {quote(source.name)}: {cause}")
        return None
    errors_before = report.error_count
    value = read(raw, source, report)
    if builtin and value is not None and report.error_count == errors_before:
        _builtin_values[path] = value
    return value


def _missing(path: Path) -> str:
    beside = [other.name for suffix in SUFFIXES for other in path.parent.glob(f"*{suffix}")]
    if not path.suffix:
        return unknown("file or built-in scene", path.name, [*builtin_scenes(), *beside])
    _, _, advice = unknown("file", path.name, beside).partition("'; did you mean")
    return f"the file '{os.path.normpath(path)}' does not exist" + (
        advice and f"; did you mean{advice}"
    )
