"""Feeds a stack of screens input and time, and draws it. It needs no window."""

from __future__ import annotations

import contextlib
import itertools
import sys
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ..assets import theme
from ..assets.checks import fault_of
from ..assets.files import reload_if_saved
from ..assets.ruler import ESTIMATING_RULER
from ..assets.sound import Sound
from ..characters import without_controls
from ..draw.draw_list import LAYERS_PER_SCREEN, Frame, Pen
from ..ecs.components import Point
from ..ecs.signals import Signal
from ..errors import HexpopError
from ..language.translation import tr_content
from ..nodes.input_signals import (
    DEVICE_RELEASED,
    FOCUS_LOST,
    KEY_PRESSED,
    KEY_RELEASED,
    POINTED,
    PRESSED,
    RELEASED,
    TYPED,
    Input,
)
from ..nodes.viewport import Device
from ..ui.focus import field_in_focus
from ..ui.sizes import Gauge, Lettering
from ..ui.text_editing import REPEATING_KEYS, press_key, type_text
from .input import ALT_KEYS, CTRL_KEYS, DEFAULT_BINDINGS, Bindings, actions_of, device_of
from .languages import LanguageChooser
from .mixer import Mixer
from .preferences import Preferences, PreferencesLink
from .scene_stack import SceneStack
from .screens import Screen

# After a stall the game carries on from where it was, instead of racing to catch up.
LONGEST_FRAME = 0.25
_NOTICE_SECONDS = 5.0
# A window has no screen reader to take them, so only the latest are kept.
_MOST_ANNOUNCEMENTS = 8
_ASSET_POLL_SECONDS = 0.25
_REPEAT_DELAY, _REPEAT_SECONDS = 0.4, 0.035


class SystemClipboard:
    """The text that programs share by copy and paste. Without a window, only this program does."""

    def __init__(self) -> None:
        self._text = ""

    def read(self) -> str:
        return self._text

    def write(self, text: str) -> None:
        self._text = text


