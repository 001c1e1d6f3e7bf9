"""Turns other games' level files into scenes. Start at levels.py."""

from .grid_file import Zero as Zero
from .levels import Imported, import_levels

__all__ = ["Imported", "import_levels"]
