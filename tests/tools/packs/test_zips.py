import os
import random
import time
import unicodedata
import zipfile
from unittest.mock import Mock

import pytest

from hexpop.engine import HexpopError
from hexpop.engine.project import zips
from hexpop.engine.project.packs import AlreadyInstalledError, install, unpack, working_copy
from hexpop.scenes import Game
from hexpop.tools.checker import check
from hexpop.tools.testing import Sandbox

LEVEL = "board: |\n  R R R R\n"


def project(level="a.yaml"):
    return f"id: mine\nchapters: [{{levels: [./{level}]}}]\n"


def with_raw_name(path, raw):
    """Python marks every name that is not ASCII as UTF-8, which other archivers do not."""
    path.write_bytes(path.read_bytes().replace(b"#" * len(raw), raw))
    return path


@pytest.mark.parametrize(
    ("name", "encode"),
    [
        ("café", lambda name: unicodedata.normalize("NFD", name).encode()),
        ("단계", lambda name: unicodedata.normalize("NFD", name).encode()),
        ("café", lambda name: name.encode("cp850")),
        ("уровень", lambda name: name.encode("cp866")),
        ("ステージ表", lambda name: name.encode("cp932")),
        ("关卡", lambda name: name.encode("gbk")),
    ],
)
def test_a_zip_from_macos_or_windows_opens(zipped, name, encode):
    raw = encode(name)
    files = {
        "Mine/": "",
        "Mine/project.yaml": project(f"in/{name}.yaml"),
        f"Mine\\in\\{'#' * len(raw)}.yaml": LEVEL,
        "__MACOSX/Mine/._project.yaml": "\0",
        ".DS_Store": "\0",
    }
    pack = unpack(with_raw_name(zipped(files), raw))
    assert {path.name for path in pack.rglob("*")} == {"in", "project.yaml", f"{name}.yaml"}
    assert all(result.ok for result in check([pack]))


@pytest.mark.parametrize(
    "clutter",
    [
        "Icon\r",
        "Mine/in/Icon\r",
        "Icon\uf00d",
        ".HFS+ Private Directory Data\r/a",
        "Mine/a.yaml:Zone.Identifier",
        "Mine/a.yaml:com.apple.quarantine",
        "Desktop.ini",
        "Mine/Thumbs.db:encryptable",
        "$RECYCLE.BIN/S-1-5/b.yaml",
    ],
)
def test_what_a_system_leaves_in_a_folder_is_left_out(zipped, clutter):
    pack = unpack(zipped({"Mine/a.yaml": LEVEL, "Mine/Icon": "ours", clutter: ""}))
    assert (pack.name, {path.name for path in pack.rglob("*")}) == ("Mine", {"a.yaml", "Icon"})


def test_an_editors_lock_does_not_count_as_a_link(zipped):
    lock = link()
    lock.filename = ".#a.yaml"
    assert [path.name for path in unpack(zipped({"a.yaml": LEVEL, lock: ""})).iterdir()] == [
        "a.yaml"
    ]


def test_a_project_is_found_beside_a_readme_which_is_kept_too(zipped):
    source = zipped({"README.txt": "Hello", "game/project.yaml": project(), "game/a.yaml": LEVEL})
    for folder in (unpack(source), install(source), working_copy(source)):
        assert (folder / "project.yaml").exists() and (folder.parent / "README.txt").exists()
    assert install(source).parent.name == "mine"


def link():
    member = zipfile.ZipInfo("b.yaml")
    member.external_attr = 0o120777 << 16
    return member


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        ("../b.yaml", "leaves the pack"),
        ("in\\..\\..\\b.yaml", "leaves the pack"),
        ("/b.yaml", "leaves the pack"),
        ("C:/b.yaml", "leaves the pack"),
        ("nul.yaml", "every system"),
        ("A.yaml", "two files"),
        ("a.yaml/b", "through a file"),
        (link(), "is a link"),
    ],
)
def test_a_bad_member_is_refused_and_leaves_nothing(zipped, data_folder, member, cause):
    with pytest.raises(HexpopError, match=f"pack.zip: .*{cause}"):
        install(zipped({"a.yaml": LEVEL, member: LEVEL}))
    assert [path.name for path in data_folder.rglob("*")] == ["unpacked"]


