"""The edits of `project.yaml`. Each takes its text, and changes only the lines that it must."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from ruamel.yaml.error import YAMLError

from ....engine.language.translation import mark, tr
from ....engine.project.project import FORMAT
from ..document.level import NotChangedError
from . import splice
from .outline import Outline, Span

_AS_TEXT = mark("project.yaml is written in a way that the editor cannot change; edit its text")


def new_project(name: str, id: str, chapters: dict[str, list[str]]) -> str:
    lines = [f"format: {FORMAT}", f"name: {_spelt(name)}", f"id: {_spelt(id)}", "chapters:"]
    for chapter, levels in chapters.items():
        lines += [f"  - name: {_spelt(chapter)}", "    levels:"]
        lines += (f"      - {_spelt(level)}" for level in levels)
    return "\n".join(lines) + "\n"


def set_text(text: str, key: str, value: str, chapter: int | None = None) -> str:
    """Set a key of the project, or of one of its chapters."""
    path = (key,) if chapter is None else ("chapters", str(chapter), key)

    def expect(data: Any) -> None:
        (data if chapter is None else data["chapters"][chapter])[key] = value

    outline = Outline(text)
    ways = splice.spellings(value, outline.find(*path))
    if chapter is None and not outline.find(key) and not outline.top.flow:
        # A new key goes with the project's own, above the long list.
        texts = (splice.add_entry(outline, outline.top, f"{key}: {w}", "chapters") for w in ways)
        return _checked(text, texts, expect)
    return _checked(text, (splice.put(text, path, way) for way in ways), expect)


def add_translation(text: str, code: str, file: str) -> str:
    def expect(data: Any) -> None:
        listed = data.get("translations")
        data["translations"] = {**(listed if isinstance(listed, dict) else {}), code: file}

    return _checked(text, [splice.put(text, ("translations", code), _spelt(file))], expect)


def add_chapter(text: str, name: str) -> str:
    outline = Outline(text)
    chapters = _list(outline, "chapters")
    if chapters.flow or chapters.parts[-1].flow:
        item = f"{{name: {json.dumps(name, ensure_ascii=False)}, levels: []}}"
    else:
        item = f"name: {_spelt(name)}\nlevels: []"
    new = splice.append(outline, chapters, item)
    return _checked(text, [new], lambda data: data["chapters"].append({"name": name, "levels": []}))


def remove_chapter(text: str, chapter: int) -> str:
    data = _data(text)["chapters"][chapter]
    if data.get("levels") or data.get("theme"):
        raise NotChangedError(tr("only a chapter with no levels and no theme can be removed"))
    _list(Outline(text), "chapters")
    new = splice.splice_list(text, ("chapters",), chapter, [], 1)
    return _checked(text, [new], lambda data: data["chapters"].pop(chapter))


def move_chapter(text: str, chapter: int, way: int) -> str:
    """Move a chapter up (-1) or down (1), with its comments."""
    return _swapped(text, ("chapters",), chapter, chapter + way)


def add_level(text: str, chapter: int, index: int, level: str, comment: str = "") -> str:
    path = _levels(chapter)
    listed = _with_list(text, path)
    outline = Outline(listed)
    span = _list(outline, *path)
    item = splice.spellings(level, Span("scalar", 0, 0, 0, in_flow=span.flow))[0]
    item += comment * (not span.flow)
    if index < len(span.parts):
        new = _inserted(outline, span.parts[index], item)
    else:
        new = splice.append(outline, span, item)
    return _checked(
        text, [new], lambda data: data["chapters"][chapter]["levels"].insert(index, level)
    )


def remove_level(text: str, chapter: int, index: int) -> str:
    path = _levels(chapter)
    new = splice.splice_list(_with_list(text, path), path, index, [], 1)
    return _checked(text, [new], lambda data: data["chapters"][chapter]["levels"].pop(index))


def move_level(text: str, chapter: int, index: int, way: int) -> str:
    """Move a level up (-1) or down (1). From a chapter's end it goes into the next."""
    chapters, other = _data(text)["chapters"], chapter + way
    if 0 <= index + way < len(chapters[chapter]["levels"]):
        return _swapped(text, _levels(chapter), index, index + way)
    if not 0 <= other < len(chapters):
        return text
    outline = Outline(text := _with_list(_with_list(text, _levels(chapter)), _levels(other)))
    item, comment = _list(outline, *_levels(chapter)).parts[index], ""
    if not (item.in_flow or _list(outline, *_levels(other)).flow):
        comment = text[item.end : outline.line_end(item.end)]
        text = text[: item.end] + text[item.end + len(comment) :]
    place = len(chapters[other]["levels"]) if way < 0 else 0
    return add_level(remove_level(text, chapter, index), other, place, item.value, comment)


