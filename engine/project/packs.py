"""Opens a pack that came as a zip, and keeps it in the player's library."""

import contextlib
import hashlib
import os
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from ..errors import HexpopError
from ..locations import installed_packs_folder, unpacked_zips_folder
from ..saves.drafts import draft_folder
from ..saves.storage import file_stem, unused_path
from ..scene.read.access import identity
from ..scene.read.finder import scenes_in
from ..scene.read.problems import SceneError
from .consent import grant_trust, places_within
from .pack_folders import game_in, installed_packs, pack_folder_of
from .project import PROJECT_FILE, is_project_file, load_project
from .project_ids import id_given_to, id_of_pack
from .trust import is_trusted, plugins_of
from .zips import ZipError, extract, name_fault

_KEPT_DAYS = 30
_WORKING_COPY = re.compile(r".*-copy-[0-9a-f]{6}")
# An unpacked zip, or a draft that a killed process left.
_CACHE_ENTRY = re.compile(r"[0-9a-f]{20}|\.draft-\w+")


class AlreadyInstalledError(HexpopError):
    """The library has another version of the pack. It is in `folder`."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"your library has another version of '{folder.name}'")
        self.folder = folder


def is_zip(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".zip") and not os.path.isdir(path)  # noqa: PTH112


def unpack(source: str | os.PathLike[str]) -> Path:
    """The folder of a zip's game, in a cache. Runs none of its code. Raises HexpopError."""
    source = Path(source)
    with _blaming(source):
        if source.exists() and not source.is_file():
            raise ZipError("it is not a plain file")
        with source.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:20]
        cached = identity(unpacked_zips_folder()) / digest
        if cached.is_dir():
            with contextlib.suppress(OSError):  # A read-only cache still serves.
                os.utime(cached)
        else:
            _prune_cache(cached.parent)
            with draft_folder(cached.parent) as draft:
                (new := draft / "new").mkdir(mode=0o700)
                # A pack with no project and no top folder is named after its zip.
                extract(source, new / ("pack" if name_fault(source.stem) else source.stem))
                if not scenes_in(new):
                    raise ZipError("there is no level or project in it")
                try:
                    new.rename(cached)
                except OSError:
                    if not cached.is_dir():  # Or else another process was quicker.
                        raise
        return game_in(cached)


def install(source: str | os.PathLike[str]) -> Path:
    """Put a zip's pack in the library, and return its folder there. Raises HexpopError.

    If another version has its id, this raises AlreadyInstalledError.
    """
    game = unpack(source)
    pack = pack_folder_of(game) or game
    with _blaming(Path(source)):
        target = _place_in_library(game)
        if not os.path.lexists(target):
            _copy(pack, target)
        elif _contents(target) != _contents(pack):
            raise AlreadyInstalledError(target)
    return target / game.relative_to(pack)


def working_copy(source: str | os.PathLike[str]) -> Path:
    """A copy of a zip's pack in the library, to edit. The same zip gives the same copy again."""
    game = unpack(source)
    pack = pack_folder_of(game) or game
    digest = pack.relative_to(identity(unpacked_zips_folder())).parts[0]
    with _blaming(Path(source)):
        # Copies have been named after the zip's top folder as well as after its project.
        names = (f"{_file_name(folder)}-copy-{digest[:6]}" for folder in (pack, game))
        places = [installed_packs_folder() / name for name in names]
        target = next(filter(os.path.lexists, places), places[-1])
        if not os.path.lexists(target):
            _copy(pack, target)
    return target / game.relative_to(pack)


@contextlib.contextmanager
def _blaming(source: Path) -> Iterator[None]:
    try:
        yield
    except ZipError as error:
        raise HexpopError(f"{source}: cannot open this pack: {error}") from error
    except OSError as error:
        raise HexpopError(f"{source}: cannot open this pack: {error.strerror or error}") from error


def _prune_cache(cache: Path) -> None:
    """Remove the unpacked zips that have not been opened for `_KEPT_DAYS`."""
    oldest = time.time() - _KEPT_DAYS * 24 * 3600
    with contextlib.suppress(OSError), draft_folder(cache) as doomed:
        for entry in list(cache.iterdir()):
            with contextlib.suppress(OSError):
                if _CACHE_ENTRY.fullmatch(entry.name) and entry.lstat().st_mtime < oldest:
                    # Moved first, so that a folder that is half deleted never passes for a zip's.
                    entry.rename(doomed / entry.name)


def _place_in_library(game: Path) -> Path:
    """That of another version of it, if one is there. Strangers' packs may have the same name."""
    named = installed_packs_folder() / _file_name(game)
    project = load_project(game) if is_project_file(game / PROJECT_FILE) else None
    if project and project.has_own_id and os.path.lexists(named):
        return named
    ids = {id_of_pack(game), project and id_given_to(project)}
    for pack in installed_packs():
        with contextlib.suppress(SceneError):
            if not _WORKING_COPY.fullmatch(pack.name) and id_of_pack(game_in(pack)) in ids:
                return installed_packs_folder() / pack.name
    return unused_path(named)


def _file_name(pack: Path) -> str:
    if is_project_file(pack / PROJECT_FILE):
        name = load_project(pack).id
    else:
        name = file_stem(pack.name.lower(), 60) or "pack"
    return f"{name}-pack" if name_fault(name) else name


def _contents(folder: Path) -> dict[Path, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): hashlib.sha256(path.read_bytes()).digest() for path in files}


def _copy(pack: Path, target: Path) -> None:
    """Copy all or nothing. Code that was trusted in the zip is trusted in the copy."""
    with draft_folder(target.parent) as draft:
        shutil.copytree(pack, draft / "new")
        (draft / "new").rename(target)
    for place in places_within(pack):
        with contextlib.suppress(SceneError):
            if (plugins := plugins_of(place)).files and is_trusted(plugins):
                grant_trust(plugins_of(target / place.relative_to(pack)))
