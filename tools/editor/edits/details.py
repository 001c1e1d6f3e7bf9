"""The edits of a level's name, tip, tint and backdrop."""

from collections.abc import Iterator
from pathlib import Path

from ....engine.language.translation import tr
from ....engine.scene.build.asset_paths import relative_path
from ....engine.scene.read.finder import identity
from ..document.level import Level, NotChangedError
from . import splice
from .attempts import first_that_holds, without_added
from .outline import Outline


def set_name(level: Level, name: str) -> Level:
    """With no name, a level goes by its file's."""
    wanted = name or level.path.stem
    texts = _texts(level.text, ("name",), name)
    return first_that_holds(level, "name", texts, lambda new: new.blueprint.name == wanted)


def set_tip(level: Level, tip: str) -> Level:
    path = ("tip", "text") if tip and Outline(level.text).find("tip", "text") else ("tip",)
    return first_that_holds(level, "tip", _texts(level.text, path, tip), lambda new: new.tip == tip)


def set_tint(level: Level, tint: str) -> Level:
    if tint == level.field[1].tint:
        return level
    texts = _field_texts(level, "tint", tint)
    return first_that_holds(level, "tint", texts, lambda new: not tint or new.field[1].tint == tint)


def set_backdrop(level: Level, image: Path | None) -> Level:
    def holds(new: Level) -> bool:
        found = new.field[1].backdrop
        return (found and identity(Path(found))) == (image and identity(image))

    if holds(level):
        return level
    written = relative_path(str(identity(image)), level.path.parent) if image else ""
    return first_that_holds(level, "backdrop", _field_texts(level, "backdrop", written), holds)


def _texts(text: str, path: splice.KeyPath, value: str) -> Iterator[str]:
    """Ways to give a key a text. An empty one removes the key, if that is enough."""
    outline = Outline(text)
    if not value:
        yield splice.remove(text, path)
    for spelling in splice.spellings(value, outline.find(*splice.resolve(outline, path))):
        yield splice.put(text, path, spelling)


def _field_texts(level: Level, key: str, value: str) -> Iterator[str]:
    node, text = level.field[0], level.text
    if not node:
        raise NotChangedError(tr("this level has no node with a `field`"))
    outline = Outline(text)
    own = () if node == "." else ("nodes", *node.replace("/", "/children/").split("/"))
    places = [("set", node, "field"), (*own, "field")]
    path = splice.resolve(outline, next((p for p in places if outline.find(*p)), places[0]))
    if (span := outline.find(*path)) and span.kind == "scalar" and span.value:
        if key == "tint" and value:
            yield from _texts(text, path, value)
        # `field: red` is short for `field: {tint: red}`.
        text = splice.replace(outline, span, f"{{tint: {text[span.start : span.end]}}}")
    if (inherited := without_added(level, text, *path, key)) is not None:
        yield inherited
    if value:
        yield from _texts(text, (*path, key), value)
    else:
        yield splice.remove(text, (*path, key))
        yield splice.put(text, (*path, key), "null")
