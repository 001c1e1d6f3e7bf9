"""The Select tool: picks bubbles, and moves, flips, copies and pastes them as one shape."""

from ....engine.ecs.components import Cell, Point
from ....engine.language.translation import tr, tr_n
from ..document.level import Level
from ..edits import shapes
from ..edits.operations import lay
from ..edits.pieces import bubbles_of
from .clipboard import Clipboard, Shape
from .workbench import Workbench

# How far outside the dragged box a bubble's middle may be.
_REACH = 0.35


def _root_rules(level: Level) -> set[tuple[str, str]]:
    return {(each.signal, each.action) for each in level.blueprint.root.connections}


class Selection:
    """While a shape stays selected, what it has covered or left off the board is not lost."""

    def __init__(self, bench: Workbench, clipboard: Clipboard) -> None:
        self._bench, self.clipboard = bench, clipboard
        self._take({})
        # The corners of the box that is being dragged, or where a drag of the shape is from and to.
        self.box: tuple[Point, Point] | None = None
        self._carried: tuple[Cell, Cell] | None = None

    def _take(self, shape: Shape, covered: Shape | None = None) -> None:
        self._shape, self._covered = shape, covered or {}
        self._level = self._bench.document.level

    @property
    def shape(self) -> Shape:
        """Any other change of the level ends the selection."""
        if self._shape and self._level is not self._bench.document.level:
            self._take({})
        return self._shape

    @property
    def dragging(self) -> bool:
        return bool(self.box or self._carried)

    @property
    def ghost(self) -> Shape:
        """Where the shape would land if it were let go."""
        if self._carried is None or self._carried[0] == self._carried[1]:
            return {}
        return shapes.moved(self._level.picture.grid, self.shape, *self._carried)

    def clear(self) -> None:
        self._take({})
        self.box = self._carried = None

    def select_all(self) -> None:
        self._take(bubbles_of(self._bench.document.level))

    # The pointer

    def press(self, point: Point, cell: Cell | None, *, adding: bool) -> None:
        if cell in self.shape and cell and not adding:
            self._carried = cell, cell
            return
        if not adding:
            self.clear()
        self.box = point, point

    def drag(self, point: Point, cell: Cell | None) -> None:
        if self.box:
            self.box = self.box[0], point
        elif self._carried and cell:
            self._carried = self._carried[0], cell

    def release(self) -> None:
        ghost, box, level = self.ghost, self.box, self._bench.document.level
        self.box = self._carried = None
        if ghost:
            self._put(ghost)
        elif box:
            grid, (left, right), (low, high) = (
                level.picture.grid,
                *map(sorted, zip(*box, strict=True)),
            )

            def is_inside(cell: Cell) -> bool:
                x, y = grid.center(cell)
                return left - _REACH <= x <= right + _REACH and low - _REACH <= y <= high + _REACH

            bubbles, clicked = bubbles_of(level), grid.cell_at(box[0])
            inside = {c: piece for c, piece in bubbles.items() if c == clicked or is_inside(c)}
            self._take(self.shape | inside, self._covered)

    # Edits

    def nudge(self, right: int, down: int) -> None:
        if shape := self.shape:
            col, row = start = shapes.first_cell(shape)
            self._put(
                shapes.moved(self._level.picture.grid, shape, start, (col + right, row + down))
            )

    def flip(self, *, upside_down: bool) -> None:
        if shape := self._wanted():
            self._put(shapes.flipped(self._level.picture.grid, shape, upside_down=upside_down))

    def delete(self) -> None:
        if self._wanted():
            self._put({})

    def copy(self) -> None:
        if shape := self._wanted():
            self.clipboard.copy(self._bench.app.clipboard, self._level, shape)
            self._bench.notice.show(tr_n("Copied {n} bubble", "Copied {n} bubbles", len(shape)))

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self, cell: Cell | None) -> None:
        """Put the copy's first bubble in a cell, or else where it was copied from."""
        grid, shape = self.clipboard.grid, self.clipboard.shape
        if not (grid and shape):
            self._bench.notice.show(tr("Nothing has been copied"))
            return
        self.clear()
        start = shapes.first_cell(shape)
        pasted = shapes.moved(grid, shape, start, cell or start, self._level.picture.grid)
        self._put(pasted, adds=len(pasted))
        for origin in {piece.origin for piece in self.shape.values() if piece.origin}:
            if _root_rules(origin) - _root_rules(self._level):
                notice = tr(
                    "Pasted, but the connections at the top of {file} stay behind."
                    " Copy any that these pieces need.",
                    file=origin.path.name,
                )
                self._bench.notice.show(notice)

    def _wanted(self) -> Shape:
        if not self.shape:
            self._bench.notice.show(tr("Select some bubbles first: S, then drag"))
        return self.shape

    def _put(self, shape: Shape, adds: int = 0) -> None:
        """Lift the selection, and put a shape down in its place."""
        level, fixed = self._level, self._bench.preview.fixed
        if shape and not any(map(level.has_cell, shape)):
            self._bench.notice.show(tr("That would be off the board"))
            return
        lifted = {cell: self._covered.get(cell) for cell in self._shape}
        below = bubbles_of(level) | lifted
        changes = {cell: piece for cell, piece in (lifted | shape).items() if cell not in fixed}
        if self._bench.edit(lambda level: lay(level, changes), adds=adds):
            self._take(shape, {cell: piece for cell in shape if (piece := below.get(cell))})
