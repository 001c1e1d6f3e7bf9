"""A game as a program that needs no Python. Start at `exporting.py`."""
