"""Checks a source, gathers its files into a folder, and zips that."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...engine.app.files import check_writable, write_atomically
from ...engine.app.packs import draft_folder, is_zip, unpack
from ...engine.app.zips import name_fault, size_fault
from ...engine.errors import HexpopError, describe_os_error
from ...engine.locations import unpacked_zips_folder
from ...engine.plugin_sets import plugins_in_use
from ...engine.scene.access import Access
from ...engine.scene.problems import SceneError
from ...engine.scene.project import PROJECT_FILE
from ...engine.scene.trust import TRUSTED_FOR_NOW, plugins_of, require_trust, switch_plugins
from ..checker import check
from .contents import (
    code_outside,
    files_of_plugins,
    files_of_scenes,
    game_data_in,
    is_scene_file,
    notices_in,
)
from .output import files_in, zipped
from .paths import PackPaths
from .sources import find_source, read_source


def export_pack(
    source: str | os.PathLike[str], target: str | os.PathLike[str], *, overwrite: bool = False
) -> list[str]:
    """Zip a project, a folder of levels, a level or `campaign`. Returns the names in the zip.

    Raises SceneError if the source has faults, and HexpopError for any other cause. Nothing is
    then written.
    """
    target = Path(target)
    if not target.name.lower().endswith(".zip"):
        raise HexpopError(f"{target}: a pack is a zip, so end its name in .zip")
    try:
        check_writable(target, overwrite=overwrite)
        with gathered(source) as folder:
            names = files_in(folder)
            write_atomically(target, zipped(folder), overwrite=overwrite)
    except FileExistsError as error:
        raise HexpopError(f"{target} exists; choose another name, or give --force") from error
    except OSError as error:
        raise HexpopError(describe_os_error(error)) from error
    return names


@contextlib.contextmanager
def gathered(source: str | os.PathLike[str]) -> Iterator[Path]:
    """A temporary folder with the source as a checked project that needs no file outside it."""
    path = unpack(source) if is_zip(source) else find_source(source)
    before = plugins_in_use()
    require_trust(plugins_of(path))
    try:
        # Here it is confined as any zip is, so the second check sees what a player will.
        with draft_folder(unpacked_zips_folder()) as folder:
            _gather(path, folder)
            _check_copy(path, folder)
            yield folder
    finally:
        switch_plugins(before)


def _gather(path: Path, folder: Path) -> None:
    source = read_source(path)
    access = Access(source.folder)
    _require_sound(source.scenes)
    of_plugins = files_of_plugins(source.plugins, access)
    if source.plugins and source.is_whole_project:
        of_plugins += filter(access.may_open, game_data_in(source.folder))
    # A plugin may name a scene that no other leads to, or a YAML file that is no scene at all.
    candidates = [file for file in of_plugins if is_scene_file(file) and file not in source.scenes]
    named = [result.path for result in check(candidates) if result.ok]
    of_scenes = files_of_scenes([*source.scenes, *named], source.folder)
    notices = filter(access.may_open, notices_in(source.folder) if path.is_dir() else [])
    files = [*source.scenes, *of_scenes, *source.assets, *of_plugins, *notices]
    paths = PackPaths(files, source.folder, reserved=PROJECT_FILE)
    sizes = [len(source.text), *(file.stat().st_size for file in paths.names)]
    if fault := size_fault(sizes) or next(filter(None, map(name_fault, paths.names.values())), ""):
        raise HexpopError(f"{path}: this cannot be a pack: {fault}")
    project = paths.mended(source.text, source.folder / PROJECT_FILE, PROJECT_FILE)
    (folder / PROJECT_FILE).write_bytes(project)
    for file, name in paths.names.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(paths.mended(file.read_bytes(), file, name))


def _check_copy(path: Path, folder: Path) -> None:
    try:
        TRUSTED_FOR_NOW.add(plugins_of(folder))  # It is a copy of what the user has trusted.
        _require_sound([folder])
        if needed := code_outside(read_source(folder).scenes, folder):
            advice = f"list it under `plugins` in a {PROJECT_FILE} beside the levels"
            raise HexpopError(f"it needs {needed[0]}; {advice}")
    except HexpopError as error:
        faults = str(error).replace(f"{folder}{os.sep}", "")
        raise HexpopError(f"{path}: this would not work as a pack:\n{faults}") from error


def _require_sound(scenes: Iterable[Path]) -> None:
    problems = (problem for result in check(scenes) for problem in result.problems)
    if errors := [problem for problem in dict.fromkeys(problems) if problem.severity == "error"]:
        raise SceneError(errors)
