"""A sound as plain data, which a director hands to its back end, and the way to one by name."""

from typing import NamedTuple

from .files import file_for, is_score
from .synthesizer import named_samples

MOST_AT_ONCE = 16


class Sound(NamedTuple):
    """The file at `path`, or else 16-bit mono `samples` at `SAMPLE_RATE`. `volume` is 0 to 1."""

    samples: bytes
    volume: float
    path: str = ""


def find_sound(name: str, volume: float, pitch: float = 1) -> Sound | None:
    """The sound that a name or a path stands for. Only a built-in one changes its `pitch`.

    Each call does a little of a score's work, and the answer is None until that is done.
    """
    if not (path := file_for("sound", name)):
        return Sound(named_samples(name, pitch), volume)
    if not is_score(path):
        return Sound(b"", volume, path)
    from .tunes import tune_at  # Not needed for the first frame.

    samples = tune_at(path).advance()
    return None if samples is None else Sound(samples, volume)
