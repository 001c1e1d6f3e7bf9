"""What can be run: `Game` with no window, the screens, and the built-in scenes."""

from pathlib import Path as _Path
from typing import TYPE_CHECKING as _TYPE_CHECKING

from ..engine.lazy import lazy_names as _lazy_names
from ..engine.registry import SCENE_FOLDERS as _SCENE_FOLDERS
from ..levels import PACKS as _PACKS
from . import art as _art  # noqa: F401 - importing registers them
from .game import Game, Move, MoveError
from .replay import Replay, ReplayError
from .views import components as _components  # noqa: F401

if _TYPE_CHECKING:
    from .versus.match import VersusMatch
    from .versus.replay import VersusReplay
    from .versus.round import Versus

__all__ = [
    "Game",
    "Move",
    "MoveError",
    "Replay",
    "ReplayError",
    "Versus",
    "VersusMatch",
    "VersusReplay",
]

__getattr__ = _lazy_names(
    __name__,
    {"versus.match": "VersusMatch", "versus.replay": "VersusReplay", "versus.round": "Versus"},
)

_SCENE_FOLDERS.extend([_Path(__file__).parent / "builtin", *_PACKS])
