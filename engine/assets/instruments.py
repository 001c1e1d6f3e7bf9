"""What a score is played on. All are quiet, so that music lies well under the effects."""

import itertools
import math
from collections.abc import Iterator
from operator import mul
from typing import NamedTuple

from .synthesizer import SAMPLE_RATE, Tone, ramp, samples_of

# A wave is repeated once it is this many samples long, which keeps it in tune to 2 cents.
_SHORTEST_WAVE = 450
_RELEASE = int(0.04 * SAMPLE_RATE)
_PIECE = 1024


class Instrument(NamedTuple):
    """`harmonics` are relative strengths. A note swells for `attack` seconds, and then fades."""

    loudness: float
    harmonics: tuple[float, ...]
    attack: float
    half_life: float

    def play(self, pitch: int, count: int) -> Iterator[bytes]:
        """A MIDI note of `count` samples, in short pieces. It begins and ends in silence."""
        wave = itertools.cycle(self._wave(440 * 2 ** ((pitch - 69) / 12)))
        attack = int(self.attack * SAMPLE_RATE)

        def gain(at: int) -> float:
            fade: float = 0.5 ** (at / SAMPLE_RATE / self.half_life)
            return self.loudness * fade * min(1, at / attack, (count - at) / _RELEASE)

        corners = sorted({attack, count - _RELEASE, count, *range(0, count, _PIECE)})
        for start, end in itertools.pairwise(corners):
            yield samples_of(map(mul, ramp(gain(start), gain(end), end - start), wave))

    def _wave(self, hertz: float) -> list[float]:
        """A whole number of cycles, between -1 and 1."""
        cycles = math.ceil(_SHORTEST_WAVE * hertz / SAMPLE_RATE)
        count = round(cycles * SAMPLE_RATE / hertz)
        wave = [0.0] * count
        for number, strength in enumerate(self.harmonics, 1):
            if strength and number * hertz < SAMPLE_RATE / 2:
                turn = math.tau * cycles * number / count
                wave = [so_far + strength * math.sin(turn * at) for at, so_far in enumerate(wave)]
        peak = max(map(abs, wave))
        return [sample / peak for sample in wave]


VOICES = {
    "bell": Instrument(0.087, (1, 0.1, 0, 0.3, 0, 0, 0.06), 0.003, 0.4),
    "flute": Instrument(0.056, (1, 0.22, 0.08), 0.035, 1.6),
    "marimba": Instrument(0.105, (1, 0, 0, 0.16), 0.003, 0.16),
    "organ": Instrument(0.067, (1, 0.55, 0.2, 0.25), 0.015, 2.5),
    "pluck": Instrument(0.104, (1, 0.5, 0.28, 0.14, 0.06), 0.004, 0.25),
    "reed": Instrument(0.059, (1, 0.06, 0.42, 0.04, 0.16), 0.02, 1),
}
# Its harmonics carry it on a phone, whose speaker has no low notes.
BASS = Instrument(0.067, (1, 0.55, 0.3, 0.12), 0.008, 0.5)
# A kick, a snare, a hi-hat and a tick. None is longer than the shortest step, 0.1 seconds.
DRUMS: dict[str, Tone] = {
    "k": (0, 0.1, 150, 50, 0.077, 0.03),
    "s": (0, 0.09, 220, 170, 0.056, 0.7),
    "h": (0, 0.035, 6000, 6000, 0.028, 0.9),
    "t": (0, 0.03, 1150, 1050, 0.042, 0.1),
}
