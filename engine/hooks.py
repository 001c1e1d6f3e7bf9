"""Rules that a system can bend or replace, in its own world only."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, update_wrapper
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

if TYPE_CHECKING:
    from .world import World

Args = ParamSpec("Args")
Result = TypeVar("Result")


class Hook(Generic[Args, Result]):
    """Decorates a pure function whose first argument is a world, so that it can be wrapped."""

    def __init__(self, default: Callable[Concatenate[World, Args], Result]) -> None:
        self._default = default
        update_wrapper(self, default)

    def __call__(self, world: World, /, *args: Args.args, **kwargs: Args.kwargs) -> Result:
        return self.bound(world)(*args, **kwargs)

    def bound(self, world: World) -> Callable[Args, Result]:
        """The rule as it stands in this world, without its first argument."""
        return world._hooks.get(self) or partial(self._default, world)

    def wrap(
        self, world: World, wrapper: Callable[Concatenate[Callable[Args, Result], Args], Result]
    ) -> None:
        """From now on this world calls `wrapper(rule_so_far, *args)` instead."""
        world._admit(wrapper)
        world._hooks[self] = partial(wrapper, self.bound(world))
