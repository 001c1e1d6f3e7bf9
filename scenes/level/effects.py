"""Bursts, ripples and floating scores. They react to signals, and never change the game."""

import math
from dataclasses import dataclass, replace

from ...engine.assets import theme
from ...engine.assets.tints import bubble_tint, mix
from ...engine.draw.draw_list import Pen
from ...engine.draw.particle_view import draw_particles
from ...engine.draw.world_view import Pose
from ...engine.ecs.components import Cell, Point, Position, Velocity
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.language.translation import number_text, tr_n
from ...engine.nodes.actions import Announced
from ...engine.nodes.particles import Particles
from ...systems.mechanics.ice import Thawed
from ...systems.physics import Falling
from ...systems.shared.rules import ceiling_y, shots_left
from ...systems.shared.signals import (
    Attacked,
    Bounced,
    CeilingDropped,
    Dropped,
    Landed,
    Popped,
    RowAdded,
    Scored,
    ShotResolved,
)
from ...systems.shooter.chains import RISE_SECONDS, Rising
from ...systems.shooter.launcher import Magazine
from .rule_words import rule_text

_BURST_SECONDS, _RIPPLE_SECONDS, _FLOAT_SECONDS, _SLIDE_SECONDS = 0.42, 0.4, 1.1, 0.18
# However big the pop, a frame has only so many sparks to move.
_MOST_BURSTS, _MOST_NEW_BURSTS = 24, 7
_RING = Particles("ring", 1, _BURST_SECONDS, size=1, speed=0, end_scale=1.7, fade=1)
_SPARKS = Particles(
    "dot", 6, _BURST_SECONDS, size=0.26, speed=8.5, drag=7, gravity=7, end_scale=0, fade=0
)
# Those that fall without turning are far quicker to draw.
_MOST_TUMBLING = 60
_NEXT_SCALE = 0.74
# In versus, words start no higher than this, or they would float behind the side's card.
_UNDER_CARD = -1.8
# How hard the path of a bubble that rises in a chain is pulled down, in diameters.
_SWOOP = 4.0
_IN_A_CELL = Popped, Thawed, Dropped, Landed


@dataclass(slots=True)
class _Effect:
    born: float
    at: Point
    tint: str = theme.INK
    text: str = ""


@dataclass(slots=True)
class _Burst:
    born: float
    at: Point
    parts: list[Particles]