class Director(SceneStack):
    """All that a back end talks to: it sends input, and calls `update` and `draw`.

    It plays `take_sounds` and `music`, and clears `audible` if there is no audio device. It opens
    the device for the first sound, or soon after the start if the director `expects_sound`.
    """

    expects_sound = False
    # Whether files may be dropped on the window. They go to `drop_files`.
    takes_files = False
    # Whether closing the last screen ends the program. A web page starts again.
    can_close = True
    # Set where files do not last, as in a web page. It hands a file's name and text to the user.
    download: Callable[[str, str], None] | None = None
    # For the window: the end of its caption, and the name or the file of its icon.
    game_name = "hexpop"
    icon: str | None = None

    def __init__(self, bindings: Bindings = DEFAULT_BINDINGS, *, audible: bool = False) -> None:
        super().__init__()
        self.audible = audible
        self.size = (1024, 768)
        # A window sets this while it draws its first frame.
        self.is_starting = False
        # How many of the frame's pixels make one of a web page's.
        self.density = 1.0
        # The one that the player last pressed. A back end says whether its pointer is a finger.
        self.device: Device = "mouse"
        self.is_touched = False
        self.clipboard, self.ruler = SystemClipboard(), ESTIMATING_RULER
        # A key that is held in a field, and the seconds until it acts again.
        self._repeating: tuple[Signal, float] | None = None
        # The actions of each key that is down, by the key and its device.
        self._held: dict[tuple[str, str], list[str]] = {}
        self._notices: list[tuple[str, float]] = []
        self._announcements: deque[str] = deque(maxlen=_MOST_ANNOUNCEMENTS)
        self.mixer, self.languages = Mixer(), LanguageChooser(self.notify)
        self.use_preferences(Preferences({}, bindings))
        self._since_asset_poll = 0.0
        reload_if_saved()
        self._after_update: list[Callable[[], None]] = []

    @property
    def caption(self) -> str:
        """For the window or the tab: the highest screen's title, and the game's name."""
        title = next((screen.title for screen in reversed(self.screens) if screen.title), "")
        title, name = tr_content(title), tr_content(self.game_name)
        return without_controls(name if title in ("", name) else f"{title} - {name}")

    @property
    def is_tall(self) -> bool:
        return self.size[1] > self.size[0]

    def push(self, screen: Screen) -> None:
        super().push(screen)
        self._follow_worlds()

    def after_update(self, change: Callable[[], None]) -> None:
        """Call `change` once every screen has updated, so that a screen can replace itself."""
        self._after_update.append(change)

    def use_preferences(self, preferences: Preferences) -> None:
        """Take the keys, the volumes and the window from these, now and at each change."""
        self.preferences, preferences.on_change = preferences, self._apply_preferences
        self._apply_preferences()

    def _apply_preferences(self) -> None:
        values = self.preferences.values
        self.bindings, self.fullscreen = self.preferences.bindings, values.fullscreen
        self.mixer.sound_volume = values.gain(values.volume)
        self.mixer.music_volume = values.gain(values.music_volume)
        self.follow_language()

    def follow_language(self) -> None:
        """Use the one that the settings and the system ask for, of those on offer."""
        if self.languages.choose(self.preferences.values.language):
            for screen in list(self.screens):
                screen.language_changed()

    def toggle_fullscreen(self) -> None:
        self.preferences.change(fullscreen=not self.preferences.get("fullscreen"))

    @property
    def notices(self) -> list[str]:
        return [text for text, _ in self._notices]

    def notify(self, text: str) -> None:
        """Show a message for a few seconds, over any screen, and announce it."""
        if text not in self.notices:
            self.announce(text)
        self._notices = [*(n for n in self._notices[-2:] if n[0] != text), (text, _NOTICE_SECONDS)]

    def announce(self, text: str) -> None:
        """Give words to a screen reader, for what is otherwise only seen."""
        self._announcements.append(text)

    def take_announcements(self) -> list[str]:
        """Return the words to say on this frame. Each is returned once."""
        taken = list(self._announcements)
        self._announcements.clear()
        return taken

    # Sound and files

    def take_sounds(self) -> list[Sound]:
        """Return the sounds to start on this frame. Each is returned once."""
        if not self.audible:
            self.mixer.drop_sounds()
        return self.mixer.take_sounds()

    def music(self) -> Sound | None:
        """Return what is to loop now: the music of the highest screen that has any."""
        self._follow_worlds()
        with self._showing_errors():
            return self.mixer.music() if self.audible else None
        return None

    def _follow_worlds(self) -> None:
        worlds = (screen.audio_world for screen in self.screens)
        self.mixer.follow([world for world in worlds if world is not None])
        if self.top is None or (world := self.top.scene_world) is None:
            return
        if world.runs_users_code:
            world.resource(Input).actions = tuple(self.bindings)
        if (link := world.find(world.root, PreferencesLink)) and link.preferences is None:
            link.preferences, link.languages = self.preferences, self.languages
            self.top.is_menu = True
            with self._showing_errors():
                world.tick(0)  # So that its first frame shows them.

    def _reload_assets(self, seconds: float) -> None:
        self._since_asset_poll += seconds
        # Nobody edits a web page's files, and looking is slow.
        if self._since_asset_poll >= _ASSET_POLL_SECONDS and sys.platform != "emscripten":
            self._since_asset_poll = 0.0
            if saved := reload_if_saved():
                self.follow_language()
            for path in saved:
                if fault := fault_of(path):
                    self.notify(f"Cannot use {Path(path).name}: {fault}")

    # Input

    def send(self, name: str, **data: Any) -> bool:
        """Give an input signal to the top screen. Returns True if the screen consumed it."""
        if name == PRESSED and data["action"] == "fullscreen":
            self.toggle_fullscreen()
        signal = Signal(name, data=data)
        with self._showing_errors():
            return self._type(signal) or (self.top is not None and self.top.handle(signal))
        return True

    def _type(self, signal: Signal, repeats_in: float = _REPEAT_DELAY) -> bool:
        """Give a key or a text to the field that has the focus. Returns whether it took it."""
        world = self.top.interface if self.top and signal.name in (TYPED, KEY_PRESSED) else None
        if world is None or (field := field_in_focus(world)) is None:
            return False
        if signal.name == TYPED:
            type_text(field, signal["text"])
            return True
        # Windows gives AltGr as Ctrl and Alt, and with it A types a letter.
        key, ctrl, shift = signal["key"], signal["ctrl"] and not signal["alt"], signal["shift"]
        self._repeating = (signal, repeats_in) if key in REPEATING_KEYS else None
        return press_key(field, key, self.clipboard, ctrl=ctrl, shift=shift)

    def _repeat_key(self, seconds: float) -> None:
        if self._repeating:
            (signal, wait), self._repeating = self._repeating, None
            if (signal["key"], signal["device"]) not in self._held:
                return
            self._repeating = signal, wait - seconds
            if wait <= seconds:
                self._type(signal, _REPEAT_SECONDS)

    @contextlib.contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """Show a HexpopError as a notice. One that is raised on every frame stays in view."""
        try:
            yield
        except HexpopError as error:
            self.notify(str(error))

    def key_down(
        self,
        key: str,
        *,
        ctrl: bool = False,
        shift: bool = False,
        alt: bool = False,
        device: str = "",
    ) -> None:
        """Press a key, and its actions unless the screen consumes it or it is a shortcut."""
        screen, device = self.top, device or device_of(key)
        self._held.setdefault((key, device), [])
        pointer: Device = "touch" if self.is_touched else "mouse"
        self.device = (
            pointer if device == "mouse" else "keyboard" if device == "keyboard" else "pad"
        )
        consumed = self.send(KEY_PRESSED, key=key, device=device, ctrl=ctrl, shift=shift, alt=alt)
        if consumed or self.is_shortcut(key, ctrl=ctrl, alt=alt):
            return
        self._held[key, device] = self.actions_of(key)
        for action in self._held[key, device]:
            # A key with two meanings must not act again on the screen that the first one opened.
            if self.top is screen:
                self.send(PRESSED, action=action, device=device)

    def actions_of(self, key: str) -> list[str]:
        """In a menu, none of its default keys is lost, or has a meaning that the player gave it."""
        actions = actions_of(self.bindings, key)
        if not (self.top and self.top.is_menu and (usual := actions_of(DEFAULT_BINDINGS, key))):
            return actions
        given = actions_of(self.preferences.defaults, key)
        return usual + [a for a in actions if a in given and a not in DEFAULT_BINDINGS]

    def is_shortcut(self, key: str, *, ctrl: bool, alt: bool) -> bool:
        """Whether Ctrl, Cmd or Alt gives this press another meaning than the key's own.

        One that is bound to an action is a key like any other, so a player can crouch and walk.
        """
        if key in CTRL_KEYS + ALT_KEYS:
            return False
        bound = {held for held, _ in self._held if actions_of(self.bindings, held)}
        return (ctrl and bound.isdisjoint(CTRL_KEYS)) or (alt and bound.isdisjoint(ALT_KEYS))

    def key_up(self, key: str, *, device: str = "") -> None:
        """Release a key, and each of its actions that no other held key is bound to.

        Covered screens are told too: otherwise a key let go during a pause would stay down.
        """
        device = device or device_of(key)
        signals = [Signal(KEY_RELEASED, data={"key": key, "device": device})]
        for action in self._held.pop((key, device), ()):
            holding = {on for (_, on), actions in self._held.items() if action in actions}
            names = [DEVICE_RELEASED] * (device not in holding) + [RELEASED] * (not holding)
            signals += (Signal(name, data={"action": action, "device": device}) for name in names)
        for screen in list(self.screens):
            for signal in signals:
                if screen in self.screens:
                    screen.handle(signal)

    def point(self, pixel: Point) -> None:
        self.send(POINTED, pixel=pixel, screen=Frame(*self.size).canvas.from_pixels(pixel))

    def drop_files(self, paths: list[Path]) -> None:
        """Called with the files that were dropped on the window, if it `takes_files`."""

    def lose_focus(self) -> None:
        # First, so that a screen does not take the releases for the player's own.
        self.send(FOCUS_LOST)
        for key, device in list(self._held):
            self.key_up(key, device=device)

    # Frames

    def update(self, seconds: float) -> None:
        self._notices = [(text, left - seconds) for text, left in self._notices if left > seconds]
        self._reload_assets(seconds)
        self.mixer.update(seconds)
        self._repeat_key(seconds)
        self._follow_worlds()
        for screen in list(self.screens):
            if screen in self.screens:
                with self._showing_errors():
                    screen.update(seconds)
        self._change_scenes()
        while self._after_update:
            with self._showing_errors():
                self._after_update.pop(0)()

    def _change_scenes(self) -> None:
        for screen in self.screens[::-1]:
            if screen in self.screens:
                with self._showing_errors():
                    self.follow_requests(screen)

    def draw(self) -> Frame:
        """Return the draw list of the visible screens, with the notices over them."""
        self.draw_on(frame := self.blank_frame())
        return frame

    def blank_frame(self) -> Frame:
        """An empty frame for the window, whose canvas is the top screen's."""
        frame = Frame(*self.size, ruler=self.ruler, density=self.density, device=self.device)
        frame.portrait = self.is_tall and self.top is not None and self.top.has_portrait
        frame.is_first = self.is_starting
        frame.reduced_motion = self.preferences.values.reduced_motion
        return frame

    def draw_on(self, frame: Frame) -> None:
        first = max((i for i, screen in enumerate(self.screens) if screen.opaque), default=0)
        shown = self.screens[first:]
        for screen, over in itertools.zip_longest(shown, shown[1:]):
            # A dialog gives way to the one that it has opened, which would show it in pieces.
            if over and over.is_menu and screen.is_menu and not screen.opaque:
                continue
            frame.portrait = frame.height > frame.width and screen.has_portrait
            screen.lay_out(frame)
            screen.draw(frame)
            frame.first_layer += LAYERS_PER_SCREEN
        if self._notices:
            self._draw_notices(frame.interface)

    def _draw_notices(self, pen: Pen) -> None:
        _, _, right, top = pen.edges()
        # Narrow, to stay between the panels on each side of a board.
        gauge, room = Gauge(self.ruler, pen.unit), min(7.2, 2 * right - 0.8)
        for text, left in self._notices:
            words, alpha = Lettering(text, 0.28, lines=9), min(1, left * 3)
            width, height = gauge.width(words, room) + 0.5, gauge.height(words, room) + 0.4
            at, top = (0, top - 0.15 - height / 2), top - 0.15 - height
            pen.panel(at, width, height, theme.RAISED, alpha=alpha)
            pen.text(text, at, words.size, width=room, lines=words.lines, alpha=alpha)
