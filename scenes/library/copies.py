"""Copies a level into the library, with the files that it needs."""

import os
import shutil
from pathlib import Path

from ...engine.errors import HexpopError
from ...engine.locations import is_from_code
from ...engine.project.consent import grant_trust
from ...engine.project.project_names import prefabs_for, project_for
from ...engine.project.trust import code_of, plugins_of
from ...engine.saves.files import write_atomically, write_together
from ...engine.scene.build.asset_paths import relative_path
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.emitter import emit
from ...engine.scene.read.finder import builtin_name, identity
from ...engine.scene.read.problems import SceneError
from ..game import Game
from ..sharing.shared_levels import text_to_edit
from .shelves import free_path


def copy_level(level: Path) -> Path:
    """The copy's path. Raises HexpopError or OSError, and then leaves nothing behind.

    A level that needs other files gets a folder, in which they lie as they lay round it.
    """
    level = identity(level)
    with Game.load(level) as game:
        blueprint = game.world.resource(Blueprint)
    if is_from_code(level):
        copy = free_path("levels", level.stem, ".yaml")
        write_atomically(copy, text_to_edit(blueprint), overwrite=False)
        return copy
    needed = {identity(path) for path in (*blueprint.files, *blueprint.assets)} - {level}
    needed = {path for path in needed if path.is_file() and not builtin_name(path)}
    if builtin := builtin_name(level):
        copy = free_path("levels", builtin, ".yaml")
        write_atomically(copy, level.read_bytes(), overwrite=False)
        if not _loads(copy):  # It names files that lie beside the original.
            write_atomically(copy, f"extends: {builtin}\n")
        return copy
    plugins = plugins_of(level)
    if plugins.files:
        needed |= {*code_of(plugins), *plugins.folder.glob("*.py")}
    if not needed:
        copy = free_path("levels", level.stem, ".yaml")
        write_atomically(copy, level.read_bytes(), overwrite=False)
        return copy

    # A file on another drive is named by its full path, which holds in the copy too.
    files = [path for path in (level, *needed) if path.anchor == level.anchor]
    prefabs = {name: file for name, file in prefabs_for(level).items() if file in needed}
    project = project_for(level) if plugins.files or prefabs else None
    folders = [path.parent for path in (*files, project) if path]
    top, folder = os.path.commonpath(folders), free_path("levels", level.stem, "")
    copies: dict[Path, str | bytes] = {
        folder / path.relative_to(top): path.read_bytes() for path in files
    }
    copy = folder / level.relative_to(top)
    if project:
        text = _project_text(folder.name, level, plugins.files, prefabs, project.parent)
        copies[folder / project.relative_to(top)] = text
    write_together(copies, overwrite=False)
    if plugins.files:
        grant_trust(plugins_of(copy))  # The level loaded, so the player trusts this very code.
    if not _loads(copy):
        shutil.rmtree(folder)
        raise HexpopError(f"{level.name} cannot be copied: it uses a file through a link")
    return copy


def _project_text(
    name: str, level: Path, plugins: tuple[Path, ...], prefabs: dict[str, Path], folder: Path
) -> str:
    def spelt(path: Path) -> str:
        return relative_path(str(path), folder)

    keys = {
        "name": f"Copy of {name}",
        "plugins": list(map(spelt, plugins)),
        "prefabs": {prefab: spelt(file) for prefab, file in prefabs.items()},
        "chapters": [{"levels": [spelt(level)]}],
    }
    return emit({key: value for key, value in keys.items() if value})


def _loads(level: Path) -> bool:
    try:
        Game.load(level).close()
    except SceneError:
        return False
    return True
