"""The search's view of any other level: each position is reached by playing a real game again."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ....engine.scene.blueprint import Blueprint
from ....scenes.game import Game, Move
from ....systems.landings.angles import has_run, runs
from ....systems.physics import BOUNCED, FIRED
from ....systems.rules import Status
from ..compact.from_world import has_plugins, read_game, rule_connections
from .beam import Choice, move_for
from .deadline import Deadline
from .estimate import estimator
from .offers import can_click, can_shoot, offers


@dataclass(slots=True, frozen=True)
class Played:
    moves: tuple[Move, ...] = field(compare=False)
    identity: Hashable
    status: Status


def cell_decides_a_move(game: Game) -> bool:
    """Whether two shots that settle in one cell, both banked or both not, always do the same."""
    blueprint = game.world.resource(Blueprint)
    if has_plugins(blueprint):
        return False
    if not rule_connections(blueprint):
        return True
    # These come while the shot is in the air. Even `show_text` passes them on, as `announced`.
    in_flight = any(c.signal in (BOUNCED, FIRED) for c in blueprint.connections())
    # A connection can tell apart two clicks that pop the same group.
    return not (in_flight or can_click(game))


class RealSpace:
    """With `every_move`, each angle and each cell is a move of its own."""

    widest_beam = 5000

    def __init__(
        self, game: Game, window: int, deadline: Deadline, *, every_move: bool = False
    ) -> None:
        self._game, self._window, self._deadline = game, window, deadline
        self._every_move = every_move
        self._board_tells_all = cell_decides_a_move(game) and not can_shoot(game)
        self.start = Played(tuple(game.moves), None, game.status)

    def children(
        self, position: Played, breadth: int | None
    ) -> Iterator[tuple[float, Played, Choice]]:
        for choice in self._choices(position, breadth):
            moves = (*position.moves, move_for(choice))
            with self._replayed(moves) as game:
                rules, state = read_game(game.world)
                identity = state if self._board_tells_all and not state.marks else moves
                child = Played(moves, identity, game.status)
            yield estimator(rules, state.shots)(state), child, choice

    def fewest_moves(self, position: Played) -> int:
        return 1

    def _choices(self, position: Played, breadth: int | None) -> Iterator[Choice]:
        with self._replayed(position.moves) as game:
            found = offers(game, self._deadline, every_cell=self._every_move)
        choices = [choice for _, choice in sorted(found, key=lambda offer: -offer.gain)]
        choices = [choice for choice in choices if choice[2] or has_run(choice[1], self._window)]
        # Each try costs a whole game, so a narrow beam spends them on what looks best.
        for swap, angles, cell in choices[:breadth]:
            if self._every_move and angles:
                yield from ((swap, 1 << step, None) for run in runs(angles) for step in run)
            else:
                yield swap, angles, cell

    @contextmanager
    def _replayed(self, moves: Iterable[Move]) -> Iterator[Game]:
        self._deadline.check()
        with self._game.restarted() as game:
            for move in moves:
                self._deadline.play(game, move)
            yield game
