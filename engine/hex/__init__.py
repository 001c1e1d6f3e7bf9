"""Hex-grid maths in plain Python: cells, routes, searches, shapes and maps."""

from ._cell import Hex
from ._direction import HexDir, simplify_route
from ._flood import flood_fill

__all__ = ["Hex", "HexDir", "flood_fill", "simplify_route"]
