"""Writing users' files so that a crash or a full disk cannot leave half of one."""

import contextlib
import errno
import os
import shutil
import uuid
from pathlib import Path


def check_writable(path: Path, *, overwrite: bool) -> None:
    """Raise OSError if what is at `path` must not be replaced. Ask before any long work."""
    if not overwrite and os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    target = path.resolve()
    if any(folder.is_file() for folder in target.parents):
        raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(path))
    # A rename would get past a read-only file, and would replace a device.
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code), str(path))


def write_atomically(path: Path, content: str | bytes, *, overwrite: bool = True) -> None:
    """Write all of `content` or nothing. Raises FileExistsError rather than overwrite unasked."""
    check_writable(path, overwrite=overwrite)
    target = path.resolve()  # Write through a link, not over it.
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


class FileWatcher:
    """Notices when files change. Polling by name also sees editors that save through a rename."""

    def __init__(self, paths: list[Path]) -> None:
        self._stamps = {path: _stamp(path) for path in paths}

    def changed(self) -> bool:
        """Whether any file has changed, appeared or gone since this was last asked."""
        before, self._stamps = self._stamps, {path: _stamp(path) for path in self._stamps}
        return before != self._stamps


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
