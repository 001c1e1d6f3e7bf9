"""A world that shows the level and never ticks, and the faults that the systems find in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ....engine import Cell, Prefab, System
from ....engine.draw.world_view import Pose, WorldView
from ....engine.ecs.components import Board
from ....engine.expressions.evaluation import RuleError
from ....engine.language.translation import tr, tr_n
from ....engine.nodes.bind import update_binds
from ....systems.gravity_drop import GravityDropSystem, loose_clusters, reading_order
from ....systems.shooter.launcher import Magazine
from ..document.level import Level

# About a frame's work.
_SPAWNED_AT_ONCE = 1500


@dataclass(slots=True, frozen=True)
class Mark:
    """A fault, and the cells to ring."""

    message: str
    cells: tuple[Cell, ...] = ()
    warning: bool = False


class LevelPreview:
    """A large board opens with its cells `waiting` to be spawned, and no faults known."""

    def __init__(self, level: Level) -> None:
        self._build(level, gradually=len(level.picture.cells) > _SPAWNED_AT_ONCE)

    def _build(self, level: Level, *, gradually: bool = False) -> None:
        blueprint = replace(level.blueprint, cells={}) if gradually else level.blueprint
        self.level, self.world = level, blueprint.build(with_binds=False)
        self.waiting = list(reversed(level.picture.cells)) if gradually else []
        self.marks: list[Mark] = []
        self.world_view = WorldView(self.world)
        # What was dealt would go stale as the board is painted.
        for entity, _ in self.world.resource(Magazine).waiting:
            self.world_view.poses[entity] = Pose(scale=0)
        self._shown = {} if gradually else _prefabs_by_cell(level)
        # These are nodes with a `hex_cell`, which the picture cannot change.
        self.fixed = self.world.cells.entities.keys() - self._shown.keys()
        if not gradually:
            self.find_faults()

    def spawn_more(self) -> None:
        prefabs, cells = self.level.blueprint.prefabs, self.level.picture.cells
        batch = (self.waiting.pop() for _ in range(min(_SPAWNED_AT_ONCE, len(self.waiting))))
        self.put({cell: prefabs[cells[cell]] for cell in batch})
        if not self.waiting:
            self.find_faults()

    def show(self, level: Level) -> None:
        """Only the cells that differ are touched, as long as the rest is the same."""
        old, new = self.level.blueprint, level.blueprint
        if _frame_of(self.level) != _frame_of(level) or old.systems != new.systems:
            self.close()
            self._build(level)
            return
        self.level, self.waiting, wanted = level, [], _prefabs_by_cell(level)
        self.put(dict.fromkeys(self._shown.keys() - wanted.keys()) | wanted)
        self.find_faults()

    def put(self, prefabs: Mapping[Cell, Prefab | None]) -> None:
        with self.world.esper_world:  # Once, and not for each of thousands of nodes.
            for cell, prefab in prefabs.items():
                if self._shown.get(cell) == prefab:
                    continue
                if self._shown.pop(cell, None):
                    self.world.free(self.world.cells.entities[cell])
                if prefab:
                    self._shown[cell] = prefab
                    prefab.spawn(self.world, cell=cell)
        # Nothing here ticks, so these would only pile up.
        self.world.signals.pending.clear()

    def find_faults(self) -> None:
        """Also brings bound fields up to date, since those may read the board."""
        world, marks = self.world, []
        try:
            update_binds(world)
        except RuleError as error:
            marks.append(Mark(f"{Path(error.expression.place).name}: {error.cause}"))
        for system in world.systems:
            if isinstance(system, GravityDropSystem):
                # Its own check names one cell of a cluster, and only the first time.
                loose = [c for found in loose_clusters(world, world.cells.entities) for c in found]
                loose.sort(key=reading_order)
                message = tr_n(
                    "{n} bubble hangs from nothing. Add a way up to the top row.",
                    "{n} bubbles hang from nothing. Add a way up to the top row.",
                    len(loose),
                )
                marks += [Mark(message, tuple(loose))] * bool(loose)
            elif isinstance(system, System):
                for fault in system.check():
                    cells = () if isinstance(fault.at, str) else (fault.at,)
                    marks.append(Mark(fault.message, cells, fault.warning))
        if not world.cells.entities:
            marks = [
                Mark(tr("The board is empty. Click or drag to paint, starting from the top row."))
            ]
        marks += [Mark(w.message, warning=True) for w in self.level.blueprint.warnings]
        self.marks = sorted(marks, key=lambda mark: mark.warning)

    @property
    def errors(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.warning]

    def close(self) -> None:
        self.world.close()


def _prefabs_by_cell(level: Level) -> dict[Cell, Prefab]:
    prefabs = level.blueprint.prefabs
    return {cell: prefabs[key] for cell, key in level.picture.cells.items()}


def _frame_of(level: Level) -> object:
    """A value to compare levels by, which covers everything but the picture."""
    root = level.blueprint.root
    parts = [part for part in root.components if not isinstance(part, Board)]
    return level.picture.grid, parts, root.children, root.groups, root.connections
