"""Which fonts have which letters. It needs neither pyglet nor a window."""

import bisect
import contextlib
import functools
import shutil
import subprocess
import sys

from ...assets.files import DEFAULT_FONT, AssetError, file_for
from ...assets.font_files import open_font

# No font has this character, so it draws as the font's sign for one that is missing.
NO_CHARACTER = "\U0010ffff"
# These find a font for a letter by themselves; fontconfig has to be asked.
_FIND_THEIR_OWN = ("win32", "darwin")


def can_draw(letters: str) -> bool:
    """Whether the theme's font or one of the system's has each of these letters."""
    return sys.platform in _FIND_THEIR_OWN or all(
        _theme_has(letter) or any(has_letter(family, ord(letter)) for family in charsets())
        for letter in letters
    )


def _theme_has(letter: str) -> bool:
    with contextlib.suppress(AssetError, OSError):
        if path := file_for("font", DEFAULT_FONT):
            font = open_font(path)
            return bytes(font.getmask(letter)) != bytes(font.getmask(NO_CHARACTER))
    return False


def has_letter(family: str, code: int) -> bool:
    return bisect.bisect(charsets().get(family, ()), code) % 2 == 1


@functools.cache
def charsets() -> dict[str, list[int]]:
    """Each of fontconfig's families, best first, and where its runs of letters start and stop."""
    if sys.platform in _FIND_THEIR_OWN or not (program := shutil.which("fc-match")):
        return {}
    command = [program, "--sort", "--format", "%{family[0]}\t%{charset}\n", "sans-serif"]
    listed = subprocess.run(command, capture_output=True, check=False).stdout
    found: dict[str, list[int]] = {}
    for line in listed.decode(errors="replace").splitlines():
        family, _, charset = line.rpartition("\t")
        runs = [run.split("-") for run in charset.split()]
        edges = [edge for run in runs for edge in (int(run[0], 16), int(run[-1], 16) + 1)]
        found.setdefault(family, edges)
    return found