def _levels(chapter: int) -> splice.KeyPath:
    return "chapters", str(chapter), "levels"


def _spelt(text: str) -> str:
    return splice.spellings(text)[0]


def _list(outline: Outline, *path: str) -> Span:
    span = outline.find(*path)
    if span is None or span.kind != "list":
        raise NotChangedError(tr(_AS_TEXT))
    return span


def _with_list(text: str, path: splice.KeyPath) -> str:
    """`levels` may be left out, or be a lone value. This makes it a list."""
    _list(outline := Outline(text), "chapters")
    span = outline.find(*path)
    if span and span.kind != "scalar":
        return text
    lone = span and span.value.lower() not in ("", "~", "null")
    return splice.put(text, path, f"[{json.dumps(span.value) if span and lone else ''}]")


def _inserted(outline: Outline, below: Span, item: str) -> str:
    """The text with a new item of a list above another, which keeps its comments."""
    text, at = outline.text, _extent(outline, below)[0]
    if below.in_flow:
        return f"{text[:at]}{item}, {text[at:]}"
    dash = text[outline.line_start(below.head) : below.head]
    return text[:at] + dash + item + outline.newline_at(at) + text[at:]


def _swapped(text: str, path: splice.KeyPath, first: int, second: int) -> str:
    outline = Outline(text)
    items = _list(outline, *path).parts
    if not 0 <= second < len(items):
        return text
    (a, b), (c, d) = sorted(_extent(outline, items[index]) for index in (first, second))

    def expect(data: Any) -> None:
        for key in path:
            data = data[int(key) if key.isdecimal() else key]
        data[first], data[second] = data[second], data[first]

    return _checked(text, [text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]], expect)


def _extent(outline: Outline, item: Span) -> tuple[int, int]:
    """A list's item. In a block, that is its whole lines, and the comments just above them."""
    if item.in_flow:
        return item.head, item.end
    start = outline.line_start(item.head)
    return splice.above_comments(outline, start, indented=True), outline.line_end(item.end)


def _data(text: str) -> Any:
    """What the text says, with every value as text and every chapter's `levels` as a list."""

    def plain(span: Span) -> Any:
        if span.kind == "mapping":
            return {part.key: plain(part) for part in span.parts}
        if span.kind == "list":
            return [plain(part) for part in span.parts]
        return span.value if span.kind == "scalar" else text[span.start : span.end]

    outline = Outline(text)
    if not outline.find("main"):
        _list(outline, "chapters")
    data = plain(outline.top)
    for chapter in data.get("chapters", ()):
        if not isinstance(chapter, dict):
            raise NotChangedError(tr(_AS_TEXT))
        if isinstance(levels := chapter.setdefault("levels", []), str):
            chapter["levels"] = [levels] * (levels.lower() not in ("", "~", "null"))
    return data


def _checked(text: str, texts: Iterable[str], change: Callable[[Any], object]) -> str:
    """The first of `texts` that says what `text` does once `change` is made to its data."""
    change(expected := _data(text))
    for new in texts:
        try:
            if _data(new) == expected:
                return new
        except YAMLError:
            continue
    raise NotChangedError(tr(_AS_TEXT))
