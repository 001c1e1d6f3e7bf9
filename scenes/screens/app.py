"""What all the screens share: the director, the saves and the sound."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, Protocol

from ...engine.app.director import Director
from ...engine.backends.pyglet.speaker import Speaker
from ...engine.nodes.input_signals import PRESSED
from ...engine.scene.problems import printable
from ..game import Game, Move
from ..saves.player import Records, Settings, Store, data_folder
from ..sound.effects import Sounds
from .controls import bindings_with

# Opening the audio device waits until the first frames are up.
_SPEAKER_DELAY = 0.3


class HintJob(Protocol):
    """A search for a good move, running in another process."""

    @property
    def done(self) -> bool: ...
    def result(self) -> Move | None: ...
    def cancel(self) -> None: ...


class App(Director):
    """`start_hint` is handed in, since the solver stands above the screens."""

    def __init__(
        self, start_hint: Callable[[Game], HintJob] | None = None, *, audible: bool = False
    ) -> None:
        super().__init__()
        self.start_hint = start_hint
        self.sounds = Sounds()
        self._speaker: Speaker | None = None
        self._speaker_due = _SPEAKER_DELAY if audible else float("inf")
        self._settings = Store(data_folder() / "settings.json", Settings, self._warn)
        self.records = Store(data_folder() / "progress.json", Records, self._warn)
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

    def send(self, name: str, **data: Any) -> bool:
        if name == PRESSED and data["action"] == "fullscreen":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        return super().send(name, **data)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._speaker_due -= seconds
        if self._speaker is None and self._speaker_due < 0:
            self._speaker = Speaker()
        speaker, volume = self._speaker, self.settings.volume / 10 * (not self.settings.mute)
        if speaker and speaker.audible and volume:
            # Squared, so that each step sounds about as big as the last.
            self.sounds.flush(lambda samples: speaker.play(samples, volume**2))
        else:
            self.sounds.flush(None)
