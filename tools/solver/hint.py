"""Finds a win to follow, or a good next move. `hint_calls` runs this in another process."""

import contextlib
import math
from collections.abc import Iterator, Sequence
from itertools import islice

from ...engine.errors import HexpopError, RunawayError
from ...scenes.game import Game
from ...scenes.hint import Hint
from ...scenes.moves import Move, MoveError, finish_move
from ...systems.landings.angles import ANGLES, run_around
from ...systems.landings.reach import ShotRoute, flies_straight, route_of
from ...systems.shared.rules import Progress, Rules
from ...systems.shooter.launcher import Magazine
from .search.beam import move_for
from .search.deadline import Deadline, OutOfTime
from .search.faults import Faults
from .search.offers import FAN_OF_ANGLES, can_click, can_shoot, offers
from .search.real_space import judge
from .search.work_limit import WorkLimit
from .solving import Solution, search_for, solve_within, window_steps
from .stored_wins import stored_wins

# The work allowed for reaching a verdict, and then for a shorter win or the best-looking move.
_WORK_FOR_A_VERDICT, _WORK_TO_CHOOSE = 2000, 500
# Only for a level whose plugin or rules are far slower than the count of work assumes.
_MOST_SECONDS = 15.0
# How many moves are tried when the search has given none.
_MOST_TRIES = 100
# In degrees. A hint is for a person, so finer aim is asked only if no win is left without it.
_WINDOWS = 1.5, 1.0, 0.0
# A win that is known already is good enough with this much, which is one tap of a key.
_ENOUGH_WINDOW = 1.0


def find_hint(game: Game, earlier: Hint | None = None) -> Hint:
    """What `start_hint` finds, in this process.

    It unpauses the game, ends a move under way, and takes back a swap.
    """
    game.world.paused = False
    if game.world.resource(Progress).phase != "aiming":
        finish_move(game.world)
    played = game.moves
    if game.status != "playing" or not (can_shoot(game) or can_click(game)):
        return Hint(played=played)
    if game.world.resource(Magazine).swapped:
        game.swap()
    known = [earlier.rest_after(played)] if earlier else []
    known += [win[len(played) :] for win in stored_wins(game)]
    limit = WorkLimit(_WORK_FOR_A_VERDICT, _MOST_SECONDS)
    for window in _WINDOWS:
        for moves in known:
            if win := _as_win(game, moves, min(window, _ENOUGH_WINDOW)):
                return Hint(win, "won", played)
        solution = _solution(game, window, limit)
        if solution.verdict != "unknown":
            return Hint(solution.moves, solution.verdict, played)
    limit.work_left = _WORK_TO_CHOOSE
    move = _best_looking_move(game, limit) or _unsearched_move(game)
    return Hint([move] if move else [], "unknown", played)


def _as_win(game: Game, moves: Sequence[Move], window: float) -> Sequence[Move]:
    """The moves as far as they win a copy of the game, with `window` degrees to aim into; or ()."""
    with contextlib.suppress(MoveError, RunawayError), game.copy() as trial:
        for count, move in enumerate(moves, 1):
            if move.swap:
                trial.swap()  # First, because a bubble may fly in its own way.
            if move.cell is None and not (can_shoot(trial) and _has_room(trial, move, window)):
                break
            trial.play(Move(move.angle, cell=move.cell))
            if trial.status == "won":
                return moves[:count]
    return ()


def _has_room(game: Game, shot: Move, window: float) -> bool:
    """Whether `window` degrees of angles take the shot's route, straight or banked."""

    def route(step: int) -> ShotRoute:
        return route_of(game.world, step)._replace(banked=False)

    steps = window_steps(window)
    return len(run_around(ANGLES.index(shot.angle), route, steps)) == steps


def _solution(game: Game, window: float, limit: WorkLimit) -> Solution:
    steps, faults, found = window_steps(window), Faults(), Solution("unknown")
    # The error is that of a win that cannot be confirmed, in a game that more than moves change.
    with contextlib.suppress(OutOfTime, HexpopError):
        found = solve_within(game, steps, limit, faults, first_win=True)
        if found.verdict == "won" and not found.shortest:
            limit.work_left = _WORK_TO_CHOOSE
            again = solve_within(game, steps, limit, faults, first_win=False)
            if again.verdict == "won" and len(again.moves) < len(found.moves):
                found = again
    # Nothing is known of the games that an error has stopped.
    return Solution("unknown") if faults.first and found.verdict == "impossible" else found


def _best_looking_move(game: Game, limit: WorkLimit) -> Move | None:
    """The first move of the shortest win found, or else of the line that looks best."""
    for window in _WINDOWS:
        wins = []
        search = search_for(game, window_steps(window), limit, "sampled")
        with contextlib.suppress(OutOfTime):
            for line in search.wins():
                wins.append(line)
        if moves := (wins[-1] if wins else search.most_promising).moves:
            return moves[0]
    return None


def _unsearched_move(game: Game) -> Move | None:
    """The first candidate that plays on or wins, or else the first. No limit cuts this short."""
    first = None
    for move in islice(_candidates(game), _MOST_TRIES):
        first = first or move
        with contextlib.suppress(RunawayError), Deadline().play_on_copy(game, move) as trial:
            if trial.status != "lost":
                return move
    return first


def _candidates(game: Game) -> Iterator[Move]:
    """Moves, the best-looking first. A wrapped `flight` may be slow, so a few shots come first."""

    def cost(move: Move) -> tuple[bool, bool, float]:
        try:
            with Deadline().play_on_copy(game, move) as trial:
                return trial.status != "won", trial.status == "lost", judge(trial)[0]
        except RunawayError:
            return True, True, math.inf

    if can_shoot(game) and not flies_straight(game.world):
        swaps = (False, True) if game.world.resource(Rules).swap else (False,)
        yield min((Move(angle, swap) for swap in swaps for angle in FAN_OF_ANGLES), key=cost)
    for offer in sorted(offers(game, Deadline()), key=lambda offer: -offer.gain):
        yield move_for(offer.choice)
