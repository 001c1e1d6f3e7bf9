"""A sound as plain data, which a director hands to its back end."""

from typing import NamedTuple

SAMPLE_RATE = 22_050
MOST_AT_ONCE = 16


class Sound(NamedTuple):
    """16-bit mono samples at `SAMPLE_RATE`, and a volume from 0 to 1."""

    samples: bytes
    volume: float
