"""Finds every file that a pack needs: its scenes, what they name, and its plugins' files."""

import ast
import glob
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...engine.assets.files import SUFFIXES as ASSET_SUFFIXES
from ...engine.components import Sprite
from ...engine.registry import ACTIONS, ART, PREFAB_FOLDER, PROJECT_FILE, SYSTEMS, is_users_code
from ...engine.scene.access import Access, identity
from ...engine.scene.blueprint import Blueprint
from ...engine.scene.finder import EXPORT_RECORD, SUFFIXES, builtin_name, is_project_file
from ..checker import reachable_blueprints
from .paths import TILED_SUFFIXES

_NOTICE = re.compile(r"(readme|licen[cs]e|copying|credits|notice|authors|ofl)(\.\w+)?", re.I)
# A string in a plugin that may be a path. In an f-string, each field has become a `*`.
_PATH_IN_CODE = re.compile(r"(?=.*\w)(?![/*])[^\n\0:]{1,200}")


def _blueprints(scenes: Iterable[Path]) -> Iterator[Blueprint]:
    return (blueprint for scene in scenes for blueprint in reachable_blueprints(scene))


def files_of_scenes(scenes: Iterable[Path], folder: Path) -> Iterator[Path]:
    """The scenes and all that they use or lead to, but for what every hexpop has."""
    for blueprint in _blueprints(scenes):
        for file in (*blueprint.files, *blueprint.assets):
            is_ours = builtin_name(file) or file.parent == identity(PREFAB_FOLDER)
            if not is_ours or file.is_relative_to(folder):
                yield file


def code_outside(scenes: Iterable[Path], folder: Path) -> list[Path]:
    """The plugins that scenes use, and that are neither in `folder` nor installed packages."""
    homes = folder, Path(sys.prefix), Path(sys.base_prefix)
    return sorted(f for f in code_of_scenes(scenes) if not any(map(f.is_relative_to, homes)))


def code_of_scenes(scenes: Iterable[Path]) -> set[Path]:
    """The files of all the plugins that scenes use."""
    files: set[Path] = set()
    for blueprint in _blueprints(scenes):
        parts = [part for prefab in blueprint.all_prefabs() for part in prefab.components]
        used: list[object] = [*map(type, parts), *(SYSTEMS[name] for name in blueprint.systems)]
        used += [ACTIONS[connection.action] for connection in blueprint.connections()]
        used += [ART[p.image] for p in parts if isinstance(p, Sprite) and p.image in ART]
        for code in filter(is_users_code, used):
            module = sys.modules.get(getattr(code, "__module__", ""))
            if file := getattr(module, "__file__", None):
                files.add(Path(file))
    return files


def notices_in(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if _NOTICE.fullmatch(p.name) and p.is_file())


def files_of_plugins(plugins: Iterable[Path], access: Access) -> list[Path]:
    """The plugins, the modules beside them that they import, and the files that they name."""
    found = list(plugins)
    roots = list(dict.fromkeys(plugin.parent for plugin in found))
    for file in found:
        if file.suffix == ".py":
            nodes = syntax_of(file)
            named = (
                p for start in dict.fromkeys([file.parent, *roots]) for p in _named(nodes, start)
            )
            used = [*_imported(nodes, file, roots), *named]
            found += (p for p in dict.fromkeys(used) if p not in found and access.may_open(p))
    return found


def game_data_in(folder: Path) -> Iterator[Path]:
    """Every scene, image, font, sound and map. Code can open any of them by a name it works out."""
    kinds = {*SUFFIXES, *TILED_SUFFIXES, *(s for known in ASSET_SUFFIXES.values() for s in known)}
    for at, folders, names in os.walk(folder):
        is_other = at != str(folder) and is_project_file(Path(at, PROJECT_FILE))
        if is_other or "pyvenv.cfg" in names or EXPORT_RECORD in names:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files = (Path(at, name) for name in sorted(names) if not name.startswith("."))
        for file in files:
            if file.suffix.lower() in kinds and file.is_file() and not is_project_file(file):
                yield file


def is_scene_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not is_project_file(path)


def syntax_of(file: Path) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(file.read_bytes())))
    except (SyntaxError, ValueError):  # The plugins have loaded, so none has imported this.
        return []


def _imported(nodes: list[ast.AST], file: Path, roots: list[Path]) -> Iterator[Path]:
    for node in nodes:
        if isinstance(node, ast.Import):
            starts, names = roots, [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            starts = list(file.parents)[node.level - 1 : node.level] if node.level else roots
            names = [f"{node.module or ''}.{alias.name}".strip(".") for alias in node.names]
        else:
            continue
        for start in starts:
            for parts in (name.split(".") for name in names):
                for depth in range(1, len(parts) + 1):
                    module = start.joinpath(*parts[:depth])
                    files = module.with_suffix(".py"), module / "__init__.py"
                    yield from filter(os.path.isfile, files)


def _named(nodes: list[ast.AST], folder: Path) -> Iterator[Path]:
    """The files in a plugin's folder that its strings name, and all in the folders they name."""
    pieces = {id(part) for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes:
        if id(node) in pieces or not isinstance(node, ast.JoinedStr | ast.Constant):
            continue
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        texts = (getattr(part, "value", None) for part in parts)
        pattern = "".join(glob.escape(text) if isinstance(text, str) else "*" for text in texts)
        if not _PATH_IN_CODE.fullmatch(pattern):
            continue
        # Unlike pathlib's, this glob leaves hidden files out.
        for name in glob.glob(pattern, root_dir=folder):  # noqa: PTH207
            path = Path(os.path.normpath(folder / name))
            if path.is_relative_to(folder) and not path.name.startswith("."):
                below = glob.glob("**/*.*", root_dir=path, recursive=True)  # noqa: PTH207
                files = [path, *(path / name for name in sorted(below))]
                yield from (file for file in files if file.is_file() and file.suffix != ".pyc")
