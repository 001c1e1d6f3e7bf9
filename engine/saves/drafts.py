"""Folders for unfinished work, such as an export. Those of a killed process go with the next."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from ..scene.read.access import identity

# In a draft, this holds an earlier export for the moment that it is out of its place.
SET_ASIDE = "old"

_DRAFT = re.compile(r"(\.draft-[0-9a-f]{32})(\.lock)?")


@contextlib.contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A new hidden folder, which is removed afterwards."""
    parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned_drafts(parent)
    draft = identity(parent) / f".draft-{os.urandom(16).hex()}"
    with _claimed(draft, seconds=-1):
        draft.mkdir(mode=0o700)
        yield draft


def remove_abandoned_drafts(parent: Path) -> None:
    with contextlib.suppress(OSError):
        names = filter(None, map(_DRAFT.fullmatch, os.listdir(parent)))  # noqa: PTH208 - faster
        for name in {found[1] for found in names}:
            # No draft has these as links, which could lead to a user's files.
            if any(Path(parent, name + end).is_symlink() for end in ("", ".lock", f"/{SET_ASIDE}")):
                continue
            # The lock of a draft in use times out, which is an OSError.
            with contextlib.suppress(OSError), _claimed(parent / name, seconds=0):
                pass


@contextlib.contextmanager
def _claimed(draft: Path, seconds: float) -> Iterator[None]:
    """Lock a draft, and remove it at the end. The system frees the lock of a killed process."""
    from filelock import FileLock  # Slow to import, and not needed to start a game.

    lock = draft.with_name(f"{draft.name}.lock")
    with contextlib.ExitStack() as cleanup, FileLock(lock, timeout=seconds):
        cleanup.callback(_remove_lock, lock)
        try:
            yield
        finally:
            _put_back(draft)
            shutil.rmtree(draft, ignore_errors=True)


def _put_back(draft: Path) -> None:
    for earlier in draft.glob(f"{SET_ASIDE}/*"):
        if not os.path.lexists(place := draft.with_name(earlier.name)):
            earlier.rename(place)


def _remove_lock(lock: Path) -> None:
    with contextlib.suppress(OSError):  # On Windows, another process may have it open.
        lock.unlink()
