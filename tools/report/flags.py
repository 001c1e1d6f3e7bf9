"""What an author should look at in a level. A flag needs more than chance could give."""

import math
from collections.abc import Callable

from ...engine.language.translation import mark
from ..solver.rating import Rating, wilson_interval
from .findings import Findings
from .games import ORDINARY, OTHER_SEEDS
from .wins import good_enough

TITLES = {
    "no_win": mark("no win found"),
    "seed": mark("the seed decides it"),
    "short_win": mark("a win far shorter than par"),
    "fine_aim": mark("very fine aim"),
    "idle_piece": mark("a piece makes no difference"),
}
# Two win rates differ if they are so far apart, with such a gap between their intervals.
_APART, _GAP = 0.2, 0.05
# Aim is no obstacle if the ordinary player may well make par this often. Where the solver may
# have missed an easier win, far fewer such games clear the level.
_OFTEN, _AT_ALL = 0.6, 0.1


def flags_of(found: Findings) -> dict[str, str]:
    """Each flag that the level gets, with one sentence of advice."""
    checks: tuple[Callable[[Findings], str | None], ...]
    checks = _no_win, _seed, _short_win, _fine_aim, _idle_piece
    advice = zip(TITLES, (check(found) for check in checks), strict=True)
    return {name: sentence for name, sentence in advice if sentence}


def is_below(rating: Rating, other: Rating) -> bool:
    """Whether a win rate is much lower than another, and not by chance."""
    gap = other.interval[0] - rating.interval[1]
    return gap >= _GAP and other.win_rate - rating.win_rate >= _APART


def _no_win(found: Findings) -> str | None:
    solution = found.solution
    if solution.verdict == "won":
        return None
    if solution.verdict == "impossible":
        return f"It cannot be won ({solution.reason}), so change the board or allow more `shots`."
    return f"No win is known ({solution.reason}), so search for longer or make it easier."


def _seed(found: Findings) -> str | None:
    own, others = found.rating(), found.rating(OTHER_SEEDS)
    rates = (
        f"A simulated player wins {own.win_rate:.0%} with `seed: {found.seed}`"
        f" and {others.win_rate:.0%} with others"
    )
    if is_below(own, others):
        return f"{rates}, so take another seed, and make it hard with the board or `shots`."
    if is_below(others, own):
        return f"{rates}, so write the colours that it needs in `queue`, or allow more `shots`."
    return None


def _short_win(found: Findings) -> str | None:
    count = len(found.solution.moves)
    # To survive, a player must take all of par's shots.
    if not count or not found.par or found.is_survival or found.par <= 1.5 * count + 2:
        return None
    return (
        f"It can be won in {count} where par is {found.par},"
        " so lower `par`, or close the short cut if you did not mean it."
    )


def _fine_aim(found: Findings) -> str | None:
    games, most = found.games.get(ORDINARY, []), good_enough(found.solution, found.par)
    if not (found.fine_shot and games):
        return None
    share = sum(not game.loss and game.moves <= most for game in games) / len(games)
    degrees, number, is_needed = found.fine_shot
    if wilson_interval(share, len(games))[1] >= (_OFTEN if is_needed else _AT_ALL):
        return None
    raising = " or raise `par`" * (most < math.inf)
    return (
        f"The solver’s win gives shot {number} only {degrees:.1f}° to aim into and no easier one"
        f"{' makes par' if raising else ' was found'}, so widen that gap{raising}."
    )


def _idle_piece(found: Findings) -> str | None:
    if not (idle := [f"`{name}`" for name in found.idle_pieces]):
        return None
    return (
        f"Simulated games go the same with plain bubbles in place of {' or '.join(idle)},"
        " so move the piece to where it matters, or take it out."
    )
