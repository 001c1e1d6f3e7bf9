"""Parses YAML into values that know their line and column, and explains syntax errors."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from .limits import too_deep
from .problems import Place, Report, Source, quote, unknown
from .text import decode
from .values import Value

NEEDS_BLOCK = "write `board: |` and put the rows below it, one to a line, indented"

_KEPT = events.NodeEvent, events.CollectionEndEvent
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_TINT_AS_COMMENT = re.compile(r"[:,\[] *(#[0-9a-fA-F]{3,8})\b")
_ROW_AFTER_BAR = re.compile(r"board *: *\|[-+0-9]* *[^-+0-9#\s]")
_SIGN_AS_KEY = re.compile(r"(?:^|[{,]) *([*@&%#|>`]) *: ")


def read(
    raw: bytes, source: Source, report: Report, *, verbatim: bool = False, built_in: bool = False
) -> Value | None:
    """A file's top mapping, or None once the reason is reported."""
    if (text := decode(raw, source, report, verbatim=verbatim)) is None:
        return None
    parsed = (built_in and _parse_quickly(text)) or _parse(text, source, report)
    if parsed is None:
        return None
    if not parsed:
        # A level may have this name too.
        project = "for a project, list its `chapters`; for a level, " * (
            source.path.stem == "project"
        )
        report.error(Place(source), f"the file is empty; {project}{NEEDS_BLOCK}")
        return None
    stream = iter(parsed)
    top = _TreeBuilder(stream, source, report).build(next(stream))
    if extra := next(stream, None):
        report.error(_place(source, extra.start_mark), "a file holds one scene; remove the `---`")
    if not isinstance(top.data, dict):
        report.error(top.place, f"a scene is made of `key: value` lines; {NEEDS_BLOCK}")
        return None
    return top


def check_format(top: Value, newest: int, report: Report) -> None:
    """A newer format ends the load, since the rest of the file may mean something else."""
    version = top.entries.get("format")
    if version is None or version.text == str(newest) or version.data == newest:
        return
    if re.fullmatch("[0-9]{1,9}", version.text) and int(version.text) > newest:
        newer = f"format {version.text} is newer than this hexpop reads ({newest})"
        report.fatal(version.place, f"{newer}; upgrade hexpop")
    report.error(version.place, f"`format` must be {newest}")


def _place(source: Source, mark: Any) -> Place:
    return Place(source, mark.line + 1, mark.column + 1) if mark else Place(source)


def _parse_quickly(text: str) -> list[Any] | None:
    """libyaml, if installed, is eight times as fast. It has no limits, and other error texts."""
    try:
        return [event for event in YAML(typ="safe").parse(text) if isinstance(event, _KEPT)]
    except YAMLError:
        return None


def _parse(text: str, source: Source, report: Report) -> list[Any] | None:
    yaml = YAML(typ="safe", pure=True)
    parsed, depth, limits = [], 0, report.limits
    try:
        for event in yaml.parse(text):
            depth += isinstance(event, events.CollectionStartEvent)
            depth -= isinstance(event, events.CollectionEndEvent)
            if depth > limits.nesting:
                report.fatal(_place(source, event.start_mark), too_deep(limits.nesting))
            if yaml.scanner.tokens_taken > limits.tokens:
                limit = f"the file is over the limit of {limits.tokens:,} YAML tokens"
                report.fatal(_place(source, event.start_mark), limit)
            if isinstance(event, _KEPT):
                parsed.append(event)
    # ruamel lets the others out on a bad escape or a bad %YAML line.
    except (YAMLError, ValueError, AssertionError, OverflowError) as error:
        report.error(*_explain(error, source))
        return None
    return parsed


