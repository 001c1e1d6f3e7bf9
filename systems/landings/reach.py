"""The routes that a shot can take in a real game, and the angles that take each."""

from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from ...engine.ecs.components import Cell
from ...engine.ecs.world import World
from ..gravity_drop import reading_order
from ..shared.rules import Rules, line_row
from ..shared.trajectory import Entry, flight, is_bounce, landing_cell
from ..shooter.loss import rows_to_spare
from .angles import ANGLES
from .bits import bit_grid
from .sight import sight

# A shot can settle past the line, and a new row can then push it further.
SPARE_ROWS = 4


class ShotRoute(NamedTuple):
    """Where a shot settles, whether it meets a wall first, and the bubbles that it goes into.

    Those are sorted, since a drill that meets the same two in either order does the same.
    """

    cell: Cell
    banked: bool
    passed: tuple[Cell, ...] = ()


def has_room_to_aim(world: World) -> bool:
    """Whether a shot can lean between the walls, and no bubble is past the losing line."""
    return world.cells.grid.width >= 1.5 and rows_to_spare(world) >= 0


def flies_straight(world: World) -> bool:
    """Whether no system has changed how shots fly, so that any bubble flies as any other."""
    return flight not in world.wrappers


def route_of(world: World, step: int) -> ShotRoute:
    """The route of a shot at `ANGLES[step]`."""
    path = flight(world, ANGLES[step])
    banked = any(
        not isinstance(point, Entry) and is_bounce(world, point, following)
        for point, following in pairwise(path[1:])
    )
    passed = tuple(sorted(point.cell for point in path if isinstance(point, Entry)))
    return ShotRoute(landing_cell(world, path[-1]), banked, passed)


def routes(
    world: World, check_time: Callable[[], None] = lambda: None, stride: int = 1
) -> dict[ShotRoute, int]:
    """The angles that take the loaded bubble along each route.

    A `stride` above 1 only samples a wrapped `flight`. The sets are then estimates, which can miss
    a range of angles, or a gap in one, that is narrower than `stride` steps.
    """
    if flies_straight(world) and has_room_to_aim(world):
        cells, banked = straight_landings(world, check_time)
        return {
            ShotRoute(cell, bounces): part
            for cell, angles in cells.items()
            for bounces, part in ((False, angles & ~banked), (True, angles & banked))
            if part
        }
    found: dict[ShotRoute, int] = {}
    for route, run in _sample(world, check_time, stride):
        found[route] = found.get(route, 0) | (1 << run.stop) - (1 << run.start)
    return found


def distinct_shots(world: World) -> list[int]:
    """The angles of each route, with straight and banked as one, in the reading order of cells."""
    if flies_straight(world) and has_room_to_aim(world):
        cells, _ = straight_landings(world, lambda: None)
        return [cells[cell] for cell in sorted(cells, key=reading_order)]
    found: dict[tuple[Cell, tuple[Cell, ...]], int] = {}
    for (cell, _, passed), angles in routes(world).items():
        found[cell, passed] = found.get((cell, passed), 0) | angles
    return [found[key] for key in sorted(found, key=lambda key: (reading_order(key[0]), key[1]))]


def _sample(
    world: World, check_time: Callable[[], None], stride: int
) -> list[tuple[ShotRoute, range]]:
    """Fly every `stride`-th angle, then bisect for the ends of each route's widest range."""
    known: dict[int, ShotRoute] = {}
    wanted = {*range(0, len(ANGLES), stride), len(ANGLES) - 1}
    while True:
        for step in sorted(wanted):
            check_time()
            known[step] = route_of(world, step)
        groups = [(key, list(steps)) for key, steps in groupby(sorted(known), known.__getitem__)]
        ranges = [(route, range(steps[0], steps[-1] + 1)) for route, steps in groups]
        widest = set(dict(sorted(ranges, key=lambda pair: len(pair[1]))).values())
        wanted = {
            (left.stop + right.start) // 2
            for (_, left), (_, right) in pairwise(ranges)
            if left.stop < right.start and (left in widest or right in widest)
        }
        if not wanted:
            return ranges


def straight_landings(world: World, check_time: Callable[[], None]) -> tuple[dict[Cell, int], int]:
    """The angles that land in each cell, and those that bounce.

    It is only for a world that `flies_straight` and `has_room_to_aim`.
    """
    rules = world.resource(Rules)
    bits = bit_grid(world.cells.grid, rules.rows + SPARE_ROWS)
    # Through bytes, because setting an integer's bit copies the whole integer.
    occupied = bytearray(bits.plane_size // 8 + 1)
    for spot in map(bits.spot, world.cells.entities):
        occupied[spot // 8] |= 1 << spot % 8
    view = sight(bits, line_row(world) + 1, rules.hit_distance)
    found, banked = view.landings(int.from_bytes(occupied, "little"), check_time)
    return {bits.cell(spot): angles for spot, angles in found.items()}, banked
