"""The panel on the right: a row for each rule, to step or to type into."""

from ....engine.assets import theme
from ....engine.components import Point
from ....engine.draw.draw_list import Pen
from ..document.level import Level
from .rule_rows import SECTIONS, RuleRow

WIDTH = 4.5

_ROW, _HEADING = 0.535, 0.52
# The middles of the − button, the value and the + button, from the panel's left edge.
_PARTS = {-1: (2.17, 0.42), 0: (3.15, 1.46), 1: (4.13, 0.42)}
_LONGEST_ENTRY = 10


def _lay_out() -> tuple[dict[str, float], dict[RuleRow, float]]:
    headings, rows, y = {}, {}, -0.05
    for heading, section in SECTIONS.items():
        headings[heading], y = y - 0.3, y - _HEADING
        for row in section:
            rows[row], y = y - _ROW / 2, y - _ROW
    return headings, rows


_HEADINGS, _ROWS = _lay_out()


def place_of(name: str, part: int) -> Point:
    """Points are from the panel's top left. `part` is -1 for −, 0 for the value and 1 for +."""
    return _PARTS[part][0], next(y for row, y in _ROWS.items() if row.name == name)


def row_at(point: Point) -> tuple[RuleRow | None, int | None]:
    x, y = point
    row = next((r for r, at in _ROWS.items() if abs(y - at) <= _ROW / 2 and x >= 0), None)
    return row, next((part for part, (at, size) in _PARTS.items() if abs(x - at) <= size / 2), None)


class RulesPanel:
    def __init__(self) -> None:
        self.typing: RuleRow | None = None
        # None until the first key, so that clicking away leaves the rule as it was.
        self._entry: str | None = None

    def click(self, level: Level, point: Point) -> Level:
        row, part = row_at(point)
        if row is None or part is None or not row.applies(level):
            return level
        if part or not row.takes_typing(level):
            return row.stepped(level, part or 1)
        self.typing, self._entry = row, None
        return level

    def type(self, text: str) -> None:
        self._entry = ((self._entry or "") + text)[:_LONGEST_ENTRY]

    def rub_out(self) -> None:
        self._entry = (self._entry or "")[:-1]

    def finish_typing(self, level: Level) -> Level:
        row, self.typing = self.typing, None
        return level if row is None or self._entry is None else row.typed(level, self._entry)

    def draw(self, pen: Pen, level: Level, pointer: Point) -> None:
        for heading, y in _HEADINGS.items():
            pen.text(heading, (0.22, y), 0.28, theme.GOLD, align="left", bold=True)
        hovered = row_at(pointer)
        for row, y in _ROWS.items():
            applies = row.applies(level)
            ink = theme.INK if applies else "#666d9c"
            pen.text(row.label, (0.22, y), 0.25, theme.DIM if applies else ink, align="left")
            for part, (x, size) in _PARTS.items():
                text, tint = "−+"[part > 0] if part else row.shown(level), ink
                fill = "#1e2459" if part and applies else theme.NIGHT
                if row is self.typing and not part:
                    pen.panel((x, y), size + 0.08, 0.53, theme.GOLD, 0.15)
                    text, tint = text if self._entry is None else f"{self._entry}|", theme.GOLD
                elif applies and hovered == (row, part):
                    fill = "#323b94"
                pen.panel((x, y), size, 0.45, fill, 0.11)
                pen.text(text, (x, y), 0.25, tint, bold=bool(part), width=0 if part else size)
