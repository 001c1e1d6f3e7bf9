"""The smallest change to YAML text that sets, adds or removes one value. Comments always stay."""

import json
import re
from collections.abc import Sequence

from ....engine.language.translation import tr
from ..document.level import EditError
from .outline import Outline, Span

KeyPath = tuple[str, ...]


def quoted(word: str) -> str:
    """A word as YAML, in quotes only if it needs them."""
    plain = re.fullmatch(r"[^\W\d]\w*", word) and word.lower() not in ("null", "true", "false")
    return word if plain else json.dumps(word, ensure_ascii=False)


def on_one_line(data: object) -> str:
    """Plain data as YAML."""
    if isinstance(data, dict):
        pairs = (f"{quoted(key)}: {on_one_line(part)}" for key, part in data.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(data, list | tuple):
        return f"[{', '.join(map(on_one_line, data))}]"
    return quoted(data) if isinstance(data, str) else json.dumps(data)


def spellings(text: str, span: Span | None = None) -> list[str]:
    """Ways to write any text on one line, the plainest first. `span` is what it replaces."""
    ways = [json.dumps(text, ensure_ascii=False), json.dumps(text)]
    if span and span.style == "'":
        return ["'" + text.replace("'", "''") + "'", *ways]
    plain = re.fullmatch(r"([^\W\d]|\.\.?/)[\w ./,;!'’()-]*(?<! )", text)
    # Some YAML readers take these for null, true and false.
    special = text.lower() in ("null", "true", "false", "yes", "no", "on", "off")
    if not plain or special or (span and (span.style == '"' or (span.in_flow and "," in text))):
        return ways
    return [text, *ways]


def resolve(outline: Outline, path: KeyPath) -> KeyPath:
    """Follow each `$name` to its default under `params`, unless other keys share that."""
    for depth in range(1, len(path) + 1):
        span = outline.find(*path[:depth])
        if span and span.value.startswith("$") and outline.find("params", span.value[1:]):
            shared = sum(other.value == span.value for other in outline.top.walk()) > 1
            if depth < len(path) or not shared:
                return ("params", span.value[1:], *path[depth:])
    return path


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
    if span.style in ("|", ">"):
        header = text[span.start : outline.line_end(span.start)]
        value += header.removeprefix(header.split()[0])
    return f"{text[: span.start]}{' ' * (span.start == span.end)}{value}{text[span.end :]}"


def add_entry(outline: Outline, mapping: Span, entry: str, last: str = "board") -> str:
    """Add `key: value`, above the file's key `last`. Its further lines are indented with it."""
    text = outline.text
    if mapping.kind == "alias":
        return replace(outline, mapping, f"{{<<: {text[mapping.start : mapping.end]}, {entry}}}")
    if mapping.kind == "scalar" and mapping.value.lower() in ("", "~", "null"):
        return replace(outline, mapping, f"{{{entry}}}")
    if mapping.kind != "mapping":
        raise EditError(
            tr("`{key}` is not written as keys and values; change it as text", key=mapping.key)
        )
    below = mapping.get(last) if mapping is outline.top else None
    if mapping.flow or below is None:
        return append(outline, mapping, entry)
    # That key's comment stays with it, unless it heads the file.
    line = outline.line_start(below.head)
    at = above_comments(outline, line) or line
    return f"{text[:at]}{text[line : below.head]}{entry}{outline.newline_at(at)}{text[at:]}"


def above_comments(outline: Outline, at: int, *, indented: bool = False) -> int:
    """From the start of a line, go up past the comments that lead to it."""
    while at:
        above = outline.line_start(len(outline.text[:at].rstrip("\r\n")))
        line = outline.text[above:at]
        if not (line.lstrip(" ") if indented else line).startswith("#"):
            break
        at = above
    return at


def splice_list(text: str, path: KeyPath, index: int, words: Sequence[str], dropped: int) -> str:
    """In the list at `path`, put a word in place of an item, append one, or drop one."""
    outline = Outline(text)
    span = outline.find(*path)
    assert span is not None  # The caller found the list.
    if words and dropped:
        return replace(outline, span.parts[index], quoted(words[0]))
    if words:
        return append(outline, span, quoted(words[0]))
    if len(span.parts) == 1 and not span.flow:
        return replace(outline, span, "[]")
    return _without(outline, span.parts[index])


def append(outline: Outline, parent: Span, part: str) -> str:
    text = outline.text
    if parent.flow:
        at = parent.parts[-1].end if parent.parts else parent.start + 1
        return f"{text[:at]}{', ' * bool(parent.parts)}{part}{text[at:]}"
    last = parent.parts[-1]
    lead, at = text[outline.line_start(last.head) : last.head], outline.line_end(last.end)
    # Only a list's new item takes the dash, and only on its first line.
    blank, newline = lead.replace("-", " "), outline.newline_at(at)
    lines = (lead if parent.kind == "list" else blank) + part.replace("\n", newline + blank)
    return text[:at] + newline + lines + text[at:]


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
