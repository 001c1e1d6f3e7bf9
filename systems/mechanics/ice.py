"""Ice keeps a bubble out of every group until a neighbour pops."""

from collections.abc import Callable
from dataclasses import dataclass

from hexpop.engine import (
    Cell,
    ColorName,
    Sketch,
    Sprite,
    System,
    component,
    corners,
    declare_signal,
    mark,
    only_on_signals,
    system,
)
from hexpop.systems import CompactBoard, CompactRule, Popped, declare_piece, matches


@declare_signal("thawed")
@dataclass(frozen=True)
class Thawed:
    """The ice in `cell` melted."""

    cell: Cell


@component("ice")
@dataclass(slots=True)
class Ice:
    """Does not match until a neighbour pops."""


@system("ice")
class IceSystem(System):
    """Keeps frozen bubbles from matching, and thaws those beside a pop."""

    listens = (Popped,)

    def ready(self) -> None:
        matches.wrap(self.world, self._matches, only_with=Ice)

    def _matches(self, so_far: Callable[..., bool], cell: Cell, color: ColorName) -> bool:
        return so_far(cell, color) and not self.world.find_at(cell, Ice)

    @only_on_signals
    def process(self, dt: float) -> None:
        world = self.world
        if not world.query(Ice):
            return
        for _, popped in self.heard(Popped):
            for cell in world.cells.touching(popped.cell):
                if world.find_at(cell, Ice):
                    entity = world.cells.entities[cell]
                    world.remove(entity, Ice)
                    sprite = world.find(entity, Sprite)
                    if sprite and sprite.image in ("ice", "hexpop.ice"):
                        world.remove(entity, Sprite)
                    world.emit(Thawed(cell), entity)


class IceRule(CompactRule):
    cost = 1.5

    def matches(self, mine: int, so_far: int) -> int:
        return so_far & ~mine

    def after_pops(self, board: CompactBoard, mine: int, popped: int) -> int:
        return mine & ~board.touching(popped)


def draw(sketch: Sketch) -> None:
    outline = corners(6, 0.95)
    sketch.polygon(corners(6, 1.0), "#d9f3ff30")
    sketch.line([*outline, outline[0]], 0.1, "#f0fbff")
    for (x, y), length in zip(outline, (0.6, 0.7, 0.62, 0.7, 0.6, 0.7), strict=True):
        sketch.line([(x, y), (x * length, y * length)], 0.07, "#f0fbffd0")
    sketch.line([(-0.55, 0.05), (-0.1, 0.55)], 0.12, "#ffffffb0")


declare_piece(
    "ice",
    mark("A frozen bubble matches nothing until a bubble beside it pops."),
    image=draw,
    component=Ice,
    system=IceSystem,
    after=None,  # `classic` lists it.
    prefab={"color": "cyan", "ice": {}, "sprite": "ice"},
    compact=IceRule(),
)
