"""Beam search, run again and again with a wider beam. It knows no rule of the game."""

from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import Generic, NamedTuple, Protocol, TypeVar

from ....engine.components import Cell
from ....scenes.game import Move
from ....systems.landings.angles import STEPS_PER_DEGREE, middle, widest_run
from ....systems.rules import Status

# A move before its exact angle is chosen: whether to swap, a set of angles, or a cell to click.
Choice = tuple[bool, int, Cell | None]
# The last choice and the trail before it, so that lines of play share their beginnings.
_Trail = tuple[Choice, "_Trail"] | None

_GROWTH = 2.5
_LONGEST_GAME = 10_000
# A pass gives up after this many moves without progress, and one more for each line it follows.
_PATIENCE = 30


class SearchNode(Hashable, Protocol):
    """Equal positions have the same future."""

    @property
    def status(self) -> Status: ...


P = TypeVar("P", bound=SearchNode)


class Space(Protocol[P]):
    """The games that can be played from `start`."""

    start: P
    widest_beam: int

    def children(self, position: P, breadth: int | None) -> Iterator[tuple[float, P, Choice]]:
        """(cost, position, choice) for each move. Given a breadth, it may leave out weak ones."""

    def fewest_moves(self, position: P) -> int:
        """No win from here is shorter."""


class Line(NamedTuple):
    """Moves, and the width in degrees of the narrowest range of angles among them."""

    moves: list[Move]
    narrowest: float | None


def move_for(choice: Choice) -> Move:
    swap, angles, cell = choice
    return Move(cell=cell) if cell else Move(middle(widest_run(angles)), swap)


class BeamSearch(Generic[P]):
    """`exhausted` becomes true once no win, or no shorter one, is left to find."""

    def __init__(self, space: Space[P]) -> None:
        self._space = space
        self._longest = _LONGEST_GAME
        self._hope: _Trail = None
        self.exhausted = False

    @property
    def most_promising(self) -> Line:
        """The best line of the latest layer, though it may not win."""
        return _line(self._hope)

    def wins(self) -> Iterator[Line]:
        """Ever shorter wins, until the space is exhausted or the widest beam has been tried."""
        width = 1
        while True:
            if trail := self._pass(width):
                line = _line(trail)
                self._longest = len(line.moves) - 1
                yield line
            if self.exhausted or width == self._space.widest_beam:
                return
            width = min(int(width * _GROWTH), self._space.widest_beam)

    def _pass(self, width: int) -> _Trail:
        """A breadth-first search that keeps only the best `width` positions of each layer."""
        space = self._space
        beam: list[tuple[float, P, _Trail]] = [(0, space.start, None)]
        complete, record, record_depth = True, float("inf"), 0
        for depth in range(self._longest):
            layer: dict[P, tuple[float, P, _Trail]] = {}
            cutoff = float("inf")
            for _, position, trail in beam:
                if depth + space.fewest_moves(position) > self._longest:
                    # A line that is merely too long to follow may still win.
                    complete = complete and self._longest < _LONGEST_GAME
                    continue
                for cost, child, choice in space.children(position, None if complete else width):
                    if child.status == "won":
                        self.exhausted = complete
                        return choice, trail
                    if cost < cutoff and child.status == "playing":
                        layer.setdefault(child, (cost, child, (choice, trail)))
                        self._hope = self._hope or (choice, trail)
                        if len(layer) > 2 * width:
                            best = _cheapest(layer, width)
                            layer = {entry[1]: entry for entry in best}
                            cutoff, complete = best[-1][0], False
            if not layer:
                self.exhausted = complete
                return None
            complete = complete and len(layer) <= width
            beam = _cheapest(layer, width)
            self._hope = beam[0][2]
            if beam[0][0] < record:
                record, record_depth = beam[0][0], depth
            elif not complete and depth - record_depth > _PATIENCE + width:
                return None
        self.exhausted = complete and self._longest < _LONGEST_GAME
        return None


def _cheapest(layer: dict[P, tuple[float, P, _Trail]], count: int) -> list[tuple[float, P, _Trail]]:
    return sorted(layer.values(), key=itemgetter(0))[:count]


def _line(trail: _Trail) -> Line:
    choices = []
    while trail:
        choice, trail = trail
        choices.append(choice)
    widths = [len(widest_run(angles)) / STEPS_PER_DEGREE for _, angles, _ in choices if angles]
    return Line([move_for(choice) for choice in reversed(choices)], min(widths, default=None))
