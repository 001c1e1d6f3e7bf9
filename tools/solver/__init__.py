"""Proves levels, rates them and gives hints.

`solving` runs the beam search in `search`, over the model in `compact` if that can follow the
level, and else over real games. `rating` lets a simulated player play.
"""

from .hint import start_hint
from .rating import Rating, rate
from .solving import Solution, solve

__all__ = ["Rating", "Solution", "rate", "solve", "start_hint"]
