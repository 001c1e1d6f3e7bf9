"""Checks written values against type annotations, with pydantic, and says where they fail."""

import dataclasses
import functools
from typing import Any, Literal, get_args, get_origin

from pydantic import ConfigDict, TypeAdapter, ValidationError

from ...assets.files import Kind, is_file_path
from ...assets.images import has_image
from ...assets.synthesizer import SOUNDS
from ...assets.theme import PREFIX
from ...assets.tints import THEME_COLORS, TINT_NAMES, is_tint
from ...expressions.parsing import Expression
from ..read.access import NO_FILES, Access
from ..read.problems import NEEDS_SPACE, Report, quote, unknown
from ..read.values import Value
from .asset_paths import ASSET_MARKERS, asset_path
from .expression_text import expression_of, is_cut_at_comma
from .fields import REQUIRED, Maker, alternatives, fields_of, takes_list

_WRONG_BRANCH = ("literal_error", "dataclass_type", "none_required", "path_type")


@functools.cache
def adapter(maker: Maker, field: str) -> TypeAdapter[Any]:
    """Validates a list of one value; the list lets the config reach nested dataclasses."""
    annotation = fields_of(maker)[field].annotation
    config = ConfigDict(extra="forbid", allow_inf_nan=False)
    return TypeAdapter(list[annotation], config=config)  # type: ignore[valid-type]


def arguments_for(
    maker: Maker,
    label: str,
    written: Value,
    report: Report,
    given: dict[str, Any] | None = None,
    *,
    access: Access = NO_FILES,
) -> dict[str, Any] | None:
    """Validate each field and return the valid ones, or None if a required one is not valid."""
    fields, arguments = fields_of(maker), dict(given or {})
    if not isinstance(written.data, dict):
        example = ", ".join(f"{name}: ..." for name in list(fields)[:3])
        advice = NEEDS_SPACE if ":" in written.text else ""
        report.error(written.place, f"`{label}` must be written as {{{example}}}{advice}")
        return None
    errors_before = report.error_count
    for name, value in written.data.items():
        if name not in fields:
            report.error(value.where, unknown(f"`{label}` key", name, fields))
        elif name in arguments:
            continue
        elif value.data is not None or type(None) in alternatives(fields[name].annotation):
            errors_so_far = report.error_count
            plain = _plain(value, fields[name].annotation, report, access)
            if report.error_count > errors_so_far:
                continue
            try:
                arguments[name] = adapter(maker, name).validate_python([plain])[0]
            except ValidationError as error:
                _report_failures(error, f"{label}.{name}", value, report)
    missing = [n for n, field in fields.items() if field.default is REQUIRED and n not in arguments]
    if missing and report.error_count == errors_before:
        report.error(written.where, f"`{label}` needs `{'`, `'.join(missing)}`")
    return None if missing else arguments


