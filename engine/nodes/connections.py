"""A scene's connections: which signals call which actions, for as long as their node lives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..copying.clone import clone, immutable
from ..ecs.names import BUILT_IN
from ..ecs.registry import is_users_code
from ..ecs.signals import Signal
from ..ecs.world import World
from ..expressions.evaluation import RuleError, evaluate
from ..expressions.functions import Parameter
from ..expressions.parsing import Expression
from ..expressions.scope import Scope, Vars, vars_above
from .budget import CELLS_A_STEP, CONDITION_STEPS, Budget

# The signal that a built-in action always emits.
SIGNAL_OF_ACTION: dict[Callable[..., None], type] = {}


@immutable
@dataclass(slots=True, frozen=True)
class Connection:
    """On `signal`, from the group or the node `sender` if one is given, call `function`.

    `signal` and `action` are names as a user's file would spell them. A scene's connection with
    several actions is several of these in a row, each of which `continues` the one before.
    """

    signal: str
    sender: str | None
    action: str
    function: Callable[..., None]
    arguments: dict[str, Any]
    # Where it is written, as `file:line:column`, and the steps of work that one call costs.
    place: str = field(default="", compare=False)
    cost: int = field(default=1, compare=False)
    when: Expression | None = None
    continues: bool = False
    # The parameters whose arguments are expressions.
    computed: tuple[Parameter, ...] = field(default=(), compare=False)
    # The name of the signal that it always emits, so that a check can follow it.
    emits: str | None = field(default=None, compare=False)

    def expressions(self) -> list[Expression]:
        parts = [self.when, *self.arguments.values()]
        parts += [inner for part in parts if isinstance(part, dict) for inner in part.values()]
        return [part for part in parts if isinstance(part, Expression)]

    @property
    def built_in_action(self) -> str | None:
        """The action's plain name, unless it is a user's."""
        return None if is_users_code(self.function) else self.action.removeprefix(BUILT_IN)

    def __str__(self) -> str:
        return f"{self.place}: the connection from `{self.signal}` to `{self.action}`"


@immutable
@dataclass(slots=True, frozen=True)
class Connections:
    """The connections that a node brought with it. They end with this component."""

    items: tuple[Connection, ...]


# A signal's name, and a group, a node or None for any sender.
_Channel = tuple[str, str | int | None]


@immutable
class _Wire(NamedTuple):
    """One node's use of a connection. Wires are numbered in the order made, and called in it."""

    number: int
    owner: int
    actions: tuple[Connection, ...]
    channels: tuple[_Channel, ...]


def connect(world: World, owner: int, connections: tuple[Connection, ...]) -> None:
    """Give a node its connections."""
    if (wiring := world.find(world.root, Wiring)) is None:
        world.add(world.root, wiring := Wiring(world))
    wiring.connect(owner, connections)


def disconnect(world: World, entity: int) -> None:
    """End the connections of a node and its children, as freeing it would."""
    for node in world.tree.family(entity):
        if world.find(node, Connections):
            world.remove(node, Connections)


@dataclass
class Trace:
    """For an author: how often each connection fired, or was held back, in the last move."""

    flat_tables = ("fired", "held_back")

    move: int = 0
    fired: dict[str, int] = field(default_factory=dict)
    held_back: dict[str, int] = field(default_factory=dict)

    def note(self, move: int, place: str, has_fired: bool) -> None:
        if move != self.move:
            self.move, self.fired, self.held_back = move, {}, {}
        counts = self.fired if has_fired else self.held_back
        counts[place] = counts.get(place, 0) + 1


