"""Which cells a shot can reach in a real game, and by which angles."""

from collections.abc import Callable

from ...engine.components import Cell
from ...engine.world import World
from ..gravity_drop import reading_order
from ..loss import rows_to_spare
from ..rules import Progress, Rules
from ..trajectory import flight, landing_cell
from .angles import ANGLES, middle, widest_run
from .bits import bit_grid
from .sight import sight

# A shot can settle past the line, and a new row can then push it further.
SPARE_ROWS = 4


def has_room_to_aim(world: World) -> bool:
    return world.cells.grid.width >= 1.5 and rows_to_spare(world) >= 0


def flies_straight(world: World) -> bool:
    """Whether no system has changed how shots fly, so that any bubble flies as any other."""
    return flight not in world._wrappers


def reachable_cells(
    world: World, check_time: Callable[[], None] = lambda: None
) -> tuple[dict[Cell, int], int]:
    """For the loaded bubble: the angles that land in each cell, and the angles that bounce."""
    if flies_straight(world) and has_room_to_aim(world):
        return _all_at_once(world, check_time)
    found: dict[Cell, int] = {}
    banked = 0
    for step, angle in enumerate(ANGLES):
        check_time()
        path = flight(world, angle)
        cell = landing_cell(world, path[-1])
        found[cell] = found.get(cell, 0) | 1 << step
        banked |= (len(path) > 2) << step
    return found, banked


def best_angles(world: World) -> list[float]:
    """For each cell that can be reached, the middle of the widest range of angles that does."""
    found, _ = reachable_cells(world)
    return [middle(widest_run(found[cell])) for cell in sorted(found, key=reading_order)]


def _all_at_once(world: World, check_time: Callable[[], None]) -> tuple[dict[Cell, int], int]:
    rules = world.resource(Rules)
    bits = bit_grid(world.cells.grid, rules.rows + SPARE_ROWS)
    depth = rules.rows - world.resource(Progress).ceiling_drops + 1
    # Through bytes, because setting an integer's bit copies the whole integer.
    occupied = bytearray(bits.plane_size // 8 + 1)
    for spot in map(bits.spot, world.cells.entities):
        occupied[spot // 8] |= 1 << spot % 8
    view = sight(bits, depth, rules.hit_distance)
    found, banked = view.landings(int.from_bytes(occupied, "little"), check_time)
    return {bits.cell(spot): angles for spot, angles in found.items()}, banked
