"""The game's images."""

from . import colors, launcher, mascot, travel  # noqa: F401 - importing registers them