def _explain(error: Exception, source: Source) -> tuple[Place, str]:
    place = _place(source, getattr(error, "problem_mark", None))
    opened = _place(source, getattr(error, "context_mark", None))
    context = getattr(error, "context", None) or ""
    if re.match(r" *\t", source.line(place.line)):
        return place, "YAML does not allow tabs for indentation; use spaces"
    if "\t" in source.line(place.line)[place.column - 1 : place.column]:
        return place, "YAML does not allow a tab here; use a space"
    if source.line(place.line).startswith("```"):
        return place, "this line is Markdown's, not YAML's; delete the lines of backticks"
    if _ROW_AFTER_BAR.match(source.line(place.line)):
        return place, f"nothing may follow the `|`: {NEEDS_BLOCK}"
    for at in (place, opened):
        if sign := _SIGN_AS_KEY.search(source.line(at.line)):
            message = f'YAML gives {sign[1]} a meaning of its own; as a key, write "{sign[1]}"'
            return replace(at, column=sign.start(1) + 1), message
    if "flow" in context and (tint := _TINT_AS_COMMENT.search(source.line(opened.line))):
        return replace(opened, column=tint.start(1) + 1), _quote_the_tint(tint[1])
    for number in range(place.line, 0, -1):
        line = source.line(number)
        if re.fullmatch(r"board *: *(#.*)?", line):
            return Place(source, number), f"the `|` is missing: {NEEDS_BLOCK}"
        if number < place.line and re.match(r"\w+ *:", line):
            break
    if "flow" in context or "quoted" in context:
        return opened, "this bracket or quote is not closed, or a comma is missing inside it"
    if "simple key" in context:
        return opened, "expected `key: value` here; if this is a row of the picture, indent it"
    problem = getattr(error, "problem", None) or str(error)
    if "mapping values" in problem:
        return place, "unexpected `:`; check the indentation, or put quotes round text that has one"
    return place, f"this is not valid YAML ({problem}); check the indentation and the quotes"


def _quote_the_tint(tint: str) -> str:
    return f'an unquoted {tint} is a comment; write "{tint}" for a tint, or a colour\'s name'


class _TreeBuilder:
    def __init__(self, stream: Iterator[Any], source: Source, report: Report) -> None:
        self._stream, self._source, self._report = stream, source, report
        self._anchors: dict[str, Value] = {}

    def build(self, event: Any) -> Value:
        place = _place(self._source, event.start_mark)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                self._report.error(place, unknown("anchor", event.anchor, self._anchors))
            return self._anchors.get(event.anchor) or Value({}, place)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            self._report.error(place, "scenes are plain data; remove the `!` tag, or add quotes")
        if isinstance(event, events.ScalarEvent):
            style = event.style or ("!" if event.tag else "")
            # An escape such as "\ud800" gives text that cannot be printed or saved.
            text = event.value.encode(errors="replace").decode()
            value = Value(text if style else resolve(text), place, text, style)
        elif isinstance(event, events.SequenceStartEvent):
            value = Value(list(self._parts()), place)
        else:
            value = Value(self._mapping(), place)
        limits = self._report.limits
        if value.size > limits.values:
            self._report.fatal(place, limits.too_many_values)
        if value.depth > limits.depth:
            self._report.fatal(place, too_deep(limits.depth))
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _parts(self) -> Iterator[Value]:
        for event in self._stream:
            if isinstance(event, events.CollectionEndEvent):
                return
            yield self.build(event)

    def _mapping(self) -> dict[str, Value]:
        inherited: dict[str, Value] = {}
        entries: dict[str, Value] = {}
        parts = self._parts()
        for key, value in zip(parts, parts, strict=True):
            if isinstance(key.data, dict | list):
                self._report.error(key.place, "a key must be a single word")
            elif key.text == "<<" and not key.style:
                for other in value.items or [value]:
                    if not isinstance(other.data, dict):
                        self._report.error(key.place, "`<<` takes an alias of a mapping")
                    inherited = other.entries | inherited
            # A key that closes a bracket is the end of an expression that a comma has cut.
            elif key.text in entries and not (key.text.endswith(")") and value.data is None):
                first = entries[key.text].where.line
                message = (
                    f"duplicate key {quote(key.text)}; it is also on line {first}, so keep one"
                )
                self._report.error(key.place, message)
            elif value.data is None and not value.text and (tint := self._lost_tint(key)):
                self._report.error(key.place, _quote_the_tint(tint))
            else:
                # YAML puts a missing value at the next line, which would mislead.
                place = key.place if value.data is None else value.place
                entries[key.text] = replace(value, place=place, key_place=key.place)
        return inherited | entries

    def _lost_tint(self, key: Value) -> str | None:
        tint = _TINT_AS_COMMENT.search(self._source.line(key.place.line), key.place.column)
        return tint[1] if tint else None


def resolve(text: str) -> str | int | float | bool | None:
    """What an unquoted scalar means. Dates, `no` and `.nan` stay text; `010` is ten."""
    if len(text) > 40:
        return text
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text
