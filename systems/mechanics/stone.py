"""Stone never pops. It only drops."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hexpop.engine import (
    Cell,
    ColorName,
    Connections,
    Fault,
    Sketch,
    System,
    component,
    corners,
    mark,
    system,
)
from hexpop.systems import (
    CompactBoard,
    CompactRule,
    Rules,
    Scenery,
    blast,
    declare_piece,
    matches,
    victims,
)

# Actions that neither remove a stone nor win in spite of it.
_LEAVE_STONES = {
    *("add_score", "add_shots", "emit", "let", "lose"),
    *("play_sound", "pop", "recolor", "show_text"),
}


@component("stone")
@dataclass(slots=True)
class Stone:
    """Never matches and never pops; it can only drop."""


@system("stone")
class StoneSystem(System):
    """Keeps stones out of every group and blast, so it comes after the other mechanics."""

    def ready(self) -> None:
        matches.wrap(self.world, self._matches, only_with=Stone)
        victims.wrap(self.world, self._victims, only_with=Stone)
        blast.wrap(self.world, self._blast, only_with=Stone)

    def check(self) -> Iterator[Fault]:
        world, rules = self.world, self.world.resource(Rules)
        actions = {c.built_in_action for _, own in world.query(Connections) for c in own.items}
        if (
            rules.goal not in ("clear", "top_row")
            or rules.new_row_every
            or not actions <= _LEAVE_STONES
        ):
            return
        for entity, _ in world.query(Stone):
            cell = world.cells.cell_of(entity)
            if cell and cell[1] == 0 and not world.find(entity, Scenery):
                message = "a stone in the top row can never drop, so the goal cannot be met"
                yield Fault(f"{message}; move it down, or make it an anchor", cell, warning=True)

    def _matches(self, so_far: Callable[..., bool], cell: Cell, color: ColorName) -> bool:
        return so_far(cell, color) and not self.world.find_at(cell, Stone)

    def _victims(self, so_far: Callable[..., list[Cell]], cell: Cell) -> list[Cell]:
        return self._without_stones(so_far(cell))

    def _blast(self, so_far: Callable[..., list[Cell]], cells: list[Cell]) -> list[Cell]:
        return self._without_stones(so_far(cells))

    def _without_stones(self, cells: list[Cell]) -> list[Cell]:
        return [cell for cell in cells if not self.world.find_at(cell, Stone)]


class StoneRule(CompactRule):
    def matches(self, mine: int, so_far: int) -> int:
        return so_far & ~mine

    def victims(self, board: CompactBoard, mine: int, so_far: int) -> int:
        return so_far & ~mine


def draw(sketch: Sketch) -> None:
    sketch.polygon(corners(9, 1.0, turn=100), "#33363f")
    sketch.polygon(corners(9, 0.93, turn=100), "#666b78")
    sketch.polygon(corners(7, 0.66, turn=70, center=(-0.08, 0.12)), "#858b99")
    sketch.line([(-0.3, 0.4), (0.0, 0.12), (-0.1, -0.18), (0.25, -0.42)], 0.08, "#454955")
    sketch.line([(0.0, 0.12), (0.36, 0.22)], 0.07, "#454955")


declare_piece(
    "stone",
    mark("A stone never pops, so cut it loose to make it drop."),
    image=draw,
    component=Stone,
    system=StoneSystem,
    after=None,  # `classic` lists it.
    compact=StoneRule(),
)
