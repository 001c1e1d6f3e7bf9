"""What the pointer does on the board: the tool, the piece in hand, and the stroke under way."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from ....engine.ecs.components import Cell, Sprite
from ....engine.language.translation import tr
from ..document.level import EditError, Level
from ..edits import layout, operations
from ..edits.pieces import Swatch, in_color, palette, piece_for
from .preview import LevelPreview

Edit = Callable[[Level], Level]

TOOLS = ("Select", "Paint", "Erase", "Fill", "Pick", "Rows")
# On a bigger board, faults are looked for when the stroke ends rather than at each cell.
_MOST_CHECKED_LIVE = 1500


@dataclass(slots=True)
class Stroke:
    """A drag. It shows as it goes, and becomes one edit when `button` is let go."""

    button: str
    piece: Swatch | None
    cells: set[Cell] = field(default_factory=set)


class Brush:
    """Paints on the preview while a stroke lasts, and returns the stroke as an edit at its end."""

    def __init__(self, preview: LevelPreview) -> None:
        self._preview = preview
        self.tool, self.mirror = "Paint", False
        self.pieces = palette(preview.level)
        self.hand = self.pieces[0]
        self.stroke: Stroke | None = None

    @property
    def looks(self) -> list[Sprite]:
        """What a click would put down, to show under the pointer."""
        return self.hand.looks if self.tool in ("Paint", "Fill") and not self.stroke else []

    def restock(self) -> None:
        """Rebuild the palette after the level's legend has changed."""
        self.pieces = palette(self._preview.level)
        # A special bubble in a colour of one's own is in the palette only while it is in use.
        spare = replace(self.hand, key=None) if self.hand.takes_color else self.pieces[0]
        self.hand = piece_for(self.pieces, self.hand.name) or spare

    def hold(self, piece: Swatch) -> None:
        self.hand = piece
        self.tool = "Fill" if self.tool == "Fill" else "Paint"

    def recolor(self, color: str) -> None:
        self.hold(in_color(self.hand, color))

    def toggle_mirror(self) -> None:
        self.mirror = not self.mirror

    def under_pointer(self, cell: Cell) -> list[Cell]:
        """The cells to ring while the pointer is on this one."""
        if self.tool == "Rows":
            columns = self._preview.level.picture.grid.columns(cell[1])
            return [(col, cell[1]) for col in range(columns)]
        return [] if self.tool == "Select" else self.reach([cell])

    def reach(self, cells: list[Cell]) -> list[Cell]:
        """The cells that change when these are touched."""
        others = operations.mirrored(self._preview.level.picture.grid, cells) if self.mirror else []
        return [cell for cell in (*cells, *others) if cell not in self._preview.fixed]

    def press(self, cell: Cell | None, button: str) -> Edit | None:
        """Use the tool. Raises EditError on a bubble that is not the picture's."""
        if self.tool == "Rows":
            edit = layout.delete_row if button == "MOUSE_RIGHT" else layout.insert_row
            return partial(edit, row=cell[1]) if cell else None
        if cell in self._preview.fixed:
            raise EditError(tr("This bubble is a node of the scene; change it in the file"))
        level = self._preview.level
        piece = None if button == "MOUSE_RIGHT" or self.tool == "Erase" else self.hand
        if self.tool == "Pick" and piece:
            if picked := cell and piece_for(self.pieces, level.picture.cells.get(cell, "")):
                self.hold(picked)
        elif self.tool != "Fill":
            self.stroke = Stroke(button, piece)
            self.drag([cell] if cell else [])
        elif cell:
            return partial(
                operations.paint, cells=self.reach(operations.region(level, cell)), piece=piece
            )
        return None

    def drag(self, cells: list[Cell]) -> None:
        stroke, preview = self.stroke, self._preview
        if stroke and (new := set(self.reach(cells)) - stroke.cells):
            stroke.cells |= new
            preview.put(dict.fromkeys(new, stroke.piece.prefab if stroke.piece else None))
            if len(preview.world.cells.entities) <= _MOST_CHECKED_LIVE:
                preview.find_faults()

    def lift(self) -> Edit | None:
        """End the stroke."""
        stroke, self.stroke = self.stroke, None
        if stroke and stroke.cells:
            return partial(operations.paint, cells=stroke.cells, piece=stroke.piece)
        return None
