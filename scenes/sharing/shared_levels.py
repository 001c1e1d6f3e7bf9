"""A level to its code, and a code to a level's file. A code uses nothing but the built-ins."""

import contextlib
import dataclasses
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...engine.ecs.components import Board
from ...engine.ecs.names import NameTable
from ...engine.ecs.world import World
from ...engine.errors import HexpopError
from ...engine.language.translation import mark
from ...engine.locations import code_folder
from ...engine.nodes.prefab import Prefab, walk_prefabs
from ...engine.project.zips import name_fault
from ...engine.saves.files import write_atomically
from ...engine.saves.storage import file_stem
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.build.picture import LETTERS, draw_picture, meaning
from ...engine.scene.emitter import Block, emit
from ...engine.scene.loader import load_sealed
from ...engine.scene.read.finder import PROJECT_FILE
from ...engine.scene.read.problems import SceneError, printable
from ...engine.scene.save import describe_world
from ..game import DEFAULT_BASE, Game
from ..moves import Move, MoveError
from ..screen_choice import ScreenChoice, is_versus, screen_name
from .codes import MOST_MOVES, CodeContent, CodeError, decode, encode

_NEEDS_PLUGIN = mark("A code holds no Python, and this level needs a plugin for {names}.")
_NEEDS_FILES = mark("A code holds no files, and this level needs {names}.")
_LEADS_ON = mark("A code holds one level, and this one leads to {names}.")
_NO_LEVEL = mark("A code holds a level, and this is another kind of scene.")
_NOT_ALONE = mark("This level does not load with no plugins and no files: {cause}")
_MOST_NAMES = 4
_CLASSIC_NODES: dict[str, dict[str, Any]] = {
    "Board": {"position": {}},
    "Field": {"field": {}},
    "Launcher": {"launcher": {}},
    "Hud": {"hud": {}},
}


@dataclass(slots=True, frozen=True)
class SharedLevel:
    """A code's level, in the cache. Its `moves` are a stranger's word until `is_win` agrees."""

    path: Path
    moves: Sequence[Move]


def code_of_level(level: Blueprint, win: Sequence[Move] = ()) -> str:
    """Raises CodeError if the level needs what a code cannot hold."""
    level = _without_unused_pieces(level)
    _refuse(_NEEDS_PLUGIN, _plugin_names(level))
    _refuse(_LEADS_ON, (Path(link.scene.text).name for link in level.links))
    with level.build() as world:
        _require_level(world)
    scene = emit(_described(level))
    code = encode(CodeContent(scene, win))
    _checked(scene)  # The author must be the one to hear of a fault.
    return code


def may_have_code(level: Blueprint) -> bool:
    """A quick look, which finds the usual reasons that a level has none."""
    return not (level.assets or level.links or _plugin_names(_without_unused_pieces(level)))


def unpack_code(text: str) -> SharedLevel:
    """Make a file of the level in a code or a link, so that it is played and checked like any.

    Raises CodeError, or OSError if the cache cannot be written.
    """
    content = decode(text)
    name, scene = _checked(content.scene).name, content.scene.encode()
    file = f"{file_stem(name.lower(), 40) or 'level'}.yaml"
    if name_fault(file) or file == PROJECT_FILE:
        file = f"level-{file}"
    path = code_folder(hashlib.sha256(scene).hexdigest()[:20]) / file
    if not (path.is_file() and path.read_bytes() == scene):
        write_atomically(path, scene)
    return SharedLevel(path, content.moves)


def text_to_edit(level: Blueprint) -> str:
    """A code's level with `classic` left unsaid, if that is the same level.

    A whole list of systems would keep a new piece, such as a drill, from bringing its own.
    """
    whole = _described(level)
    short = {key: value for key, value in whole.items() if key not in ("extends", "systems")}
    nodes = short.pop("nodes", {})
    changed = {n: nodes[n] for n, plain in _CLASSIC_NODES.items() if nodes.get(n, plain) != plain}
    added = {name: node for name, node in nodes.items() if name not in _CLASSIC_NODES}
    short |= {key: value for key, value in (("nodes", added), ("set", changed)) if value}
    with contextlib.suppress(CodeError):
        if _described(_checked(emit(short))) == whole:
            return emit(short)
    return emit(whole)


def is_win(game: Game, moves: Sequence[Move]) -> bool:
    """Whether these moves, and no fewer, win a new game of a level, whoever plays them."""
    if not 0 < len(moves) <= MOST_MOVES or game.seed is not None or is_versus(game.world):
        return False
    with game.restarted() as again:
        try:
            for move in moves:
                again.play(move)
        except (HexpopError, MoveError, ValueError):
            return False
        return again.status == "won"


def _without_unused_pieces(level: Blueprint) -> Blueprint:
    """A base's legend may offer art or a plugin that this level does without."""

    def may_be_named(piece: Prefab) -> bool:
        return any(node.groups or node.connections for node in walk_prefabs([piece]))

    pieces = level.prefabs.items()
    kept = {key: p for key, p in pieces if key not in level.unused_pieces or may_be_named(p)}
    return dataclasses.replace(level, prefabs=kept)


def _plugin_names(level: Blueprint) -> list[str]:
    """Loading it with the built-ins alone would miss a plugin that has taken a built-in's name."""
    names, connections = level.names, level.connections()
    kinds = (type(part) for node in level.all_prefabs() for part in node.components)
    used: list[tuple[NameTable, Iterable[str | None]]] = [
        (names.components, map(names.components.key_of, kinds)),
        (names.systems, level.systems),
        (names.actions, (connection.action for connection in connections)),
        (names.signals, (connection.signal for connection in connections)),
    ]
    return [
        key
        for table, keys in used
        for key in filter(None, keys)
        if key in table and key not in table.built_in
    ]


def _described(level: Blueprint) -> dict[str, Any]:
    """The level as it is written, before any system has changed it."""
    files: list[str] = []

    def note(file: str) -> str:
        files.append(Path(file).name)
        return file

    with level.build(with_systems=False, with_binds=False) as world:
        scene = describe_world(world, note)
    _refuse(_NEEDS_FILES, files)
    board = level.names.components.key_for("board", shipped=True)
    if level.grid:  # With its author's keys, and a letter for each colour that has one left.
        legend = scene.get("legend", {})
        letters: dict[str, str] = {
            color: key for key, color in LETTERS.items() if meaning(key, legend) == color
        }
        tokens = {cell: letters.get(key, key) for cell, key in level.cells.items()}
        scene[board] = Block(draw_picture(level.grid, tokens))
    return scene | {"systems": list(level.systems)}


def _checked(scene: str) -> Blueprint:
    try:
        world = load_sealed(scene, "level", DEFAULT_BASE)
    except SceneError as error:
        problem = next(each for each in error.problems if each.severity == "error")
        raise CodeError(_NOT_ALONE, cause=printable(problem.message)) from error
    with world:
        _require_level(world)
        level = world.resource(Blueprint)
    _refuse(_NEEDS_FILES, map(str, level.assets))
    _refuse(_LEADS_ON, (link.scene.text for link in level.links))
    return level


def _require_level(world: World) -> None:
    choice = world.find(world.root, ScreenChoice) or ScreenChoice()
    if not (world.find(world.root, Board) and choice.name == screen_name(world) == "level"):
        raise CodeError(_NO_LEVEL)


def _refuse(template: str, names: Iterable[str]) -> None:
    if distinct := [f"'{printable(name[:60])}'" for name in dict.fromkeys(names)]:
        shown = distinct[:_MOST_NAMES] + ["…"] * (len(distinct) > _MOST_NAMES)
        raise CodeError(template, names=", ".join(shown))
