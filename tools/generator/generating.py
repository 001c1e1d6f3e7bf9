"""Designs boards, and adjusts their ease, until one is proven and of the difficulty asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ...engine.errors import HexpopError
from ...scenes.game import Game
from ...scenes.moves import Move
from ..solver.par import suggested_par
from ..solver.rating import Rating, summarize, win_rate_text
from .design import MOST_EASE, design_level
from .dice import Dice
from .options import DEFAULT_COLORS, DEFAULT_DIFFICULTY, DEFAULT_SIZE, WIN_RATES, Options
from .scene_text import scene_text
from .trials import first_win, short_win
from .tuning import Band, Tuner, rated

_ATTEMPTS = 12
_FIRST_EASE = {"easy": 5, "medium": 2, "hard": 1}
_MIN_WINDOW = 1.0
_FINALISTS = 4
# A level that is won in fewer shots is kept only as a last resort.
_FEWEST_SHOTS = 6


@dataclass(slots=True, frozen=True)
class Generated:
    """A scene file's `text`, `moves` that win it, and its simulated `rating`.

    `other_seeds` rates it with another seed in each game. `on_target` is false if no level was
    found for which both are of the difficulty asked for; this is the nearest.
    """

    text: str
    moves: list[Move]
    rating: Rating
    on_target: bool
    other_seeds: Rating = field(default_factory=lambda: summarize([]))


def generate(
    seed: int,
    *,
    size: tuple[int, int] = DEFAULT_SIZE,
    colors: int = DEFAULT_COLORS,
    mechanics: Iterable[str] = (),
    difficulty: str = DEFAULT_DIFFICULTY,
) -> Generated:
    """Make a level that is proven winnable. The same arguments always give the same level.

    `size` is the picture's columns and rows. Raises HexpopError if an argument is out of range,
    or if no level could be proven.
    """
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise HexpopError(f"the size must be a pair of columns and rows, not {size!r}")
    names = frozenset([mechanics] if isinstance(mechanics, str) else mechanics)
    options = Options(seed, *size, colors, names, difficulty)
    band, ease = Band(*WIN_RATES[difficulty]), _FIRST_EASE[difficulty]
    levels, passed_over = [], []
    for attempt in range(_ATTEMPTS):
        tuner = Tuner(design_level(Dice(seed, attempt), options, ease), band)
        if tuner.is_promising and not _is_soon_won(tuner):
            tuner.play_all()
        too_easy = tuner.miss > 0 or _is_soon_won(tuner)
        if tuner.miss or too_easy:
            passed_over.append(tuner)
        elif level := _finish(tuner, options):
            too_easy = len(level.moves) < _FEWEST_SHOTS
            if level.on_target and not too_easy:
                return level
            levels.append(level)
        if too_easy:
            ease = max(0, ease - 1)
        elif tuner.miss:
            ease = min(MOST_EASE, ease + 2)

    for tuner in sorted(passed_over, key=lambda tuner: abs(tuner.miss))[:_FINALISTS]:
        if not any(level.on_target for level in levels):
            tuner.play_all()
            levels += filter(None, [_finish(tuner, options)])
    if not levels:
        advice = "try another seed, or fewer colours or mechanics"
        raise HexpopError(f"no board could be proven; {advice}")
    return min(levels, key=lambda level: (_miss(band, level), -len(level.moves)))


def _is_soon_won(tuner: Tuner) -> bool:
    return any(length < _FEWEST_SHOTS for length in tuner.wins)


def _miss(band: Band, level: Generated) -> float:
    return abs(band.miss(level.rating)) + abs(band.miss(level.other_seeds))


def _finish(tuner: Tuner, options: Options) -> Generated | None:
    """The level on a typical seed, with its limits and its comment, if that very text is proven."""
    for seed, games in tuner.typical_seeds():
        design = replace(tuner.design, seed=seed)
        with Game.from_text(scene_text(design)) as game:
            if not (moves := short_win(game, _MIN_WINDOW, games)):
                continue
        fewest, shots = len(moves), max(tuner.shots, len(moves) + 1)
        rating, others = rated(games, shots), tuner.rating(shots)
        text = (
            f"# Made by: {options.command}\n"
            f"# Proven: won in {fewest} shot{'s' * (fewest != 1)},"
            f" with no aim finer than {_MIN_WINDOW:g} degree.\n"
            f"# Simulated rating: a bot won {win_rate_text(rating)} of {rating.games} games,"
            f" and {others.win_rate:.0%} on other seeds.\n"
        ) + scene_text(design, shots=shots, par=suggested_par(fewest, shots, rating.par))
        with Game.from_text(text) as game, game.restarted(moves) as proof:
            # `hexpop solve` allows finer aim and sees the limit, so it searches along other lines.
            if proof.status == "won" and first_win(game, min_window=0):
                on_target = not (tuner.band.miss(rating) or tuner.band.miss(others))
                return Generated(text, moves, rating, on_target, others)
    return None
