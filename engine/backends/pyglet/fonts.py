"""Chooses the font for a text, and keeps the fonts and their glyphs."""

import functools
import sys
from typing import Any

import pyglet.font
from pyglet.font.base import Font, GlyphTextureBin

from ...assets.files import DEFAULT_FONT, AssetError, Version, file_for, version, warn_unusable
from ...characters import INVISIBLE
from ...draw.draw_list import Words
from ...errors import HexpopError
from .cluster_font import SystemFont
from .font_coverage import charsets, has_letter

_FAMILIES = ("Segoe UI", "Helvetica Neue", "DejaVu Sans", "Noto Sans", "Liberation Sans", "Arial")
_FONTS_A_TEXTURE = 16
_MARGIN = 8
_LARGE = 134
_POINTS_PER_PIXEL = 0.75
# Those of a Korean font are so thin that they vanish at a small size.
_ARROWS = range(0x2190, 0x2200)
# The families above have the Latin, Greek and Cyrillic letters, and common signs.
_COVERED = range(0x530), range(0x2000, 0x2200)


class Fonts:
    def __init__(self) -> None:
        # pyglet forgets a font that no label uses, and loading it again costs 10 ms.
        self._family = functools.lru_cache(maxsize=64)(self._load_family)
        self._system_font = functools.lru_cache(maxsize=64)(self._load_from_system)
        self._file_font = functools.lru_cache(maxsize=64)(self._load_from_file)
        self._loaded = 0
        if sys.platform == "linux":
            _speed_up_freetype()

    def font_for(self, words: Words) -> Font:
        """The font in the file that a text names, or the system's if there is none to use."""
        if path := words.font or file_for("font", DEFAULT_FONT):
            try:
                return self._file_font(path, version(path), words.size, words.bold)
            except AssetError as error:
                warn_unusable("font", path, error)
        return self._system_font(family_for(words.text), words.size, words.bold)

    def _load_from_system(self, family: str | None, pixels: int, bold: bool) -> Font:
        return SystemFont(
            self._family(family, pixels, bold),
            pixels,
            lambda cluster: self._family(_family_having(cluster, family), pixels, bold),
        )

    def _load_family(self, family: str | None, pixels: int, bold: bool) -> Font:
        weight, points = "bold" if bold else "normal", pixels * _POINTS_PER_PIXEL
        return self._with_texture(pyglet.font.load(family, points, weight=weight, dpi=96), pixels)

    def _load_from_file(self, path: str, _: Version, pixels: int, bold: bool) -> Font:
        from .file_font import FileFont

        font = FileFont(
            path, pixels, lambda text: self._system_font(family_for(text), pixels, bold)
        )
        return self._with_texture(font, pixels)

    def _with_texture(self, font: Font, pixels: int) -> Font:
        # Fonts share a texture, so that a layer's text is one draw call. It is never emptied,
        # so after a screenful of fonts the next ones start another.
        if self._loaded % _FONTS_A_TEXTURE == 0:
            self._glyphs = _GlyphBin(512, 512)
        self._loaded += 1
        if font.texture_bin is None:
            glyphs = self._glyphs if pixels < _LARGE else _GlyphBin(1024, 1024)
            font.texture_bin = glyphs  # type: ignore[assignment]
        return font


class _GlyphBin(GlyphTextureBin):
    """A store of glyphs whose textures grow to fit any glyph, however wide."""

    def add(self, img: Any, *args: Any, **options: Any) -> Any:
        self.texture_width = max(self.texture_width, img.width + _MARGIN)
        self.texture_height = max(self.texture_height, img.height + _MARGIN)
        return super().add(img, *args, **options)


@functools.cache
def _speed_up_freetype() -> None:
    """Replace pyglet's per-pixel colouring of glyphs, which takes 0.2 s for a large one."""
    from pyglet.font.freetype import FreeTypeGlyphRenderer

    slowly = FreeTypeGlyphRenderer._expand_to_rgba

    def expand(self: FreeTypeGlyphRenderer, data: bytes, src_format: str, dst_format: str) -> bytes:
        if (src_format, dst_format) != ("R", "BGRA"):
            return slowly(self, data, src_format, dst_format)
        white = bytearray(b"\xff") * (4 * len(data))
        white[3::4] = bytes(data)
        return bytes(white)

    FreeTypeGlyphRenderer._expand_to_rgba = expand  # type: ignore[method-assign]


def family_for(text: str) -> str | None:
    """The font family to draw a text in, or None for the system's default."""
    inked = {ord(c) for c in INVISIBLE.sub("", text) if not c.isspace()}
    unusual = sorted(code for code in inked if not any(code in block for block in _COVERED))
    if unusual and charsets():
        # Only a sample of the text's letters is checked.
        sample = unusual[:: len(unusual) // 16 + 1]
        return max(charsets(), key=lambda family: sum(has_letter(family, code) for code in sample))
    return _usual_family()


def _family_having(cluster: str, preferred: str | None) -> str | None:
    if (best := family_for(cluster)) == preferred or ord(cluster[0]) in _ARROWS:
        return best
    has_it = preferred and all(has_letter(preferred, ord(c)) for c in INVISIBLE.sub("", cluster))
    return preferred if has_it else best


@functools.cache
def _usual_family() -> str | None:
    family = next((name for name in _FAMILIES if pyglet.font.have_font(name)), None)
    if family is None and sys.platform == "win32":
        # Windows has no stand-in for a family that it lacks, not even for `sans-serif`.
        raise HexpopError(f"text needs one of these fonts: {', '.join(_FAMILIES)}")
    return family
