"""Writes a world back as a scene that stands alone."""

import dataclasses
import functools
import itertools
import os
import string
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from ..assets.files import is_file_path
from ..board.grid import BoardLayout
from ..ecs.components import Board, Box, Cell, HexCell, Position
from ..ecs.world import World
from ..expressions.parsing import Expression
from ..nodes.connections import Connection, Connections
from ..nodes.prefab import Prefab, walk_prefabs
from ..nodes.tile_map import MAP_FILE
from ..ui.containers import Container, Layout
from .build.asset_paths import ASSET_MARKERS, relative_path
from .build.blueprint import Blueprint
from .build.compose import FORMAT
from .build.fields import alternatives, fields_of, whole_field
from .build.picture import LETTERS, draw_picture, meaning
from .build.tile_maps import is_cut_from_map
from .emitter import Block, Shared, emit
from .read.finder import is_path

_LONG_LIST = 50


# Gives the text to write for the path of an image, a font or a sound.
PathSpelling = Callable[[str], str]


def dump_world(world: World, *, folder: str | os.PathLike[str] | None = None) -> str:
    """YAML for a world's board, named nodes and systems. `save_world` keeps all the rest too.

    It warns of the nodes that it leaves out for want of a name. Paths are written for a file in
    `folder`, or beside the world's own scene if none is given.
    """
    text = emit(describe_world(world, _relative_to(world, folder)))
    if lost := _count_unnamed(world, world.root):
        nodes = "1 node that has" if lost == 1 else f"{lost} nodes that have"
        advice = "give names, or use save_world, which keeps a whole world"
        warnings.warn(f"dump_world leaves out {nodes} no name; {advice}", stacklevel=2)
    return text


def _count_unnamed(world: World, node: int) -> int:
    """A level's pieces do not count: its picture and its queue stand for them."""
    count = 0
    for child in world.tree.children(node):
        if world.tree.name(child) or world.cells.cell_of(child):
            count += _count_unnamed(world, child)
        elif not (world.find(world.root, Board) and _is_piece(world, child)):
            count += 1
    return count


def _is_piece(world: World, node: int) -> bool:
    """Whether it has a colour, or all the kinds of component that a legend's entry has."""
    kinds = world.components_by_type(node).keys()
    entries = (prefab.components for prefab in world.resource(Blueprint).prefabs.values())
    return any(parts and kinds >= set(map(type, parts)) for parts in entries)


def _relative_to(world: World, folder: str | os.PathLike[str] | None = None) -> PathSpelling:
    if folder is None:
        files = world.resource(Blueprint).files
        folder = files[0].parent if files else "."
    return functools.partial(relative_path, folder=Path(folder))


def describe_world(world: World, spell: PathSpelling | None = None) -> dict[str, Any]:
    info = world.resource(Blueprint)
    writer = _Writer(world, spell)
    scene: dict[str, Any] = {"format": FORMAT, "name": writer.plain(info.name), "extends": None}
    # Holds its place: an alias must come after what it stands for.
    scene["params"] = {}
    scene |= writer.node(writer.capture(world.root, Board))
    legend: dict[str, Any] = {}
    if world.find(world.root, Board):
        grid, height = world.cells.grid, world.cells.lowest_row() + 1
        for layout in (c for c in world.components(world.root) if isinstance(c, BoardLayout)):
            now = dataclasses.replace(layout, rows=max(layout.rows, height))
            now.width = float(grid.width)
            now.first_row_shifted = grid.first_row_shifted
            scene[world.names.components.key_of(type(now)) or "rules"] = writer.plain(now)
        legend, tokens = writer.legend()
        scene |= {"legend": legend} if legend else {}
        scene[world.names.components.key_for("board", shipped=True)] = Block(
            draw_picture(grid, tokens)
        )
    for component in world.components(world.root):
        _spell_pieces(scene, world.names.components.key_of(type(component)), component, legend)
    # Spawned scenes are listed here, innermost first, so that a chain of them does not nest.
    scene["params"] = {"spawned scenes": list(writer.spawned.values())}
    if not writer.spawned:
        del scene["params"]
    if "children" in scene:
        scene["nodes"] = scene.pop("children")
    names = (world.names.systems.key_of(type(system)) for system in world.systems)
    scene["systems"] = [name for name in names if name is not None]
    return scene


