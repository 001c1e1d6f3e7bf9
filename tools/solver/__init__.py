"""Proves levels, rates them and gives hints.

`solving` runs the beam search in `search`, over the model in `compact` if that can follow the
level, and else over real games. `rating` lets a simulated player play.
"""

from typing import TYPE_CHECKING

from ...engine.lazy import lazy_names

if TYPE_CHECKING:
    from .hint import start_hint
    from .rating import Rating, rate
    from .solving import Solution, solve

__all__ = ["Rating", "Solution", "rate", "solve", "start_hint"]

# Loaded on first use, so that asking for a hint from a web page costs no frame.
__getattr__ = lazy_names(
    __name__, {"hint": "start_hint", "rating": "Rating rate", "solving": "Solution solve"}
)
