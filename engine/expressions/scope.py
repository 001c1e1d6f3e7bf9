"""What the names of an expression mean: vars, a signal's fields, `here`, and the game's values."""

import keyword
from dataclasses import dataclass, field
from typing import Annotated, Any

from ..ecs.registry import component
from ..ecs.signals import Signal
from ..ecs.world import World
from .values import MOST_CELLS_HANDLED, Cells, EvaluationError, Scalar, as_cells, as_value

CONSTANTS = {"true": True, "false": False}
HERE = "here"


@component("vars")
@dataclass
class Vars:
    """Named values for the expressions of this node, and of those below it.

    Each is a number, true or false, text, or a list of cells, and keeps that kind.
    """

    values: Annotated[dict[str, Any], "whole"] = field(default_factory=dict)

    flat_tables = ("values",)

    def __post_init__(self) -> None:
        self.values = {name: _first_value(name, value) for name, value in self.values.items()}


def _first_value(name: str, value: Any) -> Any:
    if not name.isidentifier() or keyword.iskeyword(name) or name in CONSTANTS:
        raise ValueError(f"'{name}' cannot be a var's name; write one such as hit_points")
    if not isinstance(value, dict) and (cells := as_cells(value)) is not None:
        return cells
    if not isinstance(value, Scalar):
        raise ValueError(f"`{name}` must be a number, true, false, text or a list of cells")
    try:
        return as_value(value)
    except EvaluationError as error:
        raise ValueError(f"`{name}`: {error}") from None


def vars_above(world: World, node: int) -> list[Vars]:
    """Those of a node and of all above it, nearest first.

    A bubble keeps those of `Board` in the launcher and as it falls, when it is under the root.
    """
    found, tree = [], world.tree
    above: int | None = node
    while above is not None:
        if (held := world.find(above, Vars)) is not None:
            found.append(held)
        parent = tree.parent(above)
        is_loose = parent == world.root and tree.name(above) is None
        above = (tree.find("Board") or parent) if is_loose else parent
    return found


@dataclass(slots=True)
class Scope:
    """Where an expression is worked out. `holder` is the node that it is written on.

    `work` adds up the cells that it has handled, for the budget.
    """

    world: World
    holder: int
    vars: list[Vars]
    signal: Signal | None = None
    work: int = 0
    _last_here: Cells = frozenset()

    @classmethod
    def of(cls, world: World, holder: int) -> "Scope":
        return cls(world, holder, vars_above(world, holder))

    def read(self, name: str) -> Any:
        for held in self.vars:
            if name in held.values:
                return held.values[name]
        if self.signal is not None and name in self.signal.data:
            return as_value(self.signal.data[name])
        if name == HERE:
            return self._here()
        values = self.world.names.table("value")
        if name not in values:
            raise EvaluationError(f"unknown name '{name}'")
        return as_value(values[name](self.world))

    def handle(self, cells: int) -> None:
        self.work += cells
        if self.work > MOST_CELLS_HANDLED:
            raise EvaluationError(f"it would take a look at over {MOST_CELLS_HANDLED:,} cells")

    def holding(self, name: str) -> Vars:
        """The nearest that has this var."""
        for held in self.vars:
            if name in held.values:
                return held
        raise EvaluationError(f"no node here or above has the var '{name}'")

    def keep_here(self) -> None:
        """Let `here` outlast the holder, for the actions after one that takes it away."""
        self._last_here = self._here()

    def _here(self) -> Cells:
        """The cell of the holder or of its bubble. If that is gone, the `cell` of its signal."""
        node: int | None = self.holder
        while node is not None:
            if (cell := self.world.cells.cell_of(node)) is not None:
                return frozenset([cell])
            node = self.world.tree.parent(node)
        if self.signal is not None and self.signal.source == self.holder:
            return as_cells(self.signal.data.get("cell")) or self._last_here
        return self._last_here
