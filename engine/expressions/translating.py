"""The functions with which a `bind` puts numbers and names into a text that is translated."""

from typing import Annotated, Any

from ..ecs.world import World
from ..language.translation import tr, tr_n
from .functions import function
from .values import as_text


@function("tr")
def translated(world: World, text: Annotated[str, "message"], *values: Any) -> str:
    """In a `bind`: the text in the player's language, with the values for `{0}`, `{1}`..."""
    return tr(text, **_numbered(values))


@function("tr_n")
def translated_plural(
    world: World,
    one: Annotated[str, "message"],
    many: Annotated[str, "plural"],
    n: int,
    *values: Any,
) -> str:
    """As `tr`, in the form that the language has for `n` things. `{n}` is that number."""
    return tr_n(one, many, n, **_numbered(values))


def _numbered(values: tuple[Any, ...]) -> dict[str, object]:
    return {str(i): each if type(each) is int else as_text(each) for i, each in enumerate(values)}
