"""The functions that an expression can call, and the decorator that adds one."""

import functools
import inspect
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from ..ecs.registry import define, registrar
from ..ecs.world import World
from ..errors import did_you_mean
from .values import (
    Cells,
    EvaluationError,
    ValueKind,
    as_whole,
    bare_annotation,
    in_reading_order,
    is_one_cell,
    kind_of_annotation,
    kind_of_value,
    words_of,
)

Function = TypeVar("Function", bound=Callable[..., Any])

# For a function that looks at more cells than it returns: how many, given its arguments.
EXTRA_WORK: dict[Callable[..., Any], Callable[..., int]] = {}

_BOUNDS = {
    "ge": ("at least", operator.ge),
    "gt": ("above", operator.gt),
    "le": ("at most", operator.le),
    "lt": ("below", operator.lt),
}


def function(name: str) -> Callable[[Function], Function]:
    """Let expressions call `function(world, ...)` as `name`. It must change nothing.

    Its parameters and its result are annotated as `int`, `float`, `bool`, `str`, `Cell` or `Cells`.
    """
    register = registrar("function", name)

    def check_and_register(item: Function) -> Function:
        signature_of(item)
        register(item)
        return item

    return check_and_register


def named_value(name: str) -> Callable[[Function], Function]:
    """Let expressions read `function(world)` as the plain name `name`."""

    def register(item: Function) -> Function:
        define("value", name, item)
        return item

    return register


@dataclass(slots=True, frozen=True)
class Parameter:
    """What a function or an action takes in one place."""

    name: str
    kind: ValueKind
    holds: Any
    marks: tuple[Any, ...]
    words: tuple[str, ...]

    @classmethod
    def of(cls, name: str, annotation: Any) -> "Parameter | None":
        """None if no expression can give what the annotation asks for."""
        if (kind := kind_of_annotation(annotation)) is None:
            return None
        optional = (part for part in get_args(annotation) if get_origin(part) is Annotated)
        marked = annotation if get_origin(annotation) is Annotated else next(optional, None)
        holds = bare_annotation(annotation)
        return cls(name, kind, holds, get_args(marked)[1:], words_of(holds))

    def fit(self, value: Any) -> Any:
        """A value as this parameter takes it. Raises EvaluationError if it cannot."""
        if not (kind := kind_of_value(value)).serves_as(self.kind):
            raise EvaluationError(f"`{self.name}` takes {self.kind}, but this is {kind}")
        if self.kind is ValueKind.NUMBER:
            return self._within_bounds(as_whole(value) if self.holds is int else value + 0)
        if self.kind is ValueKind.TRUTH:
            return bool(value)
        if (words := self.words) and value not in words:
            guess = did_you_mean(str(value), words) or f"; choose from {', '.join(words)}"
            raise EvaluationError(f"`{self.name}` cannot be '{value}'{guess}")
        if self.kind is ValueKind.CELLS and self.holds != Cells:
            return self._cells(value)
        return value

    def _cells(self, cells: Cells) -> Any:
        if not is_one_cell(self.holds):
            return get_origin(self.holds)(in_reading_order(cells))
        if len(cells) != 1:
            raise EvaluationError(f"`{self.name}` takes one cell, not {len(cells)}")
        return next(iter(cells))

    def _within_bounds(self, number: float) -> float:
        for mark in self.marks:
            for bound, (words, holds) in _BOUNDS.items():
                limit = getattr(mark, bound, None)
                if limit is not None and not holds(number, limit):
                    wanted = f"must be {words} {limit:,}"
                    raise EvaluationError(f"`{self.name}` {wanted}, not {number:,.10g}")
        return number


@dataclass(slots=True, frozen=True)
class FunctionSignature:
    """`python` leaves out the world."""

    python: inspect.Signature
    parameters: dict[str, Parameter]
    result: ValueKind

    def assign(self, args: list[Any], named: dict[str, Any]) -> list[tuple[Parameter, Any]]:
        """The parameter of each argument, in the order written. Raises TypeError."""
        given = self.python.bind(*args, **named).arguments
        each = {name: part if isinstance(part, tuple) else [part] for name, part in given.items()}
        by_id = {id(part): self.parameters[name] for name, parts in each.items() for part in parts}
        return [(by_id[id(part)], part) for part in [*args, *named.values()]]


@functools.cache
def signature_of(item: Callable[..., Any]) -> FunctionSignature:
    """Raises TypeError if an expression could not call it."""
    hints, whole = get_type_hints(item, include_extras=True), inspect.signature(item)
    if any(each.kind is each.VAR_KEYWORD for each in whole.parameters.values()):
        raise TypeError(f"{item.__qualname__}: name each parameter, with no `**`")
    python = whole.replace(parameters=list(whole.parameters.values())[1:])
    parameters = {}
    for name in [*python.parameters, "return"]:
        if (parameter := Parameter.of(name, hints.get(name, Any))) is None:
            allowed = "int, float, bool, str, Cell or Cells"
            raise TypeError(f"{item.__qualname__}: annotate `{name}` as {allowed}")
        parameters[name] = parameter
    return FunctionSignature(python, parameters, parameters.pop("return").kind)


@function("count")
def count(world: World, cells: Cells) -> int:
    """How many cells there are."""
    return len(cells)


@function("min")
def smallest(world: World, a: float, b: float, *more: float) -> float:
    """The smallest of two or more numbers."""
    return min(a, b, *more)


@function("max")
def largest(world: World, a: float, b: float, *more: float) -> float:
    """The largest of two or more numbers."""
    return max(a, b, *more)


@function("abs")
def absolute(world: World, number: float) -> float:
    """The number without its sign."""
    return abs(number)
