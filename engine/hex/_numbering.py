"""Conversions between (q, r) and the columns and rows that editors and arrays use."""

from typing import Literal

Shifted = Literal["odd_rows", "even_rows", "odd_columns", "even_columns"]

# Whether the cells are flat, and whether the even lines are the shifted ones.
_SCHEMES: dict[Shifted, tuple[bool, bool]] = {
    "odd_rows": (False, False),
    "even_rows": (False, True),
    "odd_columns": (True, False),
    "even_columns": (True, True),
}


def scheme(shifted: Shifted) -> tuple[bool, bool]:
    """Return (flat, even) for an offset numbering."""
    try:
        return _SCHEMES[shifted]
    except (KeyError, TypeError):
        choices = ", ".join(map(repr, _SCHEMES))
        raise ValueError(f"shifted must be one of {choices}, not {shifted!r}") from None


def upside_down(q: int, r: int, flat: bool) -> tuple[int, int]:
    """Mirror a cell in the x axis."""
    return (q, -q - r) if flat else (q + r, -r)
