"""How a Tiled layer is shown, with what it inherits from the groups that it is in."""

from __future__ import annotations

from typing import NamedTuple

from ..assets.tints import rgba
from .elements import Element


class LayerStyle(NamedTuple):
    """`x` and `y` are its offset in Tiled's pixels."""

    x: float = 0.0
    y: float = 0.0
    opacity: float = 1.0
    visible: bool = True
    tint: str = "#ffffff"

    def of_child(self, layer: Element) -> LayerStyle:
        tint = self.tint
        if own := layer.color("tintcolor"):
            pairs = zip(rgba(tint), rgba(own), strict=True)
            tint = "#" + bytes(a * b // 255 for a, b in pairs).hex()
        return LayerStyle(
            self.x + layer.number("offsetx", 0),
            self.y + layer.number("offsety", 0),
            self.opacity * min(1, layer.number("opacity", 1, 0)),
            self.visible and layer.flag("visible", True),
            tint,
        )
