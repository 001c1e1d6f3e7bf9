"""The rules of the travel map. Their order is written in the scene `hex-map`."""

from . import cursor, route, terrain, walk  # noqa: F401 - importing registers them
