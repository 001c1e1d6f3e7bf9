"""Easing curves. Each takes the part of the time that has passed to the part of the way."""

import math
from collections.abc import Callable
from typing import Literal

Ease = Literal["linear", "in", "out", "in_out", "back", "bounce", "elastic"]


def _back(t: float) -> float:
    """Goes a tenth too far, and comes back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def _bounce(t: float) -> float:
    """A fall, then three hops. Each lasts half as long as the last, and so is a quarter as high."""
    t *= 2.75  # In units of the fall's time.
    middle, half = 0.0, 1.0
    while t > middle + half and half > 0.125:
        middle, half = middle + 1.5 * half, half / 2
    return 1 - half**2 + (t - middle) ** 2


def _elastic(t: float) -> float:
    """Swings three times about the end, less and less."""
    return 1 - (1 - t) ** 4 * math.cos(6 * math.pi * t)


CURVES: dict[str, Callable[[float], float]] = {
    "linear": lambda t: t,
    "in": lambda t: t**3,
    "out": lambda t: 1 - (1 - t) ** 3,
    "in_out": lambda t: (1 - math.cos(math.pi * t)) / 2,
    "back": _back,
    "bounce": _bounce,
    "elastic": _elastic,
}
