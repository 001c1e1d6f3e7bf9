"""A sound as plain data, which a director hands to its back end, and the way to one by name."""

from typing import NamedTuple

from .files import file_for
from .synthesizer import named_samples

MOST_AT_ONCE = 16


class Sound(NamedTuple):
    """The file at `path`, or else 16-bit mono `samples` at `SAMPLE_RATE`. `volume` is 0 to 1."""

    samples: bytes
    volume: float
    path: str = ""


def find_sound(name: str, volume: float, pitch: float = 1) -> Sound:
    """The sound that a name or a path stands for. Only a built-in one changes its `pitch`."""
    if path := file_for("sound", name):
        return Sound(b"", volume, path)
    return Sound(named_samples(name, pitch), volume)
