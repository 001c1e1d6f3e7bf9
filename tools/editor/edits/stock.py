"""The pieces that a level can use with no legend of its own: the game's, and its project's."""

import functools
from dataclasses import dataclass, field
from pathlib import Path

from ....engine.ecs.names import Names
from ....engine.language.translation import tr
from ....engine.nodes.prefab import Prefab
from ....engine.project.project import prefabs_in
from ....engine.project.project_names import project_for
from ....engine.saves.files import FileWatcher
from ....engine.scene.read.problems import SceneError
from ....systems.shooter.pieces import pieces_of
from ...project_files.prefabs import load_prefab
from ..document.level import Level
from .splice import quoted


@dataclass(slots=True)
class Stock:
    """`listed` are the project's prefabs, and `faults` says why any of them is left out."""

    declared: dict[str, Prefab]
    listed: dict[str, Prefab] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def stock_of(level: Level) -> Stock:
    """The same object, until the project or a file of its prefabs is saved."""
    return _shelf(level.blueprint.names, level.path).stock()


class _Shelf:
    def __init__(self, names: Names, level: Path) -> None:
        self._level = level
        self._declared = _declared(level, sorted(pieces_of(names)))
        self._load()

    def stock(self) -> Stock:
        if self._watcher.changed() or project_for(self._level) != self._project:
            self._load()
        return self._stock

    def _load(self) -> None:
        project, stock = project_for(self._level), Stock(self._declared)
        files = [project] if project else []
        for prefab in prefabs_in(project) if project else ():
            try:
                blueprint = load_prefab(prefab)
                stock.listed[prefab.name] = blueprint.root
                files += blueprint.files
            except SceneError as error:
                fault = error.problems[0]
                cause = f"{Path(fault.file).name}:{fault.line}: {fault.message}"
                stock.faults.append(
                    tr("“{piece}” is not in the palette: {cause}", piece=prefab.name, cause=cause)
                )
                files += [prefab.file, *error.files]
        self._project, self._stock, self._watcher = project, stock, FileWatcher(files)


_shelf = functools.lru_cache(maxsize=16)(_Shelf)


def _declared(level: Path, pieces: list[str]) -> dict[str, Prefab]:
    """The prefab of each piece that has no fault."""
    entries = ", ".join(f"{number}: {quoted(name)}" for number, name in enumerate(pieces))
    try:
        legend = Level.read(level, f"legend: {{{entries}}}").legend
    except SceneError:
        sound = (_declared(level, [piece]) for piece in pieces) if len(pieces) > 1 else ()
        return {name: prefab for each in sound for name, prefab in each.items()}
    return {name: legend[str(number)] for number, name in enumerate(pieces)}