def _plain(value: Value, annotation: Any, report: Report, access: Access) -> object:
    """Convert a value to Python data for an annotation: `Red` is red, and 007 in a text is text."""
    options = alternatives(annotation)
    if Expression in options:
        if value.data is None and type(None) not in options:
            report.error(value.where, "this has no value; write an expression, as in hp - 1")
        return None if value.data is None else expression_of(value, report)
    if "group" in options:
        report.groups_named.add(value.text)
    if "message" in options and value.is_scalar:
        report.messages.setdefault((value.text, ""), value.place)
    if isinstance(value.data, dict):
        nested = next((fields_of(o) for o in options if dataclasses.is_dataclass(o)), None)
        inner = [spec.annotation for spec in nested.values()] if nested else [_part_type(options)]
        has_expressions = any(Expression in alternatives(each) for each in inner)
        if has_expressions and is_cut_at_comma(value, report):
            return None
        if nested is None:
            for key, part in value.data.items():
                if ":" in key and part.data is None:
                    report.error(part.where, f"{quote(key)} has no value{NEEDS_SPACE}")
                    return None
            return {
                k: _plain(v, _part_type(options), report, access) for k, v in value.data.items()
            }
        for key in value.data.keys() - nested.keys():
            report.error(value.data[key].where, unknown("key", key, nested))
        kept = {k: v for k, v in value.data.items() if k in nested and v.data is not None}
        return {k: _plain(v, nested[k].annotation, report, access) for k, v in kept.items()}
    if isinstance(value.data, list):
        return [_plain(item, _part_type(options), report, access) for item in value.data]
    if value.data is None:
        return None
    if "tint" in options and not is_tint(value.text):
        themed = value.text.lower().startswith(PREFIX)
        names = [PREFIX + name for name in THEME_COLORS] if themed else list(TINT_NAMES)
        report.error(value.place, f'{unknown("tint", value.text, names)} (or "#rrggbb")')
    for marker, asset_kind in ASSET_MARKERS.items():
        if marker in options:
            return _asset(asset_kind, value, report, access)
    words = [word for o in options if get_origin(o) is Literal for word in get_args(o)]
    for word in words:
        if str(word).lower() == value.text.lower():
            return word
    if words and all(get_origin(o) is Literal or dataclasses.is_dataclass(o) for o in options):
        kind = "colour" if "red" in words else "value"
        forms = [
            f"{{{n}: ...}}" for o in options if dataclasses.is_dataclass(o) for n in fields_of(o)
        ]
        report.error(value.place, unknown(kind, value.text, [*map(str, words), *forms]))
    if type(value.data) in options or Any in options:
        return value.data
    if str in options or isinstance(value.data, bool):
        return value.text
    return (
        [_plain(value, _part_type(options), report, access)]
        if takes_list(annotation)
        else value.data
    )


def _asset(kind: Kind, value: Value, report: Report, access: Access) -> str:
    """A file's absolute path, or the name of a built-in image or sound."""
    text = value.text
    if is_file_path(text):
        return asset_path(kind, value, report, access)
    if kind == "image" and has_image(report.names, text):
        return value.name_in(report.names.images)
    if kind == "font":
        advice = "write the path of a TTF or OTF file, as in ./font.ttf"
        report.error(value.place, f"unknown font {quote(text)}; {advice}")
    elif kind == "image" and text.startswith("#"):
        advice = "this takes a picture; a colour goes in a `tint`, or in a theme's `colors`"
        report.error(value.place, f"unknown image {quote(text)}; {advice}")
    elif kind == "image" or text not in SOUNDS:
        known = report.names.images if kind == "image" else SOUNDS
        report.error(value.place, unknown(kind, text, known))
    return text


def _part_type(options: list[Any]) -> Any:
    """The type of a collection's parts, where they all have one."""
    for option in options:
        parts = [part for part in get_args(option) if part is not Ellipsis]
        if get_origin(option) is dict:
            return parts[1]
        if takes_list(option) and parts and all(part == parts[0] for part in parts):
            return parts[0]
    return Any


def _report_failures(error: ValidationError, label: str, value: Value, report: Report) -> None:
    failures = error.errors()
    # A union fails once for each branch; the branch that was surely not meant says nothing useful.
    for failure in [f for f in failures if f["type"] not in _WRONG_BRANCH] or failures[:1]:
        culprit = value
        for step in failure["loc"][1:]:
            if isinstance(step, int) and step < len(culprit.items):
                culprit = culprit.items[step]
            elif isinstance(step, str):
                culprit = culprit.entries.get(step, culprit)
        cause = failure["msg"].split(", unable to")[0].split(", got a")[0]
        cause = cause.removeprefix("Value error, ")
        cause = cause.replace("valid integer", "whole number").replace("valid number", "number")
        cause = cause.replace("a valid boolean", "true or false")
        for subject in ("Input ", "String ", "List ", "Tuple "):
            cause = cause.removeprefix(subject)
        written = f", not {quote(culprit.text)}" if culprit.is_scalar else ""
        report.error(culprit.place, f"`{label}` {cause}{written}")
