"""How an edit is made: try texts, the tidiest first, until the loader reads what was meant."""

from collections.abc import Callable, Iterable

from ....engine.language.translation import tr
from ....engine.scene.read.problems import SceneError
from ..document.level import Level, NotChangedError
from . import splice
from .outline import Outline


def first_that_holds(
    level: Level, what: str, texts: Iterable[str], holds: Callable[[Level], bool]
) -> Level:
    cause = tr("`{key}` is decided elsewhere in the file, so change it as text", key=what)
    for text in texts:
        try:
            if holds(new := level.rewritten(text)):
                return new
        except SceneError as error:
            cause = next(p.message for p in error.problems if p.severity == "error")
    raise NotChangedError(cause)


def without_added(level: Level, text: str, *keys: str) -> str | None:
    """The text without a key that the editor added; None if the author wrote it, or nobody."""
    now, original = Outline(text), Outline(level.original.text)
    path = splice.resolve(now, keys)
    if not now.find(*path) or original.find(*path):
        return None
    while (parent := now.find(*path[:-1])) and len(parent.parts) == 1:
        if original.find(*path[:-1]):
            break
        path = path[:-1]
    return splice.remove(text, path)
