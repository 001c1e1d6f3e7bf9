"""An anchor holds bubbles as the ceiling does."""

from collections.abc import Callable
from dataclasses import dataclass

from hexpop.engine import Cell, Sketch, System, component, corners, mark, system
from hexpop.systems import CompactRule, declare_piece, is_fixed


@component("anchor")
@dataclass(slots=True)
class Anchor:
    """Never drops, and holds up whatever hangs from it."""


@system("anchor")
class AnchorSystem(System):
    """Tells gravity that anchors stay up."""

    def ready(self) -> None:
        is_fixed.wrap(self.world, self._is_fixed, only_with=Anchor)

    def _is_fixed(self, so_far: Callable[..., bool], cell: Cell) -> bool:
        return so_far(cell) or bool(self.world.find_at(cell, Anchor))


class AnchorRule(CompactRule):
    def fixed(self, mine: int) -> int:
        return mine


def draw(sketch: Sketch) -> None:
    sketch.polygon(corners(6, 1.0), "#5c4416")
    sketch.polygon(corners(6, 0.91), "#c79a3d")
    ink = "#35260a"
    sketch.ring((0, 0.44), 0.19, 0.09, ink)
    sketch.line([(0, 0.27), (0, -0.52)], 0.12, ink)
    sketch.line([(-0.24, 0.12), (0.24, 0.12)], 0.11, ink)
    sketch.line(corners(24, 0.5, turn=195, center=(0, -0.04))[:11], 0.12, ink)


declare_piece(
    "anchor",
    mark("An anchor never pops or drops, and holds up whatever hangs from it."),
    image=draw,
    component=Anchor,
    system=AnchorSystem,
    after=None,  # `classic` lists it.
    prefab={"stone": {}, "sprite": "anchor", "anchor": {}, "scenery": {}},
    compact=AnchorRule(),
)
