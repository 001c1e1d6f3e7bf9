"""What a registered component or action accepts, read from its type annotations."""

import dataclasses
import functools
import inspect
import types
from collections.abc import Callable
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from ...board.grid import BoardLayout
from ...nodes.prefab import Prefab
from ...nodes.timed import Timed
from ..read.values import Value

Maker = Callable[..., Any]
REQUIRED = inspect.Parameter.empty


@dataclasses.dataclass(slots=True, frozen=True)
class FieldSpec:
    annotation: Any
    default: Any


def fields_of(maker: Any) -> dict[str, FieldSpec]:
    """A dataclass's fields, or an action's parameters after the world."""
    return _read_fields(maker)


@functools.cache
def _read_fields(maker: Maker) -> dict[str, FieldSpec]:
    hints = get_type_hints(maker, include_extras=True)
    if not dataclasses.is_dataclass(maker):
        parameters = list(inspect.signature(maker).parameters.values())[1:]
        return {p.name: FieldSpec(hints.get(p.name, Any), p.default) for p in parameters}
    fields = [field for field in dataclasses.fields(maker) if field.init]
    if issubclass(maker, Timed):
        fields.sort(key=lambda field: field.kw_only is True)  # Short forms fill its own fields.
    return {field.name: FieldSpec(hints[field.name], _default(field)) for field in fields}


def _default(field: dataclasses.Field[Any]) -> Any:
    if field.default_factory is not dataclasses.MISSING:
        return field.default_factory()
    return REQUIRED if field.default is dataclasses.MISSING else field.default


def alternatives(annotation: Any) -> list[Any]:
    """The types that an annotation allows, and its markers, with unions spread out."""
    if get_origin(annotation) is Annotated:
        inner, *markers = get_args(annotation)
        return alternatives(inner) + [marker for marker in markers if isinstance(marker, str)]
    if get_origin(annotation) in (Union, types.UnionType):
        return [option for part in get_args(annotation) for option in alternatives(part)]
    return [annotation]


@functools.cache
def prefab_fields(maker: Any) -> dict[str, Any]:
    """The fields that take scenes, each with its shape: `Prefab`, `list`, `tuple` or `dict`."""
    return {
        name: get_origin(option) or Prefab
        for name, field in fields_of(maker).items()
        for option in alternatives(field.annotation)
        if option is Prefab
        or (get_origin(option) in (list, tuple, dict) and Prefab in get_args(option))
    }


@functools.cache
def label_fields(maker: Any) -> list[str]:
    """The fields whose text is translated as it is shown."""
    fields = fields_of(maker).items()
    return [name for name, field in fields if "label" in alternatives(field.annotation)]


def takes_list(annotation: Any) -> bool:
    kinds = (list, tuple, set, frozenset)
    return any((get_origin(option) or option) in kinds for option in alternatives(annotation))


def has_short_forms(maker: Maker) -> bool:
    """Whether a lone value may stand for the first field. Not for `rules`, where it is a slip."""
    return not (isinstance(maker, type) and issubclass(maker, BoardLayout))


def whole_field(maker: Maker) -> str | None:
    """The one field of a component or an action whose keys are the author's own, as in `vars`."""
    name, field = next(iter(fields_of(maker).items()), ("", None))
    return name if field and "whole" in alternatives(field.annotation) else None


def long_form(maker: Maker, value: Value) -> Value:
    """Spell out a short form: a lone value is the first field, a list is the fields in order."""
    fields = fields_of(maker)
    if (whole := whole_field(maker)) and value.data is not None:
        return value.holding({whole: value})
    if not fields or value.data is None or isinstance(value.data, dict):
        return value
    if not has_short_forms(maker):
        return value
    first = next(iter(fields))
    if value.is_scalar or takes_list(fields[first].annotation):
        return value.holding({first: value})
    if len(value.items) > len(fields):
        return value
    return value.holding(dict(zip(fields, value.items, strict=False)))
