"""The player's language, and texts in it."""
