from .assets.appearances import appearance
from .assets.vector_image import Sketch, corners
from .board.tiles import Tile, TileLayer
from .draw.draw_list import Pen
from .draw.drawers import drawer
from .ecs.components import (
    COLORS,
    Box,
    Camera,
    Canvas,
    Cell,
    Color,
    ColorName,
    FontFile,
    Help,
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
from .ecs.hooks import Hook
from .ecs.registry import action, art, component, declare_signal, system
from .ecs.schedule import only_on_signals
from .ecs.signals import Signal
from .ecs.system import Fault, System
from .ecs.transform import Rotation, Scale
from .ecs.world import GroupEmptied, World
from .errors import HexpopError
from .expressions.functions import function
from .expressions.scope import Vars
from .expressions.values import Cells
from .language.translation import mark, number_text, tr, tr_content, tr_n
from .nodes.actions import Announced
from .nodes.animation import Animation, AnimationFinished, AnimationSystem
from .nodes.audio import Music, SoundPlayed, play_sound
from .nodes.connections import Connections
from .nodes.input_signals import (
    DeviceReleased,
    FocusLost,
    Input,
    KeyPressed,
    KeyReleased,
    Pointed,
    Pressed,
    Released,
    Scrolled,
    Typed,
)
from .nodes.motion import MotionSystem
from .nodes.particles import Particles, ParticlesFinished, ParticleSystem
from .nodes.picking import Clickable, Hover
from .nodes.pointer import (
    CellClicked,
    CellHovered,
    CellUnhovered,
    Clicked,
    Hovered,
    PointerSystem,
    Unhovered,
)
from .nodes.prefab import Prefab
from .nodes.scene_changes import (
    SceneClosed,
    change_scene,
    change_world,
    close_scene,
    open_scene,
    quit_game,
)
from .nodes.tile_map import MapObject, TileMap, cell_to_point, point_to_cell
from .nodes.timer import Timeout, Timer, TimerSystem
from .nodes.tween import Tween, TweenFinished, Tweens, TweenStep, TweenSystem, add_tween
from .nodes.viewport import Viewport
from .nodes.z_and_opacity import Opacity, Z
from .project.plugins import load_plugin
from .runner import run
from .saves.save_file import SaveFile
from .scene.loader import load_world
from .scene.prefab_loading import load_prefab
from .scene.read.problems import Problem, SceneError
from .scene.save import dump_world
from .scene.saving.errors import SaveError
from .scene.saving.worlds import restore_world, save_world
from .tiled.maps import load_tiled
from .ui.containers import Container, Layout
from .ui.controls import (
    Bar,
    Button,
    Slider,
    Submitted,
    Swiped,
    TextInput,
    Toggle,
    Tooltip,
    ValueChanged,
)
from .ui.focus import Focus
from .ui.menu import MenuSystem
from .ui.portrait import Portrait

__all__ = [
    "COLORS",
    "Animation",
    "AnimationFinished",
    "AnimationSystem",
    "Announced",
    "Bar",
    "Box",
    "Button",
    "Camera",
    "Canvas",
    "Cell",
    "CellClicked",
    "CellHovered",
    "CellUnhovered",
    "Cells",
    "Clickable",
    "Clicked",
    "Color",
    "ColorName",
    "Connections",
    "Container",
    "DeviceReleased",
    "Fault",
    "Focus",
    "FocusLost",
    "FontFile",
    "GroupEmptied",
    "Help",
    "HexCell",
    "HexpopError",
    "Hook",
    "Hover",
    "Hovered",
    "ImageName",
    "Input",
    "KeyPressed",
    "KeyReleased",
    "Layout",
    "MapObject",
    "MenuSystem",
    "MotionSystem",
    "Music",
    "Opacity",
    "Panel",
    "ParticleSystem",
    "Particles",
    "ParticlesFinished",
    "Pen",
    "Point",
    "Pointed",
    "PointerSystem",
    "Portrait",
    "Position",
    "Prefab",
    "Pressed",
    "Problem",
    "Released",
    "Rotation",
    "SaveError",
    "SaveFile",
    "Scale",
    "SceneClosed",
    "SceneError",
    "Scrolled",
    "Signal",
    "Sketch",
    "Slider",
    "SoundName",
    "SoundPlayed",
    "Sprite",
    "Submitted",
    "Swiped",
    "System",
    "Text",
    "TextInput",
    "Tile",
    "TileLayer",
    "TileMap",
    "Timeout",
    "Timer",
    "TimerSystem",
    "Toggle",
    "Tooltip",
    "Tween",
    "TweenFinished",
    "TweenStep",
    "TweenSystem",
    "Tweens",
    "Typed",
    "Unhovered",
    "ValueChanged",
    "Vars",
    "Velocity",
    "Viewport",
    "World",
    "Z",
    "action",
    "add_tween",
    "appearance",
    "art",
    "cell_to_point",
    "change_scene",
    "change_world",
    "close_scene",
    "component",
    "corners",
    "declare_signal",
    "drawer",
    "dump_world",
    "function",
    "load_plugin",
    "load_prefab",
    "load_tiled",
    "load_world",
    "mark",
    "number_text",
    "only_on_signals",
    "open_scene",
    "play_sound",
    "point_to_cell",
    "quit_game",
    "restore_world",
    "run",
    "save_world",
    "system",
    "tr",
    "tr_content",
    "tr_n",
]