class Effects:
    def __init__(self, world: World) -> None:
        self.time = 0.0
        self.calm = False
        # In versus, points count for nothing, and what a move sends is shown in their place.
        self.versus = False
        self.announcement: tuple[str, float] = ("", 0.0)
        self._world = world
        self._bursts: list[_Burst] = []
        self._floats: list[_Effect] = []
        self._ripple: tuple[float, Cell] = (-math.inf, (0, 0))
        self._slide: tuple[float, bool] = (-math.inf, False)
        self._waiting_at: dict[int, Point] = {}
        self._tumbling: set[int | None] = set()
        self._last_seen: Point = (0.0, 0.0)
        self._points, self._resolved = 0, False
        world.signals.watch(self._hear)

    def _hear(self, signal: Signal) -> None:
        value = signal.value
        if isinstance(value, _IN_A_CELL):
            x, y = self._world.cells.grid.center(value.cell)
            self._last_seen = x, y + ceiling_y(self._world)
        match value:
            case Popped(color=color):
                self._burst(self._last_seen, bubble_tint(color or "", theme.INK))
            case Dropped() if len(self._tumbling) < _MOST_TUMBLING:
                self._tumbling.add(signal.source)
            case Thawed():
                self._burst(self._last_seen, theme.INK)
            case Bounced(point):
                self._burst(point, "")
            case Landed(cell):
                self._ripple = self.time, cell
            case CeilingDropped() | RowAdded():
                self._slide = self.time, isinstance(value, CeilingDropped)
                self._ripple = -math.inf, (0, 0)
            case Announced(text, seconds):
                self.announcement = text, self.time + seconds
            case Attacked(cancelled, sent) if self.versus:
                if cancelled:
                    self._float(tr_n("{n} cancelled", "{n} cancelled", cancelled), theme.GOOD)
                if sent:
                    self._float(tr_n("{n} sent", "{n} sent", sent), theme.GOLD)
            case Scored(points, "pop" | "drop") if not self.versus:
                self._points += points
            case Scored(points, reason) if not self.versus:
                self._float(f"{rule_text(reason)} {_signed(points)}".strip(), theme.GOLD)
            case ShotResolved():
                # Sums are shown in `update`, since the last points are scored just after this.
                self._resolved = True

    def announced(self) -> str:
        """What a rule has announced, while that is to be shown."""
        text, until = self.announcement
        return rule_text(text) if self.time < until else ""

    def _burst(self, at: Point, tint: str) -> None:
        new = self._bursts[-_MOST_NEW_BURSTS:]
        crowded = len(new) == _MOST_NEW_BURSTS and new[0].born == self.time
        if len(self._bursts) < _MOST_BURSTS and not crowded:
            self._bursts.append(_Burst(self.time, at, _particles(tint, calm=self.calm)))

    def _float(self, text: str, tint: str) -> None:
        x, y = self._last_seen
        at = x, min(y, _UNDER_CARD) if self.versus else y
        self._floats = [*self._floats[-3:], _Effect(self.time, at, tint, text)]

    def update(self, seconds: float) -> None:
        if self._resolved and self._points:
            self._float(_signed(self._points), theme.INK)
            self._points = 0
        self._resolved = False
        self.time += seconds
        if not self._world.has_any(Falling):
            self._tumbling.clear()
        self._bursts = [b for b in self._bursts if self.time - b.born < _BURST_SECONDS]
        self._floats = [f for f in self._floats if self.time - f.born < _FLOAT_SECONDS]
        ease, shown = 1 if self.calm else 1 - math.exp(-22 * seconds), {}
        for entity in self._waiting():
            to = self._world.get(entity, Position)
            x, y = self._waiting_at.get(entity, (to.x, to.y))
            shown[entity] = x + (to.x - x) * ease, y + (to.y - y) * ease
        self._waiting_at = shown

    def _waiting(self) -> list[int]:
        magazine = self._world.find(self._world.root, Magazine) or Magazine()
        return [entity for entity, _ in magazine.waiting if self._world.exists(entity)]

    def slide(self) -> tuple[float, float]:
        """How far above their places the board and the ceiling still are, after a push."""
        started, with_ceiling = self._slide
        left = 0 if self.calm else max(0, 1 - (self.time - started) / _SLIDE_SECONDS)
        lift = left * left * self._world.cells.grid.row_height
        return lift, lift * with_ceiling

    def poses(self, *, launcher_is_empty: bool = False) -> dict[int, Pose]:
        world, poses = self._world, {}
        left = 0 if launcher_is_empty else shots_left(world)
        for slot, entity in enumerate(self._waiting()):
            to = world.get(entity, Position)
            x, y = self._waiting_at.get(entity, (to.x, to.y))
            spent = left is not None and slot >= left + (left > 0)
            poses[entity] = Pose(x - to.x, y - to.y, scale=0 if spent else _NEXT_SCALE**slot)
        if not self.calm:
            for entity, (_, _, velocity) in world.query(Falling, Position, Velocity):
                if entity in self._tumbling:
                    poses[entity] = Pose(angle=velocity.x * velocity.y * 7)
            poses |= self._ripple_poses()
        return poses | {entity: _rising_pose(rising) for entity, rising in world.query(Rising)}

    def _ripple_poses(self) -> dict[int, Pose]:
        started, cell = self._ripple
        age, cells = self.time - started, self._world.cells
        if age > _RIPPLE_SECONDS:
            return {}
        center, poses = cells.grid.center(cell), {}
        for distance, other in cells.grid.cells_around(center, 3):
            if other in cells.entities and 0.5 < distance < 2.7:
                wave = math.sin(max(0, age * 26 - distance * 1.2)) * (1 - age / _RIPPLE_SECONDS)
                (x, y), push = cells.grid.center(other), 0.13 * wave / distance**2
                poses[cells.entities[other]] = Pose((x - center[0]) * push, (y - center[1]) * push)
        return poses

    def draw(self, pen: Pen) -> None:
        for burst in self._bursts:
            age, seed = self.time - burst.born, int(burst.born * 1000 + burst.at[0] * 64)
            for part in burst.parts:
                draw_particles(pen.moved(*burst.at), self._world.names, part, age, seed)
        canvas, width = pen.frame.interface, self._world.cells.grid.width
        for index, note in enumerate(reversed(self._floats)):
            age = (self.time - note.born) / _FLOAT_SECONDS
            inset = min(width / 2, 2.0 * canvas.unit / pen.unit)
            at = min(max(note.at[0], inset), width - inset), note.at[1]
            x, y = canvas.from_pixels(pen.to_pixels(at))
            y = min(y, canvas.edges()[3] - (2.7 if pen.frame.portrait else 1.4))
            y = y - 0.55 * index + (0 if self.calm else 0.8 * age)
            alpha, width_of_text = min(1, 3 * (1 - age)), 0.4 + 0.25 * len(note.text)
            canvas.panel((x, y), width_of_text, 0.52, theme.NIGHT, alpha=0.7 * alpha)
            canvas.text(note.text, (x, y), 0.36, note.tint, bold=True, alpha=alpha)


def _signed(points: int) -> str:
    return number_text(points) if points < 0 else f"+{number_text(points)}"


def _particles(tint: str, *, calm: bool) -> list[Particles]:
    """A pop's, or with no `tint` a bounce's. If `calm`, a ring only fades."""
    ring = replace(_RING, end_scale=1) if calm else _RING
    if not tint:
        return [replace(ring, size=0.5, tint=mix(theme.GLINT, "#ffffff00", 0.6))]
    tint = mix(tint, theme.GLINT, 0.3)
    return [replace(part, tint=tint) for part in ([ring] if calm else [ring, _SPARKS])]


def _rising_pose(rising: Rising) -> Pose:
    """Down with the other dropped bubbles at first, and then up: a quadratic Bézier curve."""
    part = rising.seconds / RISE_SECONDS
    (x, y), left, swell = rising.offset, 1 - part**2, 2 * part * (1 - part)
    return Pose(x * left, y * left - swell * _SWOOP, scale=1 + swell / 2)
