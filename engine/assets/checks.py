"""Whether a file can be used as an image, a font or a sound. It needs no display or device."""

from collections.abc import Callable, Mapping

from .files import SUFFIXES, AssetError, Kind, is_score, read_asset
from .font_files import open_font
from .image_files import MEASURED, check_image
from .sound_files import open_sound


def _check_sound(path: str) -> object:
    if not is_score(path):
        return open_sound(path)
    from .score import open_score  # Not needed for the first frame.

    return open_score(path)


# Each raises AssetError for a file that cannot be used.
CHECKS: dict[Kind, Callable[[str], object]] = {
    "image": check_image,
    "font": open_font,
    "sound": _check_sound,
}


def leave_decoding_to_back_end(image_sizes: Mapping[str, tuple[int, int]]) -> None:
    """For a web page, which has neither Pillow nor miniaudio. The export checked its files."""
    MEASURED.update(image_sizes)
    CHECKS.update({"font": read_asset, "sound": read_asset})


def fault_of(path: str) -> str | None:
    """Why a file is not what its suffix says. None if it is, or if the suffix says nothing."""
    try:
        for kind, suffixes in SUFFIXES.items():
            if path.lower().endswith(suffixes):
                CHECKS[kind](path)
    except AssetError as error:
        return str(error)
    return None
