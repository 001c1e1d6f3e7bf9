"""What all the screens share: the director, the saves and the sound."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, Protocol

from ...engine.app.director import Director
from ...engine.app.save_file import SaveFile
from ...engine.app.screens import Screen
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

    expects_sound = True

    def __init__(
        self, start_hint: Callable[[Game], HintJob] | None = None, *, audible: bool = False
    ) -> None:
        super().__init__(audible=audible)
        self.start_hint = start_hint
        self._settings = SaveFile(Settings, "hexpop", "settings", tell=self._warn)
        self.records = SaveFile(Records, "hexpop", "progress", tell=self._warn)
        self.sounds = Sounds(self.mixer)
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
        muted = self.settings.mute
        self.mixer.sound_volume = 0 if muted else _gain(self.settings.volume)
        self.mixer.music_volume = 0 if muted else _gain(self.settings.music_volume)

    def _warn(self, text: str) -> None:
        self.notify(text)
        print(printable(text), file=sys.stderr)

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.settings.fullscreen)

    def load_screen(self, target: SceneTarget) -> Screen:
        from .opening import screen_for_target  # It imports this file.

        return screen_for_target(self, target)


def _gain(step: int) -> float:
    """Squared, so that each step of a volume sounds about as big as the last."""
    return (step / 10) ** 2