def test_the_limits_hold(zipped, monkeypatch):
    monkeypatch.setattr(zips, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(zips, "MAX_FILES", 2)
    with pytest.raises(HexpopError, match="expands to 2 MB, and the limit is 1 MB"):
        unpack(zipped({"a.yaml": bytes(2**20 + 1)}))
    with pytest.raises(HexpopError, match="has 3 files, and the limit is 2"):
        unpack(zipped(dict.fromkeys("abc", "")))
    with pytest.raises(HexpopError, match="no level or project"):
        unpack(zipped({}))


@pytest.mark.slow
def test_any_damage_is_told_or_does_no_harm(zipped):
    path, dice = zipped({"project.yaml": project(), "é.yaml": LEVEL}), random.Random(1)
    whole, refused = path.read_bytes(), 0
    for at in range(len(whole)):
        for content in (whole[:at], whole[:at] + dice.randbytes(1) + whole[at + 1 :]):
            path.write_bytes(content)
            try:
                unpack(path)
            except HexpopError:
                refused += 1
    assert refused > len(whole)


@pytest.mark.parametrize("open_pack", [unpack, install, working_copy])
@pytest.mark.parametrize(
    "line",
    [
        "extends: {}/secret.yaml",
        "legend: {{X: {}/secret.yaml}}",
        "nodes: {{A: {{sprite: {}/secret.png}}}}",
        "nodes: {{A: {{tilemap: {}/secret.tmx}}}}",
    ],
)
def test_a_pack_opens_no_file_outside_itself(zipped, write, open_pack, line):
    outside = write({"secret.yaml": "color: red\n"}).as_posix()
    files = {"base.yaml": LEVEL, "in/a.yaml": "extends: ../base.yaml\n"}
    pack = open_pack(zipped(files | {"in/b.yaml": f"{line.format(outside)}\n{LEVEL}"}))
    Game.load(pack / "in" / "a.yaml").close()
    for load in (Game.load, Sandbox.load):
        with pytest.raises(HexpopError, match="no file outside its folder"):
            load(pack / "in" / "b.yaml")


def test_a_link_does_not_lead_out_of_the_library(zipped, write, symlinks):
    pack = install(zipped({"a.yaml": LEVEL}))
    (pack / "b.yaml").symlink_to(write({"secret.yaml": LEVEL}) / "secret.yaml")
    with pytest.raises(HexpopError, match="leads out of its pack"):
        Game.load(pack / "b.yaml")


def test_another_version_leaves_an_installed_pack_as_it_is(zipped, data_folder):
    old = zipped({"project.yaml": project(), "a.yaml": LEVEL}, "old.zip")
    new = zipped({"project.yaml": project("b.yaml"), "b.yaml": LEVEL}, "new.zip")
    assert install(old) == install(old) == (pack := data_folder / "packs" / "mine")
    with pytest.raises(AlreadyInstalledError):
        install(new)
    assert {path.name for path in pack.parent.rglob("*")} == {"mine", "project.yaml", "a.yaml"}


def test_a_new_zip_clears_the_cache_of_those_long_unopened(zipped, data_folder):
    zips_by_name = {name: zipped({f"{name}.yaml": LEVEL}, f"{name}.zip") for name in "abcd"}
    unopened, reopened, recent = (unpack(zips_by_name[name]) for name in "abc")
    cache = data_folder / "unpacked"
    (abandoned := cache / ".draft-killed").mkdir()
    (not_ours := cache / "notes").mkdir()
    ages = dict.fromkeys((unopened.parent, reopened.parent, abandoned, not_ours), 31)
    for folder, days in (ages | {recent.parent: 29}).items():
        os.utime(folder, (time.time() - days * 24 * 3600,) * 2)
    unpack(zips_by_name["b"])
    new = unpack(zips_by_name["d"])
    kept = {reopened.parent.name, recent.parent.name, new.parent.name, "notes"}
    assert {path.name for path in cache.iterdir()} == kept
    assert (unpack(zips_by_name["a"]) / "a.yaml").read_text(encoding="utf-8") == LEVEL


def test_edits_to_a_zips_copy_last(zipped):
    source = zipped({"a.yaml": LEVEL})
    (working_copy(source) / "a.yaml").write_text("edited", encoding="utf-8")
    assert (working_copy(source) / "a.yaml").read_text(encoding="utf-8") == "edited"
    assert (unpack(source) / "a.yaml").read_text(encoding="utf-8") == LEVEL


@pytest.mark.parametrize("name", ["pack.zip", "game", "game/project.yaml"])
def test_the_editor_opens_a_projects_first_level(hexpop, zipped, write, monkeypatch, name):
    files = {"project.yaml": project("b.yaml"), "a.yaml": LEVEL, "b.yaml": f"name: B\n{LEVEL}"}
    zipped(files), write(files, "game")
    monkeypatch.setattr("hexpop.tools.cli.editing.open_window", open_window := Mock())
    assert hexpop(f"edit {name}").exit_code == 0
    assert "b.yaml" in open_window.call_args.args[0].top.title
