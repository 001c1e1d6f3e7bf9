"""A font from a file, drawn by Pillow.

pyglet finds a font by its family's name and never forgets one, so it could neither reload a file
nor tell two files of one family apart.
"""

import contextlib
import functools
from collections.abc import Callable

from PIL import Image, ImageDraw, ImageFont
from pyglet.font.base import Font, Glyph
from pyglet.image import ImageData

from ...assets.font_files import open_font
from .cluster_font import ClusterFont, Run, run_of, unshaped
from .font_coverage import NO_CHARACTER

_LARGEST_GLYPH_IN_EMS = 6


class FileFont(ClusterFont):
    """`fallback(cluster)` gives the font for one that the file lacks. Raises AssetError."""

    def __init__(self, path: str, pixels: int, fallback: Callable[[str], Font]) -> None:
        super().__init__(pixels)
        self._path, self._face, self._fallback = path, open_font(path, pixels), fallback
        self._shaping_face = open_font(path, pixels, shapes=True)
        self._largest = _LARGEST_GLYPH_IN_EMS * pixels
        ascent, descent = self._face.getmetrics()
        self.ascent, self.descent = ascent, -descent
        self._missing = self._draw(NO_CHARACTER)
        self._own_glyph = functools.cache(self._make_glyph)

    @property
    def name(self) -> str:
        return self._path

    def glyphs_of(self, cluster: str, following: str) -> Run:
        if (glyph := self._own_glyph(cluster)) is None:
            # All of it, since one font's accent does not fit another's letter.
            return run_of(self._fallback(cluster), cluster)
        if len(cluster) > 1:
            return [(glyph, glyph.advance)]
        kerned = following if len(following) == 1 and self._own_glyph(following) else ""
        return [(glyph, self._face.getlength(cluster + kerned) - self._face.getlength(kerned))]

    def _make_glyph(self, cluster: str) -> Glyph | None:
        parts = unshaped(cluster).strip()
        if any(self._draw(character) in (None, self._missing) for character in parts):
            return None
        drawn = self._draw(cluster if parts else " ")
        return self._upload(*drawn) if drawn else None

    def _draw(self, cluster: str) -> tuple[Image.Image, int, int, int] | None:
        """A cluster's mask, left bearing, depth and advance. None if its outline is damaged."""
        face = self._shaping_face
        if len(cluster) == 1 or face.layout_engine != ImageFont.Layout.RAQM:
            face, cluster = self._face, unshaped(cluster)
        with contextlib.suppress(OSError, ValueError):
            left, top, right, bottom = map(int, face.getbbox(cluster, anchor="ls"))
            if max(right - left, bottom - top) <= self._largest:
                mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
                ImageDraw.Draw(mask).text((-left, -top), cluster, 255, face, anchor="ls")
                return mask, left, bottom, round(face.getlength(cluster))
        return None

    def _upload(self, mask: Image.Image, left: int, depth: int, advance: int) -> Glyph:
        white = Image.new("RGBA", mask.size, "white")
        white.putalpha(mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM))
        glyph = self.create_glyph(ImageData(*mask.size, "RGBA", white.tobytes()))
        glyph.set_bearings(depth, left, advance)
        return glyph
