"""Checks a source, gathers its files into a folder, and zips that."""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from ...engine.assets.files import stop_watching
from ...engine.errors import HexpopError
from ...engine.locations import unpacked_zips_folder
from ...engine.project.packs import is_zip, unpack
from ...engine.project.project import PROJECT_FILE, screens_in
from ...engine.project.trust import TRUSTED_FOR_NOW, plugins_of, require_trust
from ...engine.project.zips import name_fault, size_fault
from ...engine.saves.drafts import draft_folder
from ...engine.saves.files import write_atomically
from .contents import code_outside, contents_of, require_sound
from .listing import Listing
from .output import check_target, explaining_failure, files_in, refuse_to_replace, zipped
from .paths import PackPaths
from .sources import find_source, read_source

Show = Callable[[Listing], object]


def export_pack(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    overwrite: bool = False,
    show: Show | None = None,
) -> list[str]:
    """Zip a project, a folder of levels, a level or `campaign`. Returns the names in the zip.

    Raises SceneError if the source has faults, and HexpopError for any other cause. Nothing is
    then written.
    """
    target = Path(target)
    if not target.name.lower().endswith(".zip"):
        raise HexpopError(f"{target}: a pack is a zip, so end its name in .zip")
    if target.is_dir():
        raise HexpopError(f"{target} is a folder; choose another name")
    with explaining_failure(target):
        check_target(target, find_source(source), overwrite)
        with gathered(source, target, show) as folder:
            write_atomically(target, zipped(folder), overwrite=overwrite)
            return files_in(folder)


@contextlib.contextmanager
def gathered(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str] | None = None,
    show: Show | None = None,
) -> Iterator[Path]:
    """A temporary folder with the source as a checked project that needs no file outside it.

    The export's `target` must hold none of the game's files. `show` is told what they are.
    """
    path = unpack(source) if is_zip(source) else find_source(source)
    require_trust(plugins_of(path))
    # Here it is confined as any zip is, so the second check sees what a player will.
    with draft_folder(unpacked_zips_folder()) as folder:
        try:
            listing = _gather(path, folder)
            if target is not None:
                refuse_to_replace(Path(target), listing.taken)
            _check_copy(path, folder, listing)
            if show:
                show(listing)
            yield folder
        finally:
            stop_watching(folder)


def _gather(path: Path, folder: Path) -> Listing:
    source = read_source(path)
    contents = contents_of(path, source)
    paths = PackPaths(contents.files, source.folder)
    sizes = [len(source.text), *(file.stat().st_size for file in paths.names)]
    if fault := size_fault(sizes) or next(filter(None, map(name_fault, paths.names.values())), ""):
        raise HexpopError(f"{path}: this cannot be a pack: {fault}")
    (folder / PROJECT_FILE).write_bytes(paths.mended_project(source.text, contents.entries))
    for file, name in paths.names.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(paths.mended(file.read_bytes(), file, name))
    return Listing(contents.home, paths.names, contents.left_out)


def _check_copy(path: Path, folder: Path, listing: Listing) -> None:
    try:
        TRUSTED_FOR_NOW.add(plugins_of(folder))  # It is a copy of what the user has trusted.
        require_sound([folder])
        screens = screens_in(folder / PROJECT_FILE).values()
        if needed := code_outside([*read_source(folder).scenes, *screens], folder):
            advice = f"list it under `plugins` in a {PROJECT_FILE} beside the levels"
            raise HexpopError(f"it needs {needed[0]}; {advice}")
    except HexpopError as error:
        faults = str(error).replace(f"{folder}{os.sep}", "")
        lines = [f"{path}: this would not work as a pack:", faults, *listing.left_out_lines()]
        raise HexpopError("\n".join(lines)) from error
