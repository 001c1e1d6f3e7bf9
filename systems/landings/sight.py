"""Where all 1,701 angles land, found at once. It must equal `systems.trajectory`.

Each cell knows the set of angles whose path comes within reach of it. Going through the bubbles
from the bottom up, each takes its share of the angles that are still in flight.
"""

import functools
import math
import threading
from array import array
from collections.abc import Callable

from ...engine.components import Point
from ..trajectory import TIE, heading
from .angles import ANGLES, EVERY_ANGLE, angle_set, runs
from .bits import BitGrid

_HEADINGS = [heading(angle) for angle in ANGLES]
_MOST_OBSTACLES = 600
# From this `hit_distance` up, a shot cannot slip between two bubbles that touch.
_TOO_FAT_TO_SLIP = 0.75


class _Obstacle:
    """A cell or the ceiling, and how far each angle flies before it meets that alone."""

    __slots__ = ("angles", "banked", "distances", "lands", "rivals", "shadows", "steps", "unsorted")

    def __init__(self, distances: list[float], to_wall: list[float], rivals: int) -> None:
        self.distances = array("d", distances)
        self.steps = array("H", [step for step, far in enumerate(distances) if far < math.inf])
        self.angles = angle_set(self.steps)
        self.banked = angle_set(s for s in self.steps if distances[s] > to_wall[s] + TIE)
        # The cells later in the bottom-up order that a shot might still meet first, and for each
        # the angles at which it does not.
        self.rivals = rivals
        self.shadows: dict[int, int] = {}
        # The angles by the spot where they settle, and those for which that is not known yet.
        self.lands: dict[int, int] = {}
        self.unsorted = self.angles


