"""The game's screens: `App`, and those that run a level, a match, a replay or a map."""
