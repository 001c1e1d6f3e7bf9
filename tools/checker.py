"""Finds every fault in scene files and folders of them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..engine.blueprint import Blueprint
from ..engine.scene.finder import SUFFIXES, find_scene, identity, read_scene, scenes_in
from ..engine.scene.loader import load_world
from ..engine.scene.problems import Problem, Report, SceneError
from ..engine.world import World
from ..scenes.game import DEFAULT_BASE

# With these keys alone a file is a level, even one that has no board yet.
_LEVEL_KEYS = {"format", "name", "rules", "queue", "legend", "systems", "set", "connections", "tip"}


@dataclass(slots=True, frozen=True)
class Checked:
    """`playable` is true for a level with no errors; false for a faulty one, a prefab or a base."""

    path: Path
    problems: list[Problem]
    playable: bool

    @property
    def ok(self) -> bool:
        return all(problem.severity == "warning" for problem in self.problems)


def check(paths: Iterable[str | os.PathLike[str]]) -> list[Checked]:
    """Check files, folders and built-in scenes. A base with no board is judged by its levels."""
    results, included = [], set()
    for path in dict.fromkeys(file for given in paths for file in _files(given)):
        if path.is_dir():
            message = f"there is no {' or '.join(SUFFIXES)} file in this folder"
            results.append(Checked(path, [Problem(str(path), 1, 1, message)], False))
            continue
        try:
            with load_any(path) as world:
                blueprint = world.resource(Blueprint)
                problems, files, playable = (
                    blueprint.warnings,
                    blueprint.files,
                    bool(blueprint.cells),
                )
        except SceneError as error:
            problems, files, playable = error.problems, error.files, False
        included.update(files[1:])
        results.append(Checked(path, problems, playable))
    return [
        Checked(result.path, [], False)
        if identity(result.path) in included
        and "board" not in (_top_keys(result.path) or ["board"])
        else result
        for result in results
    ]


def load_any(scene: str | os.PathLike[str]) -> World:
    """Load a level, or else a prefab by itself."""
    keys = _top_keys(find_scene(scene))
    is_prefab = bool(keys - _LEVEL_KEYS) and not keys & {"board", "extends", "rules", "legend"}
    # A lone misspelt `board` makes no prefab, but it is reported the same either way.
    return load_world(scene, default_base=None if is_prefab else DEFAULT_BASE)


def is_level(path: Path) -> bool:
    """Whether a file is meant to be played, by its keys. One that cannot be read counts."""
    keys = _top_keys(path)
    return not keys or bool(keys & {"board", "extends"})


def _files(given: str | os.PathLike[str]) -> list[Path]:
    path = find_scene(given) if not Path(given).is_dir() else Path(given)
    return (scenes_in(path) or [path]) if path.is_dir() else [path]


def _top_keys(path: Path) -> set[str]:
    try:
        top = read_scene(path, None, Report())
    except SceneError:
        return set()
    return set(top.entries) if top else set()
