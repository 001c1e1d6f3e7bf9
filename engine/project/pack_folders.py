"""Finds a pack's top folder and its game, in the cache of zips and in the library."""

import os
from pathlib import Path

from ..locations import installed_packs_folder, pack_holding, unpacked_zips_folder
from ..scene.read.access import identity
from ..scene.read.finder import scenes_in
from .project import project_of


def installed_packs() -> list[Path]:
    return sorted(filter(os.path.isdir, identity(installed_packs_folder()).glob("[!.]*")))


def pack_folder_of(path: Path) -> Path | None:
    """The top folder of the installed pack or unpacked zip that a path is in."""
    holder = pack_holding(identity(path))
    if holder is None or not holder.is_dir():
        return None
    holder = identity(holder)
    return _top_folder(holder) if holder.parent == identity(unpacked_zips_folder()) else holder


def game_in(folder: Path) -> Path:
    """For a pack, the project that has all its scenes, whatever lies beside it. Else the pack."""
    pack = pack_folder_of(folder)
    if pack is None or not pack.is_relative_to(identity(folder)):
        return folder
    projects = set(map(project_of, {scene.parent for scene in scenes_in(pack)}))
    project = projects.pop() if len(projects) == 1 else None
    return project.parent if project else pack


def kept_copies(level: Path) -> list[Path]:
    """For a level of a zip that has left the cache, the files at its place in installed packs."""
    cache, level = identity(unpacked_zips_folder()), identity(level)
    if not level.is_relative_to(cache) or os.path.lexists(level):
        return []
    # The library leaves out the folders that wrapped the pack.
    parts, packs = level.relative_to(cache).parts, installed_packs()
    copies = (pack.joinpath(*parts[cut:]) for cut in range(1, len(parts)) for pack in packs)
    return list(filter(os.path.isfile, copies))


def _top_folder(folder: Path) -> Path:
    """Archivers wrap what they are given in a folder, and some people wrap that again."""
    inside = [path for path in folder.iterdir() if not path.name.startswith(".")]
    return _top_folder(inside[0]) if len(inside) == 1 and inside[0].is_dir() else folder
