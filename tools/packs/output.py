"""Puts an export's folder or zip in place, whole or not at all."""

import contextlib
import io
import json
import os
import shutil
import stat
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ...engine.errors import HexpopError, describe_os_error
from ...engine.project.packs import is_zip
from ...engine.saves.drafts import SET_ASIDE, draft_folder, remove_abandoned_drafts
from ...engine.saves.files import check_writable, write_atomically
from ...engine.scene.read.access import identity
from ...engine.scene.read.finder import EXPORT_RECORD
from .sources import find_source
from .swapping import swap

_RECORD_FORMAT = 1
_PLAIN, _PROGRAM, _LINK = stat.S_IFREG | 0o644, stat.S_IFREG | 0o755, stat.S_IFLNK | 0o777
# File managers leave these in any folder that they have shown.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


@contextlib.contextmanager
def output_folder(
    target: str | os.PathLike[str], source: str | os.PathLike[str], *, overwrite: bool = False
) -> Iterator[Path]:
    """An empty folder to fill, which then becomes `target`, or is zipped if that ends in .zip.

    Raises HexpopError, before any work, if `target` must not be replaced. `overwrite` allows a
    zip, or a folder that holds only what an earlier export wrote. After an exception, all is as it
    was.
    """
    target, origin = Path(target), find_source(source)
    with explaining_failure(target):
        place = identity(target)
        # A draft lies in the nearest folder that was there when its export began.
        for above in place.parents:
            remove_abandoned_drafts(above)
        check_target(target, origin, overwrite)
        with draft_folder(next(filter(Path.is_dir, place.parents))) as draft:
            (folder := draft / "new").mkdir()
            yield folder
            check_target(target, origin, overwrite)  # The work may have taken minutes.
            if is_zip(target):
                write_atomically(target, zipped(folder), overwrite=overwrite)
            else:
                record = {"format": _RECORD_FORMAT, "files": files_in(folder)}
                write_atomically(folder / EXPORT_RECORD, json.dumps(record, indent=1))
                _put_in_place(folder, place, draft / SET_ASIDE)


@contextlib.contextmanager
def explaining_failure(target: Path) -> Iterator[None]:
    """Turn an OSError into a HexpopError."""
    try:
        yield
    except FileExistsError as error:
        raise HexpopError(f"{target} exists; choose another name, or give --force") from error
    except OSError as error:
        if Path(error.filename or "").name.startswith(".draft-"):
            error.filename = str(target)
        raise HexpopError(describe_os_error(error)) from error


def files_in(folder: Path) -> list[str]:
    """The files and links at any depth, by their paths from the folder."""
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def size_of(output: Path) -> int:
    """The bytes in a file, or in all the files of a folder."""
    files = [output / name for name in files_in(output)] if output.is_dir() else [identity(output)]
    return sum(file.lstat().st_size for file in files)


def zipped(folder: Path) -> bytes:
    """Programs stay executable, and links stay links."""
    contents, modes = {}, {}
    for name in files_in(folder):
        path = folder / name
        if path.is_symlink():
            contents[name], modes[name] = os.fsencode(path.readlink()), _LINK
        else:
            contents[name] = path.read_bytes()
            modes[name] = _PROGRAM if path.stat().st_mode & stat.S_IXUSR else _PLAIN
    return zip_of(contents, modes)


def zip_of(
    contents: Mapping[str, bytes],
    modes: Mapping[str, int] | None = None,
    method: int = zipfile.ZIP_DEFLATED,
) -> bytes:
    """The same files give the same bytes."""
    with zipfile.ZipFile(result := io.BytesIO(), "w") as archive:
        for name in sorted(contents):
            member, mode = zipfile.ZipInfo(name), modes[name] if modes else _PLAIN
            member.create_system, member.external_attr = 3, mode << 16  # 3 is Unix.
            archive.writestr(member, contents[name], method)
    return result.getvalue()


def refuse_to_replace(target: Path, sources: Iterable[Path]) -> None:
    """Raise HexpopError if `target` is or holds one of them, under whatever name."""
    for source in sources if os.path.exists(target) else ():  # noqa: PTH110 - never raises
        real = identity(source)
        for place in filter(Path.exists, (real, *real.parents)):
            if place.samefile(target):
                relation = "is" if place == real else "holds"
                raise HexpopError(
                    f"{target} {relation} what is being exported ({source}); choose another name"
                )


def check_target(target: Path, source: Path, overwrite: bool) -> None:
    """Raise HexpopError or OSError if `target` must not be replaced."""
    refuse_to_replace(target, [source])
    place = identity(target)
    if is_zip(target) or not os.path.lexists(target):
        check_writable(target, overwrite=overwrite)
    elif not place.is_dir():
        raise HexpopError(
            f"{target} is not a folder; choose another name, or one that ends in .zip"
        )
    elif any(place.iterdir()):
        if fault := _why_kept(place):
            raise HexpopError(f"{target} {fault}, so even --force leaves it; choose another name")
        if not overwrite:
            raise FileExistsError


def _why_kept(folder: Path) -> str:
    if identity(Path.cwd()).is_relative_to(folder):
        return "is the current folder, or holds it"
    try:
        written = {*json.loads((folder / EXPORT_RECORD).read_bytes())["files"], EXPORT_RECORD}
    except (OSError, ValueError, LookupError, TypeError):
        return "holds files that no export wrote"
    others = (n for n in files_in(folder) if n not in written and Path(n).name not in _LITTER)
    other = next(others, None)
    return f"holds {other}, which no export wrote" if other else ""


def _put_in_place(folder: Path, place: Path, aside: Path) -> None:
    """In one step where the system can, so that a kill leaves the old folder or the new."""
    if not place.exists():
        place.parent.mkdir(parents=True, exist_ok=True)
        folder.rename(place)
    elif place.samefile("."):
        _move_into(folder, place)
    else:
        shutil.copymode(place, folder)
        if not swap(folder, place):
            # If the second step is never made, whoever removes the draft undoes the first.
            aside.mkdir()
            place.rename(aside / place.name)
            folder.rename(place)


def _move_into(folder: Path, place: Path) -> None:
    """The current folder, which is empty, is not replaced: the user's terminal is open in it."""
    with contextlib.ExitStack() as undo:
        for path in sorted(folder.iterdir()):
            undo.callback(path.rename(place / path.name).rename, path)
        undo.pop_all()
