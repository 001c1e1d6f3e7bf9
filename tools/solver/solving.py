"""Searches a level for its shortest win, or proves that it has none."""

import contextlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal

from ...engine.errors import HexpopError, RunawayError
from ...engine.scene.build.blueprint import Blueprint
from ...scenes.game import Game
from ...scenes.moves import Move, MoveError
from ...systems.landings.angles import ANGLES, STEPS_PER_DEGREE
from ...systems.landings.reach import flies_straight
from .compact.from_world import has_plugins, is_modelled, read_game
from .compact.proofs import why_impossible
from .rating import AIM_ERROR, GAMES, Rating
from .rating.bot import Bot
from .search.beam import BeamSearch, Line
from .search.centering import centered, run_of_route
from .search.compact_space import CompactSpace
from .search.deadline import Deadline, OutOfTime
from .search.faults import Faults
from .search.own_game import Level, after_a_swap, has_swapped, own_game, why_unplayable
from .search.real_space import Detail, RealSpace, route_decides_a_move

DEFAULT_TIME = 10.0
# How the reason starts when every win needs finer aim than was asked for.
ONLY_FINE_WINS = "the only win found needs aim as fine as"
# Extra seconds for confirming a win, so that one found at the last moment is not lost.
_TIME_TO_CONFIRM = 0.5
# On real games a beam stays narrow, and the bot often beats it. So the bot gets the rest.
_SHARE_FOR_SEARCH = 0.75


@dataclass(slots=True, frozen=True)
class Solution:
    """What a search found.

    `narrowest` is the width in degrees of the tightest range of angles that a move aims into.
    `reason` explains any verdict but `won`. `shortest` says that no shorter win exists among the
    moves that `min_window` allows. `fault` tells of another line of play, if one was met, that an
    error in the level's rules stops.
    """

    verdict: Literal["won", "impossible", "unknown"]
    moves: list[Move] = field(default_factory=list)
    narrowest: float | None = None
    reason: str = ""
    shortest: bool = False
    fault: str = ""


def solve(
    level: Level, time: float = DEFAULT_TIME, *, min_window: float = 0.0, first_win: bool = False
) -> Solution:
    """Search a level, or a live game from where it stands, for `time` seconds at most.

    Each shot of a win has `min_window` degrees or more to aim into. With `first_win`, the search
    does not go on to look for a shorter one. Raises SceneError if the level has faults, and
    HexpopError if no win is found and an error in its rules has stopped a move.
    """
    deadline, window, faults = Deadline(time), window_steps(min_window), Faults()
    with own_game(level) as game:
        deadline.note_loaded()
        modelled = is_modelled(game.world)
        searching = deadline if modelled else deadline.first_part(_SHARE_FOR_SEARCH)
        try:
            solution = solve_within(game, window, searching, faults, first_win)
        except OutOfTime:
            within = f" with no aim finer than {min_window:g} degrees" if window > 1 else ""
            solution = Solution("unknown", reason=f"no win was found in {time:g} s{within}")
        settled = solution.verdict == "impossible" or solution.shortest
        if not (modelled or settled or (first_win and solution.moves)) and searching.is_up:
            solution = _beaten_by_bot(game, solution, window, deadline, faults, first_win)
    if faults.first and solution.verdict != "won":
        raise RunawayError(faults.first)
    return _from_the_launcher(level, replace(solution, fault=faults.first))


def with_bots_win(
    level: Level, solution: Solution, rating: Rating, min_window: float = 0.0
) -> Solution:
    """The solution, or a shorter win from the level's rating that `min_window` allows."""
    if wins := [moves for moves in rating.wins if is_shorter(moves, solution)]:
        with own_game(level) as game:
            for moves in wins:
                if found := _taken_in(game, moves, window_steps(min_window), Deadline()):
                    return _from_the_launcher(level, replace(found, fault=solution.fault))
    return solution


def is_shorter(win: Sequence[Move], solution: Solution) -> bool:
    return solution.verdict != "won" or len(win) < len(solution.moves)


def _from_the_launcher(level: Level, solution: Solution) -> Solution:
    """The solution, with its first swap counted from the launcher as it stands."""
    if solution.moves and has_swapped(level):
        return replace(solution, moves=[after_a_swap(solution.moves[0]), *solution.moves[1:]])
    return solution


def _beaten_by_bot(
    game: Game, best: Solution, window: int, deadline: Deadline, faults: Faults, first_win: bool
) -> Solution:
    """`best`, or a shorter win among the games that a rating would play, as many as fit."""
    with contextlib.suppress(OutOfTime):
        for number in range(GAMES):
            bot = Bot(Random(f"0/{number}"), AIM_ERROR, deadline)
            if best.moves:
                bot.most_moves = len(best.moves) - 1
            result = bot.play_real(game, faults)
            if result.won and result.within_limit:
                confirming = deadline.later_by(_TIME_TO_CONFIRM)
                best = _taken_in(game, result.line, window, confirming) or best
            if first_win and best.moves:
                break
    return best


def _taken_in(
    game: Game, moves: Sequence[Move], window: int, deadline: Deadline
) -> Solution | None:
    """A win of the bot's, confirmed. None if it needs finer aim than `window`, or does not hold."""
    with contextlib.suppress(HexpopError, MoveError):
        line = centered(game, moves, deadline)
        try:
            line = _confirmed(game, line, deadline, Faults())
        except HexpopError:  # A plugin tells apart shots that seem to do the same.
            line = _confirmed(game, Line([*moves], 1 / STEPS_PER_DEGREE), deadline, Faults())
        if _has_room(line, window):
            return Solution("won", *line)
    return None


