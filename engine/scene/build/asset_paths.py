"""Finds and checks the image, font and sound files that a scene names."""

import os
from pathlib import Path

from ...assets.checks import CHECKS
from ...assets.files import (
    SUFFIXES,
    WITHHELD,
    AssetError,
    Kind,
    TextFaultsError,
    is_score,
    read_asset,
    reload_if_saved,
)
from ...assets.image_files import check_header
from ...errors import did_you_mean
from ..read.access import Access
from ..read.problems import Place, Report, Source, quote
from ..read.values import Value

# The words that mark `ImageName`, `FontFile` and `SoundName`.
ASSET_MARKERS: dict[str, Kind] = {"image": "image", "font file": "font", "sound name": "sound"}


def asset_path(kind: Kind, written: Value, report: Report, access: Access) -> str:
    """The absolute path of a file, which is written relative to the scene file that names it."""
    place, text = written.place, written.text
    if access.folder is None:
        report.assets[Path(text)] = None
        return WITHHELD + text
    beside = place.source.folder
    if "\\" in text:
        report.warn(place, "write a path with `/`, which works on every system")
    # With links followed, `..` leads where the system would take it.
    start = Path(os.path.realpath(beside))
    wanted = Path(os.path.normpath(start / text.replace("\\", "/")))
    may_open = place.source.is_builtin or access.may_open(wanted)
    path = as_on_disk(wanted, start) if may_open else wanted
    try:
        if not (place.source.is_builtin or access.may_open(path)):
            raise AssetError(access.refusal)
        report.assets[path] = None
        if access.checks_assets:
            reload_if_saved(str(path))
            _check(kind, str(path), thorough=access.thorough)
    except TextFaultsError as error:
        name = os.path.normpath(beside / text.replace("\\", "/"))
        for line, column, message, source_line in error.faults:
            source = Source(name, path, [""] * (line - 1) + [source_line])
            report.error(Place(source, line, column), message)
    except AssetError as error:
        advice = _suggestion(kind, path) if access.holds(path) else ""
        report.error(place, f"cannot use the {kind} {quote(text)}: {error}{advice}")
    else:
        if str(path) != str(wanted):
            spelt = quote(relative_path(str(path), start))
            report.warn(place, f"the letter case differs from the disk's; write {spelt}")
    return str(path)


def _check(kind: Kind, path: str, *, thorough: bool) -> None:
    if not thorough and kind == "image":
        check_header(path)
    elif not thorough and is_score(path):
        read_asset(path)
    else:
        CHECKS[kind](path)


def relative_path(path: str, folder: Path) -> str:
    """A file's path as a scene in `folder` would write it."""
    if path.startswith(WITHHELD):
        return path.removeprefix(WITHHELD)
    try:
        relative = Path(os.path.relpath(path, os.path.realpath(folder))).as_posix()
    except ValueError:  # It is on another drive.
        return Path(path).as_posix()
    return relative if relative.startswith("../") else f"./{relative}"


def as_on_disk(path: Path, known: Path) -> Path:
    """The path with the disk's letter case, so that a scene loads alike on every system."""
    if known.is_relative_to(path) or path.parent == path:
        return path
    folder = as_on_disk(path.parent, known)
    names = _names_in(folder)
    alike = (name for name in names if name.lower() == path.name.lower())
    return folder / (path.name if path.name in names else next(alike, path.name))


def _suggestion(kind: Kind, path: Path) -> str:
    names = [name for name in _names_in(path.parent) if name.lower().endswith(SUFFIXES[kind])]
    return "" if os.path.lexists(path) else did_you_mean(path.name, names)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except (OSError, ValueError):
        return []
