"""The built-in sounds, made from sine waves and noise."""

import functools
import math
import random
from array import array

SAMPLE_RATE = 22_050

# (starts at, lasts, from hertz, to hertz, loudness, share of noise)
Note = tuple[float, float, float, float, float, float]


def _tune(*hertz: float, step: float) -> tuple[Note, ...]:
    return tuple((i * step, 2.4 * step, pitch, pitch, 0.35, 0) for i, pitch in enumerate(hertz))


SOUNDS: dict[str, tuple[Note, ...]] = {
    "bounce": ((0, 0.05, 720, 560, 0.35, 0),),
    "click": ((0, 0.05, 660, 880, 0.3, 0),),
    "drop": ((0, 0.32, 700, 160, 0.35, 0),),
    "fire": ((0, 0.11, 240, 620, 0.4, 0.15),),
    "land": ((0, 0.07, 210, 130, 0.55, 0.08),),
    "lose": _tune(392, 330, 262, 196, step=0.14),
    "pop": ((0, 0.09, 314, 451, 0.45, 0.04),),
    "rumble": ((0, 0.3, 95, 50, 0.8, 0.3),),
    "swap": _tune(440, 587, step=0.035),
    "thaw": _tune(1760, 2349, step=0.03),
    "thud": ((0, 0.22, 130, 80, 0.7, 0.2),),
    "win": _tune(523, 659, 784, 1047, step=0.1),
}


@functools.cache
def named_samples(name: str, pitch: float = 1) -> bytes:
    """A built-in sound as 16-bit mono samples, with each frequency `pitch` times as high."""
    notes, dice = SOUNDS[name], random.Random(0)
    wave = [0.0] * int(SAMPLE_RATE * max(start + length for start, length, *_ in notes) + 1)
    for start, length, first, last, loudness, noise in notes:
        count, offset, phase, hiss = int(length * SAMPLE_RATE), int(start * SAMPLE_RATE), 0.0, 0.0
        for index in range(count):
            age = index / count
            phase += math.tau * pitch * (first + (last - first) * age) / SAMPLE_RATE
            if noise and index % 4 == 0:
                hiss = noise * dice.uniform(-1, 1)
            # A few samples of fade-in, or every note would begin with a click.
            envelope = loudness * min(1, index / 60) * (1 - age) ** 2
            wave[offset + index] += envelope * (math.sin(phase) * (1 - noise) + hiss)
    return array("h", (int(32767 * max(-1, min(1, sample))) for sample in wave)).tobytes()
