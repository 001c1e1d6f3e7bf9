"""Reads the white space of typed rows: which rows it shifts, and where it leaves a cell empty."""

import itertools
import unicodedata

from .grid_file import GridFile, WrittenCell, WrittenGrid, WrittenRow, name_lines
from .splitting import TextLine


def grids_of(file: GridFile, levels: list[list[TextLine]]) -> list[WrittenGrid]:
    """Each level is the lines of its rows, split into cells."""
    grids, gapped = [], list[int]()
    for lines in levels:
        if lines[0].is_delimited:
            grids.append(WrittenGrid(_without_margins([line.cells for line in lines])))
            continue
        grids.append(grid := _typed_grid(file, lines))
        for row in grid.rows:
            if any(after.text and not cell.text for cell, after in itertools.pairwise(row)):
                gapped.append(row[0].place.line)
    if gapped and not file.overrides.spaces:
        choice = f"read spaces as empty cells on {name_lines(gapped)}"
        file.guess(choice, "if they are not, give --spaces separators")
    return grids


def _without_margins(rows: list[WrittenRow]) -> list[WrittenRow]:
    """A spreadsheet pads its rows: drop the blank columns on either side."""
    used = [col for row in rows for col, cell in enumerate(row) if cell.text] or [0]
    first, last = min(used), max(used)
    return [row[first : last + 1] or row[:1] for row in rows]


def _typed_grid(file: GridFile, lines: list[TextLine]) -> WrittenGrid:
    rows, starts = [line.cells for line in lines], list(map(_starts, lines))
    if len(rows) < 2:
        return WrittenGrid(rows)
    even, odd = (min(row[0] for row in starts[parity::2]) for parity in (0, 1))
    top_shifted = None
    if even != odd and len(rows[0]) >= len(rows[1]) - 1:
        top_shifted = even > odd
    if file.overrides.spaces == "separators" or not (pitch := _pitch(lines, starts)):
        return WrittenGrid(rows, top_shifted)

    # Up to one cell of indentation is the stagger, and any more is empty cells.
    left, stagger = min(even, odd), abs(odd - even)
    if stagger > pitch or (stagger == pitch and (top_shifted is None or starts[0][0] > even)):
        stagger %= pitch
    edges = [left + stagger * (start > left) for start in (even, odd)]
    placed = [
        _with_gaps(row, [start - edges[number % 2] for start in starts[number]], pitch)
        for number, row in enumerate(rows)
    ]
    if len(placed[0]) == len(rows[0]) and all(cell.text for cell in rows[0]):
        # The top row gives the width, and a row that its spaces would push past it has no gaps.
        room = len(rows[0]) + bool(top_shifted)
        placed = [new if len(new) <= room else old for new, old in zip(placed, rows, strict=True)]
    if _is_regular(rows) and not _is_regular(placed) and not file.overrides.spaces:
        return WrittenGrid(rows, top_shifted)
    if any(not cell.text for row in placed for cell in row):
        top_shifted = top_shifted if stagger else None
        widest = max(map(len, placed[:: 2 if stagger else 1]))
        placed[0] = placed[0] + [WrittenCell("", rows[0][-1].place)] * (widest - len(placed[0]))
    return WrittenGrid(placed, top_shifted)


def _starts(line: TextLine) -> list[int]:
    """Where each cell is to the eye, in the widths of a narrow letter."""
    columns = [at := 0]
    for letter in line.text:
        is_wide = line.parted_by and unicodedata.east_asian_width(letter) in "WF"
        at += 8 - at % 8 if letter == "\t" else 1 + bool(is_wide)
        columns.append(at)
    return [columns[cell.place.column - line.place.column] for cell in line.cells]


def _pitch(lines: list[TextLine], starts: list[list[int]]) -> int | None:
    """The distance from one cell to the next, if all cells keep to one."""
    steps = {after - start for row in starts for start, after in itertools.pairwise(row)}
    sizes = {len(text) for line in lines for text in line.texts}
    if not steps or (len(sizes) > 1 and not all("\t" in line.text for line in lines)):
        return None
    return None if any(step % min(steps) for step in steps) else min(steps)


def _with_gaps(row: WrittenRow, starts: list[int], pitch: int) -> WrittenRow:
    placed: WrittenRow = []
    for cell, start in zip(row, starts, strict=True):
        placed += [WrittenCell("", cell.place)] * (start // pitch - len(placed)) + [cell]
    return placed


def _is_regular(rows: list[WrittenRow]) -> bool:
    """Whether the rows have the lengths of a full board."""
    even, odd = ({len(row) for row in rows[parity::2]} for parity in (0, 1))
    return len(even) == len(odd) == 1 and abs(min(even) - min(odd)) <= 1
