"""Where hexpop keeps a user's data, and the packs among it."""

import os
from pathlib import Path

_CODE_PREFIX = "code-"


def data_folder() -> Path:
    if chosen := os.environ.get("HEXPOP_DATA"):
        return Path(chosen)
    import platformdirs  # Slow to import.

    return Path(platformdirs.user_data_dir("hexpop", False))


def installed_packs_folder() -> Path:
    """The player's library. Each folder in it is a pack."""
    return data_folder() / "packs"


def unpacked_zips_folder() -> Path:
    """A cache. Each folder in it holds what one zip held."""
    return data_folder() / "unpacked"


def code_folder(digest: str) -> Path:
    """Where the level of a shared code is kept. It is confined there, as a zip's levels are."""
    return unpacked_zips_folder() / f"{_CODE_PREFIX}{digest}"


def is_from_code(level: Path) -> bool:
    folder = level.parent
    return folder.name.startswith(_CODE_PREFIX) and (
        os.path.realpath(folder.parent) == os.path.realpath(unpacked_zips_folder())
    )


def pack_holding(path: Path) -> Path | None:
    """The installed pack or unpacked zip that a path is in, by its spelling or by its links."""
    for spell in (os.path.abspath, os.path.realpath):
        try:
            place = spell(path)
        except (OSError, ValueError):  # No file can have this name.
            return None
        for packs in (installed_packs_folder(), unpacked_zips_folder()):
            start = spell(packs) + os.sep
            if os.path.normcase(place).startswith(os.path.normcase(start)):
                return Path(start, place[len(start) :].partition(os.sep)[0])
    return None
