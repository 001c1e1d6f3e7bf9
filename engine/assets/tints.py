"""The colours of things on the screen, by name or as `#rrggbb`."""

import functools
import re

Rgba = tuple[int, int, int, int]

# These differ in lightness as well as hue, so that they stay apart under colour blindness.
PALETTE = {
    "red": "#cf2038",
    "green": "#14a56e",
    "blue": "#2a6bf2",
    "yellow": "#ffe01a",
    "purple": "#6d2a9c",
    "orange": "#ec801a",
    "cyan": "#6ed6ff",
    "white": "#f4f4fa",
}
TINT_NAMES = PALETTE | {"black": "#000000"}


def is_tint(text: str) -> bool:
    digits = re.fullmatch("#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})", text)
    return bool(digits) or text.lower() in TINT_NAMES


@functools.lru_cache(maxsize=1024)
def rgba(tint: str) -> Rgba:
    if not is_tint(tint):
        raise ValueError(f"'{tint}' is not a colour's name, #rgb, #rrggbb or #rrggbbaa")
    digits = TINT_NAMES.get(tint.lower(), tint)[1:]
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
    return red, green, blue, alpha


def mix(tint: str, other: str, amount: float) -> str:
    """`tint` moved towards `other` by a fraction."""
    pairs = zip(rgba(tint), rgba(other), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()
