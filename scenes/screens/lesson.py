"""The card that shows how to make a move, on a level whose `tip` asks for it."""

import math
from typing import NamedTuple

from ...engine.assets import theme
from ...engine.assets.text_wrapping import Words, letter_pixels
from ...engine.draw.draw_list import Frame, Pen
from ...engine.language.translation import tr
from ...engine.ui.areas import Area
from ..level.gestures import Beat, Gesture, draw_gesture
from ..level.hud import is_shooter
from ..level.view import LevelView
from ..session.controls import first_key, key_cap, name_of_key
from ..session.session import Session

_SWING_SECONDS, _PRESS_SECONDS = 3.2, 1.6
# The part of its cycle for which a press is held. The move is made as it ends.
_HELD = 0.4
# With reduced motion, the one instant that is shown.
_STILL, _STILL_FLIGHT = Beat(0.0, 0.0, True), 0.45
# In units of the interface.
_NARROWEST, _WIDEST, _PADDING, _PICTURE, _LETTERS = 5.4, 6.6, 0.16, 1.1, 0.27


class LessonStep(NamedTuple):
    gesture: Gesture
    words: str


def steps_for(session: Session, *, shoots: bool) -> tuple[LessonStep, LessonStep]:
    """How to aim and how to fire, or to choose and to pop, with the device in use."""
    if session.device == "touch":
        aim = tr("Press and slide to aim") if shoots else tr("Hold a tile to see its group")
        fire = tr("Let go to fire") if shoots else tr("Let go to pop it")
        return LessonStep(Gesture("finger", True), aim), LessonStep(Gesture("finger", False), fire)
    return _aiming(session, shoots=shoots), _firing(session, shoots=shoots)


def _aiming(session: Session, *, shoots: bool) -> LessonStep:
    if session.device == "mouse":
        words = tr("Point to aim") if shoots else tr("Point at a group")
        return LessonStep(Gesture("mouse", True), words)
    actions = ("aim_left", "aim_right") if shoots else ("left", "right")
    left, right = (_key_for(session, action) for action in actions)
    if not shoots:
        words = tr("Move to a group")
    elif (left, right) == ("PAD_LEFT", "PAD_RIGHT"):
        words = tr("Aim with the stick or the d-pad")
    else:
        words = tr("Aim with {left} and {right}", left=key_cap(left), right=key_cap(right))
    return LessonStep(_pressing(left, right), words)


def _firing(session: Session, *, shoots: bool) -> LessonStep:
    if session.device == "mouse" and not shoots:
        return LessonStep(Gesture("mouse", False), tr("Click to pop it"))
    if session.device == "mouse" and "MOUSE_LEFT" in session.bindings["fire"]:
        return LessonStep(Gesture("mouse", False), tr("Click to fire"))
    key = _key_for(session, "fire" if shoots else "accept")
    if shoots:
        return LessonStep(_pressing(key), tr("Press {key} to fire", key=name_of_key(key)))
    return LessonStep(_pressing(key), tr("Press {key} to pop it", key=name_of_key(key)))


def _key_for(session: Session, action: str) -> str:
    """On the device in use, or if the action has none there, on another."""
    devices = session.device.upper(), "KEYBOARD", "MOUSE", "PAD"
    return next(filter(None, (first_key(session.bindings, action, on) for on in devices)), "")


def _pressing(*keys: str) -> Gesture:
    is_pad, caps = keys[0].startswith("PAD_"), tuple(map(key_cap, keys))
    return Gesture("buttons" if is_pad else "keys", len(keys) > 1, caps)


