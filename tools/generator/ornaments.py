"""Chooses where special pieces go, in mirrored pairs."""

from collections.abc import Collection

from .dice import Dice
from .options import piece_names
from .spots import Spot

# These come as a short bar, if there is room; the others are single.
_BAR_LENGTHS = {"ice": 3, "stone": 2}
_SPOTS_PER_KIND_FOR_BARS = 16


def place_pieces(dice: Dice, spots: list[Spot], mechanics: Collection[str]) -> dict[Spot, str]:
    """The piece for each spot that gets one. A kind is left out if no spot suits it."""
    kinds = [kind for kind in piece_names() if kind in mechanics]
    roomy = len(spots) >= _SPOTS_PER_KIND_FOR_BARS * len(kinds)
    placed: dict[Spot, str] = {}
    for kind in kinds:
        # A stone at the ceiling or beside an anchor could never drop.
        free = [
            spot
            for spot in dice.shuffled(spots)
            if spot.x >= 0
            and spot.row > 0
            and spot not in placed
            and not (kind == "stone" and "anchor" in map(placed.get, spot.neighbors))
        ]
        free.sort(key=lambda spot: _awkwardness(kind, spot, spots, placed))
        for start in free[:1]:
            length = _BAR_LENGTHS.get(kind, 1) if roomy else 1
            bar = (Spot(start.x + 2 * step, start.row) for step in range(length))
            placed |= {side: kind for spot in bar if spot in free for side in (spot, spot.mirrored)}
    return placed


def _awkwardness(kind: str, spot: Spot, spots: list[Spot], placed: dict[Spot, str]) -> int:
    """Lower for a better spot: one framed by bubbles, and for a key high up and off the middle."""
    gaps = sum(near not in spots or near in placed for near in spot.neighbors)
    return gaps + (2 * spot.row + 4 * (spot.x < 3) if kind == "key" else 2 * (spot.row == 1))
