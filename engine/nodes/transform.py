"""`Opacity` and `Z` were released at this path, so they still answer here."""

from .z_and_opacity import Opacity, Z

__all__ = ["Opacity", "Z"]
