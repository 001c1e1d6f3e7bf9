"""The actions that any scene can connect a signal to."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, MaxLen

from ..ecs.components import Coordinate, Position
from ..ecs.registry import action, declare_signal
from ..ecs.world import World
from ..expressions.evaluation import RuleError, evaluate
from ..expressions.parsing import Expression
from ..expressions.values import EvaluationError, like
from .connections import SIGNAL_OF_ACTION, scope_of_action
from .prefab import Prefab


@declare_signal("announced")
@dataclass(frozen=True)
class Announced:
    """`text` is to be shown for `seconds`."""

    text: str
    seconds: float = 2.5


@action("show_text")
def show_text(
    world: World,
    text: Annotated[str, MaxLen(500), "message"],
    seconds: Annotated[float, Interval(gt=0, le=600)] = 2.5,
) -> None:
    """Shows a message over the board."""
    world.emit(Announced(text, seconds))


SIGNAL_OF_ACTION[show_text] = Announced


@action("spawn")
def spawn(
    world: World,
    scene: Prefab,
    position: tuple[Coordinate, Coordinate] | None = None,
    cell: tuple[int, Annotated[int, Interval(ge=0, le=999)]] | None = None,
) -> None:
    """Adds a scene at `position`, or in `cell` if that is on the board and empty."""
    if cell is None:
        scene.spawn(world, *([Position(*position)] if position else []))
    elif cell in world.cells.grid and cell not in world.cells.entities:
        scene.spawn(world, cell=cell)


@action("free_group")
def free_group(world: World, group: Annotated[str, "group"]) -> None:
    """Removes every node of a group."""
    for member in world.tree.members(group):
        world.free(member)


@action("let")
def let(world: World, values: Annotated[dict[str, Expression], "whole"]) -> None:
    """Sets vars. All the values are worked out before any is set."""
    scope, changes = scope_of_action(world), []
    for name, expression in values.items():
        try:
            held = scope.holding(name)
            changes.append((held, name, like(held.values[name], evaluate(expression, scope))))
        except EvaluationError as error:
            raise RuleError(expression, str(error)) from None
    for held, name, value in changes:
        held.values[name] = value


@action("emit")
def emit(world: World, signal: Annotated[str, "signal"]) -> None:
    """Emits a signal of the scene's own, from the node that holds the connection."""
    scope = scope_of_action(world)
    # A holder that has just popped or dropped has left its groups, but its last signal has them.
    last = scope.signal if scope.signal and scope.signal.source == scope.holder else None
    groups = world.tree.groups(scope.holder) or (last.groups if last else ())
    world.signals.add_named(signal, {}, scope.holder, groups)
