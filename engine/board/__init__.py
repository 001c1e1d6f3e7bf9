"""Boards: the grid, the index of what rests in each cell, and tiles."""