def _has_room(line: Line, window: int) -> bool:
    return not line.narrowest or round(line.narrowest * STEPS_PER_DEGREE) >= window


def window_steps(degrees: float) -> int:
    """How many legal angles span `degrees`, at least 1. Raises HexpopError if out of range."""
    widest = len(ANGLES) // STEPS_PER_DEGREE
    if not 0 <= degrees <= widest:
        raise HexpopError(f"the least window must be from 0 to {widest} degrees, not {degrees}")
    return max(1, math.ceil(degrees * STEPS_PER_DEGREE - 1e-9))


def search_for(
    game: Game, window: int, deadline: Deadline, detail: Detail, faults: Faults | None = None
) -> BeamSearch[Any]:
    """A search on the compact model if that can play the game, or else on copies of the game."""
    # The model leaves out what is only for show, so it cannot steer round an error there.
    if is_modelled(game.world) and not (faults and faults.first):
        return BeamSearch(CompactSpace(*read_game(game.world), window, deadline))
    # A greedy start finds a first win sooner, but cannot show that it is the shortest.
    slow = has_plugins(game.world.resource(Blueprint)) or not route_decides_a_move(game)
    greedy = slow and detail != "every move"
    return BeamSearch(
        RealSpace(game, window, deadline, detail, faults or Faults()), greedy_start=greedy
    )


def solve_within(
    game: Game, window: int, deadline: Deadline, faults: Faults, first_win: bool
) -> Solution:
    """Search a game at rest, with no swap made. Raises OutOfTime if there is no verdict by then."""
    if game.status == "won":
        return Solution("won", shortest=True)
    if game.status == "lost":
        return Solution("impossible", reason="the game is already lost")
    if reason := why_unplayable(game):
        return Solution("unknown", reason=reason)
    deadline.check()
    if is_modelled(game.world) and (reason := why_impossible(*read_game(game.world))):
        return Solution("impossible", reason=reason)

    sees_all = route_decides_a_move(game)
    best = None
    if not flies_straight(game.world):
        # Far quicker than asking `flight` for every angle, but its failure proves nothing.
        search = search_for(game, window, deadline, "sampled", faults)
        best = _best_win(game, search, deadline, faults, first_win, window)
        if best and first_win:
            return Solution("won", *best)
    try:
        search = search_for(game, window, deadline, "exact", faults)
        best = _best_win(game, search, deadline, faults, first_win, window, best)
    except RunawayError:  # In a win of the compact model. This time, real games are searched.
        search = search_for(game, window, deadline, "exact", faults)
        best = _best_win(game, search, deadline, faults, first_win, window, best)
    if best:
        return Solution("won", *best, shortest=search.exhausted and sees_all)

    # That search left out narrow shots, or tried only one of the angles that take each route.
    if search.exhausted and (window > 1 or not sees_all):
        search = search_for(game, 1, deadline, "exact" if sees_all else "every move", faults)
        if best := _best_win(game, search, deadline, faults, first_win=True):
            if window == 1:
                return Solution("won", *best)
            finest = f"{best.narrowest:g} degrees" if best.narrowest else "is allowed"
            return Solution("unknown", reason=f"{ONLY_FINE_WINS} {finest}")
    if search.exhausted:
        return Solution("impossible", reason="every legal move was tried, to the end of every game")
    return Solution("unknown", reason="no win was found by the widest search that fits in memory")


def _best_win(
    game: Game,
    search: BeamSearch[Any],
    deadline: Deadline,
    faults: Faults,
    first_win: bool,
    window: int = 1,
    best: Line | None = None,
) -> Line | None:
    """The shortest confirmed win, or `best` if that is not beaten.

    Raises OutOfTime if the time runs out before there is any.
    """
    if best:
        search.beat(best)
    try:
        for found in search.wins():
            line = _confirmed(game, found, deadline.later_by(_TIME_TO_CONFIRM), faults)
            if not _has_room(line, window):
                break  # A range of angles was taken for wider than it is.
            best = line
            if first_win:
                break
    except OutOfTime:
        if best is None:
            raise
    return best


def _confirmed(game: Game, line: Line, deadline: Deadline, faults: Faults) -> Line:
    """Play a win from the level's start. Raises HexpopError if it does not win.

    Returns the line, with `narrowest` measured angle by angle where `flight` is wrapped.
    """
    steps = round((line.narrowest or 0) * STEPS_PER_DEGREE)
    with contextlib.suppress(MoveError), deadline.restart(game) as proof:
        for move in game.moves:
            deadline.play(proof, move)
        for count, move in enumerate(line.moves, 1):
            if move.cell is None and not flies_straight(proof.world):
                with deadline.copy(proof) as aiming:
                    if move.swap:
                        aiming.swap()
                    steps = len(run_of_route(aiming.world, move.angle, deadline, steps))
            try:
                deadline.play(proof, move)
            except RunawayError as error:
                faults.note(error, line.moves[:count])
                raise
        if proof.status == "won":
            return Line(line.moves, steps / STEPS_PER_DEGREE or None)
    raise HexpopError(
        f"{game.name}: a win did not hold when it was played again;"
        " a game must depend only on its level, its seed and its moves"
    )
