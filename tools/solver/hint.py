"""A good next move, found in another process so that no frame waits for it."""

import contextlib
import time
from dataclasses import replace

from ...engine.scene.blueprint import Blueprint
from ...scenes.game import Game, Move
from ..jobs import Job
from .search.deadline import Deadline, OutOfTime
from .search.offers import can_click, can_shoot
from .search.own_game import after_a_swap, has_swapped
from .solving import search_for, window_steps

# Of the process's own time, so that a busy machine makes a hint later, not worse.
_SECONDS = 0.5
# In degrees. A hint is for a person, so a finer shot is given only if there is no other.
_WINDOW = 1.5


def start_hint(game: Game) -> Job[Move | None]:
    """Start looking for a move from the game's present state.

    The result is None if the game is over or no move avoids losing it. A move's `swap` counts
    from the launcher as it stands now.
    """
    blueprint = replace(game.world.resource(Blueprint), composed=None, warnings=[])
    return Job(find_hint, blueprint, game.seed, game.moves, has_swapped(game))


def find_hint(
    blueprint: Blueprint, seed: int | None, moves: list[Move], swapped: bool
) -> Move | None:
    with Game(blueprint.build(), seed) as game:
        for move in moves:
            game.play(move)
        if game.status != "playing" or not (can_shoot(game) or can_click(game)):
            return None
        hint = _first_move(game, _WINDOW) or _first_move(game, 0)
    return after_a_swap(hint) if hint and swapped else hint


def _first_move(game: Game, window: float) -> Move | None:
    """The start of the shortest win found, or else of the line that looks best."""
    search = search_for(game, window_steps(window), Deadline(_SECONDS, time.process_time))
    wins = []
    with contextlib.suppress(OutOfTime):
        for line in search.wins():
            wins.append(line)
    moves = (wins[-1] if wins else search.most_promising).moves
    return moves[0] if moves else None
