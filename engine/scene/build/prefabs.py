"""Turns composed nodes into prefabs: checked components, groups and connections."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ...ecs.components import HexCell
from ...language.translation import Message
from ...nodes.bind import Bind
from ...nodes.prefab import Prefab
from ...nodes.scene_components import place_of
from ...nodes.tile_map import TileMap
from ..read.limits import WRITTEN, too_deep
from ..read.problems import Place
from ..read.values import Value, items_of
from .compose import Composer, Node
from .fields import label_fields, prefab_fields
from .tile_maps import with_tiled_map
from .validate import arguments_for
from .wiring import ConnectionReader


class PrefabMaker:
    def __init__(self, composer: Composer, piece: Callable[[Value], Value]) -> None:
        """`piece` gives the legend key of a piece that an action names."""
        self._composer, self._report = composer, composer.report
        self._access, self._names = composer.access, composer.report.names
        self._components = self._names.components
        self._made: dict[Node, Prefab] = {}
        self._spawning: list[Place] = []
        self._spawned_scenes: dict[Value, Node] = {}
        # How many values the connections of a node and its children could spawn, all told.
        self._spawnable: Counter[Node] = Counter()
        # What the tile maps of a node and its children weigh, in values; and all that were read.
        self.map_weights: Counter[Node] = Counter()
        self._map_work = 0
        self.groups: dict[str, None] = {}
        self.wiring = ConnectionReader(composer, self._spawned, piece)
        # The places that a `Fault` may name: a connection's `place`, or `place_of(component)`.
        self.places = self.wiring.references.places
        # Nodes that name their own cell, which only a child of `Board` may do.
        self.resting: dict[Node, HexCell] = {}
        # Each key that counts only on the root, with its node and its place.
        self.for_root: list[tuple[Node, str, Place]] = []

    def make(self, node: Node) -> Prefab:
        if node not in self._made:
            made = (
                self._component(n, v, node) for n, v in node.keys.items() if n in self._components
            )
            components = tuple(component for component in made if component is not None)
            self.resting.update((node, c) for c in components if isinstance(c, HexCell))
            for name, written in node.keys.items():
                if getattr(self._components.get(name), "is_for_root", False):
                    self.for_root.append((node, name, written.where))
            entries = items_of(node.keys.get("connections"))
            wired = [each for entry in entries for each in self.wiring.read(entry, node)]
            self._made[node] = Prefab(
                components,
                self._groups(node),
                {name: self.make(child) for name, child in node.children.items()},
                tuple(wired),
            )
            self._read_map(node)
            self._spawnable[node] += sum(self._spawnable[child] for child in node.children.values())
            if self._spawnable[node] > self._report.limits.values:
                self._report.fatal(node.place, self._report.limits.too_many_values)
        return self._made[node]

    def _read_map(self, node: Node) -> None:
        self.map_weights[node] = sum(self.map_weights[child] for child in node.children.values())
        for key, written in node.keys.items():
            if self._components.get(key) is TileMap and (source := written.entries.get("source")):
                self._read_source(node, source)

    def _read_source(self, node: Node, source: Value) -> None:
        prefab, report = self._made[node], self._report
        for asked in (c for c in prefab.components if isinstance(c, TileMap) and c.source):
            self._made[node], weight = with_tiled_map(prefab, asked, source, report, self._access)
            self.map_weights[node] += weight
            self._spawnable[node] += weight
            self._map_work += weight
            if self._map_work > report.limits.values:
                report.fatal(source.place, report.limits.too_many_values)
            for child in self._made[node].children.values():
                self.groups |= dict.fromkeys(child.groups)

    def _component(self, name: str, written: Value, owner: Node) -> object | None:
        if name == self._composer.board_key and written.items:
            return None  # The loader says how to write a picture.
        if self._components[name] is Bind:
            written = self._with_keys_spelt_out(written)
        ready = self._prefab_fields(self._components[name], written, owner)
        arguments = arguments_for(
            self._components[name], name, written, self._report, ready, access=self._access
        )
        for field in label_fields(self._components[name]):
            if arguments and arguments.get(field):
                arguments[field] = Message(arguments[field])
        try:
            made = None if arguments is None else self._components[name](**arguments)
        except ValueError as error:
            self._report.error(written.where, f"`{name}`: {error}")
            return None
        if made is not None:
            self.places[place_of(made)] = written.where
        return made

    def _prefab_fields(self, kind: type, written: Value, owner: Node) -> dict[str, Any]:
        ready: dict[str, Any] = {}
        for name, shape in prefab_fields(kind).items():
            if (value := written.entries.get(name)) is None or value.data is None:
                continue
            if shape is Prefab:
                ready[name] = self._spawned(value, owner)[0]
            elif shape is dict:
                entries = self._composer.mapping(value, f"`{name}`").items()
                ready[name] = {key: self._spawned(each, owner)[0] for key, each in entries}
            else:
                ready[name] = shape(self._spawned(each, owner)[0] for each in items_of(value))
        return ready

    def _with_keys_spelt_out(self, bind: Value) -> Value:
        """In a file that ships with hexpop, `layout.visible` is ours whatever a plugin defines."""

        def spelt(key: str, value: Value) -> str:
            name, dot, field = key.rpartition(".")
            is_ours = dot and value.where.source.is_shipped
            return f"{self._components.key_for(name, shipped=True)}.{field}" if is_ours else key

        if not (keys := bind.entries.get("fields")) or not keys.entries:
            return bind
        respelt = {spelt(key, value): value for key, value in keys.entries.items()}
        return bind.holding({"fields": keys.holding(respelt)})

    def _groups(self, node: Node) -> tuple[str, ...]:
        names = items_of(node.keys.get("groups"))
        for name in names:
            if not name.is_scalar:
                self._report.error(name.place, "`groups` must be a list of names, as in [keys]")
        groups = tuple(name.text for name in names)
        self.groups |= dict.fromkeys(groups)
        return groups

    def _spawned(self, written: Value, owner: Node) -> tuple[Prefab, int]:
        if written.place in self._spawning:
            chain = " -> ".join(map(str, [*self._spawning, written.place]))
            self._report.error(written.place, f"these scenes spawn each other in a cycle: {chain}")
            return Prefab(), 0
        if len(self._spawning) > WRITTEN.depth // 4:
            self._report.fatal(written.place, too_deep(WRITTEN.depth))
        self._spawning.append(written.place)
        node = self._spawned_scenes.get(written) or self._composer.node(written)
        self._spawned_scenes[written] = node
        prefab = self.make(node)
        self._spawning.pop()
        self._spawnable[owner] += node.size + self._spawnable[node]
        return prefab, node.size
