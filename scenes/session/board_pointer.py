"""Turns the mouse or a finger into aim, shots, swaps and picks, and into nothing unmeant.

A mouse aims wherever it is. A finger aims only while it is down, and only if it came down on the
board. Either fires as it is let go, unless it has slid back to the launcher or to the buttons.
"""

import math
from collections.abc import Callable

from ...engine.app.screens import forward
from ...engine.draw.draw_list import Pen
from ...engine.ecs.components import Point
from ...engine.ecs.signals import Signal
from ...engine.nodes.input_signals import (
    DEVICE_RELEASED,
    KEY_PRESSED,
    POINTED,
    PRESSED,
    RELEASED,
    SCROLLED,
)
from ...engine.scene.build.blueprint import Blueprint
from ...engine.ui.areas import is_over_interface
from ...systems.shared.rules import Progress, muzzle
from ...systems.shooter.launcher import SLOT_OFFSETS, Launcher
from ..level.view import LevelView
from .overlay import Overlay
from .session import Session

# In diameters: those of the launcher, which has no useful aim from nearer, and of the next bubble.
_RADII = 0.9, 0.55
# In units of the interface: a fingertip's radius, a near miss, and where a thumb holds a phone.
_FINGERTIP, _NEAR_MISS, _EDGE = 0.55, 0.2, 0.4
_LAUNCHER, _NEXT_BUBBLE = range(2)


