"""The game's code. Start at rules.py; battle.yaml lists the systems in the order that they run."""

from . import battle, commands, rules, saving, show

__all__ = ["battle", "commands", "rules", "saving", "show"]
