"""Gives a text in the player's language. One language is in use at a time, as one theme is."""

from collections.abc import Sequence

from ..copying.clone import immutable
from .catalog import PLACEHOLDER, Catalog

_in_use: tuple[Catalog, ...] = ()


@immutable
class Message(str):
    """A label as a scene wrote it, or a text from `mark`. It is translated when it is shown.

    A plain text, such as a file's name or what a player typed, is shown as it is.
    """

    __slots__ = ()


def use_catalogs(catalogs: Sequence[Catalog]) -> bool:
    """The first that has a message translates it. Returns whether this is a change."""
    global _in_use
    before, _in_use = _in_use, tuple(catalogs)
    return before != _in_use


def tr(message: str, /, **values: object) -> str:
    """The message in the player's language, with each `{name}` in it filled from `values`."""
    return _filled(_find(message) or str(message), values)


def tr_n(singular: str, plural: str, n: int, /, **values: object) -> str:
    """As `tr`, in the form that the language has for `n` things. `{n}` is that number."""
    return _filled(_find(singular, n) or (singular if n == 1 else plural), {"n": n, **values})


def tr_content(text: str) -> str:
    """For a name or a tip from a game's files, which the words of our menus do not translate.

    A level called Fire has nothing to do with the key that fires.
    """
    if type(text) is Message:
        return tr(text)
    catalogs = (each for each in _in_use if text not in each.interface_only)
    return next(filter(None, (catalog.find(text) for catalog in catalogs)), text)


def mark(message: str) -> str:
    """Has a constant extracted for translation. A label translates it, and so does `tr`."""
    return Message(message)


def shown(text: str) -> str:
    return tr(text) if type(text) is Message else text


def number_text(number: int) -> str:
    """With its digits grouped as the language groups them."""
    # Translators: how a thousand is written, which says how digits are grouped.
    return f"{number:,}".replace(",", tr("1,000")[1:-3])


def _find(message: str, n: int | None = None) -> str | None:
    for catalog in _in_use:
        if found := catalog.find(message, n):
            return found
    return None


def _filled(text: str, values: dict[str, object]) -> str:
    # Not `str.format`, with which a pack's translation could read a value's attributes.
    if not values:
        return text
    return PLACEHOLDER.sub(lambda found: _as_text(values.get(found[1], found[0])), text)


def _as_text(value: object) -> str:
    return number_text(value) if type(value) is int else str(value)
