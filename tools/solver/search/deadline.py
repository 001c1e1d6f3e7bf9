"""A time limit that any depth of a search can ask about."""

import copy
import math
from collections.abc import Callable
from time import monotonic
from typing import Self

from ....engine.errors import HexpopError
from ....scenes.game import Game, Move


class OutOfTime(Exception):
    """Unwinds a search. It never reaches a caller of the package."""


class Deadline:
    """`seconds` from now, by `clock` if one is given."""

    def __init__(self, seconds: float = math.inf, clock: Callable[[], float] | None = None) -> None:
        if not seconds > 0:
            raise HexpopError(f"the time must be more than 0 seconds, not {seconds}")
        self._clock = clock or monotonic
        self._end = self._clock() + seconds

    def later_by(self, seconds: float) -> Self:
        later = copy.copy(self)
        later._end += seconds
        return later

    def check(self) -> None:
        if self._clock() > self._end:
            raise OutOfTime

    def play(self, game: Game, move: Move) -> None:
        """Make a move, but give it up halfway if the time runs out."""
        self.check()
        game.world._call(game._play, move, self.check)
