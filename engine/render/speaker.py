"""Plays sounds, or stays silent, without a word, where there is no audio device."""

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Any

SAMPLE_RATE = 22_050
_MOST_AT_ONCE = 12


class Speaker:
    def __init__(self) -> None:
        self._playing: list[Any] = []
        self.audible = False
        with contextlib.suppress(Exception), _quiet_terminal():
            import pyglet.media

            driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
            self.audible = "silent" not in type(driver).__module__

    def play(self, samples: bytes, volume: float) -> None:
        """Play 16-bit mono samples."""
        if not self.audible:
            return
        from pyglet.media import Player
        from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

        # A device can go away in mid-game; the game should not.
        try:
            for player in [p for p in self._playing if p.source is None] or self._playing[
                :-_MOST_AT_ONCE
            ]:
                self._playing.remove(player)
                player.delete()
            player = Player()
            player.volume = volume
            player.queue(StaticMemorySource(samples, AudioFormat(1, 16, SAMPLE_RATE)))
            player.play()
            self._playing.append(player)
        except Exception:
            self.audible = False


@contextlib.contextmanager
def _quiet_terminal() -> Iterator[None]:
    """The audio libraries complain from C, past `sys.stderr`."""
    sys.stderr.flush()
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
