import itertools
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hexpop.engine import HexpopError
from hexpop.engine.saves.drafts import draft_folder
from hexpop.engine.scene.read.finder import EXPORT_RECORD
from hexpop.tools.packs import output
from hexpop.tools.packs.output import files_in, output_folder

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="this needs POSIX signals"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]


@pytest.fixture(autouse=True)
def in_a_folder_with_a_level(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/a.yaml").write_bytes(b"board: R R")
    monkeypatch.chdir(tmp_path / "work")


def export(target, version):
    with output_folder(target, "a.yaml", overwrite=True) as folder:
        for name in ("index.html", "game.bin"):
            (folder / name).write_bytes(version)


def export_killed_at(step, target):
    """Kill a child just before its `step`th change to the disk. False if it made fewer."""
    steps = itertools.count()

    def count(event, _):
        is_change = event in ("open", "os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.chmod")
        if is_change and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    if (child := os.fork()) == 0:
        try:
            sys.addaudithook(count)
            export(target, b"new")
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


def contents(target):
    if target.is_file():
        return target.read_bytes()
    return {name: (target / name).read_bytes() for name in files_in(target)}


@pytest.mark.slow
@pytest.mark.parametrize("target", [Path("site"), Path("site.zip")], ids=str)
def test_a_kill_at_any_step_leaves_the_old_or_the_new_and_the_next_export_tidies_up(target):
    export(target, b"new")
    new, seen = contents(target), []
    for step in itertools.count():
        export(target, b"old")
        assert sorted(Path().iterdir()) == [Path("a.yaml"), target]
        old = contents(target)
        if not export_killed_at(step, target):
            break
        for half_written in Path().glob(".*.tmp"):
            os.utime(half_written, (0, 0))  # Only its age tells it from a file being written.
        seen.append([old, new].index(contents(target)))
    assert set(seen) == {0, 1} and contents(target) == new


def test_where_folders_cannot_be_swapped_the_next_export_first_puts_the_old_one_back(monkeypatch):
    monkeypatch.setattr(output, "swap", lambda *_: False)
    export("site", b"old")
    step = 0
    while Path("site").exists():
        assert export_killed_at(step := step + 1, "site")
    with pytest.raises(HexpopError, match="give --force"), output_folder("site", "a.yaml"):
        pass
    assert files_in(Path("site")) == [EXPORT_RECORD, "game.bin", "index.html"]


def test_a_draft_in_use_is_left_alone():
    with draft_folder(Path()) as draft:
        export("site", b"new")
        assert draft.is_dir()


def test_a_link_that_looks_like_a_draft_is_not_followed(tmp_path):
    (photo := tmp_path / "photos/cat.jpg").parent.mkdir()
    photo.touch()
    (draft := Path(f".draft-{'0' * 32}")).mkdir()
    (draft / "old").symlink_to(photo.parent)
    export("site", b"new")
    assert photo.exists()


def test_sigterm_leaves_no_draft(data_folder):
    code = """import os, signal
from hexpop.tools.cli import main
from hexpop.tools.packs import exporting
exporting.zipped = lambda folder: os.kill(os.getpid(), signal.SIGTERM)
main(["export", "a.yaml", "-o", "a.zip"])"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert done.returncode == 128 + signal.SIGTERM
    assert [*Path().iterdir(), *(data_folder / "unpacked").iterdir()] == [Path("a.yaml")]