class BoardPointer:
    """It gives its signals to the view's world, or to `send`. `overlay` lies over the board."""

    def __init__(
        self,
        session: Session,
        view: LevelView,
        overlay: Overlay,
        send: Callable[[Signal], None] | None = None,
    ) -> None:
        self._session, self._view, self._overlay = session, view, overlay
        self._send = send or (lambda signal: forward(signal, view.world, view.pen))
        blueprint = view.world.resource(Blueprint)
        self._picks = blueprint.lists("pick")
        # Such a level has things of its own to tap, which may be anywhere.
        self._has_own_targets = blueprint.lists("menu") or blueprint.lists("pointer")
        self._is_stray = self._is_back = self._may_cancel = False
        # While a press is held: the window's size and the number of moves when it began.
        self._began: object = None

    @property
    def is_held(self) -> bool:
        """A press is void once the window has been turned, or a move made by other means."""
        return self._began == self._situation()

    def _situation(self) -> object:
        return self._session.size, self._view.world.resource(Progress).shots

    def cancel(self) -> None:
        self._began = None

    def update(self) -> None:
        if not self.is_held:
            self.cancel()
        view, is_held = self._view, self._began is not None
        view.cancelling = is_held and self._is_back and self._may_cancel
        view.is_held = is_held
        view.shows_cursor = is_held or self._session.device != "touch"

    def handle(self, signal: Signal) -> bool:
        """Returns whether it has dealt with the signal."""
        if signal.name == POINTED:
            self._move(signal)
            return True
        if signal.name == SCROLLED:
            self.cancel()  # The first finger of a pinch was not aiming.
        if signal.data.get("device") != "mouse":
            return False
        if signal.name == KEY_PRESSED:
            self._is_stray = signal["key"] == "MOUSE_LEFT" and self._come_down()
        if signal.name not in (PRESSED, RELEASED, DEVICE_RELEASED):
            return False
        if self._is_stray:
            return signal.name == PRESSED
        if signal["action"] != self._held_action():
            return False
        if signal.name == PRESSED:
            self._hold()
        elif signal.name == DEVICE_RELEASED:
            self._let_go(signal)
        return True

    def _held_action(self) -> str | None:
        """The action of which the world hears only when its press has ended well."""
        if self._view.world.has_any(Launcher):
            return "fire"
        return "click" if self._picks and self._session.is_touched else None

    def _move(self, signal: Signal) -> None:
        pixel, is_held = signal["pixel"], self.is_held
        self._is_back = (is_held or self._is_careful) and self._is_back_at(pixel)
        self._may_cancel |= not self._is_back
        # Before the first frame, a pixel has no place on the board.
        is_placed = self._view.pen or "point" in signal.data
        if self._is_careful:
            aims = (is_held or not self._session.is_touched) and not self._is_back
        else:
            aims = not self._is_near_control(pixel)
        if is_placed and aims:
            self._send(signal)

    def _come_down(self) -> bool:
        """Begin a press of the left button or a finger. Returns whether it is no shot or pick."""
        pointed, pen = self._session.pointed, self._view.pen
        if pointed is None or pen is None:
            return self._session.is_touched
        pixel = pointed["pixel"]
        if self._is_near_control(pixel) or self._overlay.covers(pixel):
            return True
        if self._part_at(pixel) == _NEXT_BUBBLE:
            self._send(Signal(PRESSED, data={"action": "swap", "device": "mouse"}))
            self._send(Signal(DEVICE_RELEASED, data={"action": "swap", "device": "mouse"}))
            return True
        is_off_board = self._session.is_touched and not self._is_on_board(pixel, pen)
        if is_off_board or self._is_on_own_interface(pointed):
            if self._has_own_targets:
                self._send(pointed)
                self._send(Signal(PRESSED, data={"action": "click", "device": "mouse"}))
            return True
        is_new_aim = self._session.is_touched or not self._view.world.has_any(Launcher)
        if is_new_aim and not self._is_back_at(pixel):
            self._send(pointed)
        return False

    def _hold(self) -> None:
        pointed = self._session.pointed
        self._is_back = pointed is not None and self._is_back_at(pointed["pixel"])
        # A finger on the board would spoil a hint's aim, so a tap on the launcher fires that.
        takes_hint = pointed and self._view.hint and self._part_at(pointed["pixel"]) == _LAUNCHER
        fires_from_back = not self._is_careful or takes_hint
        self._began = self._situation()
        self._may_cancel = not (self._is_back and fires_from_back)

    def _let_go(self, signal: Signal) -> None:
        if self.is_held and not (self._is_back and self._may_cancel):
            for name in (PRESSED, DEVICE_RELEASED, RELEASED):
                self._send(Signal(name, data=signal.data))
        self.cancel()

    # Where a pixel is

    @property
    def _is_careful(self) -> bool:
        """A system may pass a touch on as the mouse, and a tall window is likely to be touched."""
        return self._session.is_touched or self._session.is_tall

    @property
    def _unit(self) -> float:
        return self._view.pen.frame.interface.unit if self._view.pen else 0

    def _is_near_control(self, pixel: Point) -> bool:
        """A disabled one counts too."""
        margin = _NEAR_MISS * self._unit
        return any(area.holds(pixel, margin) for area in self._overlay.controls)

    def _is_on_own_interface(self, pointed: Signal) -> bool:
        return self._has_own_targets and is_over_interface(self._view.world, pointed["screen"])

    def _is_on_board(self, pixel: Point, pen: Pen) -> bool:
        edge = _EDGE * self._unit
        if not edge <= pixel[0] <= pen.frame.width - edge:
            return False
        well = self._view.well
        return well is None or well.holds(pixel, _NEAR_MISS * self._unit)

    def _part_at(self, pixel: Point) -> int | None:
        """The launcher or the next bubble, whichever is nearer, if the pixel is on either."""
        view, pen = self._view, self._view.pen
        if not (pen and view.world.has_any(Launcher)):
            return None
        least = _FINGERTIP * self._unit * self._is_careful
        if view.floating_queue:
            margin = _NEAR_MISS * self._unit * self._is_careful
            if not view.floating_queue.holds(pixel, margin):
                return None
            is_on_loaded = view.hint and pixel[0] > view.floating_queue.middle[0]
            return _LAUNCHER if is_on_loaded else _NEXT_BUBBLE
        at_muzzle = pen.moved(*muzzle(view.world))
        gaps = [math.dist(pixel, at_muzzle.to_pixels(offset)) for offset in SLOT_OFFSETS]
        part = gaps.index(min(gaps))
        return part if gaps[part] <= max(least, _RADII[part] * pen.unit) else None

    def _is_back_at(self, pixel: Point) -> bool:
        """Whether it is on the launcher, below it or on the buttons."""
        view, pen = self._view, self._view.pen
        if self._is_near_control(pixel) or self._part_at(pixel) is not None:
            return True
        if not (pen and view.world.has_any(Launcher)):
            return False
        floor = view.well.bottom if view.well else 0
        return pixel[1] < max(floor, pen.to_pixels(muzzle(view.world))[1])
