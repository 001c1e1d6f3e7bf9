"""Splits a text into the lines that a back end draws."""

from collections.abc import Callable

from .draw_list import Words


def wrap(words: Words, width_of: Callable[[str], float]) -> list[str]:
    """Break at spaces, or inside a long word, and end in an ellipsis if lines run out.

    `width_of` gives the pixels of one letter.
    """

    def longest_fit(text: str, width: int) -> int:
        used = 0.0
        for index, letter in enumerate(text):
            used += width_of(letter)
            if used > width:
                return max(1, index)
        return len(text)

    lines: list[str] = []
    for paragraph in words.text.expandtabs(1).split("\n"):
        rest = "".join(char for char in paragraph if char.isprintable())
        while words.width and (fits := longest_fit(rest, words.width)) < len(rest):
            space = rest.rfind(" ", 0, fits + 1)
            if len(lines) + 1 == words.lines:
                return [*lines, rest[: longest_fit(rest, words.width - words.size)].rstrip() + "…"]
            cut = space if space > 0 else fits
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines[: words.lines or None]
