"""All the terrain as one component: a byte for each tile, where a node for each would be slow."""

from dataclasses import dataclass

from ...engine.board.grid import MAX_SIDE, Grid
from ...engine.components import Cell
from ...engine.hex import Hex
from .components import Terrain

# Every map lies on the top left of this grid, whichever way it is turned on the screen.
GRID = Grid(MAX_SIDE + 0.5)


@dataclass(slots=True, frozen=True)
class TileMap:
    """`tiles` holds, row by row, each tile's place in `terrains` counted from 1; 0 is a hole."""

    columns: int = 0
    rows: int = 0
    tiles: bytes = b""
    terrains: tuple[Terrain, ...] = ()

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def terrain(self, cell: Cell) -> Terrain | None:
        number = self.tiles[cell[1] * self.columns + cell[0]] if cell in self else 0
        return self.terrains[number - 1] if number else None

    def cost(self, cell: Cell) -> float | None:
        terrain = self.terrain(cell)
        return terrain.cost if terrain else None


def to_cell(at: Hex) -> Cell:
    """The reverse of `GRID.to_hex`."""
    col, up = at.to_offset()
    return col, -up
