import errno
import os

import pytest

from hexpop.engine.files import FileWatcher, write_atomically


def test_a_full_disk_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "new" / "a.txt"
    write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*a\.txt"):
        write_atomically(path, "new")
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_it_writes_through_a_link_and_keeps_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, "é")
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == ("é".encode(), 0o600)


def test_it_refuses_a_folder_and_an_unasked_overwrite(tmp_path):
    with pytest.raises(IsADirectoryError):
        write_atomically(tmp_path, "")
    (tmp_path / "a").touch()
    with pytest.raises(FileExistsError):
        write_atomically(tmp_path / "a", "", overwrite=False)


def test_the_watcher_sees_a_file_appear_be_renamed_over_and_go(tmp_path):
    path = tmp_path / "a"
    watcher = FileWatcher([path])
    for change in (path.touch, lambda: write_atomically(path, ""), path.unlink):
        assert not watcher.changed()
        change()
        assert watcher.changed()
