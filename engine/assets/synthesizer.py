"""The built-in sounds, made from sine waves and noise, as 16-bit mono samples.

Samples are worked on by `map` and `itertools`: a loop in Python would hold up a frame.
"""

import functools
import math
import random
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, count, islice, repeat
from operator import add, mul

SAMPLE_RATE = 22_050

# (starts at, lasts, from hertz, to hertz, loudness, share of noise)
Tone = tuple[float, float, float, float, float, float]


def _run(*hertz: float, step: float, loudness: float = 0.35) -> tuple[Tone, ...]:
    return tuple((i * step, 2.4 * step, pitch, pitch, loudness, 0) for i, pitch in enumerate(hertz))


SOUNDS: dict[str, tuple[Tone, ...]] = {
    "blast": ((0, 0.4, 120, 35, 0.55, 0.55),),
    "bounce": ((0, 0.05, 720, 560, 0.35, 0),),
    "burst": ((0, 0.16, 880, 240, 0.4, 0.4),),
    "click": ((0, 0.05, 660, 880, 0.36, 0),),
    "drop": ((0, 0.32, 700, 160, 0.35, 0),),
    "fire": ((0, 0.11, 240, 620, 0.4, 0.15),),
    "land": ((0, 0.07, 210, 130, 0.55, 0.08),),
    "lose": _run(392, 330, 262, 196, step=0.14),
    "plop": ((0, 0.06, 420, 180, 0.35, 0), (0.06, 0.1, 180, 330, 0.3, 0)),
    "pop": ((0, 0.09, 314, 451, 0.45, 0.04),),
    "rumble": ((0, 0.3, 95, 50, 0.8, 0.3),),
    "shimmer": ((0, 0.22, 784, 1047, 0.16, 0), (0, 0.22, 796, 1062, 0.16, 0)),
    "sparkle": _run(1319, 1568, 2093, 2637, 3136, step=0.04, loudness=0.32),
    "swap": _run(440, 587, step=0.035),
    "thaw": ((0, 0.025, 3000, 2000, 0.2, 0.85), *_run(1760, 2349, step=0.03)),
    "thud": ((0, 0.22, 130, 80, 0.7, 0.2),),
    "warp": ((0, 0.1, 1200, 200, 0.3, 0), (0.07, 0.18, 250, 1900, 0.3, 0)),
    "whirl": tuple((i * 0.05, 0.045, 330 + 50 * i, 480 + 50 * i, 0.55, 0.25) for i in range(5)),
    "win": _run(523, 659, 784, 1047, step=0.1),
}


@functools.cache
def named_samples(name: str, pitch: float = 1) -> bytes:
    """A built-in sound, with each frequency `pitch` times as high."""
    return mixed([tone_samples(tone, pitch) for tone in SOUNDS[name]])


def tone_samples(tone: Tone, pitch: float = 1) -> bytes:
    """One tone, after the silence that comes before it."""
    start, seconds, first, last, loudness, noise = tone
    length, turn = int(seconds * SAMPLE_RATE), math.tau * pitch / SAMPLE_RATE
    wave: Iterator[float] = map(math.sin, accumulate(ramp(first * turn, last * turn, length)))
    if noise:
        dice, scale = random.Random(0), noise / (1 - noise) / 128
        hiss = [scale * value for value in array("b", dice.randbytes(length // 4 + 1))]
        wave = map(add, wave, chain.from_iterable(zip(hiss, hiss, hiss, hiss, strict=True)))
    fade = map(mul, ramp(loudness * (1 - noise), 0, length), ramp(1, 0, length))
    # A few samples of fade-in, or every tone would begin with a click.
    envelope = map(mul, fade, chain(ramp(0, 1, 60), repeat(1)))
    return bytes(2 * int(start * SAMPLE_RATE)) + samples_of(map(mul, envelope, wave))


def ramp(first: float, last: float, length: int) -> Iterator[float]:
    """A straight line, which stops one step short of `last`."""
    return islice(count(first, (last - first) / length), length)


def samples_of(wave: Iterable[float]) -> bytes:
    """From numbers between -1 and 1."""
    return array("h", map(math.trunc, map(mul, wave, repeat(32767.0)))).tobytes()


def mixed(tracks: Sequence[bytes]) -> bytes:
    """The sum of tracks that are too quiet to overflow together.

    Each is added as one long integer, which is far quicker than sample by sample. What a sample
    carries into the next is an error of 1 in 32768 for each track.
    """
    size = max(map(len, tracks))
    total = sum(int.from_bytes(track, "little") for track in tracks)
    return total.to_bytes(size + 1, "little")[:size]
