"""Reads the hexagonal maps of the editor Tiled. It is imported only when a map is read."""
