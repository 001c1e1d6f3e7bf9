"""The game's images."""

from . import bubbles, travel  # noqa: F401 - importing registers them
