"""Which sprites show a node: its own `Sprite`, over those that a game gives its components."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ..components import Color, Sprite
from ..registry import NAME_TABLES, origin_of
from .images import load_installed_art

Component = TypeVar("Component")

_APPEARANCES: dict[type, Callable[[Any], Sprite | None]] = {}
_DEFAULTS: dict[type, Callable[[Any], Sprite | None]] = {}
NAME_TABLES.extend((table, lambda _, function: function) for table in (_APPEARANCES, _DEFAULTS))


def appearance(
    kind: type[Component], *, default: bool = False
) -> Callable[[Callable[[Component], Sprite | None]], Callable[[Component], Sprite | None]]:
    """Draw each node that has a `kind` with the sprite that `function(component)` returns, if any.

    The function is called again when a component is added to the node or removed, but not when
    a field changes. A `default` is drawn lowest, and gives way to any other appearance of the
    same kind. Two of one kind that are not defaults raise ValueError.
    """

    def register(
        function: Callable[[Component], Sprite | None],
    ) -> Callable[[Component], Sprite | None]:
        taken = _APPEARANCES.get(kind)
        if default:
            _DEFAULTS.setdefault(kind, function)
        elif taken is None or origin_of(taken) == origin_of(function):
            _APPEARANCES[kind] = function
        else:
            raise ValueError(f"{kind.__name__} already has an appearance, from {taken.__module__}")
        return function

    return register


def sprites_of(components: Mapping[type, Any]) -> list[Sprite]:
    """The sprites that show a node with these components, lowest first."""
    if Color in components and Color not in _DEFAULTS and Color not in _APPEARANCES:
        load_installed_art()
    sprites = [
        sprite
        # Defaults go lowest, so that the picture does not depend on when they were loaded.
        for kind, function in (_DEFAULTS | _APPEARANCES).items()
        if kind in components and (sprite := function(components[kind]))
    ]
    return [*sprites, components[Sprite]] if Sprite in components else sprites
