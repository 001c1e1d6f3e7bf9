import ast
import importlib.util
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# Lowest first. A folder imports only from itself and those before it.
FOLDERS = ["levels", "engine", "systems", "scenes", "tools"]


def package_of(path):
    return ".".join(["hexpop", *path.parent.relative_to(ROOT).parts])


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            module = importlib.util.resolve_name(module, package_of(path))
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", FOLDERS[:-1])
def test_a_folder_imports_only_from_below(folder):
    above = tuple(f"hexpop.{name}" for name in FOLDERS[FOLDERS.index(folder) + 1 :])
    files = (ROOT / folder).rglob("*.py")
    assert [(f, name) for f in files for name in imports_of(f) if name.startswith(above)] == []


def test_pyproject_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    assert set(listed) == {package_of(f) for name in FOLDERS for f in (ROOT / name).rglob("*.py")}


@pytest.mark.parametrize("folder", FOLDERS[1:])
def test_every_public_name_exists(folder):
    package = importlib.import_module(f"hexpop.{folder}")
    assert [name for name in package.__all__ if not hasattr(package, name)] == []


def test_loading_and_playing_a_game_loads_no_pyglet():
    code = """if True:
        import sys
        from hexpop.scenes import Game, Replay
        game = Game.load("endless")
        game.shoot(70), game.fire(110), game.update(1), Replay.of(game).verify()
        sys.exit("pyglet" in sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
