"""Tiles: cells of a map that are too many to be a node each."""


class Tile:
    """A legend entry with a component of this kind makes no nodes: see `Blueprint.tiles`."""

    __slots__ = ()
