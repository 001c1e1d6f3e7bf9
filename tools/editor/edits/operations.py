"""The edits of a level. Each returns a new level, or raises EditError if that would be misread."""

import dataclasses
import itertools
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ....engine.board.grid import MAX_SIDE, Grid
from ....engine.ecs.components import Cell
from ....engine.hex import flood_fill
from ....engine.language.translation import tr
from ....engine.scene.build.picture import meaning
from ....systems.shared.rules import Target
from ..document.level import EditError, Level, NotChangedError, rows_in_picture
from . import splice
from .attempts import first_that_holds, without_added
from .board_text import with_rows
from .legend import with_copy, with_entry, without_unused
from .outline import Outline
from .pieces import Swatch, palette
from .rows import Style, redraw
from .splice import on_one_line

# The board


def paint(level: Level, cells: Iterable[Cell], piece: Swatch | None) -> Level:
    return lay(level, dict.fromkeys(cells, piece))


def lay(level: Level, pieces: Mapping[Cell, Swatch | None]) -> Level:
    """Put a piece in each cell, or empty it. Cells that are off the board are ignored."""
    board, cells = dict(level.picture.cells), list(filter(level.has_cell, pieces))
    level, keys = _all_in_legend(level, {_kind(p): p for c in cells if (p := pieces[c])})
    for cell in cells:
        if piece := pieces[cell]:
            board[cell] = keys[_kind(piece)]
        else:
            board.pop(cell, None)
    if board == level.picture.cells:
        return level
    return without_unused(_draw(level, [level.text], board, level.picture.grid, level.height))


def region(level: Level, start: Cell) -> list[Cell]:
    """The cells that a fill reaches: those joined to this one that hold the same."""
    board, grid = level.picture.cells, level.picture.grid

    def alike(cell: Cell) -> list[Cell]:
        around = filter(level.has_cell, grid.neighbors(cell))
        return [other for other in around if board.get(other) == board.get(start)]

    return list(flood_fill(start, alike))


def mirrored(grid: Grid, cells: Iterable[Cell]) -> list[Cell]:
    return [(grid.columns(row) - 1 - col, row) for col, row in cells]


def reshape(
    level: Level, grid: Grid, height: int, cells: Mapping[Cell, str] | None = None
) -> Level:
    """Change the board's size or kind of grid, and its `cells`. What does not fit is dropped."""
    cells = level.picture.cells if cells is None else cells
    if not (1 <= grid.width < MAX_SIDE + 1 and 1 <= height <= MAX_SIDE):
        raise EditError(
            tr("A board is 1 to {most} bubbles wide, and 1 to {most} rows high", most=MAX_SIDE)
        )
    old, rules = level.picture.grid, level.rules
    if (grid.width, grid.kind) != (old.width, old.kind):
        width = int(grid.width * 2) / 2 if grid.kind == "hex" else int(grid.width)
        grid = replace(grid, width=width)
    rows = rows_in_picture(grid, height)
    if not grid.columns(0) or (rows < height and not level.shoots):
        raise EditError(tr("A hex board one bubble wide has no room for a shifted row"))
    # The rules change while the board is small enough to suit both the old ones and the new.
    if height > rules.rows:
        level = _set_plain_rule(level, "rows", height)
    wanted: dict[str, Any] = {"grid": grid.kind, "first_row_shifted": grid.first_row_shifted}
    if level.shoots and height != level.height:
        wanted["rows"] = height
    # Rows alone cannot tell a half width when there is only one.
    if rules.width is not None or (grid.width % 1 and height < 2):
        wanted["width"] = grid.width
    changed = {name: value for name, value in wanted.items() if getattr(level.rules, name) != value}
    if grid == old and height == level.height and not changed and cells == level.picture.cells:
        return level
    texts = [level.text]
    for name, value in changed.items():
        texts = [new for text in texts for new in _rule_texts(level, text, name, value)]
    board = {c: key for c, key in cells.items() if c in grid and c[1] < rows}
    return without_unused(_draw(level, texts, board, grid, height))


def _draw(level: Level, texts: list[str], board: dict[Cell, str], grid: Grid, height: int) -> Level:
    rows = height
    if level.shoots:
        lowest = max((row + 1 for _, row in board), default=1)
        rows = min(height, max(lowest, len(level.original.picture.rows), 1 + bool(grid.width % 1)))
        rows = rows_in_picture(grid, rows)

    def candidates() -> Iterator[str]:
        for carefully in (False, True):
            lines = redraw(level, board, grid, rows, carefully=carefully)
            yield from (with_rows(level, text, lines) for text in texts)

    def holds(new: Level) -> bool:
        return (new.picture.cells, new.picture.grid, new.height) == (board, grid, height)

    return first_that_holds(level, "board", candidates(), holds)


def _kind(piece: Swatch) -> Hashable:
    """Two levels may give one name to different pieces."""
    return piece.name, piece.origin


