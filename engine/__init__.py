"""The engine: worlds, nodes, signals, components and scenes. It knows no bubble rule.

Names load on first use, so that `hexpop.engine.hex` costs nothing but itself, and nothing loads
OpenGL until a window or a picture is asked for.
"""

from typing import TYPE_CHECKING

from .lazy import lazy_names

if TYPE_CHECKING:
    from .app.save_file import SaveFile
    from .assets.appearances import appearance
    from .assets.vector_image import Sketch, corners
    from .board.tiles import Tile, TileLayer
    from .components import (
        COLORS,
        Camera,
        Canvas,
        Cell,
        Color,
        ColorName,
        FontFile,
        HexCell,
        ImageName,
        Panel,
        Point,
        Position,
        SoundName,
        Sprite,
        Text,
        Velocity,
    )
    from .connections import Connections
    from .errors import HexpopError
    from .hooks import Hook
    from .nodes.animation import Animation, AnimationSystem
    from .nodes.audio import Music, play_sound
    from .nodes.buttons import Button, Focus, MenuSystem
    from .nodes.input_signals import Input
    from .nodes.motion import MotionSystem
    from .nodes.picking import Clickable, Hover
    from .nodes.pointer import PointerSystem
    from .nodes.portrait import Portrait
    from .nodes.scene_changes import change_scene, close_scene, open_scene, quit_game
    from .nodes.tile_map import MapObject, TileMap, cell_to_point, point_to_cell
    from .nodes.timer import Timer, TimerSystem
    from .nodes.tween import Tween, TweenStep, TweenSystem
    from .nodes.z_and_opacity import Opacity, Z
    from .plugins import load_plugin
    from .prefab import Prefab
    from .registry import action, art, component, declare_signal, system
    from .runner import run
    from .scene.loader import load_world
    from .scene.problems import Problem, SceneError
    from .scene.save import dump_world
    from .schedule import Fault, System, only_on_signals
    from .signals import Signal
    from .tiled.maps import load_tiled
    from .transform import Rotation, Scale
    from .world import World

__all__ = [
    "COLORS",
    "Animation",
    "AnimationSystem",
    "Button",
    "Camera",
    "Canvas",
    "Cell",
    "Clickable",
    "Color",
    "ColorName",
    "Connections",
    "Fault",
    "Focus",
    "FontFile",
    "HexCell",
    "HexpopError",
    "Hook",
    "Hover",
    "ImageName",
    "Input",
    "MapObject",
    "MenuSystem",
    "MotionSystem",
    "Music",
    "Opacity",
    "Panel",
    "Point",
    "PointerSystem",
    "Portrait",
    "Position",
    "Prefab",
    "Problem",
    "Rotation",
    "SaveFile",
    "Scale",
    "SceneError",
    "Signal",
    "Sketch",
    "SoundName",
    "Sprite",
    "System",
    "Text",
    "Tile",
    "TileLayer",
    "TileMap",
    "Timer",
    "TimerSystem",
    "Tween",
    "TweenStep",
    "TweenSystem",
    "Velocity",
    "World",
    "Z",
    "action",
    "appearance",
    "art",
    "cell_to_point",
    "change_scene",
    "close_scene",
    "component",
    "corners",
    "declare_signal",
    "dump_world",
    "load_plugin",
    "load_tiled",
    "load_world",
    "only_on_signals",
    "open_scene",
    "play_sound",
    "point_to_cell",
    "quit_game",
    "run",
    "system",
]

__getattr__ = lazy_names(
    __name__,
    {
        "components": "COLORS Camera Canvas Cell Color ColorName HexCell Panel Point Position"
        " Sprite Text Velocity FontFile ImageName SoundName",
        "app.save_file": "SaveFile",
        "nodes.scene_changes": "change_scene close_scene open_scene quit_game",
        "connections": "Connections",
        "errors": "HexpopError",
        "hooks": "Hook",
        "transform": "Rotation Scale",
        "nodes.z_and_opacity": "Opacity Z",
        "nodes.animation": "Animation AnimationSystem",
        "nodes.buttons": "Button Focus MenuSystem",
        "nodes.input_signals": "Input",
        "nodes.motion": "MotionSystem",
        "nodes.picking": "Clickable Hover",
        "nodes.pointer": "PointerSystem",
        "nodes.portrait": "Portrait",
        "nodes.timer": "Timer TimerSystem",
        "nodes.tween": "Tween TweenStep TweenSystem",
        "nodes.audio": "Music play_sound",
        "plugins": "load_plugin",
        "prefab": "Prefab",
        "registry": "action art component declare_signal system",
        "runner": "run",
        "scene.loader": "load_world",
        "scene.problems": "Problem SceneError",
        "scene.save": "dump_world",
        "schedule": "Fault System only_on_signals",
        "signals": "Signal",
        "assets.appearances": "appearance",
        "assets.vector_image": "Sketch corners",
        "board.tiles": "Tile TileLayer",
        "nodes.tile_map": "MapObject TileMap cell_to_point point_to_cell",
        "tiled.maps": "load_tiled",
        "world": "World",
    },
)
