"""A world: entities, their components and tree, and the systems that run on them."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

import esper

from .board.cells import CellIndex
from .board.grid import Grid
from .budget import Budget
from .components import Cell, Color, HexCell, Point, Position
from .connections import Connections, Wiring
from .copying import IMMUTABLE, Memo, clone, clone_attributes
from .registry import declare_signal, is_users_code
from .schedule import Schedule, System, as_system
from .signals import Signal, Signals
from .store import ComponentStore
from .transform import Rotation, Scale, local_transform, transform_of
from .tree import Tree

if TYPE_CHECKING:
    from .esper_context import EsperContext

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

IMMUTABLE.add(Grid)
# The cell index's tables, which hold only immutable values.
_CELL_TABLES = ("entities", "colors", "_cells", "_row_counts", "_color_counts")

GROUP_EMPTIED = declare_signal("group_emptied", "The last member has left `group`.")


class _CellsOnFirstUse:
    """What rests in each cell. A world has no board until it is given one or asks for this.

    `functools.cached_property` would write to `vars(world)`, which slows every other attribute.
    """

    def __get__(self, world: World | None, _: type) -> CellIndex:
        if world is None:
            return self  # type: ignore[return-value]  # Asked of the class, as by `help`.
        world.cells = world._cells = CellIndex()
        return world._cells


def _by_type(components: tuple[object, ...]) -> dict[type, Any]:
    by_type: dict[type, Any] = {}
    for component in components:
        by_type[type(component)] = component
    if type in by_type:
        name = by_type[type].__name__
        warnings.warn(f"no query for {name} finds the class itself: write {name}()", stacklevel=3)
    return by_type


class World:
    """Entities, their tree, their signals and the systems that run on them.

    Worlds share nothing, so each thread may run its own. One world is for one thread at a time.
    """

    def __init__(self) -> None:
        self._store = ComponentStore()
        self._esper: EsperContext | None = None
        # Each hook's wrappers, and the component that each needs, if any.
        self._wrappers: dict[object, tuple[tuple[Callable[..., Any], type | None], ...]] = {}
        # Views, which are told of each entity that changes.
        self._observers: list[Callable[[int], None]] = []
        self._budget = Budget()
        self._wiring = Wiring(self)
        self._closed = False
        self.paused = False
        # Set while a move is played out at once and nothing can react to it on the way.
        self._skipping_ahead = False
        self._cells: CellIndex | None = None
        self.signals = Signals()
        self._schedule = Schedule(self.signals)
        self.root = self._store.create()
        self._resources = self._store.entities[self.root]
        self.tree = Tree(self.root)

    def close(self) -> None:
        self._closed = True
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Copies

    def copy(self) -> Self:
        """A world that shares nothing with this one, and goes on from here in the same way.

        Systems are copied with their attributes and hooks. Views of this world are left behind.
        Raises TypeError if it holds something that has no copy, such as a generator.
        """
        return clone(self, {})

    def __deepcopy__(self, memo: Memo) -> Self:
        made = memo[id(self)] = object.__new__(type(self))
        if self._cells is not None:
            clone_attributes(self._cells, memo, _CELL_TABLES)
        made._restore({name: clone(part, memo) for name, part in self._state().items()})
        return made

    def __getstate__(self) -> bytes:
        from .pickling import pickle_state  # Not needed to start a game.

        return pickle_state(self, self._state())

    def __setstate__(self, pickled: bytes) -> None:
        from .pickling import unpickle_state

        self._restore(unpickle_state(self, pickled))

    def _state(self) -> dict[str, Any]:
        self._call(self._catch_up)
        state = vars(self) | {"_esper": self._esper and self._esper.event_handlers()}
        del state["_observers"], state["_resources"]
        return state

    def _restore(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _esper=None, _observers=[])
        self._resources = self._store.entities[self.root]
        if state["_esper"] is not None:
            self._open_to_esper()
            for name, handler in state["_esper"]:
                self._call(esper.set_handler, name, handler)

    # Users' code, which may call esper's own functions

    def _admit(self, code: object) -> None:
        """Get ready to run a system, an action or a hook. Ours never call esper."""
        if self._esper is None and is_users_code(code):
            self._open_to_esper()

    def _open_to_esper(self) -> None:
        from .esper_context import EsperContext  # Not needed to start a game.

        self._esper = EsperContext(self._store)

    def _call(self, function: Callable[..., A], *args: Any) -> A:
        """Call something that may run a user's code."""
        if self._closed:
            raise RuntimeError("this world is closed")
        return function(*args) if self._esper is None else self._esper.call(function, *args)

    @property
    def _runs_users_code(self) -> bool:
        return self._esper is not None

    @property
    def _is_scripted(self) -> bool:
        """Whether a connection or a user's code could answer a signal and so change the game."""
        return self._runs_users_code or bool(self._wiring.wires)

    def _catch_up(self) -> None:
        """Bring the tree, the board and the views in step with what esper's functions did."""
        if self._esper is not None:
            self._esper.catch_up(self)

    def _is_node(self, entity: int) -> bool:
        if self._esper is not None and entity in self._esper.touched:
            self._esper.adopt(self, entity)
        return entity == self.root or entity in self.tree._parents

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
        if not self._is_node(parent):
            raise ValueError(f"the parent, entity {parent}, is not in this world")
        if name is not None and self.tree.find(name, parent) is not None:
            raise ValueError(f"'{self.tree.path(parent)}' already has a child named '{name}'")
        by_type = _by_type(components)
        if HexCell in by_type:
            self._require_room(None, by_type[HexCell])
        entity = self._store.create()
        self._store.add(entity, by_type)
        self.tree._attach(entity, parent, name)
        if groups:
            self.tree._join(entity, [groups] if isinstance(groups, str) else groups)
        self._changed(entity, by_type)
        return entity

    def free(self, entity: int) -> None:
        """Delete a node and its children, at once. Does nothing if it is already gone."""
        if entity == self.root or not self._is_node(entity):
            return
        self.leave_groups(entity)
        for node in reversed(self.tree._family(entity)):
            self.tree._detach(node)
            if self._cells is not None:
                self._cells._drop(node)
            if node in self._wiring.wires:
                self._wiring.disconnect(node)
            self._store.delete(node)
            self._changed(node, ())

    def exists(self, entity: int) -> bool:
        return entity in self._store.entities

    def reparent(self, entity: int, parent: int) -> None:
        """Move a node under another, without moving it on the screen. It loses its name."""
        if not (self._is_node(entity) and self._is_node(parent)):
            raise KeyError(entity if self._is_node(parent) else parent)
        if parent in self.tree.walk(entity):
            raise ValueError(f"'{self.tree.path(entity)}' cannot be moved under itself")
        (x, y), (origin_x, origin_y) = self.locate(entity), self.locate(parent)
        self.tree._detach(entity)
        self.tree._attach(entity, parent, None)
        axes = transform_of(self, parent)._replace(x=origin_x, y=origin_y)
        # Under a parent that is scaled to nothing, every position is the same place.
        at = axes.to_local((x, y)) if axes.scale_x and axes.scale_y else (0.0, 0.0)
        self.add(entity, Position(*at))

    def leave_groups(self, entity: int) -> None:
        """Take a node and its children out of all their groups."""
        for node in self.tree._family(entity):
            for group in self.tree._leave(node):
                self.signals.pending.append(Signal(GROUP_EMPTIED, None, (group,), {"group": group}))

    def _disconnect(self, entity: int) -> None:
        """End the connections of a node and its children, as freeing it would."""
        for node in self.tree._family(entity):
            if node in self._wiring.wires:
                self._wiring.disconnect(node)
                self.remove(node, Connections)

    def locate(self, entity: int) -> Point:
        """A node's position in the world: its own, moved, turned and scaled by those above it."""
        x = y = 0.0
        node: int | None = entity
        while node is not None:
            parts = self._store.entities.get(node, {})
            if Rotation in parts or Scale in parts:
                x, y = local_transform(parts).to_world((x, y))
            elif position := parts.get(Position):
                x, y = x + position.x, y + position.y
            node = self.tree.parent(node)
        return x, y

    # The board

    cells = _CellsOnFirstUse()

    @property
    def board(self) -> int:
        """The node `Board`, parent of all that rests in a cell. It is made on first use."""
        return self.tree._named.get((self.root, "Board")) or self.spawn(Position(), name="Board")

    def place(self, entity: int, cell: Cell) -> None:
        """Rest a node in a cell of the board. Raises ValueError if the cell is taken."""
        self.add(entity, HexCell(*cell), Position(*self.cells.grid.center(cell)))
        if self._is_node(entity) and self.tree.parent(entity) != (board := self.board):
            self.tree._detach(entity)
            self.tree._attach(entity, board, None)

    def _require_room(self, entity: int | None, cell: HexCell) -> None:
        if self.cells.entities.get((cell.col, cell.row), entity) != entity:
            raise ValueError(f"cell ({cell.col}, {cell.row}) is taken")

    # Components

    def add(self, entity: int, *components: object) -> None:
        """Give an entity components, replacing any of the same types."""
        by_type = _by_type(components)
        if HexCell in by_type:
            self._require_room(entity, by_type[HexCell])
        self._store.add(entity, by_type)
        self._changed(entity, by_type)

    def remove(self, entity: int, *kinds: type) -> None:
        """Take components from an entity. Raises KeyError if it lacks one."""
        for kind in kinds:
            self._store.remove(entity, kind)
        self._changed(entity, kinds)

    def get(self, entity: int, kind: type[A]) -> A:
        """An entity's component. Raises KeyError if it has none."""
        try:
            found: A = self._store.entities[entity][kind]
        except KeyError:
            raise KeyError(self._why_not_found(entity, kind)) from None
        return found

    def _why_not_found(self, entity: int, kind: type) -> str:
        if not isinstance(entity, int):
            return f"{entity!r} is no entity; tree.find(path) gives one, or None for a wrong path"
        if not self.exists(entity):
            return f"entity {entity} has been freed, or is of another world"
        name = f"'{self.tree.path(entity)}'" if self.tree.name(entity) else f"entity {entity}"
        return f"{name} has no {getattr(kind, '__name__', kind)}"

    def find(self, entity: int, kind: type[A]) -> A | None:
        """An entity's component, or None."""
        components = self._store.entities.get(entity)
        return components.get(kind) if components else None

    def find_at(self, cell: Cell, kind: type[A]) -> A | None:
        """A component of what rests in a cell, or None."""
        entity = self.cells.entities.get(cell)
        return None if entity is None else self._store.entities[entity].get(kind)

    def components(self, entity: int) -> tuple[object, ...]:
        return tuple(self._store.entities[entity].values())

    def resource(self, kind: type[A]) -> A:
        """The root's component of this type, made with its defaults on first use."""
        try:
            found: A = self._resources[kind]
        except KeyError:
            self.add(self.root, found := kind())
        return found

    @overload
    def query(self, a: type[A], /) -> list[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
    def query(self, *kinds: type) -> list[Any]:
        """Every entity that has all of these components, oldest first, in a new list.

        For one kind, each item is `(entity, component)`. For several, it is
        `(entity, (a, b, ...))`, with the components in the order asked for.
        """
        return self._store.query(kinds) if self._store.holders.get(kinds[0]) else []

    def _changed(self, entity: int, changed: Collection[type]) -> None:
        """Tell esper, the cell index and the views that components have come or gone."""
        if self._esper is not None:
            self._esper.note_change()
        if Grid in changed and (grid := self.find(entity, Grid)):
            self.cells.grid = grid
        if HexCell in changed or Color in changed:
            parts = self._store.entities[entity]
            if cell := parts.get(HexCell):
                color = parts.get(Color)
                self.cells._put(entity, (cell.col, cell.row), color.name if color else None)
            elif HexCell in changed and self._cells is not None:
                self._cells._drop(entity)
        for observer in self._observers:
            observer(entity)

    # Systems and signals

    @property
    def systems(self) -> list[System]:
        return list(self._schedule.systems)

    def add_system(self, system: esper.Processor) -> None:
        """Run a `System` or a plain `esper.Processor` on every tick, after those already added."""
        self._admit(type(system))
        system = as_system(system)
        system.world = self
        self._schedule.add(system)
        self._call(system.ready)
        self._catch_up()

    def tick(self, dt: float) -> None:
        """Run each system once. While `paused`, only those with `runs_while_paused` run."""
        self._budget.next_tick(self._store.last_entity)
        self._call(self._schedule.run, dt, self.paused, self._esper and self._catch_up)
        self._wiring.just_ended.clear()

    def _begin_move(self) -> None:
        """Give connections one budget for all the ticks until `_end_move`."""
        self._budget.renew(self._store.last_entity)
        self._budget.held = True

    def _end_move(self) -> None:
        self._budget.held = False

    def emit(self, name: str, source: int | None = None, /, **data: Any) -> None:
        """Queue a signal. It is delivered as soon as the running system returns."""
        groups: tuple[str, ...] = ()
        if source is not None:
            groups = self.tree._groups.get(source, ())
            if source <= self._budget.newest_old_entity:
                self._budget.earn()
        self.signals.pending.append(Signal(name, source, groups, data))
