"""Turns Frozen Bubble level sets, plain grids and CSV files into scenes."""

import csv
import itertools
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..engine.app.files import write_together
from ..engine.board.grid import MAX_SIDE, Grid
from ..engine.components import COLORS
from ..engine.scene.picture import EMPTY, LETTERS, draw_picture, meaning
from ..engine.scene.problems import Place, Report, SceneError, Source, quote
from ..engine.scene.text import MAX_BYTES, decode
from ..scenes.game import Game
from ..systems.rules import Rules

__all__ = ["Imported", "import_levels"]

Zero = Literal["color", "empty"]

_FROZEN_BUBBLE_RULES = {"rows": 12, "ceiling_every": 9}
_FROZEN_BUBBLE_TOKENS = {"-", *"01234567"}
_ROOM_TO_PLAY = 4  # empty rows between a tall picture and the line
_LETTER_OF: dict[str, str] = {color: letter for letter, color in LETTERS.items()}


@dataclass(slots=True, frozen=True)
class Imported:
    """The scenes written, in the source's order, and each choice made in reading it."""

    paths: list[Path]
    notes: list[str]


@dataclass(slots=True, frozen=True)
class _Token:
    """One cell as written. A spreadsheet's blank cell has no text."""

    text: str
    place: Place


_Row = list[_Token]
_Level = list[_Row]


def import_levels(
    file: str | os.PathLike[str],
    folder: str | os.PathLike[str],
    *,
    zero: Zero | None = None,
    overwrite: bool = False,
) -> Imported:
    """Write a scene in `folder` for each level in `file`. `zero` says what the token `0` means.

    Raises SceneError with every fault in the file, or FileExistsError, before writing anything.
    """
    if zero not in (None, "color", "empty"):
        raise ValueError(f"zero is 'color' or 'empty', not {zero!r}")
    file, report = Path(file), Report()
    levels = _read_levels(file, report)
    notes: list[str] = []
    frozen_bubble = zero != "empty" and _is_frozen_bubble(levels)
    if frozen_bubble:
        notes.append(
            "read as Frozen Bubble levels, in which `0` is a colour; if not, give --zero empty"
        )
        letters = dict(zip("01234567", LETTERS, strict=True)) | {"-": ".", "": "."}
    else:
        letters = _choose_letters(levels, zero, notes, report)

    stem = re.sub(r"\W+", "-", file.stem).strip("-") or "level"
    scenes = {}
    for number, level in enumerate(levels, 1):
        suffix = f"-{number:0{len(str(len(levels)))}}" * (len(levels) > 1)
        name = f"{file.stem} {number}" if suffix else file.stem
        path = Path(folder, f"{stem}{suffix}.yaml")
        scenes[path] = _scene(name, level, letters, frozen_bubble, report)
    if report.error_count:
        raise report.failure()
    write_together(scenes, overwrite=overwrite)
    return Imported(list(scenes), notes)


def _read_levels(file: Path, report: Report) -> list[_Level]:
    """The rows of each level. Blank lines part levels; comments are passed over."""
    source = Source(str(file), file)
    with file.open("rb") as opened:
        if decode(opened.read(MAX_BYTES + 1), source, report) is None:
            raise report.failure()
    lines = [re.sub(r'(^\s*"?|(?<=\s))#.*', "", line) for line in source.lines]
    delimiter = _delimiter(lines)
    levels: list[_Level] = [[]]
    for number, (line, written) in enumerate(zip(lines, source.lines, strict=True), 1):
        if not written.strip():
            levels.append([])
        elif line.strip() and not re.fullmatch(r"sep=.\s*", line):
            place = Place(source, number)
            if len(line) > MAX_SIDE * 40:
                report.fatal(place, f"the row is over the limit of {MAX_SIDE} cells")
            row = _fields(line, delimiter, place) if delimiter else _words(line, place)
            if any(token.text for token in row):
                levels[-1].append(row)
            else:
                levels.append([])
    levels = [level for level in levels if level]
    if not levels:
        report.fatal(Place(source), "there is no level in this file")
    return [_without_margins(level) for level in levels] if delimiter else levels


def _delimiter(lines: list[str]) -> str | None:
    """What parts the cells of a spreadsheet, or None if only white space does."""
    text = "\n".join(lines)
    mark = max(",;|", key=text.count)
    if mark in text:
        return mark
    # Tabs that only indent or line up a grid are no spreadsheet's: its rows are all as long,
    # and its gaps are blank.
    counts = {line.count("\t") for line in lines if line.strip()}
    typed = re.search(r"\S +\S", text) or not set(text.split()).isdisjoint(EMPTY)
    return "\t" if len(counts) == 1 and re.search(r"\S *\t", text) and not typed else None


def _fields(line: str, delimiter: str, place: Place) -> _Row:
    row, column = [], 1
    for field in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)):
        text = field.strip()
        start = max(line.find(text, column - 1) + 1, column)
        # A column of numbers with a blank in it may have been saved as decimals.
        row.append(
            _Token(re.sub(r"^(\d)\.0+$", r"\1", text), Place(place.source, place.line, start))
        )
        column = start + len(text) + 1
    return row


def _words(line: str, place: Place) -> _Row:
    words = list(re.finditer(r"\S+", line))
    if len(words) == 1 and words[0][0].lower() not in COLORS:
        words = list(re.finditer(r"\S", line))
    return [_Token(word[0], Place(place.source, place.line, word.start() + 1)) for word in words]


