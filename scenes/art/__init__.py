"""The game's images."""

from . import colors, launcher, mascot, medal, travel  # noqa: F401 - importing registers them
