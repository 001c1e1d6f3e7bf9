"""The player's own levels, packs and replays, in the data folder. Nothing here draws."""