class Sight:
    """The view from a launcher `depth` rows below row 0. It learns each cell on first need."""

    def __init__(self, bits: BitGrid, depth: int, reach: float) -> None:
        self._bits, self._reach = bits, reach
        grid = bits.grid
        self._muzzle_y = grid.center((0, depth))[1]
        # A shot's centre has this much room between the walls.
        self._span = grid.width - 1
        self._to_wall = [self._span / 2 / abs(dx) if dx else math.inf for dx, _ in _HEADINGS]
        to_ceiling = [(-0.5 - self._muzzle_y) / dy for _, dy in _HEADINGS]
        self._ceiling = _Obstacle(to_ceiling, self._to_wall, 0)
        self._obstacles: dict[int, _Obstacle] = {}
        snug = grid.width % (0.5 if grid.kind == "hex" else 1) == 0
        self._only_surface_is_hit = snug and reach >= _TOO_FAT_TO_SLIP

    def landings(self, occupied: int, check_time: Callable[[], None]) -> tuple[dict[int, int], int]:
        """The angles that settle in each spot, and the angles that bounce on their way."""
        bits, obstacles = self._bits, self._obstacles
        ahead = occupied
        if self._only_surface_is_hit:
            ahead &= bits.around(bits.cells ^ occupied)
        found: dict[int, int] = {}
        flying, banked = EVERY_ANGLE, 0
        while flying:
            if ahead:
                spot = ahead.bit_length() - 1
                ahead ^= 1 << spot
                obstacle = obstacles.get(spot) or self._learn(spot, check_time)
            else:
                obstacle = self._ceiling
            stopped = flying & obstacle.angles
            rivals = stopped and ahead & obstacle.rivals
            while rivals and stopped:
                spot = rivals.bit_length() - 1
                rivals ^= 1 << spot
                stopped &= obstacle.shadows.get(spot) or self._compare(obstacle, spot, check_time)
            if not stopped:
                continue
            flying ^= stopped
            banked |= stopped & obstacle.banked
            if obstacle.unsorted and (unsorted := stopped & obstacle.unsorted):
                self._sort(obstacle, unsorted, occupied, found, check_time)
            for spot, angles in obstacle.lands.items():
                if angles := angles & stopped:
                    found[spot] = found[spot] | angles if spot in found else angles
                    if angles == stopped:
                        break
        return found, banked

    def _learn(self, spot: int, check_time: Callable[[], None]) -> _Obstacle:
        check_time()
        if len(self._obstacles) >= _MOST_OBSTACLES:
            self._obstacles.clear()
        bits = self._bits
        cell = bits.cell(spot)
        highest_rival = max(0, cell[1] - int(2 * self._reach / bits.grid.row_height))
        rivals = (1 << spot) - (1 << bits.spot((0, highest_rival)))
        distances = self._distances_to(bits.grid.center(cell))
        obstacle = self._obstacles[spot] = _Obstacle(distances, self._to_wall, rivals)
        return obstacle

    def _distances_to(self, center: Point) -> list[float]:
        """A shot that bounces is a straight line through a row of the bubble's mirror images."""
        reach, period = self._reach, 2 * self._span
        run, rise = center[0] - self._bits.grid.width / 2, center[1] - self._muzzle_y
        images = (run, self._span - run)
        distances = []
        for (dx, dy), to_ceiling in zip(_HEADINGS, self._ceiling.distances, strict=True):
            nearest = math.inf
            leftmost, rightmost = (rise * dx - reach) / dy, (rise * dx + reach) / dy
            for image in images:
                x = leftmost + (image - leftmost) % period
                while x < rightmost:
                    aside = x * dy - rise * dx
                    if abs(aside) < reach - TIE:
                        far = x * dx + rise * dy - math.sqrt(reach * reach - aside * aside)
                        if far < nearest and far <= to_ceiling:
                            nearest = far
                    x += period
            distances.append(nearest)
        return distances

    def _compare(self, obstacle: _Obstacle, spot: int, check_time: Callable[[], None]) -> int:
        """Note, and return, the angles at which a bubble in `spot` does not hide the obstacle."""
        rival = self._obstacles.get(spot) or self._learn(spot, check_time)
        mine, theirs = obstacle.distances, rival.distances
        hidden = angle_set([step for step in obstacle.steps if theirs[step] < mine[step]])
        if hidden:
            obstacle.shadows[spot] = ~hidden & EVERY_ANGLE
        else:
            obstacle.rivals ^= 1 << spot
        return EVERY_ANGLE ^ hidden

    def _sort(
        self,
        obstacle: _Obstacle,
        angles: int,
        occupied: int,
        found: dict[int, int],
        check_time: Callable[[], None],
    ) -> None:
        """Find where angles settle: for good if that is the same on any board, else in `found`."""
        check_time()
        grid = self._bits.grid
        # A bubble this near to where the shot stops would have stopped it sooner.
        surely_empty = min(self._reach, grid.row_height) - 1e-6
        for step in (step for run in runs(angles) for step in run):
            point = self._point(step, obstacle.distances[step])
            distance, spot = self._nearest_empty(point, 0)
            if distance < surely_empty:
                obstacle.lands[spot] = obstacle.lands.get(spot, 0) | 1 << step
                obstacle.unsorted ^= 1 << step
            else:
                _, spot = self._nearest_empty(point, occupied)
                found[spot] = found.get(spot, 0) | 1 << step

    def _point(self, step: int, distance: float) -> Point:
        dx, dy = _HEADINGS[step]
        span = self._span
        unfolded = (span / 2 + dx * distance) % (2 * span)
        return 0.5 + span - abs(span - unfolded), self._muzzle_y + dy * distance

    def _nearest_empty(self, point: Point, occupied: int) -> tuple[float, int]:
        grid, spot = self._bits.grid, self._bits.spot
        rows = 1
        while True:
            empty = grid.cells_around(point, rows)
            if occupied:
                empty = [pair for pair in empty if not occupied >> spot(pair[1]) & 1]
            if empty and (nearest := min(empty)[0] + TIE) < rows * grid.row_height:
                for distance, cell in empty:
                    if distance <= nearest:
                        return distance, spot(cell)
            rows *= 2


def sight(bits: BitGrid, depth: int, reach: float) -> Sight:
    """The view that this thread has used before. A `Sight` learns, so threads cannot share one."""
    return _sight_in(threading.get_ident(), bits, depth, reach)


@functools.lru_cache(maxsize=16)
def _sight_in(thread: int, bits: BitGrid, depth: int, reach: float) -> Sight:
    return Sight(bits, depth, reach)
