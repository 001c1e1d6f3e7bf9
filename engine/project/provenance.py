"""Tells a project that its author has edited from another that was put in its place.

A stranger can copy all that is written in a project, so this goes by what the file system notes:
which folder it is, and when each file was written and when it arrived.
"""

import os
import struct
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_SECOND = 10**9
# The longest that an editor takes between writing a draft and renaming it.
_SAVING_TIME = 2 * _SECOND

# From Linux's statx(2).
_AT_FDCWD, _STATX_BTIME, _STATX_SIZE, _BTIME_OFFSET = -100, 0x800, 256, 80
# From Windows' CreateFileW and FILE_BASIC_INFO, whose times are in 100 ns from the year 1601.
_SHARE_ALL, _OPEN_EXISTING, _FOLDERS_TOO, _READ_ATTRIBUTES = 7, 3, 0x0200_0000, 0x80
_BASIC_INFO, _UNIX_EPOCH = struct.Struct("24x q 8x"), 116_444_736 * 10**9


class Stamp(NamedTuple):
    """In nanoseconds. An archive or a copy can set `modified`, but not `changed`."""

    modified: int
    changed: int

    def is_dated_elsewhere(self, last_look: int) -> bool:
        """For a file that has changed since `last_look`: whether it came with its date."""
        if self.modified == self.changed:  # A copy on Windows may bring both.
            return self.modified < last_look
        is_from_archive = self.modified % _SECOND == 0  # They keep only whole seconds.
        is_late = self.changed - self.modified > _SAVING_TIME
        return is_from_archive or is_late or self.modified <= last_look


@dataclass(slots=True, frozen=True)
class Snapshot:
    """A project at one time. `label` is its id or else its name, and `code` a digest."""

    folder_id: tuple[int, int | None]
    label: str | None
    code: str | None
    stamps: dict[Path, Stamp]


@dataclass(slots=True, frozen=True)
class Parts:
    """`listed` are the plugins and scenes that the project's file names; `code` may be imported."""

    project: Path
    listed: list[Path]
    code: list[Path]


def is_same_project(then: Snapshot, now: Snapshot, parts: Parts) -> bool:
    is_same_folder = then.folder_id == now.folder_id
    if then.code == now.code:  # Git removes and remakes a folder that one branch lacks.
        return is_same_folder or then.label == now.label
    if not is_same_folder:
        return False
    last_look = max((stamp.changed for stamp in then.stamps.values()), default=0)
    touched = {file for file, stamp in now.stamps.items() if then.stamps.get(file) != stamp}
    brought = {file for file in touched if now.stamps[file].is_dated_elsewhere(last_look)}
    if parts.project in brought and brought.intersection(parts.code):
        return False
    # Some tools give all that they copy today's date, as an edit would.
    own = now.stamps.keys() & {parts.project, *parts.listed}
    is_relabelled = then.label not in (None, now.label)
    return not (own <= touched and is_relabelled)


def snapshot_at(time: int, now: Snapshot, folder: Path) -> Snapshot | None:
    """As much of an earlier snapshot as can still be seen. None if the folder came later."""
    _, born = now.folder_id
    stamp = stamps_of([folder]).get(folder)
    if stamp is None or (born or stamp.changed) > time:
        return None
    if stamp.modified <= time < stamp.changed:  # It is older, but was moved here since.
        return None
    stamps = {file: stamp for file, stamp in now.stamps.items() if max(stamp) <= time}
    return Snapshot(now.folder_id, None, None, stamps | {folder: Stamp(time, time)})


def stamps_of(files: Iterable[Path]) -> dict[Path, Stamp]:
    """Of those that exist."""
    stamps = {}
    for file in files:
        try:
            status = file.stat()
        except (OSError, ValueError):
            continue
        stamps[file] = Stamp(status.st_mtime_ns, _change_on_windows(file) or status.st_ctime_ns)
    return stamps


def folder_id(folder: Path) -> tuple[int, int | None]:
    """Its inode, and when it was made. Linux gives a deleted folder's inode to the next at once."""
    status = folder.stat()
    if sys.platform == "linux":
        return status.st_ino, _birth_on_linux(folder)
    if sys.platform == "win32":
        return status.st_ino, status.st_ctime_ns
    born = getattr(status, "st_birthtime", None)
    return status.st_ino, born and int(born * _SECOND)


def _change_on_windows(file: Path) -> int | None:
    """There, `st_ctime` is when a file was made. None elsewhere, or if the disk does not say."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateFileW.restype = ctypes.c_void_p
        how = _READ_ATTRIBUTES, _SHARE_ALL, None, _OPEN_EXISTING, _FOLDERS_TOO, None
        handle = ctypes.c_void_p(kernel.CreateFileW(str(file), *how))
        answer = ctypes.create_string_buffer(_BASIC_INFO.size)
        kernel.GetFileInformationByHandleEx(handle, 0, answer, len(answer))
        kernel.CloseHandle(handle)
        (ticks,) = _BASIC_INFO.unpack(answer)
        return int(ticks - _UNIX_EPOCH) * 100 if ticks else None
    return None


def _birth_on_linux(folder: Path) -> int | None:
    """`os.stat` does not give it. None if the C library or the file system does not either."""
    import ctypes  # A web page never asks.

    statx = getattr(ctypes.CDLL(None), "statx", None)
    answer = ctypes.create_string_buffer(_STATX_SIZE)
    if statx is None or statx(_AT_FDCWD, os.fsencode(folder), 0, _STATX_BTIME, answer) != 0:
        return None
    (answered,) = struct.unpack_from("I", answer)
    seconds, nanoseconds = struct.unpack_from("qI", answer, _BTIME_OFFSET)
    return int(seconds * _SECOND + nanoseconds) if answered & _STATX_BTIME else None
