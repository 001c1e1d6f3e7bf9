"""The solver and the bot, bounded by work and never by the clock, so every machine agrees."""

import contextlib
from collections.abc import Iterator

from ...scenes.game import Game
from ..solver.compact.from_world import read_game
from ..solver.compact.rules import State
from ..solver.rating import AIM_ERROR
from ..solver.rating.bot import Bot, BotGame
from ..solver.search.beam import BeamSearch, Choice, Line
from ..solver.search.compact_space import CompactSpace
from ..solver.search.deadline import Deadline, OutOfTime
from ..solver.solving import window_steps
from .dice import Dice

# A small part of what `hexpop solve` gets through in its default time.
_POSITIONS = 800


class _RationedSpace(CompactSpace):
    """Raises OutOfTime after a fixed number of positions, whatever the machine or its caches."""

    _searched = 0

    def children(
        self, position: State, breadth: int | None
    ) -> Iterator[tuple[float, State, Choice]]:
        self._searched += 1
        if self._searched > _POSITIONS:
            raise OutOfTime
        return super().children(position, breadth)


def wins(game: Game, min_window: float) -> Iterator[Line]:
    """Ever shorter wins, in the order that `hexpop solve` finds them."""
    space = _RationedSpace(*read_game(game.world), window_steps(min_window), Deadline())
    with contextlib.suppress(OutOfTime):
        yield from BeamSearch(space).wins()


def bot_games(game: Game, numbers: range) -> list[BotGame]:
    copy = read_game(game.world)
    return [Bot(Dice(number), AIM_ERROR, Deadline()).play_compact(*copy) for number in numbers]
