"""The edits that move a whole board: rows in and out, columns at either side, and a new start."""

import math
from dataclasses import replace

from ....engine.board.grid import Grid
from ....engine.ecs.components import Cell
from ....engine.language.translation import tr
from ..document.level import Level, NotChangedError
from . import shapes
from .operations import lay, reshape, set_queued, set_rule
from .pieces import bubbles_of

# The rules, beside the board's own, on which a generated level's proof rests.
_PROVEN_WITH = (
    *("goal", "shots", "par", "seed", "match", "swap"),
    *("ceiling_every", "new_row_every", "hit_distance"),
)


def insert_row(level: Level, row: int) -> Level:
    """Make this row an empty one. The board grows if it has to."""
    lowest = max((at for _, at in level.picture.cells), default=0)
    grows = not level.shoots or row <= lowest == level.height - 1
    return _slide(level, row, 1, level.height + grows)


def delete_row(level: Level, row: int) -> Level:
    """Take a row out. A shooter's lose line stays where it is."""
    return _slide(level, row + 1, -1, max(1, level.height - (not level.shoots)))


def _slide(level: Level, first: int, down: int, height: int) -> Level:
    """Move the rows from `first` on by one, as one shape."""
    grid, cells = level.picture.grid, level.picture.cells
    last_kept = min(first, first + down) - 1
    above = {cell: key for cell, key in cells.items() if cell[1] <= last_kept}
    below = {cell: key for cell, key in cells.items() if cell[1] >= first}
    if grid.kind != "hex" or last_kept < 0:
        # With nothing above, the rows can keep their stagger, and so all of their bubbles.
        if grid.kind == "hex":
            grid = replace(grid, first_row_shifted=not grid.first_row_shifted)
        below = {(col, row + down): key for (col, row), key in below.items()}
    else:
        aside = 1 if grid.shift(first) else -1
        ways = (shapes.moved(grid, below, (0, first), (col, first + down)) for col in (0, aside))
        below = shapes.best_fit(grid, *ways)
    return reshape(level, grid, height, above | below)


def widen(level: Level, columns: int, *, on_the_left: bool) -> Level:
    """Add columns at one side, or take them away."""
    grid = replace(level.picture.grid, width=level.picture.grid.width + columns)
    return reshape(level, grid, level.height, _shifted(level, columns * on_the_left))


def recentre(level: Level) -> Level:
    """Move the bubbles by whole columns, as near to the middle as they go."""
    grid, cells = level.picture.grid, level.picture.cells
    xs = [grid.center(cell)[0] for cell in cells] or [grid.width / 2]
    off = (grid.width - min(xs) - max(xs)) / 2
    columns = int(math.copysign(math.ceil(abs(off) - 0.5), off))
    return reshape(level, grid, level.height, _shifted(level, columns))


def _shifted(level: Level, columns: int) -> dict[Cell, str]:
    return {(col + columns, row): key for (col, row), key in level.picture.cells.items()}


def take_board(level: Level, model: Level) -> Level:
    """Take another level's bubbles and width. A square grid stays square."""
    grid, kind = model.picture.grid, level.picture.grid.kind
    if kind != "hex":
        grid = Grid(int(grid.width), kind)
    rows = len(model.picture.rows)
    if level.shoots:
        rows = max(level.height, model.height)
    return lay(reshape(level, grid, rows, {}), bubbles_of(model))


def start_from(level: Level, model: Level) -> Level:
    """Take another level's board and rules, and empty the queue. The rest of the file stays."""
    if not level.shoots:
        raise NotChangedError(tr("only a level with a launcher can be generated"))
    level = lay(reshape(level, model.picture.grid, model.height, {}), bubbles_of(model))
    for name in _PROVEN_WITH:
        level = set_rule(level, name, getattr(model.rules, name))
    while level.queue:
        level = set_queued(level, len(level.queue) - 1, None)
    return level
