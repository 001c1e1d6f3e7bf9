"""A bounded map of tiles."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from ._cell import Hex, HexLike, as_hex
from ._direction import HexDir

Tile = TypeVar("Tile")


class HexMap(Mapping[Hex, Tile]):
    """A mapping from cells to tiles, of any shape. Tiles can be replaced, but the shape is fixed.

    A step off the edge is free by default; with `clamp` it stays where it is::

        a   b   c - >    free: the cell beyond, which has no tile
                         clamped: c

    >>> road = HexMap({Hex(0, 0): "grass", Hex(1, 0): "sand"})
    >>> road.next_tile(Hex(0, 0), HexDir.RIGHT)
    'sand'
    >>> road.next_cell(Hex(1, 0), HexDir.RIGHT), road.next_cell(Hex(1, 0), HexDir.RIGHT, clamp=True)
    (Hex(q=2, r=0), Hex(q=1, r=0))
    """

    __slots__ = ("_tiles",)

    def __init__(
        self, tiles: Mapping[Hex, Tile] | Mapping[HexLike, Tile] | Iterable[tuple[HexLike, Tile]]
    ) -> None:
        given = tiles.items() if isinstance(tiles, Mapping) else dict(tiles).items()
        self._tiles: dict[Hex, Tile] = {as_hex("a map's cell", cell): tile for cell, tile in given}

    def __getitem__(self, cell: HexLike) -> Tile:
        return self._tiles[cell]  # type: ignore[index]  # A pair equals its Hex.

    def __setitem__(self, cell: HexLike, tile: Tile) -> None:
        """Replace a tile. Raises KeyError if the cell is not on the map."""
        if cell not in self._tiles:
            raise KeyError(cell)
        self._tiles[as_hex("cell", cell)] = tile

    def __contains__(self, cell: object) -> bool:
        return cell in self._tiles

    def __iter__(self) -> Iterator[Hex]:
        return iter(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

    def __repr__(self) -> str:
        return f"HexMap({self._tiles!r})"

    def neighbors(self, cell: HexLike) -> list[Hex]:
        """Return the neighbours of a cell that are on the map, in `HexDir` order."""
        if not isinstance(cell, Hex):  # Spares a flood fill a call for each cell.
            cell = as_hex("cell", cell)
        return [neighbor for neighbor in cell.neighbors() if neighbor in self._tiles]

    def next_cell(self, cell: HexLike, direction: HexDir, *, clamp: bool = False) -> Hex:
        """Return the next cell in a direction; with `clamp`, `cell` if that is off the map.

        Raises ValueError for a clamped step that neither starts nor ends on the map.
        """
        cell = as_hex("cell", cell)
        neighbor = cell.neighbor(direction)
        if not clamp or neighbor in self._tiles:
            return neighbor
        if cell not in self._tiles:
            raise ValueError(f"cannot clamp a step from {cell}, which is not on the map")
        return cell

    def next_tile(self, cell: HexLike, direction: HexDir, *, clamp: bool = False) -> Tile | None:
        """Return the tile at `next_cell`, or None if that is off the map."""
        return self._tiles.get(self.next_cell(cell, direction, clamp=clamp))
