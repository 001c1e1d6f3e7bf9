import json
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from hexpop.engine.registry import SCENE_FOLDERS
from hexpop.scenes import Game
from hexpop.tools.cli import main

BOARD = "board: R R B\n"


@pytest.fixture
def hexpop(tmp_path, monkeypatch):
    """Writes each keyword as a .yaml file, then runs the command."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(f"{name}.yaml").write_text(text)
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        return result.exit_code, result.output

    return run


@pytest.mark.parametrize(("given", "name"), [("my-level", "My level"), ("a/첫: #1.yml", "첫: #1")])
def test_new_writes_a_sound_level_that_fits_the_schema_beside_it(hexpop, given, name):
    assert hexpop("new", given)[0] == 0
    [path] = Path().rglob("*.y*ml")
    assert hexpop("check", str(path)) == (0, "1 file, 0 errors, 0 warnings\n")
    schema = json.loads(path.with_name("hexpop.schema.json").read_text())
    assert schema == json.loads(hexpop("schema")[1])
    jsonschema.validate(YAML(typ="safe").load(path), schema)
    with Game.load(path) as game:
        assert game.name == name


def test_new_overwrites_only_when_forced(hexpop):
    status, told = hexpop("new", level="mine")
    assert (status, Path("level.yaml").read_text()) == (1, "mine") and "--force" in told
    assert hexpop("new", "--force")[0] == 0 and Path("level.yaml").read_text() != "mine"


def test_tree_shows_which_file_set_each_value(hexpop):
    level = "extends: base.yaml\nrules: {seed: 2}\nconnections: {signal: won, action: win}"
    status, told = hexpop("tree", "level.yaml", level=level, base=BOARD + "rules: {shots: 5}")
    lines = [" ".join(line.split()) for line in told.splitlines()]
    assert status == 0
    assert {"rules.shots: 5 base.yaml:2", "rules.seed: 2 level.yaml:2", "Launcher"} <= set(lines)
    assert 'connection: {"signal": "won", "action": "win"} level.yaml:3' in lines


@pytest.mark.parametrize("command", ["tree", "check"])
@pytest.mark.parametrize("level", ["no.yaml", "nowhere", "a" * 300])
def test_a_missing_level_is_told(hexpop, command, level):
    status, told = hexpop(command, level)
    assert status == 1 and told.startswith(f"{level}:1:1: ")


def test_check_needs_a_path(hexpop):
    assert hexpop("check")[0] == 2


def test_check_reports_every_file_of_a_folder_as_json(hexpop):
    files = {"p/10": "board: R Q", "p/2": BOARD + "legend: {K: key}", "p/.hidden": "["}
    status, told = hexpop("check", "p", "--json", **files)
    report = json.loads(told)
    assert (status, report["ok"]) == (1, False)
    found = [
        (file["path"], file["ok"], p["severity"], p["line"], p["column"])
        for file in report["files"]
        for p in file["problems"]
    ]
    assert found == [("p/2.yaml", True, "warning", 2, 10), ("p/10.yaml", False, "error", 1, 10)]


def test_a_warning_does_not_fail(hexpop):
    status, told = hexpop("check", ".", level=BOARD + "legend: {K: key}")
    assert status == 0 and "warning: the legend's 'K' is never used" in told


def test_prefabs_and_bases_need_no_board(hexpop):
    files = {"base": "rules: {shots: 9}", "level": BOARD + "extends: base.yaml"}
    sign = "params: {size: 1}\ntext: {size: $size}"
    assert hexpop("check", ".", sign=sign, **files) == (0, "3 files, 0 errors, 0 warnings\n")


def test_a_fault_in_a_shared_file_is_told_once(hexpop):
    level = BOARD + "extends: base.yaml"
    status, told = hexpop("check", ".", base="rules: {shots: 0}", a=level, b=level)
    assert status == 1 and told.count("base.yaml:1:16") == 1


def test_files_that_only_include_each_other_do_not_pass(hexpop):
    status, told = hexpop("check", ".", a="extends: b.yaml", b="extends: a.yaml")
    assert status == 1 and "cycle" in told


def test_an_empty_folder_is_a_fault(hexpop):
    status, told = hexpop("check", ".")
    assert status == 1 and "there is no .yaml or .yml file" in told


def test_the_packs_of_levels_are_clean(hexpop):
    status, told = hexpop("check", *map(str, SCENE_FOLDERS[1:]))
    assert status == 0 and told.endswith(" 0 errors, 0 warnings\n")
