"""Finds the limit of shots, and then the seed, that give a board the win rate asked for.

The limit goes by games that each have another seed. So it fits the board, and not one lucky deal.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.scene.build.blueprint import Blueprint
from ...scenes.game import Game
from ...systems.landings.reach import flies_straight
from ..solver.rating import Rating, summarize
from ..solver.rating.bot import BotGame
from .design import Design
from .scene_text import scene_text
from .trials import bot_game

# How many games give a first idea, and how many a rating. Where flights bend, each takes 20 times
# as long.
_GAMES, _GAMES_IF_FLIGHTS_BEND = (16, 100), (8, 30)
# In points of win rate, after the first games.
_CLEAR_MISS = 10
_SEEDS_TRIED = 12


@dataclass(slots=True, frozen=True)
class Band:
    """The least and the most of its games that the bot is to win, in percent."""

    low: int
    high: int

    def miss(self, rating: Rating) -> float:
        """By how many points a win rate is above the band, or if negative, below it."""
        percent = round(100 * rating.win_rate, 6)
        return percent - min(self.high, max(self.low, percent))

    def off_center(self, rating: Rating) -> float:
        return abs(100 * rating.win_rate - (self.low + self.high) / 2)


def rated(games: list[BotGame], shots: int) -> Rating:
    """The rating that games played with no limit would have had with one."""
    return summarize([game._replace(within_limit=game.moves <= shots) for game in games])


class Tuner:
    """`games` are the bot's on a design with no limit of shots, each under its own seed."""

    def __init__(self, design: Design, band: Band) -> None:
        self.design, self.band = design, band
        with Game.from_text(scene_text(design)) as game:
            self._level = game.world.resource(Blueprint)
            self._few, self._all = _GAMES if flies_straight(game.world) else _GAMES_IF_FLIGHTS_BEND
        self.games: dict[int, BotGame] = {}
        self._play_up_to(self._few)

    def _play_up_to(self, count: int) -> None:
        for number in range(len(self.games), count):
            seed = self.design.seed + number
            self.games[seed] = bot_game(self._level, seed, number)

    def play_all(self) -> None:
        self._play_up_to(self._all)

    def rating(self, shots: int) -> Rating:
        return rated(list(self.games.values()), shots)

    @property
    def wins(self) -> set[int]:
        """The lengths of the bot's wins."""
        return {game.moves for game in self.games.values() if game.won}

    @property
    def shots(self) -> int:
        """The limit with a win rate nearest the middle of the band, and a shot to spare."""
        least = min(self.wins, default=0) + 1
        limits = {least, *(length for length in self.wins if length > least)}
        return min(limits, key=lambda n: (self.band.off_center(self.rating(n)), n))

    @property
    def miss(self) -> float:
        return self.band.miss(self.rating(self.shots))

    @property
    def is_promising(self) -> bool:
        return abs(self.miss) <= _CLEAR_MISS

    def typical_seeds(self) -> Iterator[tuple[int, list[BotGame]]]:
        """Seeds on which the win rate is in the band too, each with its games; or the nearest."""
        shots, near = self.shots, []
        # A seed whose one game ended near the limit is the likeliest to go either way.
        seeds = sorted(self.games, key=lambda seed: abs(self.games[seed].moves - shots))
        for seed in seeds[:_SEEDS_TRIED]:
            games = self._games_on(seed, [], self._few)
            if abs(self.band.miss(rated(games, shots))) <= _CLEAR_MISS:
                games = self._games_on(seed, games, self._all)
            if self.band.miss(rated(games, shots)):
                near.append((seed, games))
            else:
                yield seed, games
        if near:
            seed, games = min(near, key=lambda pair: self.band.off_center(rated(pair[1], shots)))
            yield seed, self._games_on(seed, games, self._all)

    def _games_on(self, seed: int, so_far: list[BotGame], count: int) -> list[BotGame]:
        return so_far + [bot_game(self._level, seed, n) for n in range(len(so_far), count)]
