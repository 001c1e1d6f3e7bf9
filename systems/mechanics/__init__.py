"""Each file is one mechanic. It uses public names only, exactly as a plugin would."""

from . import (
    anchor,
    bomb,
    bonus,
    chameleon,
    drill,
    endless,
    hurry,
    ice,
    key,
    portal,
    rainbow,
    star,
    stone,
)

__all__ = [
    "anchor",
    "bomb",
    "bonus",
    "chameleon",
    "drill",
    "endless",
    "hurry",
    "ice",
    "key",
    "portal",
    "rainbow",
    "star",
    "stone",
]
