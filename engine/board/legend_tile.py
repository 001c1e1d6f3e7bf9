"""Cells of a scene's picture that are too many to be a node each."""


class LegendTile:
    """A legend entry with a component of this kind makes no nodes: see `Blueprint.tiles`."""

    __slots__ = ()
