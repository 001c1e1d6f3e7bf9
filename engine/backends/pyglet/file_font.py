"""A font from a file, drawn by Pillow.

pyglet finds a font by its family's name and never forgets one, so it could neither reload a file
nor tell two files of one family apart.
"""

import contextlib
from collections.abc import Callable

from PIL import Image, ImageDraw
from pyglet.font.base import Font, Glyph, GlyphPosition
from pyglet.image import ImageData

from ...assets.font_files import open_font

# No font has this character, so it draws as the font's sign for one that is missing.
_NO_CHARACTER = "\U0010ffff"
_LARGEST_GLYPH_IN_EMS = 6


class FileFont(Font):
    """`fallback(character)` gives the font for one that the file lacks. Raises AssetError."""

    def __init__(self, path: str, pixels: int, fallback: Callable[[str], Font]) -> None:
        super().__init__()
        self._path, self._face, self._fallback = path, open_font(path, pixels), fallback
        self._largest = _LARGEST_GLYPH_IN_EMS * pixels
        ascent, descent = self._face.getmetrics()
        self.ascent, self.descent = ascent, -descent
        self._missing = self._draw(_NO_CHARACTER)
        self._own: set[str] = set()

    @property
    def name(self) -> str:
        return self._path

    def get_glyphs(self, text: str) -> tuple[list[Glyph], list[GlyphPosition]]:
        glyphs = [self._glyph(character) for character in text]
        positions, exact = [], 0.0
        for index, glyph in enumerate(glyphs):
            start, exact = round(exact), exact + self._advance(text[index : index + 2], glyph)
            positions.append(GlyphPosition(round(exact) - start - glyph.advance, 0, 0, 0))
        return glyphs, positions

    def get_text_size(self, text: str) -> tuple[int, int]:
        return round(self._face.getlength(text)), self.ascent - self.descent

    def _advance(self, pair: str, glyph: Glyph) -> float:
        """From the first of two characters to the second, with their kerning."""
        if not self._own.issuperset(pair):
            return glyph.advance
        return self._face.getlength(pair) - self._face.getlength(pair[1:])

    def _glyph(self, character: str) -> Glyph:
        if character not in self.glyphs:
            shown = character if character.isprintable() else " "
            drawn = self._draw(shown)
            if drawn is None or (drawn == self._missing and shown != " "):
                self.glyphs[character] = self._fallback(shown).get_glyphs(shown)[0][0]
            else:
                self.glyphs[character] = self._upload(*drawn)
                self._own.update({character} & {shown})
        return self.glyphs[character]

    def _draw(self, character: str) -> tuple[Image.Image, int, int, int] | None:
        """A character's mask, left bearing, depth and advance. None if its outline is damaged."""
        with contextlib.suppress(OSError, ValueError):
            left, top, right, bottom = map(int, self._face.getbbox(character, anchor="ls"))
            if max(right - left, bottom - top) <= self._largest:
                mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
                ImageDraw.Draw(mask).text((-left, -top), character, 255, self._face, anchor="ls")
                return mask, left, bottom, round(self._face.getlength(character))
        return None

    def _upload(self, mask: Image.Image, left: int, depth: int, advance: int) -> Glyph:
        white = Image.new("RGBA", mask.size, "white")
        white.putalpha(mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM))
        glyph = self.create_glyph(ImageData(*mask.size, "RGBA", white.tobytes()))
        glyph.set_bearings(depth, left, advance)
        return glyph
