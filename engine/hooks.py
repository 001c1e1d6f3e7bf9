"""Hooks: rules that a system can change or replace, in its own world only."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import partial, update_wrapper
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

from .copying import immutable
from .errors import HexpopError
from .registry import is_users_code
from .signatures import name_and_place, require_parameters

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
        return self._bound_for_now(world)(*args, **kwargs)

    def bound(self, world: World) -> Callable[Args, Result]:
        """The rule as it stands in this world, without its first argument."""
        return self._chain(world, [wrapper for wrapper, _ in world._wrappers.get(self, ())])

    def _bound_for_now(self, world: World) -> Callable[Args, Result]:
        """`bound`, less the wrappers whose component is absent. Keep it for one search at most."""
        store = world._store
        rule: Callable[Args, Result] | None = store.cache.get(self)
        if rule is None:
            wrappers = world._wrappers.get(self, ())
            needed = [each for each, kind in wrappers if kind is None or store.holders.get(kind)]
            rule = self._chain(world, needed)
            store.remember(self, rule, [kind for _, kind in wrappers if kind is not None])
        return rule

    def _chain(self, world: World, wrappers: list[Callable[..., Result]]) -> Callable[Args, Result]:
        rule: Callable[..., Result] = partial(self._default, world)
        for wrapper in wrappers:
            rule = partial(wrapper, rule)
        return rule

    def wrap(
        self,
        world: World,
        wrapper: Callable[Concatenate[Callable[Args, Result], Args], Result],
        *,
        only_with: type | None = None,
    ) -> None:
        """From now on this world calls `wrapper(rule_so_far, *args)` instead.

        With `only_with`, calls leave the wrapper out, to save time, whenever no entity has a
        component of that type.
        """
        if is_users_code(wrapper):
            _, *given = inspect.signature(self._default).parameters.values()
            names = [p.name for p in given if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
            require_parameters(wrapper, "so_far", *names, more=True)
        world._admit(wrapper)
        world._wrappers[self] = (*world._wrappers.get(self, ()), (wrapper, only_with))
        world._store.cache.pop(self, None)

    def _wrong_answer(self, world: World, fault: str) -> HexpopError:
        """An error that names the users' wrappers, since they have left the traceback by now."""
        wrappers = [each for each, _ in world._wrappers.get(self, ()) if is_users_code(each)]
        suspects = " or ".join(map(name_and_place, wrappers)) or self.__qualname__
        return HexpopError(f"{suspects} {fault}")

    def __reduce__(self) -> str:
        return self.__qualname__  # Pickled by name, as a function is.
