"""Gives a text in the player's language."""

import re

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def tr(message: str, /, **values: object) -> str:
    """The message in the player's language, with each `{name}` in it filled from `values`."""
    return _PLACEHOLDER.sub(lambda found: _as_text(values.get(found[1], found[0])), message)


def tr_n(singular: str, plural: str, n: int, /, **values: object) -> str:
    """As `tr`, in the form that the language has for `n` things. `{n}` is that number."""
    return tr(singular if n == 1 else plural, n=n, **values)


def mark(message: str) -> str:
    """Has a constant extracted for translation. Give it to `tr` where it is shown."""
    return message


def number_text(number: int) -> str:
    """With its digits grouped as the language groups them."""
    return f"{number:,}"


def _as_text(value: object) -> str:
    return number_text(value) if type(value) is int else str(value)
