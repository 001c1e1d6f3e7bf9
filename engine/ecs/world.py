"""A world: entities with components, and the systems that run on them.

esper holds all three. This adds what esper lacks: a tree, signals in order, and an index of cells.
"""

import functools
import itertools
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Self, TypeVar, overload

import esper

from ..board.cells import CellIndex
from ..board.grid import Grid
from ..copying.clone import IMMUTABLE, Memo, clone, clone_attributes, immutable, kept_attributes
from ..errors import HexpopError, did_you_mean
from .components import Box, Cell, Color, HexCell, Point, Position
from .esper_world import EsperWorld
from .mistakes import Mistake, find_mistakes
from .names import Names, current_names
from .queries import Kinds, Queries, Query, Without
from .registry import declare_signal, is_users_code
from .schedule import BaseSystem, Schedule
from .signals import Signals
from .transform import Rotation, Scale, local_transform, transform_of
from .tree import Tree

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")

IMMUTABLE.add(Grid)


@immutable
class _Root:
    """Tells the root from an entity that got its number after `esper.clear_database`."""

    is_made_again = True


@dataclass(slots=True)
class Wrapper:
    """What a system has put round a hook, and the component that it needs, if any."""

    function: Callable[..., Any]
    only_with: type | None


@declare_signal("group_emptied")
@dataclass(frozen=True)
class GroupEmptied:
    """The last member has left `group`."""

    group: Annotated[str, "group"]


