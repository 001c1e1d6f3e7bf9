"""Where a shot goes. The guide, the shot and the solver all ask here, so they cannot disagree."""

import math
from typing import Literal, NamedTuple

from ..engine.components import Cell, Point
from ..engine.hooks import Hook
from ..engine.world import World
from .rules import Rules, ceiling_y, muzzle

MIN_ANGLE, MAX_ANGLE = 5.0, 175.0
TIE = 1e-9


class Hit(NamedTuple):
    """Where a straight stretch of flight ends, and on what: None if it just ran its length."""

    point: Point
    on: Literal["wall", "bubble", "ceiling"] | None


def legal_angle(angle: float) -> float:
    """An angle rounded to 0.1 degrees. Raises ValueError unless it is then from 5 to 175."""
    rounded = round(float(angle), 1)
    if not MIN_ANGLE <= rounded <= MAX_ANGLE:
        raise ValueError(f"an angle runs from 5 to 175 degrees, not {angle}")
    return rounded


def heading(angle: float) -> Point:
    """A unit vector. Mirrored angles give exactly mirrored vectors."""
    lean = math.radians(round(90 - angle, 1))
    return math.sin(lean), math.cos(lean)


@Hook
def flight(world: World, angle: float) -> list[Point]:
    """The path of a shot's centre: the launcher, each bounce, and where it stops."""
    path = [muzzle(world)]
    # Between walls one bubble apart there is no room to lean.
    dx, dy = heading(angle if world.cells.grid.width >= 1.5 else 90)
    while True:
        point, on = cast(world, path[-1], (dx, dy))
        path.append(point)
        if on != "wall":
            return path
        dx = -dx


def cast(world: World, start: Point, direction: Point, length: float = math.inf) -> Hit:
    """Sweep a shot exactly, along a unit vector that points upwards, until it meets something."""
    (x, y), (dx, dy) = start, direction
    if dy <= 0:
        raise ValueError("a shot must keep rising, or it might never stop")
    ceiling = ceiling_y(world)
    on: Literal["wall", "bubble", "ceiling"] | None = None
    if dx and (to_wall := ((world.cells.grid.width - 0.5 if dx > 0 else 0.5) - x) / dx) <= length:
        length, on = max(0.0, to_wall), "wall"
    if (to_ceiling := (ceiling - 0.5 - y) / dy) <= length:
        length, on = to_ceiling, "ceiling"
    if (to_bubble := _distance_to_bubble(world, (x, y - ceiling), direction, length)) is not None:
        length, on = to_bubble, "bubble"
    return Hit((x + dx * length, y + dy * length), on)


def _distance_to_bubble(world: World, start: Point, direction: Point, limit: float) -> float | None:
    """Looks only at the cells beside the line, from the bottom up, until none can be nearer."""
    (x, y), (dx, dy) = start, direction
    grid, occupied = world.cells.grid, world.cells.entities
    reach, height = world.resource(Rules).hit_distance, grid.row_height
    spread = reach / dy
    nearest = None
    for row in range(min(world.cells.lowest_row(), int((reach - 0.5 - y) / height)), -1, -1):
        rise = -0.5 - row * height - y
        if rise - reach > limit * dy:
            break
        first_x = 0.5 + grid.shift(row) - x
        crossing = rise * dx / dy - first_x
        first = max(0, math.ceil(crossing - spread))
        for col in range(first, math.floor(min(crossing + spread, grid.width)) + 1):
            if (col, row) in occupied:
                run = first_x + col
                along, aside = run * dx + rise * dy, run * dy - rise * dx
                # A path that only grazes, to within rounding, goes past.
                if along > 0 and abs(aside) < reach - TIE:
                    distance = max(0.0, along - math.sqrt(reach * reach - aside * aside))
                    if distance <= limit:
                        nearest = limit = distance
    return nearest


def landing_cell(world: World, point: Point) -> Cell:
    """The empty cell nearest to a point. Ties go to the lower row, then the lower column."""
    grid, occupied = world.cells.grid, world.cells.entities
    on_board = point[0], point[1] - ceiling_y(world)
    reach = 1
    while True:
        empty = [pair for pair in grid.cells_around(on_board, reach) if pair[1] not in occupied]
        # Any cell not looked at is at least `reach` rows away.
        if empty and (nearest := min(empty)[0] + TIE) < reach * grid.row_height:
            return next(cell for distance, cell in empty if distance <= nearest)
        reach *= 2
