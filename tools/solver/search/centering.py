"""Turns moves that a player has made into a line like the search's own."""

from collections.abc import Sequence

from ....engine.ecs.world import World
from ....scenes.game import Game
from ....scenes.moves import Move
from ....scenes.shot_effects import counts_bounces, watches_flight
from ....systems.landings.angles import ANGLES, STEPS_PER_DEGREE, middle, run_around, runs
from ....systems.landings.reach import ShotRoute, route_of
from .beam import Line
from .deadline import Deadline
from .real_space import split_by_effect


def centered(game: Game, moves: Sequence[Move], deadline: Deadline) -> Line:
    """The moves, with each shot aimed at the middle of the range of angles that do as it does."""
    line, widths = [], []
    with deadline.copy(game) as played:
        for move in moves:
            if move.cell is None:
                run = _range_of(played, move, deadline)
                widths.append(len(run) / STEPS_PER_DEGREE)
                line.append(Move(middle(run), move.swap))
            else:
                line.append(move)
            deadline.play(played, move)
    return Line(line, min(widths, default=None))


def run_of_route(world: World, angle: float, deadline: Deadline, most: int = len(ANGLES)) -> range:
    """The angles in a row, up to `most` of them, that take the route of this one."""

    def route(step: int) -> ShotRoute:
        deadline.check()
        return route_of(world, step)

    return run_around(ANGLES.index(angle), route, most)


def _range_of(game: Game, shot: Move, deadline: Deadline) -> range:
    with deadline.copy(game) as aiming:
        if shot.swap:
            aiming.swap()
        run = run_of_route(aiming.world, shot.angle, deadline)
    if not (watches_flight(game.world) or counts_bounces(game.world)):
        return run
    parts = split_by_effect(game, shot.swap, run, deadline)
    return next(run for part in parts for run in runs(part) if ANGLES.index(shot.angle) in run)
