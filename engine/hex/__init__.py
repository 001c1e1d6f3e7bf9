"""Hex-grid maths in plain Python: cells, routes, searches, shapes and maps."""

from ._cell import Hex
from ._direction import HexDir, simplify_route
from ._flood import flood_fill
from ._layout import Layout
from ._map import HexMap
from ._search import SearchLimitError, find_path, reachable
from ._shapes import hexagon, parallelogram, rectangle, ring, spiral, triangle
from ._sight import field_of_view

__all__ = [
    "Hex",
    "HexDir",
    "HexMap",
    "Layout",
    "SearchLimitError",
    "field_of_view",
    "find_path",
    "flood_fill",
    "hexagon",
    "parallelogram",
    "reachable",
    "rectangle",
    "ring",
    "simplify_route",
    "spiral",
    "triangle",
]
