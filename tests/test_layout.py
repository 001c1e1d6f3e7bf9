import ast
import collections
import graphlib
import importlib.util
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# Lowest first. A folder imports only from itself and those before it.
FOLDERS = ["levels", "engine", "systems", "scenes", "tools"]
# A template is a user's project, which ships as data.
TEMPLATES = set((ROOT / "tools" / "cli" / "templates").rglob("*.py"))
SOURCES = [f for folder in FOLDERS for f in (ROOT / folder).rglob("*.py") if f not in TEMPLATES]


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


def folder_of(module):
    """The folder that holds a module, or that holds the module of a name."""
    parts = module.split(".")[1:]
    while not ROOT.joinpath(*parts).is_dir():
        parts.pop()
    return "/".join(parts)


# Lowest first. "" is the files on top of the engine. A folder has the place of the one it is in.
ENGINE_FOLDERS = [
    *("", "hex", "board", "copying", "language", "ecs", "expressions", "assets", "nodes", "ui"),
    *("tiled", "scene/read", "scene/build", "saves", "project", "scene", "draw", "app", "backends"),
]
# The way in, which may reach anywhere.
WAYS_IN = {"engine/runner.py"}


def imported_folders():
    """For each folder, the other folders that its files import, for types too."""
    graph = collections.defaultdict(set)
    for file in SOURCES:
        path = file.relative_to(ROOT)
        gathers_names = file.name == "__init__.py" and len(path.parts) == 2
        if not gathers_names and path.as_posix() not in WAYS_IN:
            ours = (name for name in imports_of(file) if name.startswith("hexpop."))
            here = path.parent.as_posix()
            graph[here] |= {folder_of(name) for name in ours} - {here}
    return graph


def test_an_engine_folder_imports_only_from_below():
    def rank(folder):
        inside = folder.partition("/")[2]
        return ENGINE_FOLDERS.index(inside if inside in ENGINE_FOLDERS else inside.split("/")[0])

    inside = {k: v for k, v in imported_folders().items() if k.startswith("engine")}
    assert [(a, b) for a, others in inside.items() for b in others if rank(b) > rank(a)] == []


def test_no_folders_import_each_other_even_in_a_ring():
    graphlib.TopologicalSorter(imported_folders()).prepare()


def file_of(name):
    """The file of a module, or of the module that holds a name."""
    path = ROOT.joinpath(*name.split(".")[1:])
    while not (path.is_dir() or path.with_suffix(".py").is_file()):
        path = path.parent
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


def test_no_files_import_each_other_even_for_types_or_inside_functions():
    graph = {
        file: {file_of(name) for name in imports_of(file) if name.startswith("hexpop.")}
        for file in SOURCES
    }
    # The mechanics are written as plugins, against the package that loads them.
    systems = ROOT / "systems"
    graph[systems / "__init__.py"] -= set((systems / "mechanics").glob("*.py"))
    graphlib.TopologicalSorter(graph).prepare()


def test_the_menus_use_only_the_engines_public_names_and_no_screen():
    public = {f"hexpop.engine.{name}" for name in importlib.import_module("hexpop.engine").__all__}
    files = list((ROOT / "scenes" / "menus").glob("*.py"))
    imported = {(file.name, name) for file in files for name in imports_of(file)}
    assert ("title.py", "hexpop.engine.System") in imported
    private = ("hexpop.engine", "hexpop.scenes.screens")
    assert [
        pair for pair in imported if pair[1].startswith(private) and pair[1] not in public
    ] == []


def importers_of(package):
    def imports_it(file):
        return any(f"{name}.".startswith(f"{package}.") for name in imports_of(file))

    return {file.relative_to(ROOT).as_posix() for file in SOURCES if imports_it(file)}


def test_only_its_back_end_imports_pyglet():
    assert {path.rpartition("/")[0] for path in importers_of("pyglet")} == {
        "engine/backends/pyglet"
    }


def test_only_the_runner_imports_a_back_end():
    importers = importers_of("hexpop.engine.backends")
    assert {p for p in importers if not p.startswith("engine/backends/")} == {"engine/runner.py"}


def test_no_two_classes_share_a_name():
    # `hexpop.engine.hex` is a library of its own, with a `Layout` of its own.
    trees = (ast.parse(file.read_bytes()) for file in SOURCES if file.name != "_layout.py")
    names = [node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    assert [name for name, count in collections.Counter(names).items() if count > 1] == []


def test_pyproject_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    assert set(listed) == set(map(package_of, SOURCES))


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
