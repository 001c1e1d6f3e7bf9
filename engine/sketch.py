"""`Sketch` was released at this path, so it still answers here."""

from .assets.vector_image import Sketch

__all__ = ["Sketch"]
