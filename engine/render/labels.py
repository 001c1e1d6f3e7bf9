"""Text. A label is laid out once and kept for as long as frames keep asking for it."""

import functools
import shutil
import subprocess
from collections.abc import Callable

import pyglet.font
from pyglet.font.base import Font, GlyphTextureBin
from pyglet.graphics import Batch, Group
from pyglet.text import Label

from ..frame import Words
from ..tints import Rgba

_FONTS = ("Segoe UI", "Helvetica Neue", "DejaVu Sans", "Noto Sans", "Liberation Sans", "Arial")
_POINTS_PER_PIXEL = 0.75
_FONTS_A_TEXTURE = 16
# The fonts above have the Latin, Greek and Cyrillic letters, and common signs.
_COVERED = range(0x530), range(0x2000, 0x2200)


class Labels:
    def __init__(self, home: Callable[[int], tuple[Batch, Group]]) -> None:
        self._home = home
        self._shown: list[tuple[Words, int, int, Rgba]] = []
        self.live: dict[Words, list[Label]] = {}
        # pyglet forgets a font that no label uses, and loading it again costs 10 ms.
        self._font = functools.lru_cache(maxsize=64)(self._load_font)
        self._fonts_loaded = 0

    def _load_font(self, family: str, points: float, weight: str) -> Font:
        font = pyglet.font.load(family, points, weight=weight, dpi=96)
        # Fonts share a texture, so that a layer's text is one draw call. It is never emptied,
        # so after a screenful of fonts the next ones start another.
        if self._fonts_loaded % _FONTS_A_TEXTURE == 0:
            self._glyphs = GlyphTextureBin(512, 512)
        self._fonts_loaded += 1
        if font.texture_bin is None:
            glyphs = self._glyphs if points < 100 else GlyphTextureBin(1024, 1024)
            font.texture_bin = glyphs  # type: ignore[assignment]
        return font

    def show(self, texts: list[tuple[Words, int, int, Rgba]]) -> None:
        if texts == self._shown:
            return
        spare, self.live, self._shown = self.live, {}, texts
        for words, x, y, tint in texts:
            label = spare[words].pop(0) if spare.get(words) else self._make(words, x, y, tint)
            if (label.x, label.y) != (x, y):
                label.position = (x, y, 0)
            if label.color[:3] != tint[:3]:
                label.color = tint
            elif label.color[3] != tint[3]:
                label.opacity = tint[3]
            self.live.setdefault(words, []).append(label)
        for labels in spare.values():
            for label in labels:
                label.delete()

    def _make(self, words: Words, x: int, y: int, tint: Rgba) -> Label:
        weight, points = "bold" if words.bold else "normal", words.size * _POINTS_PER_PIXEL
        family = _family_for(words.text)
        lines = _wrap(words, self._font(family, points, weight))
        batch, group = self._home(words.layer)
        widest = max(_measure(self._font(family, points, weight), line) for line in lines)
        return Label(
            "\n".join(lines),
            x,
            y,
            # Wide enough that pyglet does not wrap again.
            width=widest + 2 * words.size * (words.align == "center") + 2
            if len(lines) > 1
            else None,
            multiline=len(lines) > 1,
            anchor_x=words.align,
            anchor_y="top" if words.top else "center",
            align=words.align,
            font_name=family,
            font_size=points,
            weight=weight,
            color=tint,
            batch=batch,
            group=group,
        )


def _measure(font: Font, text: str) -> int:
    glyphs, positions = font.get_glyphs(text)
    return int(sum(g.advance + p.x_advance for g, p in zip(glyphs, positions, strict=True)))


def _wrap(words: Words, font: Font) -> list[str]:
    """pyglet neither breaks a long word, such as a path or a Korean name, nor cuts text short."""
    lines: list[str] = []
    for paragraph in words.text.expandtabs(1).split("\n"):
        rest = "".join(char for char in paragraph if char.isprintable())
        while words.width and len(rest) > 1 and _measure(font, rest[:400]) > words.width:
            fits = _longest_fit(font, rest, words.width)
            space = rest.rfind(" ", 0, fits + 1)
            if len(lines) + 1 == words.lines:
                return [
                    *lines,
                    rest[: _longest_fit(font, rest, words.width - words.size)].rstrip() + "…",
                ]
            cut = space if space > 0 else fits
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines[: words.lines or None]


def _longest_fit(font: Font, text: str, width: int) -> int:
    used = 0
    for index, char in enumerate(text):
        used += _measure(font, char)
        if used > width:
            return max(1, index)
    return len(text)


def _family_for(text: str) -> str:
    unusual = {ord(c) for c in text if not any(ord(c) in block for block in _COVERED)}
    return (unusual and _family_with(tuple(sorted(unusual)[:8]))) or _usual_family()


@functools.cache
def _usual_family() -> str:
    return next((name for name in _FONTS if pyglet.font.have_font(name)), "sans-serif")


@functools.lru_cache(maxsize=256)
def _family_with(letters: tuple[int, ...]) -> str:
    """Windows and macOS find a font for a letter by themselves; fontconfig has to be asked."""
    if program := shutil.which("fc-match"):
        pattern = "sans-serif:charset=" + " ".join(f"{letter:x}" for letter in letters)
        asked = subprocess.run(
            [program, "-f", "%{family[0]}", pattern], capture_output=True, check=False
        )
        return asked.stdout.decode(errors="replace")
    return ""
