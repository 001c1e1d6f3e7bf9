"""The fireworks after a win, which spend the spare shots. They are only for show."""

import math
from collections.abc import Callable
from dataclasses import replace

from ...engine.assets import theme
from ...engine.assets.tints import bubble_tint, mix
from ...engine.draw.draw_list import Pen
from ...engine.draw.particle_view import draw_particles
from ...engine.ecs.components import Point
from ...engine.ecs.world import World
from ...engine.language.translation import tr_n
from ...engine.nodes.particles import Particles
from ...systems.shared.rules import ceiling_y, muzzle, shots_left

_LAUNCH_SECONDS, _FLIGHT_SECONDS, _BURST_SECONDS = 1.0, 0.3, 0.7
_SECONDS = _LAUNCH_SECONDS + _FLIGHT_SECONDS + _BURST_SECONDS
# With more spare shots than rockets, each rocket spends several.
_MOST_ROCKETS, _ROCKETS_WITH_NO_SPARE = 12, 3
_COLORS = ("yellow", "red", "cyan", "green", "purple", "orange")
_TRAIL = Particles("dot", 12, 0.2, stream=True, size=0.26, speed=10, spread=14, fade=1)
_STARS = Particles(
    "spark", 12, _BURST_SECONDS, size=0.55, speed=9, variation=0.15, drag=4.5, gravity=2.5, spin=170
)
_BURST = (
    Particles("ring", 1, _BURST_SECONDS / 2, size=0.8, speed=0, end_scale=3.2, fade=1),
    replace(_STARS, end_scale=0.6),
    replace(_STARS, image="dot", count=18, size=0.22, speed=6, variation=0.5, end_scale=0.5),
)


class Flourish:
    def __init__(self, world: World) -> None:
        self._world = world
        self._age = 0.0
        self._spare = 0
        # When each rocket leaves. There are none until it starts.
        self._launches: list[float] = []
        self._on_burst: Callable[[int], None] = lambda _: None

    def start(self, on_burst: Callable[[int], None]) -> None:
        """Does nothing the second time. `on_burst` gets each rocket's number, from 1."""
        if not self._launches:
            self._spare, self._on_burst = shots_left(self._world) or 0, on_burst
            rockets = min(_MOST_ROCKETS, self._spare or _ROCKETS_WITH_NO_SPARE)
            self._launches = [_LAUNCH_SECONDS * (n + 1) / rockets for n in range(rockets)]

    @property
    def playing(self) -> bool:
        return bool(self._launches) and self._age < _SECONDS

    @property
    def has_emptied_launcher(self) -> bool:
        return bool(self._launches) and self._age >= _LAUNCH_SECONDS

    def skip(self) -> None:
        self._age = _SECONDS

    def update(self, seconds: float) -> None:
        if self.playing:
            before, self._age = self._age, self._age + seconds
            for number, launch in enumerate(self._launches, 1):
                if before < launch + _FLIGHT_SECONDS <= self._age:
                    self._on_burst(number)

    def _launched(self) -> int:
        return sum(launch <= self._age for launch in self._launches)

    def aim(self, pen: Pen, *, calm: bool) -> float | None:
        """The angle at which to draw the launcher, or None to leave it as it was."""
        if calm or not self._launches:
            return None
        (x, y), (to_x, to_y) = muzzle(self._world), self._target(pen, max(0, self._launched() - 1))
        return math.degrees(math.atan2(to_y - y, to_x - x))

    def _target(self, pen: Pen, rocket: int) -> Point:
        """Steps of irrational length spread any number of rockets evenly over the well."""
        _, bottom, _, top = pen.edges()
        low = max(bottom, muzzle(self._world)[1]) + 3.5
        high = max(low, min(top, ceiling_y(self._world)) - 2)
        across, up = (0.5 + rocket * 0.618) % 1, (0.7 + rocket * 0.755) % 1
        return self._world.cells.grid.width * (0.14 + 0.72 * across), low + (high - low) * up

    def draw(self, pen: Pen, *, calm: bool) -> None:
        """If `calm`, nothing flies: a star fades in and out for each rocket."""
        if not self.playing:
            return
        x, y = muzzle(self._world)
        for rocket, launch in enumerate(self._launches[: self._launched()]):
            age, color = self._age - launch, _COLORS[rocket % len(_COLORS)]
            to, tint = self._target(pen, rocket), mix(bubble_tint(color, ""), theme.GLINT, 0.25)
            if calm:
                part = min(1, age / (_FLIGHT_SECONDS + _BURST_SECONDS))
                pen.image("spark", to, 1.2, tint, alpha=math.sin(math.pi * part))
            elif age < _FLIGHT_SECONDS:
                self._draw_rocket(pen, (x, y), to, color, tint, age)
            elif age < _FLIGHT_SECONDS + _BURST_SECONDS:
                for burst in (replace(each, tint=tint) for each in _BURST):
                    since = age - _FLIGHT_SECONDS
                    draw_particles(pen.moved(*to), self._world.names, burst, since, rocket)
        if left := self._spare - self._spare * self._launched() // len(self._launches):
            spare = tr_n("{n} to spare", "{n} to spare", left)
            pen.text(spare, (x, y + 2.3), 0.55, theme.GOLD, bold=True)

    def _draw_rocket(
        self, pen: Pen, start: Point, end: Point, color: str, tint: str, age: float
    ) -> None:
        part, right, up = age / _FLIGHT_SECONDS, end[0] - start[0], end[1] - start[1]
        along = part * (2 - part)
        pen = pen.moved(start[0] + right * along, start[1] + up * along)
        trail = replace(_TRAIL, tint=tint, direction=math.degrees(math.atan2(-up, -right)))
        trail.emitted = age
        draw_particles(pen, self._world.names, trail, age, 0)
        pen.image(color, (0, 0), 1, scale=1 - 0.4 * part)
