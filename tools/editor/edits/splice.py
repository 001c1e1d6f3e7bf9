"""The smallest change to YAML text that sets, adds or removes one value. Comments always stay."""

import json
import re
from collections.abc import Sequence

from ..document.level import EditError
from .outline import Outline, Span

KeyPath = tuple[str, ...]


def quoted(word: str) -> str:
    """A word as YAML, in quotes only if it needs them."""
    plain = re.fullmatch(r"[^\W\d]\w*", word) and word.lower() not in ("null", "true", "false")
    return word if plain else json.dumps(word, ensure_ascii=False)


def resolve(outline: Outline, path: KeyPath) -> KeyPath:
    """Follow each `$name` to its default under `params`, unless other keys share that."""
    for depth in range(1, len(path) + 1):
        span = outline.find(*path[:depth])
        if span and span.value.startswith("$") and outline.find("params", span.value[1:]):
            shared = _count(outline.top, span.value) > 1
            if depth < len(path) or not shared:
                return ("params", span.value[1:], *path[depth:])
    return path


def _count(span: Span, value: str) -> int:
    return (span.value == value) + sum(_count(part, value) for part in span.parts)


def put(text: str, path: KeyPath, value: str) -> str:
    """Set a key to a value written on one line, making the mappings that lead to it."""
    outline = Outline(text)
    span, path = outline.top, resolve(outline, path)
    for depth, key in enumerate(path):
        if (inner := span.get(key)) is None:
            for deeper in reversed(path[depth + 1 :]):
                value = f"{{{quoted(deeper)}: {value}}}"
            return add_entry(outline, span, f"{quoted(key)}: {value}")
        span = inner
    return replace(outline, span, value)


def remove(text: str, path: KeyPath) -> str:
    outline = Outline(text)
    span = outline.find(*resolve(outline, path))
    return _without(outline, span) if span else text


def replace(outline: Outline, span: Span, value: str) -> str:
    text = outline.text
    if span.parts and not span.flow:
        for part in reversed(span.parts):
            text = _without_lines(outline, part, text)
        return f"{text[: span.colon]} {value}{text[span.colon :]}"
    return f"{text[: span.start]}{' ' * (span.start == span.end)}{value}{text[span.end :]}"


def add_entry(outline: Outline, mapping: Span, entry: str) -> str:
    """Add `key: value`. Any further lines of it are indented along with the first."""
    text = outline.text
    if mapping.kind == "alias":
        return replace(outline, mapping, f"{{<<: {text[mapping.start : mapping.end]}, {entry}}}")
    if mapping.kind == "scalar" and mapping.value.lower() in ("", "~", "null"):
        return replace(outline, mapping, f"{{{entry}}}")
    if mapping.kind != "mapping":
        raise EditError(f"`{mapping.key}` is not written as keys and values; change it as text")
    board = mapping.get("board") if mapping is outline.top else None
    if mapping.flow or board is None:
        return _append(outline, mapping, entry)
    # The picture stays last, and its comment stays with it, unless that heads the file.
    at = line = outline.line_start(board.head)
    while at and text.startswith("#", above := outline.line_start(len(text[:at].rstrip("\r\n")))):
        at = above
    at = at or line
    return f"{text[:at]}{text[line : board.head]}{entry}{outline.newline_at(at)}{text[at:]}"


def splice_list(text: str, path: KeyPath, index: int, words: Sequence[str], dropped: int) -> str:
    """In the list at `path`, put a word in place of an item, append one, or drop one."""
    outline = Outline(text)
    span = outline.find(*path)
    assert span is not None  # The caller found the list.
    if words and dropped:
        return replace(outline, span.parts[index], quoted(words[0]))
    if words:
        return _append(outline, span, quoted(words[0]))
    if len(span.parts) == 1 and not span.flow:
        return replace(outline, span, "[]")
    return _without(outline, span.parts[index])


def _append(outline: Outline, parent: Span, part: str) -> str:
    text = outline.text
    if parent.flow:
        at = parent.parts[-1].end if parent.parts else parent.start + 1
        return f"{text[:at]}{', ' * bool(parent.parts)}{part}{text[at:]}"
    last = parent.parts[-1]
    # A list's lead holds its dash.
    lead, at = text[outline.line_start(last.head) : last.head], outline.line_end(last.end)
    lines = "".join(outline.newline_at(at) + lead + line for line in part.split("\n"))
    return text[:at] + lines + text[at:]


def _without(outline: Outline, span: Span) -> str:
    if not span.in_flow:
        return _without_lines(outline, span, outline.text)
    before, after = outline.text[: span.head], outline.text[span.end :]
    if comma := re.match(r"[ \t]*,[ \t]*", after):
        return before + after[comma.end() :]
    return re.sub(r",[ \t]*\Z", "", before) + after


def _without_lines(outline: Outline, span: Span, text: str) -> str:
    """`text` may already have lost lines further down."""
    start, end = outline.line_start(span.head), outline.line_end(span.end)
    if comment := text[span.end : end].strip():
        return text[:start] + text[start : span.head].partition("-")[0] + comment + text[end:]
    if end == len(text):
        return text[:start].removesuffix("\n").removesuffix("\r")
    return text[:start] + text[end + len(outline.newline_at(end)) :]
