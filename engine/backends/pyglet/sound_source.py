"""A sound as a source for pyglet's players. A file is decoded while it plays."""

from collections.abc import Callable, Iterator

from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from ...assets.sound import Sound
from ...assets.sound_files import CHANNELS, open_sound
from ...assets.synthesizer import SAMPLE_RATE


class SoundSource(Source):
    """It loops by itself, since a player's own loop leaves a gap. Raises AssetError."""

    audio_format: AudioFormat  # type: ignore[assignment]

    def __init__(self, sound: Sound, *, loop: bool) -> None:
        self._start: Callable[[], Iterator[bytes]]
        if sound.path:
            file = open_sound(sound.path)
            self.audio_format, self._start = AudioFormat(CHANNELS, 16, file.rate), file.chunks
        else:
            self.audio_format = AudioFormat(1, 16, SAMPLE_RATE)
            self._start = lambda: iter([sound.samples])
        self._loop, self._chunks, self._ahead = loop, self._start(), bytearray()

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """A player seeks only to the start."""
        self._chunks, self._ahead = self._start(), bytearray()

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        while len(self._ahead) < num_bytes and (chunk := self._next_chunk()):
            self._ahead += chunk
        data = bytes(self._ahead[:num_bytes])
        del self._ahead[:num_bytes]
        return AudioData(data, len(data)) if data else None

    def _next_chunk(self) -> bytes:
        # This runs on pyglet's audio thread, which any error would end for all sounds.
        try:
            if not (chunk := next(self._chunks, b"")) and self._loop:
                self._chunks = self._start()
                chunk = next(self._chunks, b"")
        except Exception:
            return b""
        return chunk
