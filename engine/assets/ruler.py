"""Measures text as a back end will draw it, or with no back end as one would."""

import functools
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ..characters import clusters
from .files import DEFAULT_FONT, AssetError, file_for, generation
from .font_files import open_font
from .text_wrapping import Words, wrap

# The pixels that one letter takes, with its accents.
LetterWidth = Callable[[str], float]


class Metrics(NamedTuple):
    """Of one font at one size, in pixels."""

    letter_width: LetterWidth
    line_height: float


# The letters of each width in ems, rounded up, in DejaVu Sans: the widest of the usual fonts.
_REGULAR = {
    0.3: "'IJijl", 0.35: ' ,./:;\\f|·', 0.4: '!()-[]t', 0.45: 'r', 0.5: '"*_`', 0.55: '?csz',
    0.6: 'FLkvxy', 0.65: '$0123456789EPSTYabdeghnopqu{}', 0.7: 'ABCKRVXZ', 0.75: 'HNU',
    0.8: '&DGOQ', 0.85: '#+<=>^w~', 0.9: 'M', 0.95: '%', 1.0: '@Wm…',
}  # fmt: skip
_BOLD = {
    0.35: " 'ijl", 0.4: ',./:;IJ\\|·', 0.45: '-f', 0.5: '!()[]_`rt', 0.55: '"*', 0.6: '?csz',
    0.65: 'Lvxy', 0.7: '$0123456789EFTaeko', 0.75: 'CPSYZbdghnpqu{}', 0.8: 'ABKRVX',
    0.85: '#+<=>DGHNOQU^~', 0.9: '&', 0.95: 'w', 1.0: '%@M…', 1.05: 'm', 1.15: 'W',
}  # fmt: skip
_OTHER_LETTER, _WIDE_LETTER, _LINE = 0.85, 1.05, 1.2


def estimate(words: Words) -> Metrics:
    """For a test or a picture, which has no window to ask."""
    if path := words.font or file_for("font", DEFAULT_FONT):
        try:
            font = open_font(path, words.size)
            return Metrics(font.getlength, sum(font.getmetrics()))
        except AssetError:  # The back end tells of it, and draws in the default font.
            pass
    return Metrics(lambda letter: words.size * _ems(letter[0], words.bold), words.size * _LINE)


@functools.lru_cache(maxsize=4096)
def _ems(letter: str, bold: bool) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return _WIDE_LETTER
    plain = " " if letter == "\N{NO-BREAK SPACE}" else unicodedata.normalize("NFD", letter)[0]
    widths = _BOLD if bold else _REGULAR
    return next((ems for ems, letters in widths.items() if plain in letters), _OTHER_LETTER)


class TextSize(NamedTuple):
    """`width` and `height` are in pixels."""

    width: float
    lines: int
    height: float


class Ruler:
    """`metrics(words)` gives those of the font that the back end would choose for `words`."""

    def __init__(self, metrics: Callable[[Words], Metrics] = estimate) -> None:
        self.metrics = metrics
        self._measured = functools.lru_cache(maxsize=4096)(self._measure)

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A back end's fonts stay in its process."""
        return Ruler, ()

    def measure(self, words: Words) -> TextSize:
        return self._measured(words, generation())

    def _measure(self, words: Words, _generation: int) -> TextSize:
        metrics = self.metrics(words)
        width_of = functools.cache(metrics.letter_width)
        lines = wrap(words, width_of)
        widest = max(sum(map(width_of, clusters(line))) for line in lines)
        return TextSize(widest, len(lines), len(lines) * metrics.line_height)


ESTIMATING_RULER = Ruler()
