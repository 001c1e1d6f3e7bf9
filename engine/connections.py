"""A scene's connections: which signals call which actions, for as long as their node lives."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from .copying import clone, immutable
from .registry import ACTIONS
from .signals import Signal

if TYPE_CHECKING:
    from .world import World


@immutable
@dataclass(slots=True, frozen=True)
class Connection:
    """On `signal`, from the group or the node `sender` if one is given, call `action`."""

    signal: str
    sender: str | None
    action: str
    arguments: dict[str, Any]
    # Where it is written, as `file:line:column`, and the steps of work that one call costs.
    place: str = field(default="", compare=False)
    cost: int = field(default=1, compare=False)

    def __str__(self) -> str:
        return f"{self.place}: the connection from `{self.signal}` to `{self.action}`"


@immutable
@dataclass(slots=True, frozen=True)
class Connections:
    """The connections that a node brought with it. They end when it is freed."""

    items: tuple[Connection, ...]


# A signal's name, and a group, a node or None for any sender.
_Channel = tuple[str, str | int | None]


@immutable
class _Wire(NamedTuple):
    """One node's use of a connection. Wires are numbered in the order made, and called in it."""

    number: int
    owner: int
    connection: Connection
    channels: tuple[_Channel, ...]


class Wiring:
    """Finds a signal's connections by its sender, so a signal costs nothing for those of others."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._count = 0
        self._signal_names: set[str] = set()
        self._channels: dict[_Channel, dict[int, _Wire]] = {}
        self.wires: dict[int, tuple[_Wire, ...]] = {}
        # A node's last signal, such as `popped`, arrives just after its connections have ended.
        self.just_ended: dict[int, tuple[_Wire, ...]] = {}

    def connect(self, owner: int, connections: tuple[Connection, ...]) -> None:
        self._world.add(owner, Connections(connections))
        self.wires[owner] = tuple(self._wire(owner, connection) for connection in connections)

    def _wire(self, owner: int, connection: Connection) -> _Wire:
        world, name, sender = self._world, connection.signal, connection.sender
        world._admit(ACTIONS[connection.action])
        if name not in self._signal_names:
            self._signal_names.add(name)
            world.signals.connect(name, self._answer)
        node = None if sender is None else world.tree.find(sender, owner)
        channels = ((name, sender), (name, node)) if node else ((name, sender),)
        self._count += 1
        wire = _Wire(self._count, owner, connection, channels)
        for channel in channels:
            self._channels.setdefault(channel, {})[wire.number] = wire
        return wire

    def disconnect(self, owner: int) -> None:
        wires = self.just_ended[owner] = self.wires.pop(owner)
        for wire in wires:
            for channel in wire.channels:
                del self._channels[channel][wire.number]
                if not self._channels[channel]:
                    del self._channels[channel]

    def _answer(self, signal: Signal) -> None:
        channels = {(signal.name, sender) for sender in (None, signal.source, *signal.groups)}
        heard: dict[int, _Wire] = {}
        for channel in channels:
            heard.update(self._channels.get(channel, ()))
        for wire in self.just_ended.get(signal.source or 0, ()):
            if not channels.isdisjoint(wire.channels):
                heard[wire.number] = wire
        for _, wire in sorted(heard.items()):
            # An earlier action may have freed its node.
            if wire.owner in self.wires or wire.owner == signal.source:
                self._call(wire.connection)

    def _call(self, connection: Connection) -> None:
        world, store = self._world, self._world._store
        world._budget.spend(connection.cost, str(connection))
        newest = store.last_entity
        ACTIONS[connection.action](world, **clone(connection.arguments, {}))
        world._catch_up()
        if store.last_entity != newest:
            world._budget.note_spawn(len(store.entities), str(connection))
