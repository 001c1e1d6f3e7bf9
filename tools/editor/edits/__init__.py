"""Edits of a level's YAML text, which leave every other line as it was."""
