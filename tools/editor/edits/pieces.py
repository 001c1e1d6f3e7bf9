"""What can be painted: the colours, the special bubbles and the level's own legend."""

import functools
import itertools
import string
from dataclasses import dataclass
from pathlib import Path

from ....engine.components import COLORS, Color, Sprite
from ....engine.prefab import Prefab
from ....engine.registry import COMPONENTS, PREFABS
from ....engine.scene.picture import meaning
from ....engine.scene.problems import SceneError
from ....systems.pieces import PIECES
from ..document.level import Level
from .splice import quoted


@dataclass(slots=True, frozen=True)
class Swatch:
    """`key` is what the picture calls it. A special bubble has none until the legend names it."""

    name: str
    key: str | None
    prefab: Prefab

    @property
    def is_own(self) -> bool:
        """Whether only this level's legend has it."""
        return self.name == self.key and self.key not in COLORS

    @property
    def label(self) -> str:
        return f"Legend {self.key}" if self.is_own else self.name.capitalize()

    @property
    def looks(self) -> list[Sprite]:
        parts = self.prefab.components
        bubble = [Sprite(part.name) for part in parts if isinstance(part, Color)]
        return bubble + [part for part in parts if isinstance(part, Sprite)]


def palette(level: Level) -> list[Swatch]:
    """All that can be painted in a level: the colours, every piece, then the rest of its legend."""
    legend = level.legend
    pieces = [Swatch(color, color, level.blueprint.prefabs[color]) for color in COLORS]
    for name in sorted(PIECES):
        if name not in legend and (prefab := _special(name, PREFABS[name], len(COMPONENTS))):
            key = next((key for key, entry in legend.items() if entry == prefab), None)
            pieces.append(Swatch(name, key, prefab))
    taken = {piece.key for piece in pieces}
    return pieces + [Swatch(key, key, entry) for key, entry in legend.items() if key not in taken]


def piece_for(pieces: list[Swatch], word: str) -> Swatch | None:
    """The piece that a cell or the queue means by a word."""
    return next((piece for piece in pieces if word in (piece.key, piece.name)), None)


def free_key(level: Level, name: str) -> str:
    """A letter for a new legend entry, from its name if one of those is free."""
    letters = filter(str.isalpha, name.upper() + "X" + string.ascii_uppercase)
    candidates = itertools.chain(letters, map(str, itertools.count(1)))
    legend = level.legend
    return next(key for key in candidates if meaning(key, legend) is None)


@functools.cache
def _special(name: str, *_cache_key: object) -> Prefab | None:
    """A piece's prefab, or None if it has a fault."""
    try:
        return Level.read(Path("_.yaml"), f"legend: {{X: {quoted(name)}}}").legend["X"]
    except SceneError:
        return None
