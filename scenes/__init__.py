"""What can be run: `Game` with no window, the screens, and the built-in scenes."""

from pathlib import Path as _Path

from ..engine.registry import SCENE_FOLDERS as _SCENE_FOLDERS
from ..levels import PACKS as _PACKS
from . import art as _art  # noqa: F401 - importing registers them
from .game import Game, Move, MoveError
from .replay import Replay, ReplayError
from .views import components as _components  # noqa: F401

__all__ = ["Game", "Move", "MoveError", "Replay", "ReplayError"]

_SCENE_FOLDERS.extend([_Path(__file__).parent / "builtin", *_PACKS])
