"""Makes levels that are proven winnable.

`generating` runs the loop. `outline`, `ornaments` and `paint` design a board, `scene_text` writes
it, and `trials` tries it with the solver and the bot.
"""

from .generating import Generated, generate

__all__ = ["Generated", "generate"]
