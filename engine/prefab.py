"""A checked node that is ready to spawn any number of times, and its connections."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from typing import Any

from .components import Cell, Color, HexCell, Position, Sprite
from .registry import ACTIONS
from .signals import Signal
from .world import World

_IMMUTABLE = (Color, HexCell, Sprite)


@dataclass(slots=True, frozen=True)
class Connection:
    """On `signal`, from the group or the node `sender` if one is given, call `action`."""

    signal: str
    sender: str | None
    action: str
    arguments: dict[str, Any]


@dataclass(slots=True)
class Connections:
    """The connections that a node brought with it. They end when it is freed."""

    items: tuple[Connection, ...]


@dataclass(slots=True, frozen=True)
class Prefab:
    """A node as a scene describes it. An action's parameter of this type takes a scene."""

    components: tuple[object, ...] = ()
    groups: tuple[str, ...] = ()
    children: dict[str, Prefab] = field(default_factory=dict)
    connections: tuple[Connection, ...] = ()

    def spawn(
        self,
        world: World,
        *extra: object,
        name: str | None = None,
        parent: int | None = None,
        cell: Cell | None = None,
    ) -> int:
        """Make a node, with `extra` components, in `cell` if given. Copies share nothing."""
        components = {type(c): c for c in (*self._copies(), *extra)}
        if cell is not None:
            parent, components[HexCell] = world.board, HexCell(*cell)
        if isinstance(at := components.get(HexCell), HexCell):
            components[Position] = Position(*world.cells.grid.center((at.col, at.row)))
        entity = world.spawn(*components.values(), name=name, parent=parent, groups=self.groups)
        self._finish(world, entity)
        return entity

    def become_root(self, world: World) -> None:
        world.add(world.root, *self._copies())
        world.tree._join(world.root, self.groups)
        self._finish(world, world.root)

    def _copies(self) -> list[object]:
        return [c if isinstance(c, _IMMUTABLE) else copy.deepcopy(c) for c in self.components]

    def _finish(self, world: World, entity: int) -> None:
        for name, child in self.children.items():
            child.spawn(world, name=name, parent=entity)
        if self.connections:
            world.add(entity, Connections(self.connections))
        for connection in self.connections:
            _connect(world, entity, connection)


def disconnect(world: World, entity: int) -> None:
    """End the connections of a node and its children, as freeing it would."""
    for node in world.tree.walk(entity):
        if world.find(node, Connections):
            world.remove(node, Connections)


def _connect(world: World, owner: int, connection: Connection) -> None:
    sender = connection.sender
    node = None if sender is None else world.tree.find(sender, owner)

    def handle(signal: Signal) -> None:
        heard = sender is None or sender in signal.groups or (node and signal.source == node)
        if not heard and world.signals.pending:
            return
        live = world.exists(owner) and world.find(owner, Connections) is not None
        # A node's last signal, such as `popped`, arrives just after it is freed.
        if heard and (live or signal.source == owner):
            arguments = {
                name: value if isinstance(value, Prefab) else copy.deepcopy(value)
                for name, value in connection.arguments.items()
            }
            ACTIONS[connection.action](world, **arguments)
        elif not world.signals.pending and not live:
            world.signals.disconnect(connection.signal, handle)

    world.signals.connect(connection.signal, handle)
