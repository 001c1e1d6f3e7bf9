"""What all the screens share: the director, the saves and the sound."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, Protocol

from ...engine.app.director import Director
from ...engine.app.save_file import SaveFile
from ...engine.app.screens import Screen
from ...engine.assets.sound import Sound
from ...engine.scene.links import SceneTarget
from ...engine.scene.problems import printable
from ..game import Game, Move
from ..saves.player import Records, Settings
from ..sound.effects import Sounds
from .controls import bindings_with


class HintJob(Protocol):
    """A search for a good move, running in another process."""

    @property
    def done(self) -> bool: ...
    def result(self) -> Move | None: ...
    def cancel(self) -> None: ...


class App(Director):
    """The game's director. `start_hint` is passed in because screens may not import the solver."""

    def __init__(
        self, start_hint: Callable[[Game], HintJob] | None = None, *, audible: bool = False
    ) -> None:
        super().__init__(audible=audible)
        self.start_hint = start_hint
        self.sounds = Sounds()
        self._settings = SaveFile(Settings, "hexpop", "settings", tell=self._warn)
        self.records = SaveFile(Records, "hexpop", "progress", tell=self._warn)
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **values: Any) -> None:
        def edit(settings: Settings) -> None:
            for name, value in values.items():
                setattr(settings, name, value)

        self._settings.change(edit)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.bindings, self.fullscreen = bindings_with(self.settings.keys), self.settings.fullscreen

    def _warn(self, text: str) -> None:
        self.notify(text)
        print(printable(text), file=sys.stderr)

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.settings.fullscreen)

    def load_screen(self, target: SceneTarget) -> Screen:
        from .opening import screen_for_target  # It imports this file.

        return screen_for_target(self, target)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # Squared, so that each step sounds about as big as the last.
        volume = 0 if self.settings.mute else (self.settings.volume / 10) ** 2
        if self.audible and volume:
            self.sounds.flush(lambda samples: self.play_sound(Sound(samples, volume)))
        else:
            self.sounds.flush(None)
