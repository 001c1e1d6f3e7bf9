"""Finds the node to which code gave a value that cannot be laid out or drawn.

A scene's values are checked as it loads, but code sets fields freely.
"""

import contextlib
import functools
import math
from collections.abc import Iterator
from dataclasses import fields
from numbers import Integral, Real
from typing import Any, get_type_hints

from ..assets.images import drawn_name
from ..assets.tints import TINT_NAMES, is_tint
from ..ecs.components import Camera, Panel, Position, Sprite, Text
from ..ecs.names import Names
from ..ecs.transform import Rotation, Scale
from ..ecs.world import World
from ..errors import HexpopError
from ..expressions.values import bare_annotation, words_of
from ..nodes.particles import Particles
from ..nodes.z_and_opacity import Opacity, Z
from .containers import Container, Layout
from .controls import VALUED_KINDS, Button, Tooltip

# Layout measures these, so one bad number would spoil the places of other nodes too.
_MEASURED: tuple[type, ...] = (Text, Panel, Button, *VALUED_KINDS, Tooltip, Container, Layout)
DRAWN: tuple[type, ...] = (Position, Rotation, Scale, Opacity, Z, Sprite, Camera, Particles)
DRAWN += _MEASURED


class DrawError(HexpopError):
    """A node has a value that cannot be drawn."""


@contextlib.contextmanager
def naming_bad_values(world: World) -> Iterator[None]:
    """Turn an error that a bad value has caused into one that names its node and its field."""
    try:
        # An appearance may be a user's code, which may call esper.
        with world.esper_world:
            yield
    except (TypeError, ValueError, AttributeError, KeyError, ArithmeticError) as error:
        if fault := first_bad_value(world):
            raise DrawError(fault) from error
        raise


def first_bad_value(world: World) -> str | None:
    entities = {entity for kind in DRAWN for entity, _ in world.query(kind)}
    return next(filter(None, (bad_value_of(world, entity) for entity in sorted(entities))), None)


def bad_value_of(world: World, entity: int) -> str | None:
    for kind, part in world.components_by_type(entity).items():
        if kind in DRAWN and (fault := _fault(world.names, part)):
            return f"cannot draw '{world.tree.path(entity)}': {kind.__name__}.{fault}"
    return None


def _fault(names: Names, part: Any) -> str | None:
    for field in fields(part):
        value = getattr(part, field.name)
        if fault := describe_bad_value(names, field.name, field.default, value):
            return fault
    kind: type = type(part)
    for name, holds, words, may_be_none in _strict_fields(kind):
        value = getattr(part, name)
        if words and value not in words and not (value is None and may_be_none):
            return f"{name} should be one of {', '.join(words)}, not {value!r}"
        if holds is int and not (isinstance(value, Integral) and int(value) >= 0):
            return f"{name} should be a whole number from 0, not {value!r}"
        if holds is float and not (_is_finite(value) or (value is None and may_be_none)):
            return f"{name} should be a number, not {value!r}"
    return None


@functools.cache
def _strict_fields(kind: type) -> list[tuple[str, object, tuple[str, ...], bool]]:
    """Each field's name, its type, the only words that it holds, and whether it may be None."""
    if kind not in _MEASURED:
        return []
    hints = get_type_hints(kind, include_extras=True)
    return [
        (f.name, bare_annotation(hints[f.name]), words_of(hints[f.name]), f.default is None)
        for f in fields(kind)
        if f.init
    ]


def _is_finite(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def describe_bad_value(names: Names, name: str, default: object, value: object) -> str | None:
    """What is wrong with a value for the field `name` of a component that is drawn, if anything."""
    if value is None is default:
        return None
    if wanted := _wanted(name, default, value):
        return f"{name} should be {wanted}, not {value!r}"
    try:
        if name == "image":
            drawn_name(names, str(value))
    except ValueError as error:
        return f"image: {error}"
    return None


def _wanted(name: str, default: object, value: object) -> str | None:
    """What a field should hold, if `value` is not that."""
    if name in ("tint", "end_tint", "rim") and not (isinstance(value, str) and is_tint(value)):
        return f"a colour's name ({', '.join(TINT_NAMES)}) or '#rrggbb'"
    if (name == "image" or isinstance(default, str)) and not isinstance(value, str):
        return "a str"
    if type(default) in (int, float) and not isinstance(value, Real):
        return "a number"
    return None
