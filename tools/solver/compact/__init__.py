"""The compact model: the shooter's rules on a few integers, which is far faster to search."""
