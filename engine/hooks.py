"""Hooks: rules that a system can change or replace, in its own world only."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, update_wrapper
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

from .copying import immutable

if TYPE_CHECKING:
    from .world import World

Args = ParamSpec("Args")
Result = TypeVar("Result")


@immutable
class Hook(Generic[Args, Result]):
    """Decorates a pure function whose first argument is a world, so that it can be wrapped."""

    __qualname__: str

    def __init__(self, default: Callable[Concatenate[World, Args], Result]) -> None:
        self._default = default
        update_wrapper(self, default)

    def __call__(self, world: World, /, *args: Args.args, **kwargs: Args.kwargs) -> Result:
        return self.bound(world)(*args, **kwargs)

    def bound(self, world: World) -> Callable[Args, Result]:
        """The rule as it stands in this world, without its first argument."""
        if (rule := world._bound_hooks.get(self)) is None:
            rule = partial(self._default, world)
            for wrapper in world._wrappers.get(self, ()):
                rule = partial(wrapper, rule)
            world._bound_hooks[self] = rule
        return rule

    def wrap(
        self, world: World, wrapper: Callable[Concatenate[Callable[Args, Result], Args], Result]
    ) -> None:
        """From now on this world calls `wrapper(rule_so_far, *args)` instead."""
        world._admit(wrapper)
        world._wrappers[self] = (*world._wrappers.get(self, ()), wrapper)
        world._bound_hooks.pop(self, None)

    def __reduce__(self) -> str:
        return self.__qualname__  # Pickled by name, as a function is.