class Lesson:
    """It takes no input: a press on it goes to the board."""

    def __init__(self, session: Session) -> None:
        self._session, self._seconds = session, 0.0
        self._steps: tuple[LessonStep, ...] = ()

    def update(self, view: LevelView, seconds: float) -> None:
        self._seconds += seconds
        steps = steps_for(self._session, shoots=is_shooter(view.world))
        if steps != self._steps:
            self._steps = steps
            self._session.announce(" ".join(f"{step.words}." for step in steps))

    def draw(self, view: LevelView, frame: Frame, panels: list[Area]) -> None:
        """`panels` are the HUD's, and it keeps above any that lies low on the board."""
        shoots, pen = is_shooter(view.world), frame.interface
        steps, room = steps_for(self._session, shoots=shoots), _room(view, frame)
        width = max(_NARROWEST, min(_WIDEST, (room.right - room.left) / pen.unit - 0.7))
        column = (width - 3 * _PADDING) / 2
        height = 2.5 * _PADDING + _PICTURE + max(_height(pen, s.words, column) for s in steps)
        # A shooter has room between its launcher and its bubbles. A puzzle has most at its foot.
        x, middle = pen.from_pixels(room.middle)
        under = (area for area in panels if area.left < room.middle[0] < area.right)
        low = (area.top for area in under if area.top < room.middle[1])
        foot = pen.from_pixels((0, max([room.bottom, *low])))[1] + _PADDING
        pen = pen.moved(x, height + (max(foot, middle - height / 2) if shoots else foot))
        pen.panel((0, -height / 2), width + 0.06, height + 0.06, theme.RIM, 0.33)
        pen.panel((0, -height / 2), width, height, theme.DIALOG, 0.3)
        for step, side in zip(steps, (-1, 1), strict=True):
            top = pen.moved(side * (column + _PADDING) / 2, -_PADDING)
            self._draw_picture(top.moved(0, -_PICTURE / 2), step.gesture, column, shoots=shoots)
            at = 0, -_PICTURE - _PADDING / 2
            top.text(step.words, at, _LETTERS, theme.INK, width=column, lines=0, valign="top")

    def _draw_picture(self, pen: Pen, gesture: Gesture, width: float, *, shoots: bool) -> None:
        """The gesture, and on its right what that does."""
        beat, flight = _STILL, _STILL_FLIGHT
        if not self._session.settings.reduced_motion:
            swing = self._seconds / _SWING_SECONDS * math.tau
            press = self._seconds / _PRESS_SECONDS % 1
            beat = Beat(math.sin(swing), math.cos(swing), press < _HELD)
            flight = max(0, (press - _HELD) / (1 - _HELD))
        draw_gesture(pen.moved(-0.45, 0), gesture, beat, width - 1)
        effect = _draw_launcher if shoots else _draw_tiles
        aim, flight = (beat.aim, 0) if gesture.moves else (0, flight)
        effect(pen.moved(0.85, 0), aim, flight)


def _room(view: LevelView, frame: Frame) -> Area:
    canvas = frame.canvas
    left, bottom, right, top = view.room or canvas.edges()
    return view.well or Area(*canvas.to_pixels((left, bottom)), *canvas.to_pixels((right, top)))


def _height(pen: Pen, text: str, width: float) -> float:
    pixels = letter_pixels(_LETTERS, pen.unit)
    words = Words(text, pixels, False, "center", round(width * pen.unit), 0, "top", 0)
    return pen.frame.ruler.measure(words).height / pen.unit


def _draw_launcher(pen: Pen, aim: float, flight: float) -> None:
    pen.image("barrel", (0, -0.28), 1.0, angle=90 - 35 * aim)
    pen.image("cradle", (0, -0.28), 0.46)
    pen.image("red", (0, -0.28 + 1.5 * min(flight, 0.5)), 0.33, alpha=min(1, 2 - 2 * flight))


def _draw_tiles(pen: Pen, aim: float, flight: float) -> None:
    for y in (-0.17, 0.17):
        for x, color, is_chosen in ((-0.17, "red", aim <= 0), (0.17, "blue", aim > 0)):
            left = 1 - flight if is_chosen else 1
            pen.image(color, (x, y), 0.33, scale=left)
            if is_chosen:
                pen.image("ring", (x, y), 0.38, theme.INK, alpha=left)
