"""Versus: a round and its referee, a match, its replay, and the computer."""
