"""The examples in the pages on scenes and systems run, and their tables are in step."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from hexpop.engine.registry import FILE_KEYS, NODE_KEYS
from hexpop.engine.scene.fields import fields_of
from hexpop.scenes import Game
from hexpop.systems import Rules
from hexpop.systems.rules import RULES_VERSION

DOCS = Path(__file__).parent.parent / "docs"
README = DOCS.parent / "README.md"
PAGES = ["../README", "playing", "tutorial", "reference", "rules", "python", "systems"]
HEXPOP = ["-c", "from hexpop.tools.cli import main; main()"]
RUN_TESTS = """
from hexpop.tools.testing import Sandbox
for test in [value for name, value in globals().items() if name.startswith("test_")]:
    test(Sandbox)
"""


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def python(*arguments, cwd=None):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("name", PAGES)
def test_every_example_runs(name, tmp_path, request):
    """A block that starts with a file's name is that file. Other Python runs as one script."""
    script, plugins = "", []
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)
    assert blocks
    for language, code in blocks:
        if file := re.match(r"# (\S+\.(?:py|yaml))\n", code):
            (tmp_path / file[1]).write_text(code, encoding="utf-8")
        if language == "yaml":
            assert "0 warnings" in python(*HEXPOP, "check", *plugins, file[1], cwd=tmp_path)
        elif language == "bash":
            continue  # The commands that install, which CI runs.
        elif language == "sh":
            for _, command, *rest in map(str.split, code.splitlines()):
                if "--gif" in rest:
                    request.getfixturevalue("opengl")
                if command != "play":
                    python(*HEXPOP, command, *rest, cwd=tmp_path)
        elif file:
            plugins += ["--plugin", file[1]]
        else:
            script += code
    python("-c", script + RUN_TESTS if "def test_" in script else script, cwd=tmp_path)


@pytest.mark.parametrize("path", [README, *sorted(DOCS.glob("*.md"))], ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_readme_lists_every_page_and_ci_runs_its_test_command():
    readme = README.read_text(encoding="utf-8")
    assert [path.name for path in DOCS.glob("*.md") if f"docs/{path.name}" not in readme] == []
    assert (README.parent / ".ci" / "run").read_text().splitlines()[-1] in readme


def test_the_reference_is_in_step_with_the_registry():
    python(DOCS / "refresh_reference.py", "--check")


@pytest.mark.parametrize(
    ("name", "keys"), [("reference", FILE_KEYS + NODE_KEYS), ("rules", list(fields_of(Rules)))]
)
def test_every_key_has_a_row(name, keys):
    assert [key for key in keys if f"\n| `{key}` |" not in page(name)] == []


def test_the_rules_page_gives_their_version():
    assert f"**version {RULES_VERSION}**" in page("rules")


def test_every_member_of_game_is_documented():
    public = [name for name in vars(Game) if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"[`.]{name}\b", page("python"))] == []
