"""The game's images."""

from . import colors, launcher, travel  # noqa: F401 - importing registers them
