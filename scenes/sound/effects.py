"""Every sound, made from sine waves and noise, and the signals that set them off."""

import functools
import math
from array import array
from collections.abc import Callable

from ...engine.assets.sound import SAMPLE_RATE
from ...engine.signals import Signal
from ...engine.world import World
from ...systems.deal import scramble

# (starts at, lasts, from hertz, to hertz, loudness, share of noise)
Note = tuple[float, float, float, float, float, float]

_PENTATONIC = (0, 2, 4, 7, 9)
_HIGHEST_POP = 13


def _tune(*hertz: float, step: float) -> tuple[Note, ...]:
    return tuple((i * step, 2.4 * step, pitch, pitch, 0.35, 0) for i, pitch in enumerate(hertz))


_NOTES: dict[str, tuple[Note, ...]] = {
    "fired": ((0, 0.11, 240, 620, 0.4, 0.15),),
    "bounced": ((0, 0.05, 720, 560, 0.35, 0),),
    "landed": ((0, 0.07, 210, 130, 0.55, 0.08),),
    "swapped": _tune(440, 587, step=0.035),
    "dropped": ((0, 0.32, 700, 160, 0.35, 0),),
    "thawed": _tune(1760, 2349, step=0.03),
    "ceiling_dropped": ((0, 0.3, 95, 50, 0.8, 0.3),),
    "row_added": ((0, 0.22, 130, 80, 0.7, 0.2),),
    "clicked": ((0, 0.05, 660, 880, 0.3, 0),),
    "won": _tune(523, 659, 784, 1047, step=0.1),
    "lost": _tune(392, 330, 262, 196, step=0.14),
}


def pop_pitch(number: int) -> float:
    """The pitch in hertz of a chain's `number`th pop. The pops climb a pentatonic scale."""
    octave, degree = divmod(min(number, _HIGHEST_POP) - 1, len(_PENTATONIC))
    return float(392 * 2 ** (octave + _PENTATONIC[degree] / 12))


def notes_for(signal: Signal) -> tuple[Note, ...]:
    if signal.name == "popped":
        pitch = pop_pitch(signal["number"])
        return ((0, 0.09, pitch * 0.8, pitch * 1.15, 0.45, 0.04),)
    return _NOTES.get(signal.name, ())


@functools.cache
def synthesize(notes: tuple[Note, ...]) -> bytes:
    """Mix notes into 16-bit mono samples."""
    wave = [0.0] * int(SAMPLE_RATE * max(start + length for start, length, *_ in notes) + 1)
    for start, length, first, last, loudness, noise in notes:
        count, offset, phase = int(length * SAMPLE_RATE), int(start * SAMPLE_RATE), 0.0
        for index in range(count):
            age = index / count
            phase += math.tau * (first + (last - first) * age) / SAMPLE_RATE
            hiss = noise and noise * (scramble(index >> 2) % 200 / 100 - 1)
            # A few samples of fade-in, or every note would begin with a click.
            envelope = loudness * min(1, index / 60) * (1 - age) ** 2
            wave[offset + index] += envelope * (math.sin(phase) * (1 - noise) + hiss)
    return array("h", (int(32767 * max(-1, min(1, sample))) for sample in wave)).tobytes()


class Sounds:
    """Collects a frame's sounds, so that a hundred drops at once are heard as one."""

    def __init__(self) -> None:
        self._due: dict[str, tuple[Note, ...]] = {}

    def listen_to(self, world: World) -> None:
        world.signals.watch(self._hear)

    def _hear(self, signal: Signal) -> None:
        if notes := notes_for(signal):
            self._due[signal.name] = notes

    def flush(self, play: Callable[[bytes], None] | None) -> None:
        """Pass each collected sound's samples to `play`, or discard them if it is None."""
        due, self._due = self._due, {}
        if play is not None:
            for notes in due.values():
                play(synthesize(notes))
