"""Fires when the pointer is let go, so that one that cannot hover can aim first."""

import math

from ...engine.components import Point

# In diameters from the muzzle. The launcher has no useful aim from nearer than this.
_LAUNCHER_RADIUS = 0.9


def is_on_launcher(from_muzzle: Point) -> bool:
    return math.hypot(*from_muzzle) < _LAUNCHER_RADIUS


def is_back_at_launcher(from_muzzle: Point) -> bool:
    return from_muzzle[1] < 0 or is_on_launcher(from_muzzle)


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
