"""The examples in the docs run, and their tables are in step."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hexpop.engine.ecs.registry import FILE_KEYS, NODE_KEYS
from hexpop.engine.scene.build.fields import fields_of
from hexpop.scenes import Game
from hexpop.systems import Rules
from hexpop.systems.shared.rules import RULES_VERSION

DOCS = Path(__file__).parent.parent / "docs"
README = DOCS.parent / "README.md"
PAGES = [README, README.with_name("CHANGELOG.md"), *sorted(DOCS.glob("*.md"))]
RUN_TESTS = """
from hexpop.tools.testing import Sandbox
for test in [value for name, value in globals().items() if name.startswith("test_")]:
    test(Sandbox)
"""


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def blocks_of(path):
    text = path.read_text(encoding="utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def anchors_of(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def output_of(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def python(*arguments):
    return output_of(subprocess.run([sys.executable, *arguments], capture_output=True, text=True))


@pytest.mark.slow
@pytest.mark.parametrize("path", list(filter(blocks_of, PAGES)), ids=lambda path: path.name)
def test_every_example_runs(path, hexpop_process, tmp_path, monkeypatch, request):
    """A block that starts with a file's name is that file. The rest go by their language.

    In `sh`, the `hexpop` commands that need no window run, and each path from CHECKOUT is copied
    here. `console` is a command with its output.
    A page's `python` runs as one script, and its `pycon` as one doctest.
    """
    monkeypatch.chdir(tmp_path)

    def hexpop(line):
        if "--gif" in line:
            request.getfixturevalue("opengl")
        if "--web" in line:
            request.getfixturevalue("web_runtime")
        return output_of(hexpop_process(*line.removeprefix("$ ").split()[1:]))

    programs, plugins = {"python": "", "pycon": ""}, ""
    for language, code in blocks_of(path):
        if file := re.match(r"# (\S+\.\w+)\n", code):
            Path(file[1]).write_text(code, encoding="utf-8")
        if language == "yaml":
            if code.startswith("# Made by: "):
                # This pins the generator's bytes, on every machine that runs the tests.
                assert code in [made.read_text() for made in tmp_path.glob("*.yaml")]
            Path(name := file[1] if file else "unnamed.yaml").write_text(code, encoding="utf-8")
            assert " 0 warnings" in hexpop(f"hexpop check {plugins} {name}")
        elif language == "sh":
            for line in code.splitlines():
                if re.match("hexpop (?!play|edit)", line):
                    hexpop(line)
                for name in re.findall(r"CHECKOUT/(\S+)", line):
                    source = README.parent / name
                    (shutil.copytree if source.is_dir() else shutil.copy)(source, source.name)
        elif language == "console":
            line, _, output = code.partition("\n")
            assert hexpop(line).replace(os.sep, "/") == output
        elif language == "python" and file:
            plugins += f" --plugin {file[1]}"
        elif language in programs:
            programs[language] += code + "\n"
    python("-c", programs["python"] + RUN_TESTS)
    Path("session.txt").write_text(programs["pycon"], encoding="utf-8")
    python("-m", "doctest", "session.txt")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8"))
    targets = [(path.parent / file if file else path, anchor) for file, anchor in links]
    assert [file for file, _ in targets if not file.exists()] == []
    assert [(file.name, at) for file, at in targets if at and at not in anchors_of(file)] == []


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


@pytest.mark.parametrize("package", ["engine", "engine.hex", "systems"])
def test_every_public_name_is_in_the_manual(package):
    """In a page that teaches it: api.md lists them all."""
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES if page.stem != "api")
    names = importlib.import_module(f"hexpop.{package}").__all__
    assert set(names) - set(re.findall(r"\w+", manual)) == set()


def test_every_member_of_game_is_documented():
    public = [name for name in vars(Game) if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"[`.]{name}\b", page("python"))] == []
