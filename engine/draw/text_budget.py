"""A bound on the text in one frame, so that no scene can stall the window or fill the memory."""

from ..assets.tints import Rgba
from .draw_list import Words

PlacedText = tuple[Words, int, int, Rgba]

# Costs are in letters of up to `_SMALL` pixels. A larger one counts by its area.
_BUDGET, _SMALL = 30_000, 32
_LABEL_COST, _FONT_COST = 20, 300


def within_budget(texts: list[PlacedText], width: int, height: int) -> list[PlacedText]:
    """Return the texts to draw. Over the budget, the least needed are shortened or dropped."""

    def need(index: int) -> tuple[bool, int, float]:
        words, x, y, _ = texts[index]
        in_view = 0 <= x <= width and 0 <= y <= height
        return in_view, words.layer, -len(words.text) * _letter_cost(words)

    left, fonts = float(_BUDGET), set()
    kept: dict[int, PlacedText] = {}
    for index in sorted(range(len(texts)), key=need, reverse=True):
        words, x, y, tint = texts[index]
        left -= _LABEL_COST + _FONT_COST * ((words.size, words.bold, words.font) not in fonts)
        fonts.add((words.size, words.bold, words.font))
        room = int(left / _letter_cost(words))
        if room < 1:
            break
        if len(words.text) > room:
            words = words._replace(text=words.text[: room - 1] + "…")
        left -= len(words.text) * _letter_cost(words)
        kept[index] = words, x, y, tint
    return [kept[index] for index in sorted(kept)]


def _letter_cost(words: Words) -> float:
    return max(1, words.size / _SMALL) ** 2
