"""Splits a text into the lines that a back end draws."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from ..characters import CONTROL, clusters, composed

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "center", "bottom"]


class Words(NamedTuple):
    """All that decides how a text is laid out. Lengths are in pixels; 0 is no limit."""

    text: str
    size: int
    bold: bool
    align: Align
    width: int
    lines: int
    valign: VerticalAlign
    layer: int
    # A font file's path. With none, the text has the default font.
    font: str = ""
    # Whether an `Insert` draws it.
    alone: bool = False


_LINE_END = re.compile("[\n\x85\u2028\u2029]")
# Every space but the no-break ones: U+00A0, U+2007 and U+202F.
_BREAKING_SPACES = frozenset(
    " \u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u200b\u205f\u3000"
)


def letter_pixels(size: float, unit: float) -> int:
    """The size at which letters are drawn, where a unit is `unit` pixels."""
    # Layout and drawing reach the unit by different sums, and must round a half alike.
    return max(4, min(400, round(round(size * unit, 6))))


def wrap(words: Words, width_of: Callable[[str], float]) -> list[str]:
    """Break at spaces, or inside a long word, and end in an ellipsis if lines run out.

    `width_of` gives the pixels of one letter with its accents. No line ends inside such a cluster.
    """

    def longest_fit(letters: list[str], width: int) -> int:
        used = 0.0
        for index, letter in enumerate(letters):
            used += width_of(letter)
            if used > width:
                return max(1, index)
        return len(letters)

    def with_ellipsis(letters: list[str]) -> str:
        kept = longest_fit(letters, words.width - words.size) if words.width else None
        return "".join(letters[:kept]).rstrip() + "…"

    lines: list[str] = []
    for paragraph in _LINE_END.split(words.text.replace("\t", " ")):
        rest = clusters(composed(CONTROL.sub("", paragraph)))
        while words.width and (fits := longest_fit(rest, words.width)) < len(rest):
            if len(lines) + 1 == words.lines:
                return [*lines, with_ellipsis(rest)]
            cut = next((at for at in range(fits, 0, -1) if rest[at] in _BREAKING_SPACES), fits)
            lines.append("".join(rest[:cut]))
            while cut < len(rest) and rest[cut] in _BREAKING_SPACES:
                cut += 1
            rest = rest[cut:]
        lines.append("".join(rest))
    if words.lines and any(map(str.strip, lines[words.lines :])):
        lines[words.lines - 1] = with_ellipsis(clusters(lines[words.lines - 1]))
    return lines[: words.lines or None]
