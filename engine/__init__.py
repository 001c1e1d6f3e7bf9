"""The engine: worlds, nodes, signals, components and scenes. It knows no bubble rule.

Names load on first use, so that `hexpop.engine.hex` costs nothing but itself, and nothing loads
OpenGL until a window or a picture is asked for.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .components import Camera, Color, HexCell, Position, Sprite, Text, Velocity
    from .hooks import Hook
    from .plugins import load_plugin
    from .prefab import Prefab
    from .registry import action, art, component, declare_signal, system
    from .runner import run
    from .scene.loader import load_world
    from .scene.problems import Problem, SceneError
    from .scene.save import dump_world
    from .schedule import Fault, System
    from .signals import Signal
    from .sketch import Sketch
    from .world import World

__all__ = [
    "Camera",
    "Color",
    "Fault",
    "HexCell",
    "Hook",
    "Position",
    "Prefab",
    "Problem",
    "SceneError",
    "Signal",
    "Sketch",
    "Sprite",
    "System",
    "Text",
    "Velocity",
    "World",
    "action",
    "art",
    "component",
    "declare_signal",
    "dump_world",
    "load_plugin",
    "load_world",
    "run",
    "system",
]

# Cheapest first.
_HOMES = "registry components signals schedule hooks plugins prefab scene.problems scene.loader"
_HOMES += " scene.save sketch runner"


def __getattr__(name: str) -> object:
    for home in _HOMES.split() if name in __all__ else ():
        if found := getattr(importlib.import_module(f".{home}", __name__), name, None):
            return found
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
