"""One side's rules in versus. `scenes/versus/` holds the referee between the two sides."""

from . import arrival, attack, rise

__all__ = ["arrival", "attack", "rise"]
