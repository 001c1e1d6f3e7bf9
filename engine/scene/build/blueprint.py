"""A checked scene, from which fresh worlds are built without reading its files again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from ...board.grid import Grid
from ...board.legend_tile import LegendTile
from ...copying.clone import immutable
from ...ecs.components import COLORS, Cell, Color
from ...ecs.names import BUILT_IN, Names, current_names
from ...ecs.world import World
from ...nodes.bind import update_binds
from ...nodes.budget import Budget
from ...nodes.connections import Connection
from ...nodes.prefab import Prefab, walk_prefabs
from ..read.access import Access

if TYPE_CHECKING:
    from ..read.problems import Place, Problem
    from .compose import Scene
    from .links import Link

# A field of this type lists colours, legend keys or built-in prefabs. The loader spells each one
# as its key in `Blueprint.prefabs`.
PieceNames = Annotated[list[str], "pieces"]


def plain_bubbles() -> dict[str, Prefab]:
    return {color: Prefab((Color(color),)) for color in COLORS}


@immutable
@dataclass(slots=True)
class Blueprint:
    """A loaded scene. `build` makes a world of it, and puts the blueprint on that world's root."""

    # First, because unpickling it loads the plugins that the rest needs.
    names: Names = field(default_factory=current_names)
    name: str = ""
    root: Prefab = field(default_factory=Prefab)
    systems: tuple[str, ...] = ()
    grid: Grid | None = None
    # Each starting cell's key in `prefabs`, which holds the colours and the legend.
    cells: dict[Cell, str] = field(default_factory=dict)
    prefabs: dict[str, Prefab] = field(default_factory=plain_bubbles)
    files: list[Path] = field(default_factory=list)
    composed: Scene | None = None
    warnings: list[Problem] = field(default_factory=list)
    # The scenes that its connections lead to, and the files that it may lead to.
    links: list[Link] = field(default_factory=list)
    access: Access = field(default_factory=lambda: Access(None))
    # The images, fonts and sounds that it names. Unlike `files`, they reload with no new world.
    assets: list[Path] = field(default_factory=list)
    # As in `Report`.
    messages: dict[tuple[str, str], Place] = field(default_factory=dict)
    # The legend's keys that no cell, queue or action names.
    unused_pieces: frozenset[str] = frozenset()
    # The values that its `params` were given, with each path as its own file would write it.
    params: Any = None
    built_in_systems: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        ours = self.names.systems.built_in.intersection(self.systems)
        self.built_in_systems = frozenset(str(key).removeprefix(BUILT_IN) for key in ours)

    @property
    def tiles(self) -> dict[str, LegendTile]:
        """The legend's entries that are tiles. Their cells get no nodes: a system reads `cells`."""
        entries = self.prefabs.items()
        return {
            key: c for key, entry in entries for c in entry.components if isinstance(c, LegendTile)
        }

    def lists(self, *systems: str) -> bool:
        """Whether it lists all of these built-in systems."""
        return self.built_in_systems.issuperset(systems)

    def system_classes(self) -> list[type]:
        return [self.names.systems[name] for name in self.systems]

    def all_prefabs(self) -> Iterator[Prefab]:
        """Every node that can come to be in the scene: at the start, in the queue or by a spawn."""
        return walk_prefabs([self.root, *self.prefabs.values()])

    def connections(self) -> list[Connection]:
        return [connection for prefab in self.all_prefabs() for connection in prefab.connections]

    def build(self, *, with_systems: bool = True, with_binds: bool = True, seed: int = 0) -> World:
        world = World(self.names, seed)
        try:
            with world.esper_world:
                self._fill(world, with_systems)
                if with_binds:
                    update_binds(world)
        except BaseException:
            world.close()
            raise
        return world

    def _fill(self, world: World, with_systems: bool) -> None:
        world.add(world.root, self, *([self.grid] if self.grid else []))
        self.root.become_root(world)
        tiles = self.tiles
        for cell, key in self.cells.items():
            if key not in tiles:
                self.prefabs[key].spawn(world, cell=cell)
        world.resource(Budget).most_nodes += len(world.tree)
        for kind in self.system_classes() if with_systems else ():
            # A plain processor may make its entities in `__init__`.
            world.expect_code(kind)
            world.add_system(kind())
