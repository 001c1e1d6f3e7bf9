"""Keeps fields of a node equal to expressions, for show."""

import functools
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, NamedTuple, get_type_hints

from ..assets.tints import is_tint
from ..copying.clone import immutable
from ..ecs.components import Text
from ..ecs.names import Names
from ..ecs.registry import component
from ..ecs.world import World
from ..expressions import translating  # noqa: F401 - for its functions
from ..expressions.evaluation import RuleError, evaluate
from ..expressions.parsing import Expression
from ..expressions.scope import Scope, Vars
from ..expressions.values import (
    MOST_CELLS_HANDLED,
    ValueKind,
    as_text,
    bare_annotation,
    kind_of_value,
    words_of,
)
from .budget import Budget
from .tween_targets import TweenTarget, targets_of
from .viewport import Viewport

# The components whose words and switches can be bound too. No rule reads them.
INTERFACE_KINDS: list[type] = [Text]
_DEFAULT_VIEWPORT = Viewport()


@component("bind")
@immutable
@dataclass(slots=True, frozen=True)
class Bind:
    """Keeps each key, which is a tween's, a text's or a control's, equal to an expression."""

    fields: Annotated[dict[str, Expression], "whole"] = field(default_factory=dict)


class BoundField(NamedTuple):
    """What a key of `bind` takes, the fields that it means, and the only `words` that they hold."""

    takes: ValueKind
    targets: list[TweenTarget]
    words: tuple[str, ...] = ()


@functools.lru_cache(maxsize=256)
def bound_field(names: Names, key: str) -> BoundField:
    """Raises ValueError if the key means no field."""
    if key == "position":
        raise ValueError("an expression gives one number, so bind `position.x` and `position.y`")
    name, _, field_name = ("text.value" if key == "text" else key).rpartition(".")
    kind = names.components.get(names.components.key_for(name, shipped=key == "text"))
    others = _words_and_switches(kind) if kind in INTERFACE_KINDS else {}
    if field_name in others:
        return others[field_name]
    try:
        targets = targets_of(names, key)
    except ValueError as error:
        message = str(error).replace("a tween changes", "can be bound")
        advice = f", and {', '.join(others)}" if others else "; for words, use text.value"
        raise ValueError(message if message.endswith("?") else message + advice) from None
    return BoundField(ValueKind.TEXT if targets[0].holds is str else ValueKind.NUMBER, targets)


def _words_and_switches(kind: Any) -> dict[str, BoundField]:
    """A component's fields that hold plain text, one of a few words, or true or false."""
    found, hints = {}, get_type_hints(kind, include_extras=True)
    for name in (each.name for each in fields(kind) if each.init):
        holds, words = bare_annotation(hints[name]), words_of(hints[name])
        if holds is bool:
            found[name] = BoundField(ValueKind.TRUTH, [TweenTarget(kind, name, str)])
        elif words:
            found[name] = BoundField(ValueKind.TEXT, [TweenTarget(kind, name, str)], words)
        # A tint is a tween's, and an image may be a file.
        elif holds is str and name not in ("tint", "rim", "image"):
            found[name] = BoundField(ValueKind.UNKNOWN, [TweenTarget(kind, name, str)])
    return found


class Binder:
    """A resource that brings bound fields up to date after each tick, unless it is `resting`."""

    def __init__(self, world: World) -> None:
        self._world, self.resting = world, False
        world.after_tick.append(self._after_tick)

    def _after_tick(self) -> None:
        if not self.resting:
            self.update()

    def update(self) -> None:
        """Raises RuleError, but not in mid-move: a move that is played at once would not."""
        world, work = self._world, 0
        with world.esper_world:
            window = _vars_of(world.find(world.root, Viewport) or _DEFAULT_VIEWPORT)
            for entity, bind in world.query(Bind):
                scope = Scope.of(world, entity)
                scope.vars, scope.work = [*scope.vars, window], work
                try:
                    _refresh(bind, scope)
                except RuleError:
                    if not world.resource(Budget).held:
                        raise
                if (work := scope.work) > MOST_CELLS_HANDLED:
                    return


@functools.lru_cache(maxsize=8)
def _vars_of(viewport: Viewport) -> Vars:
    return Vars(viewport.names())


def _refresh(bind: Bind, scope: Scope) -> None:
    world, entity = scope.world, scope.holder
    for key, expression in bind.fields.items():
        bound = bound_field(world.names, key)
        value = _fitted(evaluate(expression, scope), bound, expression)
        for target in bound.targets:
            if target.read(world, entity) != value:
                target.write(world, entity, value, value, 1)


def _fitted(value: Any, bound: BoundField, expression: Expression) -> Any:
    wanted = bound.takes
    if wanted is ValueKind.TRUTH:
        return bool(value)
    if wanted is ValueKind.UNKNOWN:
        return as_text(value)
    if not kind_of_value(value).serves_as(wanted):
        raise RuleError(expression, f"the field takes {wanted}")
    if bound.words and value not in bound.words:
        raise RuleError(expression, f"'{value}' is not one of {', '.join(bound.words)}")
    if wanted is ValueKind.TEXT and not bound.words and not is_tint(value):
        raise RuleError(expression, f"'{value}' is not a colour's name or \"#rrggbb\"")
    return value


def start_binding(world: World) -> None:
    if world.find(world.root, Binder) is None:
        world.add(world.root, Binder(world))


def update_binds(world: World) -> None:
    if binder := world.find(world.root, Binder):
        binder.update()
