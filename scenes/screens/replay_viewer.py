"""The base of the screens that show a replay, which can be paused, stepped and scrubbed."""

from abc import ABC, abstractmethod
from functools import partial

from ...engine.app.screens import Screen
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.language.translation import mark, tr
from ...engine.nodes.input_signals import KEY_PRESSED, PRESSED, RELEASED, SCROLLED
from ...engine.ui.controls import Slider
from ..session.commands import Handlers
from ..session.menu_screen import load_menu
from ..session.overlay import Overlay
from ..session.session import Session

_SPEEDS = (0.5, 1, 2, 4, 8)
# A step that is held repeats, which is how keys and a controller scrub.
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.06
_STEPS = {"left": -1, "right": 1}
_ENDS = {"HOME": 0, "PAD_LEFTSHOULDER": 0, "END": 1, "PAD_RIGHTSHOULDER": 1}
_HELP = {
    "mouse": mark("Click  pause\nWheel  step\nDrag  scrub"),
    "touch": mark("Tap  pause\nDrag  scrub"),
    "keyboard": mark("Space  pause\n← →  step\n↑ ↓  speed\nHome, End  jump"),
    "pad": mark("A  pause\n← →  step\n↑ ↓  speed\nLB, RB  jump"),
}


class ReplayViewer(Screen, ABC):
    """Shows `total` moves, under a `scene` that holds `screen-replay-controls`."""

    def __init__(self, app: Session, scene: str, total: int) -> None:
        self.app, self._total = app, total
        self._speed, self.paused = _SPEEDS.index(1), False
        self.wanted: int | None = None
        self._held, self._held_for, self._wheel, self._on_timeline = 0, 0.0, 0.0, 0
        commands: Handlers = {
            "toggle": self._toggle,
            "step_back": partial(self._step, -1),
            "step_on": partial(self._step, 1),
            "slower": partial(self._change_speed, -1),
            "faster": partial(self._change_speed, 1),
            "back": app.pop,
        }
        self.overlay = Overlay(load_menu(app, scene, commands=commands))

    @property
    @abstractmethod
    def played(self) -> int:
        """How many moves are over."""

    @property
    @abstractmethod
    def is_midway(self) -> bool:
        """Whether a move is playing out."""

    @abstractmethod
    def seek(self, count: int) -> int:
        """Go to where so many moves are over, or part of the way. Returns how many are."""

    @abstractmethod
    def advance(self, seconds: float) -> None: ...

    @property
    def position(self) -> int:
        """How many moves are over, or will be once a jump is done."""
        return self.played if self.wanted is None else self.wanted

    @property
    def interface(self) -> World:
        return self.overlay.world

    @property
    def has_portrait(self) -> bool:
        return True

    def _jump(self, count: int) -> None:
        self.wanted, self.paused = max(0, min(self._total, count)), True

    def _step(self, way: int) -> None:
        """Back from the middle of a move is to its start."""
        midway = self.wanted is None and self.is_midway
        self._jump(self.position + (0 if midway and way < 0 else way))

    def _restart(self) -> None:
        self.wanted, self.paused = 0, False

    def _toggle(self) -> None:
        if self.position == self._total:
            self._restart()
        else:
            self.paused = not self.paused

    def _change_speed(self, way: int) -> None:
        self._speed = max(0, min(len(_SPEEDS) - 1, self._speed + way))

    def handle(self, signal: Signal) -> bool:
        if signal.name == SCROLLED:
            # A trackpad sends fractions of a notch.
            self._wheel += signal["amount"]
            if notches := int(round(self._wheel, 6)):
                self._wheel -= notches
                self._jump(self.position - notches)
        elif signal.name == KEY_PRESSED and signal["key"] in _ENDS:
            self._jump(_ENDS[signal["key"]] * self._total)
            return True
        elif signal.name == RELEASED and _STEPS.get(signal["action"]) == self._held:
            self._held = 0
        self.overlay.handle(signal)
        if signal.name == PRESSED:
            self._act(signal["action"])
        return False

    def _act(self, action: str) -> None:
        pointed = self.app.pointed
        if action in _STEPS:
            self._held, self._held_for = _STEPS[action], 0.0
            self._step(self._held)
        elif action in ("up", "down"):
            self._change_speed(1 if action == "up" else -1)
        elif action in ("accept", "pause") or (
            action == "click" and not (pointed and self.overlay.covers(pointed["pixel"]))
        ):
            self._toggle()
        elif action == "restart":
            self._restart()
        elif action == "back":
            self.app.pop()

    def update(self, seconds: float) -> None:
        self._held_for += seconds
        if self._held and self._held_for >= _REPEAT_AFTER:
            self._held_for = _REPEAT_AFTER - _REPEAT_EVERY
            self._step(self._held * max(1, self._total // 100))
        for _, slider in self.interface.query(Slider):
            if slider.value != self._on_timeline:
                self._jump(round(slider.value))
        if self.wanted is not None:
            self.wanted = None if self.seek(self.wanted) == self.wanted else self.wanted
        elif not self.paused and self.app.top is self:
            self.advance(seconds * _SPEEDS[self._speed])
        self._on_timeline = self.position
        for _, slider in self.interface.query(Slider):
            slider.max, slider.value = max(1, self._total), self._on_timeline
        self.overlay.update(seconds)

    def show_progress(self, outcome: str, *, shoots: bool = True) -> None:
        """`outcome` is "" until all has played out."""
        ended = self.position == self._total
        counter = mark("Shot {number} of {total}") if shoots else mark("Move {number} of {total}")
        self.overlay.set_values(
            counter=tr(counter, number=self.position, total=self._total),
            state=outcome or tr("Speed ×{speed}", speed=_SPEEDS[self._speed]),
            toggle=tr("Again") if ended else tr("Resume") if self.paused else tr("Pause"),
            ended=ended,
            help=tr(_HELP[self.app.device]),
        )

    def close(self) -> None:
        self.overlay.close()
