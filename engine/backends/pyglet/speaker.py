"""Plays sounds. With no audio device it plays nothing and prints nothing."""

import contextlib
import io
import os
import sys
import wave
from collections.abc import Iterator
from typing import Any

from ...assets.sound import MOST_AT_ONCE, SAMPLE_RATE, Sound


class Speaker:
    def __init__(self) -> None:
        self._sources: dict[bytes, Any] = {}
        self._playing: list[Any] = []
        self.audible = False
        with contextlib.suppress(Exception), _quiet_terminal():
            import pyglet.media

            driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
            self.audible = "silent" not in type(driver).__module__

    def play(self, sound: Sound) -> None:
        """Start a sound. If the device fails, `audible` becomes False and nothing is raised."""
        if not self.audible:
            return
        from pyglet.media import Player, StaticSource
        from pyglet.media.codecs.wave import WaveSource

        samples, volume = sound
        if samples not in self._sources:
            file = WaveSource("sound.wav", _as_wave(samples))  # type: ignore[no-untyped-call]
            self._sources[samples] = StaticSource(file)
        # A device can go away in mid-game, with any driver's own error; the game should go on.
        try:
            player = Player()
            player.volume = volume
            player.queue(self._sources[samples])
            player.play()
            self._playing.append(player)
            # The oldest has finished, or is drowned out.
            if len(self._playing) > MOST_AT_ONCE:
                self._playing.pop(0).delete()
        except Exception:
            self.audible = False


def _as_wave(samples: bytes) -> io.BytesIO:
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    file.seek(0)
    return file


@contextlib.contextmanager
def _quiet_terminal() -> Iterator[None]:
    """Discard what is written to file descriptor 2: the audio libraries print errors from C."""
    sys.stderr.flush()
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