class World:
    """Entities, their tree, their signals and the systems that run on them.

    `root` is the node above all others, and holds the resources. `seed` starts `random`.

    Worlds share nothing, so each thread may run its own. One world is for one thread at a time.
    """

    left_out = ("watchers", "_queries", "_resources")

    def __init__(self, names: Names | None = None, seed: int = 0) -> None:
        self.names = names or current_names()
        self.seed = seed
        self.esper_world = EsperWorld()
        self.root: int
        with self.esper_world:
            self.root = self.esper_world.newest_entity = esper.create_entity()
        self.tree = Tree(self.root)
        self.cells = CellIndex()
        self.signals = Signals(self.names)
        self.schedule = Schedule(self.esper_world, self.signals, self.catch_up)
        self.paused = False
        self.wrappers: dict[object, list[Wrapper]] = {}
        # These are told of each entity that changes. Watchers are views, which a copy leaves out.
        self.observers: list[Callable[[int], object]] = []
        self.watchers: dict[Callable[[int], object], None] = {}
        self.before_tick: list[Callable[[], None]] = []
        self.after_tick: list[Callable[[], None]] = []
        self._queries = Queries()
        # Saves asking esper, while only this class can change the root. It outlasts `close`.
        self._resources: dict[type, Any] = {}
        self._has_new_systems = False

    @functools.cached_property
    def random(self) -> Random:
        """Chance that starts from `seed`, and that copies, saves and recordings carry.

        It is made on first use, since its state is slow to copy.
        """
        return Random(self.seed)

    @property
    def has_used_random(self) -> bool:
        return "random" in vars(self)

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
        with self.esper_world:
            if not self._is_node(parent):
                raise ValueError(f"the parent, entity {parent}, is not in this world")
            if name is not None and self.tree.find(name, parent) is not None:
                raise ValueError(f"'{self.tree.path(parent)}' already has a child named '{name}'")
            kinds = self._checked_kinds(None, components)
            entity = self.esper_world.newest_entity = esper.create_entity(*components)
            self.tree.attach(entity, parent, name)
            if groups:
                self.tree.join(entity, [groups] if isinstance(groups, str) else groups)
            self._changed(entity, kinds, is_new=True)
        return entity

    def free(self, entity: int) -> None:
        """Delete a node and its children, at once. Does nothing if it is already gone."""
        with self.esper_world:
            if entity == self.root or not self._is_node(entity):
                return
            self.leave_groups(entity)
            for node in reversed(self.tree.family(entity)):
                self.tree.detach(node)
                self.cells.drop(node)
                self._queries.forget(node)
                # A user's code may have deleted it through esper, or asked esper to.
                if esper.entity_exists(node):
                    esper.delete_entity(node, immediate=True)
                self._changed(node, ())

    def exists(self, entity: int) -> bool:
        """Whether an entity is in this world: it was spawned, and has not been freed."""
        if esper.current_world is self.esper_world.entered:
            return esper.entity_exists(entity)
        with self.esper_world:
            return esper.entity_exists(entity)

    # Components

    @overload
    def query(self, a: type[A], /, *, without: Without = ()) -> list[tuple[int, A]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], /, *, without: Without = ()
    ) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], /, *, without: Without = ()
    ) -> list[tuple[int, tuple[A, B, C]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /, *, without: Without = ()
    ) -> list[tuple[int, tuple[A, B, C, D]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], /, *,
        without: Without = (),
    ) -> list[tuple[int, tuple[A, B, C, D, E]]]: ...  # fmt: skip
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], f: type[F], /, *,
        without: Without = (),
    ) -> list[tuple[int, tuple[A, B, C, D, E, F]]]: ...  # fmt: skip
    def query(self, *kinds: type, without: Without = ()) -> list[Any]:
        """Every entity that has all of these components and none of `without`, oldest first.

        For one kind, each item is `(entity, component)`. For several, it is
        `(entity, (a, b, ...))`, with the components in the order asked for. The list is new.
        """
        query = self._queries.asked.get((kinds, without) if without else kinds)
        if query is None or self.esper_world.watched:
            query = self._fresh_query(kinds, without)
        if not query.in_order:
            query.sort()
        return [*query.rows.values()]

    def has_any(self, kind: type) -> bool:
        """Whether any entity has a component of this type."""
        query = self._queries.asked.get((kind,))
        if query is None or self.esper_world.watched:
            query = self._fresh_query((kind,), ())
        return bool(query.rows)

    def _fresh_query(self, kinds: tuple[type, ...], without: Without) -> Query:
        with self.esper_world:
            if self.esper_world.changed_directly:
                self._follow_esper()
            return self._queries.ask(kinds, without)

    def add(self, entity: int, *components: object) -> None:
        """Give an entity components, replacing any of the same types."""
        with self.esper_world:
            if entity not in self.tree and not self._is_node(entity):
                raise KeyError(self._why_not_found(entity, object))
            kinds = self._checked_kinds(entity, components)
            for component in components:
                esper.add_component(entity, component)
            self._changed(entity, kinds)

    def remove(self, entity: int, *kinds: type) -> None:
        """Take components from an entity. Raises KeyError if it lacks one."""
        with self.esper_world:
            for kind in kinds:
                if esper.try_component(entity, kind) is None:
                    raise KeyError(self._why_not_found(entity, kind))
            for kind in kinds:
                esper.remove_component(entity, kind)
            self._changed(entity, kinds)

    def get(self, entity: int, kind: type[A]) -> A:
        """An entity's component. Raises KeyError if it has none."""
        found = self.find(entity, kind)
        if found is None:
            raise KeyError(self._why_not_found(entity, kind))
        return found

    def find(self, entity: int, kind: type[A]) -> A | None:
        """An entity's component, or None."""
        if esper.current_world is self.esper_world.entered:  # As in a tick. This is asked often.
            return esper.try_component(entity, kind)
        with self.esper_world:
            return esper.try_component(entity, kind)

    def components(self, entity: int) -> tuple[object, ...]:
        """All of an entity's components. Raises KeyError if it is gone."""
        with self.esper_world:
            return esper.components_for_entity(entity)

    def components_by_type(self, entity: int) -> dict[type, Any]:
        """An entity that is gone has none."""
        with self.esper_world:
            exists = esper.entity_exists(entity)
            return self.esper_world.components_by_type(entity) if exists else {}

    def resource(self, kind: type[A]) -> A:
        """The root's component of this type, made with its defaults on first use."""
        found: A = self._resources[kind] if kind in self._resources else self._read_resource(kind)
        return found

    def _read_resource(self, kind: type[A]) -> A:
        if (found := self.find(self.root, kind)) is None:
            self.add(self.root, found := kind())
        if not self.runs_users_code:
            self._resources[kind] = found
        return found

    def _why_not_found(self, entity: int, kind: type) -> str:
        if not isinstance(entity, int):
            return f"{entity!r} is no entity; world.node(path) gives one"
        if not self.exists(entity):
            return f"entity {entity} has been freed, or is of another world"
        name = f"'{self.tree.path(entity)}'" if self.tree.name(entity) else f"entity {entity}"
        return f"{name} has no {getattr(kind, '__name__', kind)}"

    def _checked_kinds(self, entity: int | None, components: tuple[Any, ...]) -> Kinds:
        """The types of components that an entity is about to get."""
        kinds = tuple(map(type, components))
        if type in kinds:
            name = components[kinds.index(type)].__name__
            warnings.warn(
                f"no query for {name} finds the class itself: write {name}()", stacklevel=3
            )
        if HexCell in kinds:
            at = components[kinds.index(HexCell)]
            if self.cells.entities.get((at.col, at.row), entity) != entity:
                raise ValueError(f"cell ({at.col}, {at.row}) is taken")
        return kinds

    def _changed(self, entity: int, kinds: Kinds, is_new: bool = False) -> None:
        """Tell the queries, the cell index and the views that components have come or gone."""
        if self.esper_world.watched:
            self.esper_world.note_own_change(entity)
        if kinds:
            self._queries.update(entity, kinds, is_new)
        if entity == self.root:
            self._resources.clear()
            self.cells.grid = esper.try_component(entity, Grid) or self.cells.grid
        if HexCell in kinds or Color in kinds:
            if at := esper.try_component(entity, HexCell):
                color = esper.try_component(entity, Color)
                self.cells.put(entity, (at.col, at.row), color.name if color else None)
            else:
                self.cells.drop(entity)
        for observer in self.observers:
            observer(entity)
        for watcher in self.watchers:
            watcher(entity)

    # Systems and signals

    def add_system(self, system: esper.Processor, priority: int | None = None) -> None:
        """Run a `System` or a plain `esper.Processor` on every tick.

        A higher `priority` runs first; it defaults to the system's own. Equals run as added.
        """
        self.expect_code(type(system))
        with self.esper_world:
            self.schedule.add(system, priority)
            self._welcome(system)

    def _welcome(self, system: esper.Processor) -> None:
        self._has_new_systems |= is_users_code(type(system))
        if isinstance(system, BaseSystem):
            system.world = self
            system.ready()
        self.catch_up()

    @property
    def systems(self) -> list[esper.Processor]:
        """In the order in which they run."""
        return self.schedule.systems

    def tick(self, dt: float) -> None:
        """Run each system once. While `paused`, only those with `runs_while_paused` run."""
        if self._has_new_systems:
            self._has_new_systems = False
            for mistake in self.mistakes():
                mistake.warn()
        with self.esper_world:
            for call in self.before_tick:
                call()
            self.schedule.run(dt, self.paused)
            for call in self.after_tick:
                call()

    def emit(self, signal: object, source: int | None = None, /, **data: Any) -> None:
        """Queue a signal: an instance of its class, or its name with its fields as keywords.

        It is delivered as soon as the running system returns.
        """
        groups = () if source is None else self.tree.groups(source)
        if isinstance(signal, str):
            self.signals.add_named(signal, data, source, groups)
        elif data:
            raise TypeError(f"give the fields to the class, and the source unnamed: {list(data)}")
        else:
            self.signals.add(signal, source, groups)

    # The tree

    def node(self, path: str) -> int:
        """The node at a path such as `Hud/Score`. Raises KeyError if there is none."""
        if (found := self.tree.find(path)) is None:
            paths = self.tree.paths()
            guess = did_you_mean(path, paths) or f"; there are {', '.join(paths[:20]) or 'none'}"
            raise KeyError(f"there is no node '{path}'{guess}")
        return found

    def reparent(self, entity: int, parent: int, *components: object) -> None:
        """Move a node under another, without moving it on the screen. It loses its name.

        It is given `components` in the same step.
        """
        with self.esper_world:
            if not (self._is_node(entity) and self._is_node(parent)):
                raise KeyError(entity if self._is_node(parent) else parent)
            if parent in self.tree.family(entity):
                raise ValueError(f"'{self.tree.path(entity)}' cannot be moved under itself")
            point = self.locate(entity)
            self.tree.move(entity, parent)
            self.add(entity, Position(*self._seen_from(parent, point)), *components)

    def _seen_from(self, node: int, point: Point) -> Point:
        """A point of the world, in a node's own units."""
        has = esper.has_component
        if node == self.root and not (
            has(node, Position) or has(node, Rotation) or has(node, Scale) or has(node, Box)
        ):
            return point  # Hundreds of bubbles may drop at once.
        x, y = self.locate(node)
        axes = transform_of(self, node)._replace(x=x, y=y)
        # Under a node that is scaled to nothing, every position is the same place.
        return axes.to_local(point) if axes.scale_x and axes.scale_y else (0.0, 0.0)

    def leave_groups(self, entity: int) -> None:
        """Take a node and its children out of all their groups."""
        for node in self.tree.family(entity):
            for group in self.tree.leave(node):
                self.signals.add(GroupEmptied(group), None, (group,))

    def locate(self, entity: int) -> Point:
        """A node's position in the world: its own, moved, turned and scaled by those above it."""
        x, y, has = 0.0, 0.0, esper.has_component
        node: int | None = entity
        with self.esper_world:
            while node is not None and esper.entity_exists(node):
                if has(node, Rotation) or has(node, Scale) or has(node, Box):
                    x, y = local_transform(self.components_by_type(node)).to_world((x, y))
                elif position := esper.try_component(node, Position):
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
        if self.tree.parent(entity) != (board := self.board):
            self.tree.move(entity, board)

    def rearrange(self, moves: dict[int, Cell]) -> None:
        """Place several nodes at once, so that each may take a cell that another leaves."""
        for entity in moves:
            self.cells.drop(entity)
        for entity, cell in moves.items():
            self.place(entity, cell)

    def find_at(self, cell: Cell, kind: type[A]) -> A | None:
        """A component of what rests in a cell, or None."""
        entity = self.cells.entities.get(cell)
        return None if entity is None else self.find(entity, kind)

    # Users' code, which may call esper's own functions

    @property
    def runs_users_code(self) -> bool:
        return self.esper_world.watched

    def expect_code(self, code: object) -> None:
        """Get ready to run a system, an action or a hook's wrapper. Ours never go past `World`."""
        if is_users_code(code) and not self.runs_users_code:
            self.add(self.root, _Root())
            self.esper_world.watch()

    def mistakes(self) -> list[Mistake]:
        """The slips in users' systems. A world warns of them on the first tick that has them."""
        waiting = itertools.chain(self.signals.pending, *self.signals.inboxes.values())
        return list(find_mistakes(self.systems, self.names, {signal.name for signal in waiting}))

    def catch_up(self) -> None:
        """Take in what esper's own functions have done. This must be esper's current world."""
        if self.esper_world.watched:
            self.esper_world.require_current()
            self.esper_world.finish_deleting()
            with self.esper_world:
                if self.esper_world.changed_directly:
                    self._follow_esper()
            for system in self.schedule.follow_esper():
                self._welcome(system)

    def _follow_esper(self) -> None:
        if esper.try_component(self.root, _Root) is None:
            advice = "free the nodes that should go, or use `change_scene`"
            raise HexpopError(f"the world's root was deleted, as by esper.clear_database; {advice}")
        changed, self._queries = self.esper_world.take_changes(), Queries()
        living = set(esper.get_entities())
        for entity in sorted(set(self.tree.nodes()) - living):
            self.free(entity)
        changed = [entity for entity in changed if self._is_node(entity)]
        cells = {entity: self.find(entity, HexCell) for entity in changed}
        moved = {
            e: at for e, at in cells.items() if self.cells.cell_of(e) != (at and (at.col, at.row))
        }
        for entity in moved:
            self.cells.drop(entity)
        for entity, at in cells.items():
            if at and entity in moved:
                self.place(entity, (at.col, at.row))
            color = self.find(entity, Color)
            recolored = at and self.cells.colors.get((at.col, at.row)) != (color and color.name)
            self._changed(entity, (Color,) if recolored else ())

    def _is_node(self, entity: int) -> bool:
        """An entity that a user's code has made through esper becomes a child of the root."""
        if entity in self.tree:
            return True
        if exists := esper.entity_exists(entity):
            self.tree.attach(entity, self.root, None)
        return exists

    # Copies

    def copy(self) -> Self:
        """A world that shares nothing with this one, and goes on from here in the same way.

        Systems are copied with their attributes and hooks. Views of this world are left behind.
        Raises TypeError if it holds something that has no copy, such as a generator.
        """
        return clone(self, {})

    def __deepcopy__(self, memo: Memo) -> Self:
        return clone_attributes(self, memo)

    def __getstate__(self) -> tuple[Names, bytes]:
        from ..copying.pickling import pickle_state  # Not needed to start a game.

        # The names come first, because unpickling them loads the plugins that the rest needs.
        return self.names, pickle_state(self, kept_attributes(self))

    def __setstate__(self, state: tuple[Names, bytes]) -> None:
        from ..copying.pickling import unpickle_state

        vars(self).update(unpickle_state(self, state[1]))

    def close(self) -> None:
        """Let go of everything but the resources, so that a game's result can still be read."""
        self._resources.update((type(part), part) for part in self.esper_world.close())
        self._queries = Queries()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
