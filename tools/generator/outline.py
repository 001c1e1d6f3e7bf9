"""The shape of a board: a body under the ceiling, and pendants that hang from it."""

from collections.abc import Callable
from dataclasses import dataclass

from .dice import Dice
from .spots import Spot, all_spots, flood

# Whether the body has a spot on the right half of the board.
_Body = Callable[[Spot], bool]
# Each is (x, row) from the spot that it hangs by, which is first.
_PENDANTS = (
    ((0, 0), (-1, 1), (1, 1)),
    ((0, 0), (-1, 1), (1, 1), (0, 2)),
    ((0, 0), (-1, 1), (1, 1), (-2, 2), (0, 2), (2, 2)),
    ((0, 0), (-1, 1), (1, 1), (-2, 2), (0, 2), (2, 2), (-1, 3), (1, 3)),
    ((0, 0), (-1, 1), (1, 1), (-2, 2), (0, 2), (2, 2), (-1, 3), (1, 3), (0, 4)),
    ((-1, 0), (1, 0), (-2, 1), (0, 1), (2, 1), (-1, 2), (1, 2)),
)


@dataclass(slots=True, frozen=True)
class Silhouette:
    """All of it is symmetric. `parts` are the chains and pendants, each with its mirror image."""

    name: str
    body: list[Spot]
    parts: list[list[Spot]]

    @property
    def spots(self) -> list[Spot]:
        return self.body + [spot for part in self.parts for spot in part]


def _canopy(dice: Dice, _edge: int, height: int) -> _Body:
    depth = dice.between(2, max(2, height // 3 + 1))
    return lambda spot: spot.row < depth


def _arch(dice: Dice, edge: int, height: int) -> _Body:
    roof, pillar = dice.between(2, 3), dice.between(2, 3)
    return lambda spot: spot.row < roof or spot.x >= min(edge - pillar, 2 * (spot.row - roof) + 3)


def _chandelier(dice: Dice, edge: int, height: int) -> _Body:
    tip = dice.between(height - 3, height - 1)
    return lambda spot: spot.row < 1 or spot.x <= min(tip - spot.row + 1, edge - spot.row)


def _icicles(dice: Dice, edge: int, height: int) -> _Body:
    side = dice.between(edge // 2 + 1, edge - 1)
    tips = ((0, dice.between(2, height - 1)), (side, dice.between(height // 2, height - 1)))
    return lambda spot: spot.row < 2 or any(abs(spot.x - x) <= tip - spot.row for x, tip in tips)


def _medallion(dice: Dice, edge: int, height: int) -> _Body:
    radius = min((height - 1) // 2, edge // 2 - 1, dice.between(2, 4))
    middle = _spot_near(0, height - 1 - radius, edge)
    hole = dice.between(0, radius - 1)
    return lambda spot: (
        spot.row < 2
        or hole <= spot.steps_to(middle) <= radius
        or (spot.x <= 2 and spot.row <= middle.row - radius)
    )


def _wings(dice: Dice, edge: int, height: int) -> _Body:
    tip = _spot_near(dice.between(edge // 2 + 1, edge - 2), height - dice.between(3, 4), edge)
    return lambda spot: (
        (
            spot.row < 2
            or spot.steps_to(tip) <= 2
            or (spot.row < tip.row and abs(spot.x - tip.x) < 3)
        )
        and (spot.row < 2 or spot.x > 1)
    )


def _windows(dice: Dice, edge: int, height: int) -> _Body:
    depth = dice.between(5, max(5, height - 2))
    window = _spot_near(dice.pick((0, edge // 2, edge // 2 + 1)), depth // 2, edge)
    return lambda spot: (
        spot.row < depth and spot.steps_to(window) > 1 and spot.x + spot.row < edge + 4
    )


def _garland(dice: Dice, edge: int, height: int) -> _Body:
    low = dice.between(height - 3, height - 1)
    return lambda spot: (
        spot.row < 2
        or 0 <= low - spot.x * (low - 2) // edge - spot.row <= 1
        or (spot.x >= edge - 1 and spot.row < 4)
    )


def _hourglass(dice: Dice, edge: int, height: int) -> _Body:
    waist, width = dice.between(height // 2 - 1, height // 2 + 1), dice.between(2, 3)
    return lambda spot: (
        spot.row < 1 or spot.x <= width + 2 * abs(spot.row - waist) - (spot.row > waist)
    )


_BODIES = {
    "lanterns": _canopy,
    "chimes": _canopy,
    "arch": _arch,
    "chandelier": _chandelier,
    "icicles": _icicles,
    "medallion": _medallion,
    "wings": _wings,
    "windows": _windows,
    "garland": _garland,
    "hourglass": _hourglass,
}


def draw_outline(dice: Dice, width: int, height: int) -> Silhouette:
    name = dice.pick(list(_BODIES))
    board, has = all_spots(width, height), _BODIES[name](dice, width - 1, height)
    drawn = {spot for spot in board if has(spot.folded)}
    outline = Silhouette(name, flood([spot for spot in board if spot.row == 0], drawn), [])
    # The lowest first, since a short chain would take the room of a long one.
    for hook in sorted(dice.shuffled(board), key=lambda spot: -((spot.row + 1) // 2)):
        if hook.x >= 0:
            outline.parts.extend(_hang(dice.pick(_PENDANTS), hook, outline.spots, set(board)))
    return outline


def _spot_near(x: int, row: int, edge: int) -> Spot:
    """One that exists. In the middle of the board it stays there, by moving up."""
    if (x + row + edge) % 2 == 0:
        return Spot(x, row)
    return Spot(x + 1, row) if x else Spot(0, row - 1)


def _hang(
    shape: tuple[tuple[int, int], ...], hook: Spot, taken: list[Spot], board: set[Spot]
) -> list[list[Spot]]:
    """A pendant at `hook` and its chain, or nothing if they have no room to hang free."""
    pendant = [Spot(hook.x + x, hook.row + row) for x, row in shape]
    if not board.issuperset(pendant) or any(spot in taken for spot in pendant):
        return []
    chain, link = [], pendant[0]
    while not any(near in taken for near in link.neighbors):
        above = [Spot(link.x + side, link.row - 1) for side in (1, -1)]
        link = min((spot for spot in above if spot in board), key=lambda s: abs(s.x - hook.x))
        chain.append(link)
    free = [spot for spot in chain[:-1] + pendant if spot.row > hook.row or chain]
    crowded = any(near in taken for spot in free for near in spot.neighbors)
    meets_its_mirror = hook.x > 0 and any(spot.x < 2 for spot in chain + pendant)
    if crowded or meets_its_mirror:
        return []
    parts = (part + [spot.mirrored for spot in part] for part in (chain, pendant) if part)
    return [list(dict.fromkeys(part)) for part in parts]
