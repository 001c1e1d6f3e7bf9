"""Fires when the pointer is let go, so that one that cannot hover can aim first."""

import math

from ...engine.components import Point
from ...systems.launcher import SLOT_OFFSETS, Launcher
from ...systems.rules import muzzle
from ..views.level import LevelView

# In diameters from the muzzle. The launcher has no useful aim from nearer than this.
_LAUNCHER_RADIUS = 0.9
# In diameters, and on a narrow canvas no less than a fingertip.
_NEXT_BUBBLE_RADIUS, _FINGER_RADIUS = 0.55, 0.6


def is_on_launcher(from_muzzle: Point) -> bool:
    return math.hypot(*from_muzzle) < _LAUNCHER_RADIUS


def is_back_at_launcher(from_muzzle: Point) -> bool:
    return from_muzzle[1] < 0 or is_on_launcher(from_muzzle)


def is_on_next_bubble(view: LevelView, pixel: Point | None) -> bool:
    world, pen = view.world, view.pen
    if not (pen and pixel and world.query(Launcher)):
        return False
    from_muzzle = pen.moved(*muzzle(world)).from_pixels(pixel)
    finger = _FINGER_RADIUS * pen.frame.canvas.unit / pen.unit if pen.frame.portrait else 0
    return math.dist(from_muzzle, SLOT_OFFSETS[1]) <= max(_NEXT_BUBBLE_RADIUS, finger)


class PointerTrigger:
    """A press fires when it ends, unless it has slid back: to where `back` is true."""

    def __init__(self) -> None:
        self.held = False
        self._back = self._may_cancel = False

    @property
    def cancelling(self) -> bool:
        return self.held and self._back and self._may_cancel

    def point(self, *, back: bool) -> None:
        self._back = back
        self._may_cancel |= not back

    def press(self, *, fires_anywhere: bool) -> None:
        """With `fires_anywhere`, a click that begins back there and stays there is a shot."""
        self.held, self._may_cancel = True, not (fires_anywhere and self._back)

    def release(self) -> bool:
        """Returns whether to fire."""
        fires, self.held = self.held and not self.cancelling, False
        return fires
