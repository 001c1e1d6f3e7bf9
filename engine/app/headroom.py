"""Turns a sound down if it would clip together with those that are still playing."""

import functools
from array import array

from ..assets.sound import Sound
from ..assets.synthesizer import SAMPLE_RATE

# Of full scale. The rest is for a score's music.
ROOM = 0.75
# No sound takes all the room that is left, so the next is still heard.
_SHARE = 0.7
_BLOCK = SAMPLE_RATE // 60
# Only a score is longer, and it is quiet.
_BYTES_MEASURED = 2 * SAMPLE_RATE


class Headroom:
    """It knows only synthesised sounds. A file is decoded by the back end, and plays as it is."""

    def __init__(self) -> None:
        # The most that the playing sounds add up to, in each block of samples from now on.
        self._taken: list[float] = []
        self._blocks_passed = 0.0

    def update(self, seconds: float) -> None:
        whole, self._blocks_passed = divmod(self._blocks_passed + seconds * SAMPLE_RATE / _BLOCK, 1)
        del self._taken[: int(whole)]

    def fit(self, sound: Sound) -> Sound:
        """The sound, at a volume that fits. It counts as playing from now on."""
        peaks, taken = _peaks(sound.samples[:_BYTES_MEASURED]), self._taken
        taken += [0.0] * (len(peaks) - len(taken))
        limits = (_SHARE * (ROOM - taken[at]) / peak for at, peak in enumerate(peaks) if peak)
        volume = min([sound.volume, *limits])
        for at, peak in enumerate(peaks):
            taken[at] += volume * peak
        return sound._replace(volume=volume)


@functools.lru_cache(maxsize=64)
def _peaks(samples: bytes) -> list[float]:
    """Each covers two blocks, since a sound may start anywhere within one."""
    wave = array("h", samples)
    blocks = (wave[at : at + _BLOCK] for at in range(0, len(wave), _BLOCK))
    peaks = [max(map(abs, block)) / 32768 for block in blocks]
    return list(map(max, [0.0, *peaks], [*peaks, 0.0]))
