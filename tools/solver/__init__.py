"""Proves levels, rates them and gives hints.

`solving` runs the search in `beam` over one of two spaces: `compact_space`, on the copy of the
rules in `compact`, `sight` and `specials`; or `real_space`, for what that copy does not model.
"""

from .hint import start_hint
from .rating import Rating, rate
from .solving import Solution, solve

__all__ = ["Rating", "Solution", "rate", "solve", "start_hint"]
