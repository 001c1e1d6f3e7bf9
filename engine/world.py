"""One esper world, wrapped so that any number live side by side and leave nothing behind."""

from __future__ import annotations

import itertools
import weakref
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, Self, TypeVar, overload

import esper

from .cells import CellIndex
from .components import Cell, Color, HexCell, Point, Position
from .grid import Grid
from .registry import declare_signal
from .schedule import Schedule, System
from .signals import Signal, Signals
from .tree import Tree

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

GROUP_EMPTIED = declare_signal("group_emptied", "The last member has left `group`.")

_numbers = itertools.count(1)
_by_entity = itemgetter(0)
# The collector can strike while esper is mid-call, so forgotten worlds wait here to be deleted.
_forgotten: list[str] = []


class World:
    """Entities, their tree, their signals and the systems that run on them.

    Not thread-safe, because esper is not: use processes for parallel work.
    """

    def __init__(self) -> None:
        while _forgotten:
            esper.delete_world(_forgotten.pop())
        self._context = f"hexpop-{next(_numbers)}"
        self._finalizer = weakref.finalize(self, _forgotten.append, self._context)
        self._hooks: dict[object, Callable[..., Any]] = {}
        self._observers: list[Callable[[int], None]] = []
        # Rules ask for these dozens of times a shot, mostly from outside esper's context.
        self._resources: dict[type, Any] = {}
        self.paused = False
        self.cells = CellIndex()
        self.signals = Signals()
        self._schedule = Schedule(self.signals)
        self.root = self._call(esper.create_entity)
        self.tree = Tree(self.root)

    def _call(self, function: Callable[..., A], *args: Any) -> A:
        """Call into esper with this world active, then put back the one that was."""
        previous = esper.current_world
        if previous == self._context:
            return function(*args)
        if not self._finalizer.alive:
            raise RuntimeError("this world is closed")
        esper.switch_world(self._context)
        try:
            return function(*args)
        finally:
            esper.switch_world(previous)

    def close(self) -> None:
        if self._finalizer.detach():
            esper.delete_world(self._context)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Entities

    def spawn(
        self,
        *components: object,
        name: str | None = None,
        parent: int | None = None,
        groups: Iterable[str] = (),
    ) -> int:
        """Create a node. Raises ValueError if its name or its cell is taken."""
        parent = self.root if parent is None else parent
        if parent != self.root and self.tree.parent(parent) is None:
            raise ValueError(f"the parent, entity {parent}, is not in this world")
        if name is not None and self.tree.find(name, parent) is not None:
            raise ValueError(f"'{self.tree.path(parent)}' already has a child named '{name}'")
        for component in components:
            if type(component) is HexCell:
                self._require_room(None, component)
        entity = self._call(esper.create_entity, *components)
        self.tree._attach(entity, parent, name)
        if groups:
            self.tree._join(entity, [groups] if isinstance(groups, str) else groups)
        self._changed(entity, map(type, components))
        return entity

    def free(self, entity: int) -> None:
        """Delete a node and its children, at once. Does nothing if it is already gone."""
        if self.tree.parent(entity) is None:
            return
        self.leave_groups(entity)
        for node in reversed(list(self.tree.walk(entity))):
            self.tree._detach(node)
            self.cells._drop(node)
            self._call(esper.delete_entity, node, True)
            self._changed(node, ())

    def exists(self, entity: int) -> bool:
        return self._call(esper.entity_exists, entity)

    def reparent(self, entity: int, parent: int) -> None:
        """Move a node under another, without moving it on the screen. It loses its name."""
        if parent in self.tree.walk(entity):
            raise ValueError(f"'{self.tree.path(entity)}' cannot be moved under itself")
        (x, y), (origin_x, origin_y) = self.locate(entity), self.locate(parent)
        self.tree._detach(entity)
        self.tree._attach(entity, parent, None)
        self.add(entity, Position(x - origin_x, y - origin_y))

    def leave_groups(self, entity: int) -> None:
        """Take a node and its children out of all their groups."""
        for node in self.tree.walk(entity):
            for group in self.tree._leave(node):
                self.signals.pending.append(Signal(GROUP_EMPTIED, None, (group,), {"group": group}))

    def locate(self, entity: int) -> Point:
        """A node's position in the world: its own plus those of the nodes above it."""
        x = y = 0.0
        node: int | None = entity
        while node is not None:
            if position := self.find(node, Position):
                x, y = x + position.x, y + position.y
            node = self.tree.parent(node)
        return x, y

    # The board

    @property
    def board(self) -> int:
        """The node `Board`, parent of all that rests in a cell. It is made on first use."""
        return self.tree.find("Board") or self.spawn(Position(), name="Board")

    def place(self, entity: int, cell: Cell) -> None:
        """Rest a node in a cell of the board. Raises ValueError if the cell is taken."""
        self.add(entity, HexCell(*cell), Position(*self.cells.grid.center(cell)))
        if self.tree.parent(entity) != self.board:
            self.tree._detach(entity)
            self.tree._attach(entity, self.board, None)

    def _require_room(self, entity: int | None, cell: HexCell) -> None:
        if self.cells.entities.get((cell.col, cell.row), entity) != entity:
            raise ValueError(f"cell ({cell.col}, {cell.row}) is taken")

    # Components

    def add(self, entity: int, *components: object) -> None:
        """Give an entity components, replacing any of the same types."""
        for component in components:
            if type(component) is HexCell:
                self._require_room(entity, component)
        for component in components:
            self._call(esper.add_component, entity, component)
        self._changed(entity, map(type, components))

    def remove(self, entity: int, *kinds: type) -> None:
        """Take components from an entity. Raises KeyError if it lacks one."""
        for kind in kinds:
            self._call(esper.remove_component, entity, kind)
        self._changed(entity, kinds)

    def get(self, entity: int, kind: type[A]) -> A:
        """An entity's component. Raises KeyError if it has none."""
        found: A = self._call(esper.component_for_entity, entity, kind)
        return found

    def find(self, entity: int, kind: type[A]) -> A | None:
        """An entity's component, or None."""
        if esper.current_world == self._context:  # The rules' hottest path.
            return esper.try_component(entity, kind)
        found: A | None = self._call(esper.try_component, entity, kind)
        return found

    def find_at(self, cell: Cell, kind: type[A]) -> A | None:
        """A component of what rests in a cell, or None."""
        entity = self.cells.entities.get(cell)
        return None if entity is None else self.find(entity, kind)

    def components(self, entity: int) -> tuple[object, ...]:
        return self._call(esper.components_for_entity, entity)

    def resource(self, kind: type[A]) -> A:
        """The root's component of this type, made with its defaults on first use."""
        found: A | None = self._resources.get(kind)
        if found is None:
            if (found := self.find(self.root, kind)) is None:
                self.add(self.root, found := kind())
            self._resources[kind] = found
        return found

    @overload
    def query(self, a: type[A], /) -> list[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
    def query(self, *kinds: type) -> list[Any]:
        """Every entity that has all of these components, oldest first."""
        lookup = esper.get_component if len(kinds) == 1 else esper.get_components
        found: list[Any] = self._call(lookup, *kinds)
        return sorted(found, key=_by_entity) if found else []

    def _changed(self, entity: int, kinds: Iterable[type]) -> None:
        """The cell index's one writer."""
        changed = set(kinds)
        if entity == self.root:
            self._resources.clear()
        if Grid in changed and (grid := self.find(entity, Grid)):
            self.cells.grid = grid
        if HexCell in changed or Color in changed:
            if cell := self.find(entity, HexCell):
                color = self.find(entity, Color)
                self.cells._put(entity, (cell.col, cell.row), color.name if color else None)
            else:
                self.cells._drop(entity)
        for observer in self._observers:
            observer(entity)

    # Systems and signals

    @property
    def systems(self) -> list[System]:
        return list(self._schedule)

    def add_system(self, system: System) -> None:
        """Run a system on every tick, after those already added."""
        system.world = self
        self._schedule.add(system)
        self._call(system.ready)

    def tick(self, dt: float) -> None:
        """Run each system once. While `paused`, only those with `runs_while_paused` run."""
        self._call(self._schedule.run, dt, self.paused)

    def emit(self, name: str, source: int | None = None, /, **data: Any) -> None:
        """Queue a signal. It is delivered as soon as the running system returns."""
        groups = () if source is None else self.tree.groups(source)
        self.signals.pending.append(Signal(name, source, groups, data))
