"""The page: passes input to the director, and gives its frames and its sounds to the scripts."""

import functools
import gc
from collections.abc import Callable

from ...app.director import LONGEST_FRAME, Director
from ...assets.files import DEFAULT_FONT, file_for, start_generation
from ...assets.ruler import Ruler
from ...assets.sound import Sound
from ...assets.synthesizer import SAMPLE_RATE
from ...language.system import SYSTEM
from ...language.translation import tr
from ...nodes.clock import STEP
from ...nodes.input_signals import SCROLLED, TYPED
from ...saves.storage import keep_saves_in
from .elements import ElementMirror
from .host import Host
from .slots import BrowserSlot
from .steps import StepEncoder, describe_image

_TUNE = "tune"


class GamePage:
    """A page cannot close, so `start` is called again when the game's last screen has closed."""

    describe_image = staticmethod(describe_image)

    def __init__(self, host: Host, start: Callable[[], Director]) -> None:
        self._storage, self._speaker, self._tab = host.storage, host.speaker, host.tab
        self._elements, self._history = host.elements, host.history
        self._mirror, self._depth = ElementMirror(), 0
        self._start, self._encoder = start, StepEncoder(host.fonts)
        self._sample_names: dict[bytes, str] = {}
        self._caption, self._language, self._fullscreen = "", "", False
        self._music: Sound | None = None
        self._has_drawn = False
        keep_saves_in(functools.partial(BrowserSlot, self._storage))
        SYSTEM.preferred = list(host.tab.languages)
        SYSTEM.can_draw = lambda letters: host.fonts.has_letters(
            file_for("font", DEFAULT_FONT) or "", letters
        )
        self._begin()
        if not self._storage.lasts:
            self.director.notify(tr("This browser keeps no progress, so it lasts until you leave."))
        # Keep garbage collections short: skip what start-up made.
        gc.freeze()

    def _begin(self) -> None:
        self.director = self._start()
        self.director.ruler = Ruler(self._encoder.metrics)
        self.director.download = self._tab.download
        if self._tab.touched:
            self.director.is_touched, self.director.device = True, "touch"
        self._first_title = self.director.screens[0].title
        # A page may not go to full screen before it is touched, whatever the settings say.
        self.fullscreen_is(self._fullscreen)

    def frame(self, seconds: float, width: int, height: int, density: float = 1) -> str:
        """Let time pass, and return the steps that draw the game."""
        self.director.size, self.director.density = (width, height), density
        self.director.update(min(LONGEST_FRAME, seconds))
        if self.director.top is None:
            self._begin()
            return self.frame(0, width, height, density)
        director = self.director
        if self._has_drawn:  # The first frame does not wait for music.
            self._play_sounds()
        self._has_drawn = True
        if self._caption != director.caption:
            self._caption = director.caption
            self._tab.caption(self._caption)
        if self._language != director.languages.in_use.code:
            self._language = director.languages.in_use.code
            self._tab.language(self._language.replace("_", "-"))
        if self._fullscreen != director.fullscreen:
            self._fullscreen = director.fullscreen
            self._tab.fullscreen(self._fullscreen)
        self._follow_depth()
        frame = director.draw()
        if listing := self._mirror.listing_if_changed(director, frame, seconds):
            self._elements.show(listing)
        for text in director.take_announcements():
            self._elements.announce(text)
        return self._encoder.encode(frame)

    def _follow_depth(self) -> None:
        """A scene that has taken the first one's place is a step away from it too."""
        screens = self.director.screens
        depth = len(screens) - (screens[0].title == self._first_title)
        if depth != self._depth:
            self._depth = depth
            self._history.follow(depth)

    def _play_sounds(self) -> None:
        for sound in self.director.take_sounds():
            self._speaker.play(self._name_of(sound), sound.volume)
        if (music := self.director.music()) != self._music:
            self._loop(music)

    def _loop(self, music: Sound | None) -> None:
        """A tune's samples are megabytes, so the page keeps only those that it is playing."""
        before, self._music = self._music, music
        if not (music and before and music._replace(volume=0) == before._replace(volume=0)):
            self._speaker.loop(None, 0)
            self._speaker.forget(_TUNE)
            if music and music.samples:
                self._speaker.define(_TUNE, music.samples, SAMPLE_RATE)
        if music:
            self._speaker.loop(music.path or _TUNE, music.volume)

    def _name_of(self, sound: Sound) -> str:
        if not sound.path and sound.samples not in self._sample_names:
            name = self._sample_names[sound.samples] = str(len(self._sample_names))
            self._speaker.define(name, sound.samples, SAMPLE_RATE)
        return sound.path or self._sample_names[sound.samples]

    def fullscreen_is(self, full: bool) -> None:
        """The browser has gone to full screen, has left it, or has refused."""
        self._fullscreen = full
        if self.director.fullscreen != full:
            self.director.toggle_fullscreen()

    def key_down(self, key: str, device: str, ctrl: bool, shift: bool, alt: bool) -> bool:
        """Returns whether it is a shortcut, which the browser may act on."""
        self._mirror.hurry()
        self.director.key_down(key, ctrl=ctrl, shift=shift, alt=alt, device=device)
        return self.director.is_shortcut(key, ctrl=ctrl, alt=alt)

    def key_up(self, key: str, device: str) -> None:
        self._mirror.hurry()
        self.director.key_up(key, device=device)

    def type_text(self, text: str) -> None:
        self.director.send(TYPED, text=text)

    def point(self, x: float, y: float, is_finger: bool) -> None:
        self.director.is_touched = is_finger
        self.director.point((x, y))

    def answer_input(self) -> None:
        """One tick hears a press, and the next starts the scene that it has opened."""
        for _ in range(2):
            self.director.update(STEP)

    def go_back(self) -> None:
        self._tap_key(next(iter(self.director.bindings.get("back", ())), "ESCAPE"))

    def click_element(self, key: str) -> None:
        """As a pointer would, which is the one way that every screen knows."""
        if pixel := self._mirror.reveal(self.director, key):
            self.director.point(pixel)
            self._tap_key("MOUSE_LEFT")

    def focus_element(self, key: str) -> None:
        self._mirror.focus(self.director, key)

    def change_element(self, key: str, value: str | float) -> None:
        self._mirror.change(self.director, key, value)

    def _tap_key(self, key: str) -> None:
        """No such key was touched, so the labels go on speaking of the device in use."""
        device = self.director.device
        self.key_down(key, "", False, False, False)
        self.key_up(key, "")
        self.director.device = device

    def scroll(self, notches: float) -> None:
        self.director.send(SCROLLED, amount=notches)

    def draw_afresh(self) -> None:
        """The browser has thrown its pictures away, as a phone may for a hidden tab."""
        start_generation()

    def lose_focus(self) -> None:
        self.director.lose_focus()
