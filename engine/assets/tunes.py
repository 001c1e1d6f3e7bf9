"""Turns a score into samples, a little on each frame, since a web page has no threads."""

import functools
import time
from collections.abc import Generator, Iterator

from .files import AssetError, Version, version, warn_unusable
from .instruments import BASS, DRUMS, VOICES
from .score import Score, ScoreNote, open_score
from .synthesizer import SAMPLE_RATE, mixed, tone_samples

_SECONDS_A_FRAME = 0.002
_BYTES_MIXED_AT_ONCE = 32_768
# Enough for the music and all the sounds that may wait beside it, or none would ever finish.
_MOST_KEPT = 17

# Work that pauses after each short step, and returns samples.
_Work = Generator[None, None, bytes]


class Tune:
    def __init__(self, path: str) -> None:
        self._samples = b""
        self._steps = self._make(path)

    def advance(self) -> bytes | None:
        """Work for a small part of a frame. Returns the samples, once they are all made."""
        until = time.perf_counter() + _SECONDS_A_FRAME
        for _ in self._steps:
            if time.perf_counter() > until:
                return None
        return self._samples

    def _make(self, path: str) -> Iterator[None]:
        try:
            score = open_score(path)
        except AssetError as error:
            warn_unusable("sound", path, error)
        else:
            yield
            self._samples = yield from _Performance(score).play()


def tune_at(path: str) -> Tune:
    """The same tune until its file is saved. One with a fault has no samples."""
    return _tune_at(path, version(path))


@functools.lru_cache(maxsize=_MOST_KEPT)
def _tune_at(path: str, _: Version) -> Tune:
    return Tune(path)


class _Performance:
    """A part plays one note at a time, so its samples are just those of its notes in a row."""

    def __init__(self, score: Score) -> None:
        self._score = score
        self._step = round(SAMPLE_RATE * 30 / score.tempo)
        self._played: dict[tuple[str, int | str | None, int], bytes] = {}

    def play(self) -> _Work:
        sections: dict[str, list[bytes]] = {}
        for name, parts in self._score.sections.items():
            tracks, sections[name] = [], []
            for part, notes in parts.items():
                tracks.append((yield from self._track(part, notes)))
            for at in range(0, len(tracks[0]), _BYTES_MIXED_AT_ONCE):
                sections[name].append(mixed([t[at : at + _BYTES_MIXED_AT_ONCE] for t in tracks]))
                yield
        return b"".join(piece for name in self._score.form for piece in sections[name])

    def _track(self, part: str, notes: list[ScoreNote]) -> _Work:
        track, step, total = [], 0, sum(note.steps for note in notes)
        for pitch, steps in notes:
            count = self._start_of(step + steps, total) - self._start_of(step, total)
            if (part, pitch, count) not in self._played:
                self._played[part, pitch, count] = yield from self._note(part, pitch, count)
            track.append(self._played[part, pitch, count])
            step += steps
        return b"".join(track)

    def _start_of(self, step: int, total: int) -> int:
        """In samples. With swing, every second step is late, but the section's end is not."""
        is_late = step % 2 and step < total
        return step * self._step + (self._step * self._score.swing // 100 if is_late else 0)

    def _note(self, part: str, pitch: int | str | None, count: int) -> _Work:
        pieces = [tone_samples(DRUMS[pitch])] if isinstance(pitch, str) else []
        if isinstance(pitch, int):
            for piece in (BASS if part == "bass" else VOICES[self._score.voice]).play(pitch, count):
                pieces.append(piece)
                yield
        yield
        return b"".join(pieces).ljust(2 * count, b"\0")