def board_tokens(world: World) -> dict[Cell, str]:
    """Each cell's token in a picture, by what its bubble now is."""
    return _Writer(world).legend(with_named=True)[1]


def board_legend(world: World) -> dict[str, Any]:
    """The scene's legend, and the tokens that `board_tokens` makes up for bubbles that it lacks."""
    return _Writer(world).legend(with_named=True)[0]


def _spell_pieces(
    scene: dict[str, Any], name: str | None, component: object, legend: dict[str, Any]
) -> None:
    """Respell a colour whose name the legend hides, and write a long list as one row."""
    if name not in scene:
        return
    letters = {color: key for key, color in LETTERS.items() if meaning(color, legend) != color}
    for key, field in fields_of(type(component)).items():
        if "pieces" in alternatives(field.annotation) and scene[name].get(key):
            pieces = [letters.get(piece, piece) for piece in scene[name][key]]
            scene[name] = scene[name] | {
                key: " ".join(pieces) if len(pieces) > _LONG_LIST else pieces
            }


class _Writer:
    def __init__(self, world: World, spell: PathSpelling | None = None) -> None:
        self._spell = spell or _relative_to(world)
        self._world, self._prefabs = world, world.resource(Blueprint).prefabs
        self.spawned: dict[int, dict[str, Any]] = {}
        # Each prefab is kept, so that no other takes its id.
        self._written: dict[int, tuple[Prefab, dict[str, Any]]] = {}
        self._alike: dict[str, Shared] = {}
        self._groups = set(world.tree.group_names())
        # A connection from a group that is yet to be spawned is worth keeping too.
        wired = (Prefab(connections=c.items) for _, c in world.query(Connections))
        for prefab in walk_prefabs([*wired, *self._prefabs.values()]):
            self._groups.update(prefab.groups)

    def capture(self, entity: int, *left_out: type) -> Prefab:
        world, tree = self._world, self._world.tree
        wired, layout = world.find(entity, Connections), world.find(entity, Layout)
        in_flow = world.find(entity, Box) and world.find(tree.parent(entity) or 0, Container)
        if in_flow or (layout and layout.anchor):
            left_out += (Position,)
        return Prefab(
            tuple(
                c
                for c in world.components(entity)
                if not (isinstance(c, left_out) or is_cut_from_map(c))
            ),
            tree.groups(entity),
            {name: self.capture(c) for c in tree.children(entity) if (name := tree.name(c))},
            tuple(c for c in (wired.items if wired else ()) if self._can_fire(c, entity)),
        )

    def _can_fire(self, connection: Connection, owner: int) -> bool:
        sender = connection.sender
        return (
            sender is None or sender in self._groups or bool(self._world.tree.find(sender, owner))
        )

    def node(self, prefab: Prefab) -> dict[str, Any]:
        """Equal nodes with children or connections are one object, and so are written once."""
        if id(prefab) in self._written:
            return self._written[id(prefab)][1]
        named = ((self._world.names.components.key_of(type(c)), c) for c in prefab.components)
        written: dict[str, Any] = {name: self.plain(c) for name, c in named if name is not None}
        rest = {
            "groups": self.plain(prefab.groups),
            "children": {name: self.node(child) for name, child in prefab.children.items()},
            "connections": self._connections(prefab.connections),
        }
        written |= {key: value for key, value in rest.items() if value}
        if prefab.children or prefab.connections:
            written = self._alike.setdefault(repr(written), Shared(written))
        self._written[id(prefab)] = prefab, written
        return written

    def _spawned(self, prefab: Prefab) -> dict[str, Any]:
        written = self.node(prefab)
        if isinstance(written, Shared):
            self.spawned[id(written)] = written
        return written

    def _connections(self, connections: tuple[Connection, ...]) -> list[dict[str, Any]]:
        written: list[dict[str, Any]] = []
        for connection in connections:
            arguments = self._arguments(connection)
            if not connection.continues:
                keys = {"signal": connection.signal, "from": self.plain(connection.sender)}
                keys |= {"when": self.plain(connection.when), "action": connection.action}
                written.append(
                    {k: value for k, value in (keys | {"with": arguments}).items() if value}
                )
                continue
            last = written[-1]
            if "do" not in last:
                last["do"] = [{last.pop("action"): last.pop("with", {})}]
            last["do"].append({connection.action: arguments})
        return written

    def _arguments(self, connection: Connection) -> dict[str, Any]:
        with_files = _asset_fields(connection.function)
        arguments = {
            name: self._spawned(value)
            if isinstance(value, Prefab)
            else self.plain(value, name in with_files)
            for name, value in connection.arguments.items()
        }
        files = self._world.resource(Blueprint).files
        for name, field in fields_of(connection.function).items():
            target = str(arguments.get(name))
            if "scene" in alternatives(field.annotation) and files and is_path(target):
                arguments[name] = self._spell(str(files[0].parent / target))
        whole = whole_field(connection.function)
        return arguments[whole] if whole else arguments

    def legend(self, *, with_named: bool = False) -> tuple[dict[str, Any], dict[Cell, str]]:
        """The scene's legend, with a new key for each new kind of bubble, and each cell's token."""
        prefabs = self._prefabs
        legend = {k: self.node(p) for k, p in prefabs.items() if k not in LETTERS.values()}
        plain = {
            color if {letter, letter.lower()} & set(legend) else letter: self.node(prefabs[color])
            for letter, color in LETTERS.items()
        }
        keys = itertools.chain(string.ascii_uppercase, (f"k{n}" for n in itertools.count()))
        unused = (key for key in keys if meaning(key, legend) is None)
        blueprint = self._world.resource(Blueprint)
        tiles = blueprint.tiles
        tokens = {cell: key for cell, key in blueprint.cells.items() if key in tiles}
        for cell, entity in sorted(self._world.cells.entities.items()):
            if with_named or self._world.tree.name(entity) is None:
                node = self.node(self.capture(entity, Position, HexCell))
                token = next((k for k, known in (plain | legend).items() if known == node), None)
                if token is None:
                    legend[token := next(unused)] = node
                tokens[cell] = token
        return legend, tokens

    def plain(self, value: Any, is_asset: bool = False) -> Any:
        if isinstance(value, Expression):
            return self.plain(value.text)
        if isinstance(value, Prefab):
            return self._spawned(value)
        if dataclasses.is_dataclass(value):
            kind: Any = type(value)
            if whole := whole_field(kind):
                return self.plain(getattr(value, whole))
            with_files = _asset_fields(kind)
            return {
                name: self.plain(getattr(value, name), name in with_files)
                for name, field in fields_of(kind).items()
                if getattr(value, name) != field.default
            }
        if isinstance(value, dict):
            return {key: self.plain(part, is_asset) for key, part in value.items()}
        if isinstance(value, set | frozenset):
            return sorted((self.plain(part, is_asset) for part in value), key=repr)
        if isinstance(value, list | tuple):
            return [self.plain(part, is_asset) for part in value]
        if is_asset and (
            isinstance(value, Path) or (isinstance(value, str) and is_file_path(value))
        ):
            value = self._spell(str(value))
        if isinstance(value, str):
            # As the reader would have it. Equal texts are one object, so each is written once.
            return sys.intern(value.encode(errors="replace").decode())
        return value


@functools.cache
def _asset_fields(maker: Any) -> set[str]:
    """The fields of a component or an action that hold images, fonts, sounds or maps."""

    def is_marked(annotation: Any) -> bool:
        if isinstance(annotation, str):
            return annotation in (*ASSET_MARKERS, MAP_FILE)
        return get_origin(annotation) is not Literal and any(map(is_marked, get_args(annotation)))

    return {name for name, field in fields_of(maker).items() if is_marked(field.annotation)}
