import json
import subprocess
import sys
from pathlib import Path

import pytest

from hexpop.engine.project.project import load_project


@pytest.mark.parametrize("name", ["my-game", "게임", "2048"])
def test_a_new_project_checks_with_no_question(hexpop, name):
    assert hexpop(f"new --project {name}").exit_code == 0
    assert hexpop(f"check {name}").output == "2 files, 0 errors, 0 warnings\n"
    assert load_project(Path(name)).name.lower() == name.replace("-", " ")
    assert "beam" in json.loads(Path(name, "hexpop.schema.json").read_bytes())["properties"]


@pytest.mark.slow
def test_a_new_project_passes_its_own_tests_even_where_it_is_not_trusted(hexpop, monkeypatch):
    hexpop("new --project game")
    monkeypatch.setenv("HEXPOP_DATA", "elsewhere")
    done = subprocess.run([sys.executable, "-m", "pytest", "game"], capture_output=True, text=True)
    assert "2 passed" in done.stdout and done.returncode == 0


@pytest.mark.parametrize("name", ["my-game", "2048", "template-id"])
def test_the_hex_template_checks_under_its_own_name_and_id(hexpop, name):
    assert hexpop(f"new --project {name} --template hex").exit_code == 0
    assert hexpop(f"check {name}").output == "4 files, 0 errors, 0 warnings\n"
    project = load_project(Path(name))
    assert project.name.lower() == name.replace("-", " ") and project.id != "template-id"
    assert json.dumps(project.name) in Path(name, "title.yaml").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_hex_template_passes_its_own_tests_even_where_it_is_not_trusted(hexpop, monkeypatch):
    hexpop("new --project game --template hex")
    monkeypatch.setenv("HEXPOP_DATA", "elsewhere")
    done = subprocess.run([sys.executable, "-m", "pytest", "game"], capture_output=True, text=True)
    assert "12 passed in" in done.stdout and done.returncode == 0, done.stdout


def test_a_template_needs_a_project(hexpop):
    done = hexpop("new --template hex")
    assert done.exit_code == 2 and "add --project DIR" in done.output


def test_a_folder_with_anothers_files_is_neither_changed_nor_trusted(hexpop, write, data_folder):
    folder = write({"mechanics.py": "theirs"}, "game")
    done = hexpop("new --project game")
    assert done.exit_code == 1 and "--force" in done.output
    assert [path.name for path in folder.iterdir()] == ["mechanics.py"]
    assert not (data_folder / "trust").exists()