def _all_in_legend(
    level: Level, pieces: Mapping[Hashable, Swatch]
) -> tuple[Level, dict[Hashable, str]]:
    """A piece may need another to be there first, as a gate needs its switch's signal."""
    keys: dict[Hashable, str] = {}
    while waiting := [kind for kind in pieces if kind not in keys]:
        refusals = []
        for kind in waiting:
            try:
                level, keys[kind] = _in_legend(level, pieces[kind])
            except EditError as error:
                cause = error.cause if isinstance(error, NotChangedError) else str(error)
                refusals.append((pieces[kind].label, cause))
        if len(refusals) == len(waiting):
            label, cause = refusals[0]
            raise NotChangedError(
                tr("“{piece}” does not suit this level: {cause}", piece=label, cause=cause)
            )
    return level, keys


def _in_legend(level: Level, piece: Swatch) -> tuple[Level, str]:
    """The piece may come from another level, or from before its entry was tidied away."""
    origin = piece.origin
    for own in palette(level) if origin is None or origin.path == level.path else ():
        if own.key and (own.name, own.label) == (piece.name, piece.label):
            return level, own.key
    if origin and piece.key:
        return with_copy(level, origin, piece.key)
    if not piece.entry:
        raise NotChangedError(tr("this level's legend has no “{piece}”", piece=piece.label))
    return with_entry(level, piece.plain_name, piece.entry)


# The rules


def set_rule(level: Level, name: str, value: Any) -> Level:
    grid, height = level.picture.grid, level.height
    if name == "rows":
        return reshape(level, grid, value)
    if name in ("width", "grid", "first_row_shifted"):
        return reshape(level, replace(grid, **{"kind" if name == "grid" else name: value}), height)
    return _set_plain_rule(level, name, value)


def _set_plain_rule(level: Level, name: str, value: Any) -> Level:
    if getattr(level.rules, name) == value:
        return level
    texts = _rule_texts(level, level.text, name, value)
    return first_that_holds(level, name, texts, lambda new: getattr(new.rules, name) == value)


def _rule_texts(level: Level, text: str, name: str, value: Any) -> Iterator[str]:
    """Ways to give a rule a value, the tidiest first."""
    if (inherited := without_added(level, text, "rules", name)) is not None:
        yield inherited
    if not isinstance(value, Target):
        whole = isinstance(value, float) and value.is_integer()
        yield splice.put(text, ("rules", name), on_one_line(int(value) if whole else value))
        return
    goal, old = _keys_of(value), _keys_of(level.rules.goal)
    span = Outline(text).find("rules", name)
    for key in goal if span and span.kind == "mapping" else ():
        if goal[key] != old.get(key) and goal.keys() - {"text"} == old.keys() - {"text"}:
            yield splice.put(text, ("rules", name, key), on_one_line(goal[key]))
    # A goal merges with an inherited one, which then has to be cancelled.
    others = [field.name for field in dataclasses.fields(value) if field.name not in goal]
    for count in range(3):
        for cancelled in itertools.combinations(others, count):
            yield splice.put(text, ("rules", name), on_one_line(goal | dict.fromkeys(cancelled)))


def _keys_of(goal: str | Target) -> dict[str, Any]:
    """A goal's keys, as they are written."""
    if not isinstance(goal, Target):
        return {}
    keys = {field.name: getattr(goal, field.name) for field in dataclasses.fields(goal)}
    keys["when"] = goal.when and goal.when.text
    return {key: value for key, value in keys.items() if value is not None}


# The queue


def set_queued(level: Level, index: int, piece: Swatch | None) -> Level:
    """Replace the bubble at `index`, or remove it. Just past the end, add one."""
    old = level.queue
    if piece and piece.entry.startswith("{"):  # The queue takes only names.
        level, key = _in_legend(level, piece)
        piece = replace(piece, key=key)
    keys = [] if piece is None else [piece.key or piece.name]
    queue = [*old[:index], *keys, *old[index + 1 :]]
    if queue == old:
        return level
    outline = Outline(level.text)
    span = outline.find(*(path := splice.resolve(outline, ("queue",))))
    if span and span.kind == "mapping":
        span = outline.find(*(path := (*path, "pieces")))
    written = [part.value for part in span.parts] or span.value.split() if span else []
    spelling = _queue_spelling(level, written)
    texts = []
    if span and not Outline(level.original.text).find("queue"):
        texts.append(splice.remove(level.text, ("queue",)))
    words = [spelling.get(key, key) for key in queue]
    if span and span.kind == "list":
        added = words[index : index + len(keys)]
        texts.append(splice.splice_list(level.text, path, index, added, index < len(old)))
    elif span and span.kind == "scalar" and words:
        texts.append(splice.put(level.text, path, (", " if "," in span.value else " ").join(words)))
    texts.append(splice.put(level.text, path, f"[{', '.join(map(splice.quoted, words))}]"))
    return without_unused(first_that_holds(level, "queue", texts, lambda new: new.queue == queue))


def _queue_spelling(level: Level, written: list[str]) -> Mapping[str | None, str]:
    """How to write a piece in the queue: by its name, unless the queue is written in letters."""
    words, legend = [word.strip(",") for word in written], level.legend
    spelling = {meaning(word, legend): word for word in words}
    if any(len(word) == 1 and key not in legend for key, word in spelling.items()):
        style = Style(level)
        return {key: style.token(key) for key in level.blueprint.prefabs} | spelling
    return spelling
