"""A time limit that any depth of a search can ask about."""

import math
from time import monotonic

from ...engine.errors import HexpopError


class OutOfTime(Exception):
    """Unwinds a search. It never reaches a caller of the package."""


class Deadline:
    def __init__(self, seconds: float = math.inf) -> None:
        if not seconds > 0:
            raise HexpopError(f"the time must be more than 0 seconds, not {seconds}")
        self._end = monotonic() + seconds

    def check(self) -> None:
        if monotonic() > self._end:
            raise OutOfTime
