"""Finds what a spreadsheet or a table has beside its cells: a header row, a column of numbers."""

import re

from .grid_file import GridFile, name_lines
from .splitting import TextLine
from .words import is_plain

_LABEL = re.compile(r"(\D*?)\W?([0-9]{1,3}|(?<![A-Za-z])[A-Za-z])\W?")


def without_labels(file: GridFile, lines: list[TextLine], *, has_header: bool) -> list[TextLine]:
    """The rows of a level, less its header. `has_header` if one in words was skipped above it."""
    if len(lines) < 2 or not all(line.parted_by for line in lines):
        return lines
    top, body = lines[0], lines[1:]
    corner, *headings = (cell.text for cell in top.cells[: top.length])
    is_corner = not corner.isdigit() and _counts([line.cells[0].text for line in body])
    is_corner = is_corner and len(body) > 1 and len(headings) > 2 and _counts(headings)
    is_counting = is_corner or (len(top.texts) > 2 and _counts(top.texts))
    if is_counting and top.length >= max(line.length for line in body):
        if is_corner or _are_labels(top.texts, [t for b in body for t in b.texts], top):
            lines = body
        elif top.is_delimited and len(top.texts) > 3:
            choice = f"read line {top.place.line} as a row, though it counts like a header"
            file.guess(choice, f"to skip it, give --select {top.place.line + 1}-")
    column = [line.cells[0].text for line in lines]
    rest = [cell.text for line in lines for cell in line.cells[1:] if cell.text]
    is_index = _counts(column) and len(column) > 1 and all(line.length > 1 for line in lines)
    if is_index and (
        is_corner or (has_header and len(column) > 3) or _are_labels(column, rest, top)
    ):
        for line in lines:
            line.drop_first_cell()
        numbers = name_lines(line.place.line for line in lines)
        choice = f"skipped the first column of {numbers}, which numbers the rows"
        file.guess(choice, "to keep it, give --select with those lines")
    return lines


def _counts(texts: list[str]) -> bool:
    """Whether they go 0 1 2, 1 2 3, A B C or c1 c2 c3."""
    labels = [label for text in texts if (label := _LABEL.fullmatch(text))]
    if len(labels) < len(texts) or len({label[1] for label in labels}) != 1:
        return False
    numbers = [int(n[2]) if n[2].isdigit() else ord(n[2].upper()) - ord("@") for n in labels]
    return numbers[0] in (0, 1) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _are_labels(texts: list[str], cells: list[str], line: TextLine) -> bool:
    """Cells may count too, by chance. But then the rest of the grid has much the same ones."""
    if len(texts[0]) > 1:
        return texts[0] not in cells
    if texts[0].isdigit() and any(map(str.isalpha, cells)) and not any(map(str.isdigit, cells)):
        return len(texts) > 2
    if texts[0] == "A" and is_plain("".join(cells)):
        return len(texts) > 3
    unseen = set(texts).difference(cells)
    return line.is_delimited and len(unseen) > 2 and len(cells) > 1.5 * len(texts)
