"""A shot that meets a portal comes out of its twin."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hexpop.engine import Cell, Fault, HexCell, Sketch, System, component, mark, system
from hexpop.systems import declare_piece, way_through


@component("portal")
@dataclass(slots=True)
class Portal:
    """A shot that meets it flies on from the one other portal that has the same `pair`."""

    pair: int = 1


@system("portal")
class PortalSystem(System):
    """Sends a shot from a portal to its twin, with the same heading."""

    def ready(self) -> None:
        way_through.wrap(self.world, self._way_through)

    def check(self) -> Iterator[Fault]:
        for pair, cells in self._pairs().items():
            if len(cells) != 2:
                message = f"portals work in twos, but the board has {len(cells)} of pair {pair}"
                advice = "a second pair is written {instance: portal, portal: 2}"
                yield Fault(f"{message}, so shots stop here; {advice}", cells[-1], warning=True)

    def _pairs(self) -> dict[int, list[Cell]]:
        pairs = defaultdict(list)
        for _, (portal, at) in self.world.query(Portal, HexCell):
            pairs[portal.pair].append((at.col, at.row))
        return pairs

    def _way_through(
        self, so_far: Callable[..., Cell | None], cell: Cell, passed: tuple[Cell, ...]
    ) -> Cell | None:
        portal = self.world.find_at(cell, Portal)
        twins = [other for other in self._pairs()[portal.pair] if other != cell] if portal else []
        return twins[0] if len(twins) == 1 else so_far(cell, passed)


def draw(sketch: Sketch) -> None:
    """A whirlpool. It is pale, so that a sprite's `tint` can tell pairs apart."""
    sketch.disc((0, 0), 0.99, "#c9b8ff50")
    sketch.ball((0, 0), 0.88, "#05030f", "#7a63d6")
    for arm in range(3):
        turns = ((0.12 + 0.035 * step, math.tau * arm / 3 + 0.19 * step) for step in range(21))
        sketch.line([(r * math.cos(a), r * math.sin(a)) for r, a in turns], 0.09, "#d9f6ff")
    sketch.ring((0, 0), 0.9, 0.1, "#f3edff")
    sketch.disc((0, 0), 0.17, "#05030f")


declare_piece(
    "portal",
    mark("A shot that goes into a portal comes out of its twin, flying the same way."),
    image=draw,
    component=Portal,
    system=PortalSystem,
    prefab={"portal": {}, "stone": {}, "anchor": {}, "scenery": {}, "sprite": "portal"},
)