def _without_margins(level: _Level) -> _Level:
    """A spreadsheet pads its rows: drop the blank columns on either side."""
    used = [col for row in level for col, token in enumerate(row) if token.text]
    return [row[min(used) : max(used) + 1] for row in level]


def _is_frozen_bubble(levels: list[_Level]) -> bool:
    """By most of the rows, so that a slip is reported and does not change how the rest is read."""
    rows = [
        (number, [token.text for token in row if token.text])
        for level in levels
        for number, row in enumerate(level)
    ]
    fitting = sum(
        len(texts) == 8 - number % 2 and _FROZEN_BUBBLE_TOKENS.issuperset(texts)
        for number, texts in rows
    )
    return fitting > len(rows) / 2


def _choose_letters(
    levels: list[_Level], zero: Zero | None, notes: list[str], report: Report
) -> dict[str, str]:
    """The picture's letter for each token that can be read."""
    tokens: dict[str, _Token] = {}
    for token in (token for level in levels for row in level for token in row):
        tokens.setdefault(token.text.upper(), token)
    letters = dict.fromkeys(("", *EMPTY), ".")
    if "0" in tokens and zero is None:
        # Blanks at a row's end do not count: a spreadsheet pads its short rows with them.
        has_own_empty = not tokens.keys().isdisjoint(EMPTY) or _has_inner_blank(levels)
        zero = "color" if has_own_empty else "empty"
        read_as, other = ("a colour", "empty") if has_own_empty else ("empty", "color")
        why = "other cells are marked as empty" if has_own_empty else "nothing else marks a gap"
        notes.append(f"read `0` as {read_as}, as {why}; if it is not, give --zero {other}")
    if zero == "empty":
        letters["0"] = "."
    for text in tokens.keys() - letters.keys():
        if color := meaning(text, ()):
            letters[text] = _LETTER_OF[color]

    others = sorted(t for t in tokens if t not in letters and len(t) == 1 and t.isalnum())
    free = [letter for letter in LETTERS if letter not in letters.values()]
    for text in others[len(free) :]:
        report.fatal(tokens[text].place, f"{quote(text)} would be a ninth colour; there are eight")
    chosen = dict(zip(others, free, strict=False))
    if chosen:
        notes.append("read " + ", ".join(f"`{t}` as {LETTERS[c]}" for t, c in chosen.items()))
    return letters | chosen


def _has_inner_blank(levels: list[_Level]) -> bool:
    rows = (row for level in levels for row in level)
    pairs = (pair for row in rows for pair in itertools.pairwise(row))
    return any(after.text and not token.text for token, after in pairs)


def _scene(
    name: str, level: _Level, letters: dict[str, str], frozen_bubble: bool, report: Report
) -> str:
    errors_before = report.error_count
    grid = Grid(8) if frozen_bubble else _grid_of(level)
    cells = {}
    for number, row in enumerate(level):
        room = grid.columns(number)
        length = len(row) - (len(row) > room and not row[-1].text)
        if length != room and (length > room or frozen_bubble):
            where = row[min(room, length - 1)].place
            report.error(where, f"this row has {length} cells, but it needs {room}")
        for col, token in enumerate(row):
            letter = letters.get(token.text.upper())
            if letter is None:
                known = "`-` or 0 to 7" if frozen_bubble else "a letter, a digit, a colour or `.`"
                report.error(token.place, f"unknown cell {quote(token.text)}; write {known}")
            elif letter != ".":
                cells[col, number] = letter
    if report.error_count > errors_before:
        return ""
    height = max((row + 1 for _, row in cells), default=0)
    if not cells or max(height, grid.columns(0)) > MAX_SIDE:
        cause = f"is over the limit of {MAX_SIDE} by {MAX_SIDE}" if cells else "has no bubbles"
        report.error(level[0][0].place, f"this level {cause}")
        return ""

    rules: dict[str, float] = dict(_FROZEN_BUBBLE_RULES) if frozen_bubble else {}
    rows = Rules().rows
    if height >= rows or (height + _ROOM_TO_PLAY > rows and not frozen_bubble):
        rules["rows"] = height + _ROOM_TO_PLAY
    if height == 1 and grid.width % 1:
        rules["width"] = grid.width
    lines = [f"name: {json.dumps(name.encode(errors='replace').decode(), ensure_ascii=False)}"]
    if rules:
        lines.append("rules: {" + ", ".join(f"{k}: {v}" for k, v in rules.items()) + "}")
    lines += ["board: |", *(f"  {row}" for row in draw_picture(grid, cells).splitlines())]
    text = "\n".join(lines) + "\n"
    _check_it_loads(text, level, report)
    return text


def _grid_of(level: _Level) -> Grid:
    """Shifted rows are one cell shorter, unless one of them is written as long as row 0."""
    width = len(level[0])
    is_full = any(len(row) >= width and row[width - 1].text for row in level[1::2])
    return Grid(width + 0.5 * (is_full or width == 1))


def _check_it_loads(text: str, level: _Level, report: Report) -> None:
    """Report the loader's faults, such as a bubble that hangs from nothing, in the source."""
    try:
        Game.from_text(text).close()
    except SceneError as error:
        for problem in error.problems:
            col, row = problem.cell or (0, 0)
            report.error(level[row][col].place, problem.message)
