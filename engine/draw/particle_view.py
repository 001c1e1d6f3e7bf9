"""Adds particles to the draw list, as a spray.

A burst's particles are all of one age, and so share one stamp. A stream's are listed by age, so
its stamps stay the same from frame to frame while the particles pass through them.
"""

import functools
import math
import random
from typing import NamedTuple

from ..assets.images import drawn_name
from ..assets.tints import Rgba, rgba
from ..ecs.names import Names
from ..ecs.world import World
from ..nodes.particles import Particles
from .draw_list import Pen, measure
from .drawers import drawer
from .spray import Spray, Throw
from .stamps import Stamp

# A stream repeats itself after this many more particles than are ever in the air.
_MORE_THROWS = 61
# Alike nodes share this many patterns, so that hundreds of them fit in the cache.
_PATTERNS = 31
# With more seconds than this between particles, a stamp for each place would be seen to step.
_LONGEST_STEP = 1 / 30


class _Style(NamedTuple):
    """All that decides a particle's stamp, but for its age."""

    image: str
    side: int
    scale: float
    end_scale: float
    turn: float
    tint: Rgba
    end_tint: Rgba
    fade: float

    def stamp(self, life: float) -> Stamp:
        """`life` goes from 0 to 1."""
        color, life = self.tint, min(1, max(0, life))
        if self.end_tint != color:
            # A page paints an image anew for each colour, so there are only a few.
            part, pairs = round(life * 32) / 32, zip(color, self.end_tint, strict=True)
            red, green, blue, alpha = (round(a + (b - a) * part) for a, b in pairs)
            color = red, green, blue, alpha
        if 1 - life < self.fade:
            color = (*color[:3], round(color[3] * (1 - life) / self.fade))
        scale = self.scale * (1 + (self.end_scale - 1) * life)
        return self.image, self.side, 0, 0, scale, scale, self.turn * life, color


def draw_particles(pen: Pen, names: Names, particles: Particles, age: float, seed: int) -> None:
    """Draw them round the pen's origin, `age` seconds after they started."""
    if not 0 <= age < particles.emitted + particles.seconds:
        return
    image, tint = drawn_name(names, particles.image), rgba(particles.tint)
    side, scale, _, _ = measure(image, particles.size * pen.unit)
    end_tint = rgba(particles.end_tint) if particles.end_tint else tint
    turn = particles.spin * particles.seconds
    style = _Style(image, side, scale, particles.end_scale, turn, tint, end_tint, particles.fade)
    count, pulls = particles.count, (particles.drag, particles.gravity)
    aim = particles.speed, particles.variation, particles.direction, particles.spread
    box = particles.width, particles.height
    throws = _throws(count, seed % _PATTERNS, particles.stream, aim, *box)
    if particles.stream:
        # Particle n leaves after n gaps, so at first the oldest places are empty.
        gap = particles.seconds / count
        oldest = int(age / gap) - count + 1
        first, start, age = oldest % len(throws), max(0, -oldest), age - oldest * gap
        stop = min(count, int(particles.emitted / gap) - oldest + 1)
        stamps = _stamps(style, count, age / gap - count + 1 if gap > _LONGEST_STEP else 0.5)
    else:
        stamps, first, start, stop, gap = (style.stamp(age / particles.seconds),), 0, 0, count, 0
    spray = Spray(stamps, throws, first, start, stop, age, gap, *pulls, pen.x, pen.y, pen.unit)
    pen.frame.add_spray(pen.layer, spray)


@functools.lru_cache(maxsize=64)
def _stamps(style: _Style, count: int, offset: float) -> tuple[Stamp, ...]:
    return tuple(style.stamp((place + offset) / count) for place in reversed(range(count)))


@functools.lru_cache(maxsize=128)
def _throws(
    count: int, seed: int, stream: bool, aim: tuple[float, ...], width: float, height: float
) -> tuple[Throw, ...]:
    speed, variation, direction, spread = aim
    roll, throws = random.Random(seed).random, []
    offset = roll()
    for number in range(count + _MORE_THROWS * stream):
        # A burst shares out its angles, so that a small one is not lopsided.
        share = roll() if stream else (offset + (number + roll() / 2) / count) % 1
        angle = math.radians(direction + spread * (share - 0.5))
        own = speed * (1 - variation * roll())
        x, y = width * (roll() - 0.5), height * (roll() - 0.5)
        throws.append((x, y, own * math.cos(angle), own * math.sin(angle)))
    return tuple(throws)


@drawer(Particles)
def _draw_node(pen: Pen, world: World, entity: int, particles: Particles) -> None:
    if particles.showing and not pen.frame.reduced_motion:
        draw_particles(pen, world.names, particles, particles.elapsed, entity)