class Wiring:
    """Finds a signal's connections by its sender, so a signal costs nothing for those of others."""

    def __init__(self, world: World) -> None:
        self._world, self._budget = world, world.resource(Budget)
        self._count = 0
        self._signal_names: set[str] = set()
        self._channels: dict[_Channel, dict[int, _Wire]] = {}
        self._wires: dict[int, tuple[_Wire, ...]] = {}
        # A node's last signal, such as `popped`, arrives just after its connections have ended.
        self._just_ended: dict[int, tuple[_Wire, ...]] = {}
        # The vars above each owner when it was connected, for its last signal to read.
        self._last_vars: dict[int, list[Vars]] = {}
        self.trace = Trace()
        # What the action `emit` sends earns no steps, as it could loop.
        self._scenes_own: set[str | None] = set()
        # The scope of the action that is running, and its connection as the budget knows it.
        self.scope: Scope | None = None
        self._running = ""
        world.observers.append(self._note_change)
        world.before_tick.append(self._begin_tick)
        world.after_tick.append(self._end_tick)
        world.signals.connect("*", self._earn)

    def _begin_tick(self) -> None:
        self._budget.next_tick(self._world.esper_world.newest_entity)

    def _end_tick(self) -> None:
        for owner in self._just_ended.keys() - self._wires.keys() if self._last_vars else ():
            self._last_vars.pop(owner, None)
        self._just_ended.clear()

    def _earn(self, signal: Signal) -> None:
        is_old = signal.source is not None and signal.source <= self._budget.newest_old_entity
        if is_old and signal.name not in self._scenes_own:
            self._budget.earn()

    def connect(self, owner: int, connections: tuple[Connection, ...]) -> None:
        self._world.add(owner, Connections(connections))
        self._add_wires(owner, connections)
        if any(connection.expressions() for connection in connections):
            self._last_vars[owner] = vars_above(self._world, owner)

    def _add_wires(
        self, owner: int, connections: Sequence[Connection], senders: list[int | None] | None = None
    ) -> None:
        """`senders` has the node that each wire's `from` means, if that is known already."""
        written: list[tuple[Connection, ...]] = []
        for connection in connections:
            self._world.expect_code(connection.function)
            if connection.built_in_action == "emit":
                self._scenes_own.add(connection.emits)
            written.append((*written.pop(), connection) if connection.continues else (connection,))
        if senders is None:
            paths, find = (actions[0].sender for actions in written), self._world.tree.find
            senders = [None if path is None else find(path, owner) for path in paths]
        wired = zip(written, senders, strict=True)
        self._wires[owner] = tuple(self._wire(owner, actions, node) for actions, node in wired)

    def state(self) -> dict[str, Any]:
        """What a save keeps: each node's connections, in the order in which they are called."""
        groups = filter(None, [*self._just_ended.values(), *self._wires.values()])
        nodes = [
            {
                "node": wires[0].owner,
                "connections": [action for wire in wires for action in wire.actions],
                "senders": [wire.channels[1][1] if wire.channels[1:] else None for wire in wires],
                "vars": self._last_vars.get(wires[0].owner),
                "ended": self._wires.get(wires[0].owner) is not wires,
            }
            for wires in sorted(groups, key=lambda wires: wires[0].number)
        ]
        return {"nodes": nodes, "emitted": sorted(self._scenes_own, key=str)}

    def resume(self, state: dict[str, Any]) -> None:
        self._scenes_own.update(state["emitted"])
        for saved in state["nodes"]:
            self._add_wires(owner := saved["node"], saved["connections"], saved["senders"])
            if saved["vars"] is not None:
                self._last_vars[owner] = saved["vars"]
            if saved["ended"]:
                self._end(owner)

    def listen(self, name: str) -> None:
        if name not in self._signal_names:
            self._signal_names.add(name)
            self._world.signals.connect(name, self._answer)

    def hears(self, name: str) -> bool:
        """Whether any connection so far has been to this signal."""
        return name in self._signal_names

    def _wire(self, owner: int, actions: tuple[Connection, ...], node: int | None) -> _Wire:
        name, sender = actions[0].signal, actions[0].sender
        self.listen(name)
        channels = ((name, sender), (name, node)) if node else ((name, sender),)
        self._count += 1
        wire = _Wire(self._count, owner, actions, channels)
        for channel in channels:
            self._channels.setdefault(channel, {})[wire.number] = wire
        return wire

    def _note_change(self, owner: int) -> None:
        if owner in self._wires and self._world.find(owner, Connections) is None:
            self._end(owner)

    def _end(self, owner: int) -> None:
        wires = self._just_ended[owner] = self._wires.pop(owner)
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
        for wire in self._just_ended.get(signal.source or 0, ()):
            if not channels.isdisjoint(wire.channels):
                heard[wire.number] = wire
        for _, wire in sorted(heard.items()):
            # An earlier action may have freed its node.
            if wire.owner in self._wires or wire.owner == signal.source:
                try:
                    with self._world.esper_world:
                        self._fire(wire, signal)
                except RuleError as error:
                    self._budget.failure = str(error)
                    raise

    def _fire(self, wire: _Wire, signal: Signal) -> None:
        world, owner, first = self._world, wire.owner, wire.actions[0]
        is_live = owner in self._wires and owner in self._last_vars
        held = vars_above(world, owner) if is_live else self._last_vars.get(owner, [])
        scope = Scope(world, owner, held, signal)
        holds = first.when is None or bool(evaluate(first.when, scope))
        self.trace.note(self._budget.moves, first.place, holds)
        if not holds:
            self._budget.spend(CONDITION_STEPS + scope.work / CELLS_A_STEP, str(first))
            return
        for connection in wire.actions:
            if connection is not wire.actions[-1]:
                scope.keep_here()
            self._call(connection, scope)

    def _call(self, connection: Connection, scope: Scope) -> None:
        world, arguments = self._world, clone(connection.arguments, {})
        for parameter in connection.computed:
            arguments[parameter.name] = evaluate(arguments[parameter.name], scope, parameter)
        self._budget.spend(connection.cost, label := str(connection))
        newest, self.scope, self._running = world.esper_world.newest_entity, scope, label
        try:
            connection.function(world, **arguments)
        finally:
            self.scope = None
        if connection.built_in_action is None:
            world.catch_up()
        if scope.work:
            self._budget.spend(scope.work / CELLS_A_STEP, label)
            scope.work = 0
        if world.esper_world.newest_entity != newest:
            self._budget.note_spawn(len(world.tree), label)

    def charge(self, steps: float) -> None:
        if self.scope is not None:
            self._budget.spend(steps, self._running)


def charge(world: World, steps: float) -> None:
    """Pay for work as an action does it, so that the budget can stop the action midway."""
    if wiring := world.find(world.root, Wiring):
        wiring.charge(steps)


def scope_of_action(world: World) -> Scope:
    """That of the connection which has called an action, or else the root's."""
    wiring = world.find(world.root, Wiring)
    return wiring.scope if wiring and wiring.scope else Scope.of(world, world.root)
