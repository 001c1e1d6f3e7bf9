"""Each file is one mechanic, added exactly as a plugin would add it."""

from . import anchor, bomb, bonus, endless, hurry, ice, rainbow, star, stone

__all__ = ["anchor", "bomb", "bonus", "endless", "hurry", "ice", "rainbow", "star", "stone"]
