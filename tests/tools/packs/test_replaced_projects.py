"""Trust follows a project through its author's edits, and does not pass to a stranger's."""

import hashlib
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from hexpop.engine import HexpopError
from hexpop.engine.project.consent import grant_trust, untrusted_plugins
from hexpop.scenes import Game

TRIPWIRE = "open(__file__ + '.ran', 'w').close()\n"


def let_the_clock_tick(folder):
    """A file system's clock is coarse, and a test is quicker than any person."""
    probe = folder.parent / "clock"
    probe.touch()
    start = probe.stat().st_mtime_ns
    while probe.stat().st_mtime_ns == start:
        probe.touch()


@pytest.fixture(params=["today's record", "format 1"])
def game(request, write, gum, data_folder):
    folder = write(gum(), "game").resolve()
    let_the_clock_tick(folder)
    if request.param == "format 1":
        name = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:32]
        (data_folder / "trust").mkdir()
        record = json.dumps({"format": 1, "folder": str(folder), "code": None})
        (data_folder / "trust" / f"{name}.json").write_text(record, encoding="utf-8")
    else:
        grant_trust(untrusted_plugins(folder))
    let_the_clock_tick(folder)
    return folder


@pytest.fixture(params=["rules.py", "flavours.py"])
def theirs(request, gum):
    """It has the same id and the same files, but for a line in a plugin or in what that imports."""
    files = gum()
    return files | {request.param: files[request.param] + TRIPWIRE}


def assert_asks(hexpop, game):
    with pytest.raises(HexpopError, match="not trusted"):
        Game.load(game / "in" / "a.yaml")
    for _ in range(2):
        assert "does not seem to be the project that you trusted" in hexpop("check game").output
    assert not list(game.glob("*.ran"))
    assert hexpop("check game --trust").exit_code == 0
    assert list(game.glob("*.ran")) and untrusted_plugins(game) is None


def test_a_project_in_a_deleted_ones_place_asks(hexpop, game, write, theirs):
    shutil.rmtree(game)
    write(theirs, "game")
    assert_asks(hexpop, game)


def test_a_project_moved_into_the_place_asks(write, theirs, data_folder):
    older = write(theirs, "older")
    game = write({"project.yaml": theirs["project.yaml"], "rules.py": ""}, "game")
    grant_trust(untrusted_plugins(game))
    (record,) = (data_folder / "trust").iterdir()
    first_format = json.dumps({"format": 1, "folder": str(game), "code": None})
    for content in (record.read_text("utf-8"), first_format):
        record.write_text(content, encoding="utf-8")
        let_the_clock_tick(game)
        shutil.rmtree(game)
        older.rename(game)
        assert untrusted_plugins(game)
        shutil.copytree(game, older)


@pytest.mark.slow
@pytest.mark.parametrize("age", [86400.5, 0, -3600], ids=["old", "new", "from the east"])
def test_a_project_unzipped_over_the_folder_asks(hexpop, game, write, theirs, age):
    write(theirs, "game")
    date = int((game / "rules.py").stat().st_mtime) - age
    for name in theirs:
        os.utime(game / name, (date, date))
    assert_asks(hexpop, game)


def test_another_id_over_every_file_asks_even_with_todays_dates(hexpop, game, zipped, theirs):
    assert untrusted_plugins(game) is None
    other = theirs | {"project.yaml": theirs["project.yaml"].replace("id: gum", "id: other")}
    with zipfile.ZipFile(zipped(other)) as archive:
        archive.extractall(game)
    assert_asks(hexpop, game)


def in_place(file, text):
    file.write_text(text, encoding="utf-8")


def by_rename(file, text):
    in_place(draft := file.with_name("draft"), text)
    let_the_clock_tick(file.parent)
    draft.replace(file)


def after_a_backup(file, text):
    file.replace(f"{file}~")
    in_place(file, text)


@pytest.mark.parametrize("save", [in_place, by_rename, after_a_backup])
def test_an_authors_edits_do_not_ask(game, gum, save, request):
    if save is not in_place:
        request.getfixturevalue("birth_times")
    for edited in (gum(), ["rules.py"], ["flavours.py"], ["project.yaml", "rules.py"], gum()):
        for name in edited:
            save(game / name, (game / name).read_text("utf-8") + "# more\n")
        Game.load(game / "in" / "a.yaml").close()
        assert untrusted_plugins(game) is None
        let_the_clock_tick(game)


def test_a_new_id_plugin_and_mode_do_not_ask(game, gum, write, birth_times):
    assert untrusted_plugins(game) is None
    project = gum()["project.yaml"].replace("id: gum", "id: chewy").replace("py]", "py, ./b.py]")
    write({"project.yaml": project, "b.py": "", "rules.py": gum()["rules.py"] + "# more\n"}, "game")
    assert untrusted_plugins(game) is None
    for file in game.rglob("*.*"):
        file.chmod(0o755)
    assert untrusted_plugins(game) is None


@pytest.mark.skipif(not shutil.which("git"), reason="this needs git: apt install git")
def test_git_checkout_does_not_ask(game, gum, write):
    def git(line):
        who = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
        subprocess.run(
            ["git", *who, *line.split()], cwd=game.parent, check=True, capture_output=True
        )

    for line in ("init -b empty", "commit --allow-empty -m 0", "switch -c old", "add game"):
        git(line)
    git("commit -m 1")
    git("switch -c new")
    write({name: f"{text}# more\n" for name, text in gum().items()}, "game")
    git("commit -am 2")
    for branch in ("old", "new"):
        git(f"checkout {branch}")
        assert untrusted_plugins(game) is None
    git("checkout empty")
    assert not game.exists()
    git("checkout new")
    assert untrusted_plugins(game) is None


@pytest.mark.parametrize(
    "damage", [{"format": 3}, {"stamps": 7}, {"stamps": {"rules.py": []}}, {"folder_id": None}]
)
def test_a_damaged_or_newer_record_asks(write, gum, data_folder, damage):
    grant_trust(untrusted_plugins(folder := write(gum(), "game")))
    (record,) = (data_folder / "trust").iterdir()
    record.write_text(json.dumps(json.loads(record.read_bytes()) | damage), encoding="utf-8")
    assert untrusted_plugins(folder)


def test_a_project_from_new_does_not_vouch_for_the_next(hexpop):
    hexpop("new --project game")
    shutil.copytree("game", "theirs")
    with Path("theirs/mechanics.py").open("a", encoding="utf-8") as file:
        file.write(TRIPWIRE)
    shutil.rmtree("game")
    shutil.copytree("theirs", "game")
    assert "not trusted" in hexpop("check game").output
    assert not list(Path("game").glob("*.ran"))
