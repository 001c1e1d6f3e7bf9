"""The game's images."""

from . import bubbles, colors, travel  # noqa: F401 - importing registers them
