"""Argument checks that the toolkit shares."""

from operator import index


def whole(name: str, value: int, minimum: int | None = None) -> int:
    """Return `value` as a plain int, or raise a ValueError that calls it `name`."""
    try:
        number = index(value)
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r}") from None
    if minimum is not None and number < minimum:
        raise ValueError(f"{name} must be at least {minimum}, not {number}")
    return number
