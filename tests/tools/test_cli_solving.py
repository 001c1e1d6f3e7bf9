"""`hexpop solve`, `hexpop check --solve` and `hexpop import`, and the pages that describe them."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from hexpop.scenes import Replay
from hexpop.tools.cli import main

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("[b]easy.yaml").write_text("queue: [red]\nboard: R R . .")
    Path("hopeless.yaml").write_text("rules: {shots: 1}\nboard: R G . .")


def hexpop(command):
    return CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)


def test_json_and_a_replay_that_verifies():
    result = hexpop("solve [b]easy.yaml --time 600 --json --replay win.json")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["verdict"]) == (0, "won")
    assert [set(move) for move in data["moves"]] == [{"angle", "swap"}]
    replay = Replay.load("win.json")
    replay.verify()
    assert replay.status == "won"


def test_a_level_that_is_not_proven_fails_and_writes_nothing():
    result = hexpop("solve hopeless.yaml --replay win.json")
    assert result.exit_code == 1
    assert result.stdout.startswith("impossible: ")
    assert not Path("win.json").exists()


@pytest.mark.parametrize("option", ["--replay", "--gif"])
def test_a_file_in_the_way_is_refused_before_the_search(option):
    Path("taken").write_text("mine")
    result = hexpop(f"solve [b]easy.yaml {option} taken")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--force" in result.stderr
    assert Path("taken").read_text() == "mine"


@pytest.mark.parametrize(
    "command", ["solve x --time nan", "solve x --time 0", "check . --time 1", "import x"]
)
def test_wrong_usage(command):
    assert hexpop(command).exit_code == 2


def test_check_fails_unless_every_level_is_proven():
    result = hexpop("check --solve --time 600 .")
    assert result.exit_code == 1
    assert re.search(r"^\[b\]easy.yaml +won +1 .*%", result.stdout, re.MULTILINE)
    assert "hopeless.yaml: impossible: " in result.stdout
    assert "1 of 2 levels proven" in result.stdout


def test_check_adds_the_proof_to_its_json():
    result = hexpop("check --solve --time 600 --json [b]easy.yaml")
    (file,) = json.loads(result.stdout)["files"]
    assert (result.exit_code, file["verdict"]) == (0, "won")
    assert file["simulated_rating"]["games"] == 200


@pytest.mark.parametrize("page", ["solving.md", "importing.md"])
def test_the_examples_in_the_docs(page):
    """A block that starts `# NAME` is a file; a console block is a command and its output."""
    text = (DOCS / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)
    assert {"console", "pycon"} <= {kind for kind, _ in blocks}
    for kind, body in blocks:
        first, _, rest = body.partition("\n")
        if kind == "console":
            assert hexpop(first.removeprefix("$ hexpop ")).stdout == rest
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(body, {}, page, page, 0)
            assert doctest.DocTestRunner().run(example).failed == 0
        elif first.startswith("# "):
            Path(first[2:]).write_text(body)
