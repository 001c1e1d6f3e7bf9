"""Finds every fault in scene files and folders of them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..engine.registry import COMPONENTS, name_of
from ..engine.scene.blueprint import Blueprint
from ..engine.scene.finder import (
    SUFFIXES,
    builtin_name,
    find_scene,
    identity,
    read_scene,
    scenes_in,
)
from ..engine.scene.loader import load_world, read_draft
from ..engine.scene.problems import Problem, Report, SceneError
from ..engine.world import World
from ..scenes.game import DEFAULT_BASE
from ..scenes.screen_choice import ScreenChoice, screen_name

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
    """Check files, folders and built-in scenes, and return a result for each file.

    A file with no board that a checked level includes has its faults reported with that level.
    """
    files = dict.fromkeys(file for given in paths for file in _files(given))
    results = [_check_file(path) for path in files]
    included = {file for _, includes in results for file in includes}
    parts = {r.path for r, _ in results if identity(r.path) in included and _lacks_board(r.path)}
    # Parts that only include each other, with no level above them, keep their own faults.
    judged = {file for r, includes in results if r.path not in parts for file in includes}
    return [
        Checked(r.path, [], False) if r.path in parts and identity(r.path) in judged else r
        for r, _ in results
    ]


def _check_file(path: Path) -> tuple[Checked, list[Path]]:
    """Return one file's result, and the other files that it includes."""
    if os.path.isdir(path):  # noqa: PTH112 - never raises
        message = f"there is no {' or '.join(SUFFIXES)} file in this folder"
        return Checked(path, [Problem(str(path), 1, 1, message)], False), []
    try:
        with load_any(path) as world:
            blueprint = world.resource(Blueprint)
            playable = bool(blueprint.cells) and screen_name(world) == "level"
            warnings = [*blueprint.warnings, *_screen_warnings(world)]
    except SceneError as error:
        return Checked(path, error.problems, False), error.files[1:]
    return Checked(path, warnings, playable), blueprint.files[1:]


def _screen_warnings(world: World) -> list[Problem]:
    """A warning if the scene itself names a screen that cannot show it."""
    choice, scene = world.find(world.root, ScreenChoice), world.resource(Blueprint).composed
    written = scene and scene.root.keys.get(name_of(COMPONENTS, ScreenChoice) or "")
    report = Report()
    if choice and written and choice.name != screen_name(world):
        advice = "it needs the system `terrain`, so this scene opens as a level"
        if not written.where.source.name.startswith("<"):
            report.warn(written.where, f"the screen '{choice.name}' has no tiles to show: {advice}")
    return report.problems


def _lacks_board(path: Path) -> bool:
    keys = _top_keys(path)
    return bool(keys) and "board" not in keys


def load_any(scene: str | os.PathLike[str]) -> World:
    """Load a level, or else a prefab by itself."""
    path = find_scene(scene)
    if builtin_name(path) == DEFAULT_BASE:  # Its board is empty on purpose.
        return read_draft(path, None, DEFAULT_BASE)[0].build()
    keys = _top_keys(path)
    is_prefab = bool(keys - _LEVEL_KEYS) and not keys & {"board", "extends", "rules", "legend"}
    # A lone misspelt `board` makes no prefab, but it is reported the same either way.
    return load_world(scene, default_base=None if is_prefab else DEFAULT_BASE)


def is_level(path: Path) -> bool:
    """Whether a file is meant to be played, by its keys. One that cannot be read counts."""
    keys = _top_keys(path)
    return not keys or bool(keys & {"board", "extends"})


def _files(given: str | os.PathLike[str]) -> list[Path]:
    if os.path.isdir(given):  # noqa: PTH112 - never raises
        return scenes_in(Path(given)) or [Path(given)]
    return [find_scene(given)]


def _top_keys(path: Path) -> set[str]:
    try:
        top = read_scene(path, None, Report())
    except SceneError:
        return set()
    return set(top.entries) if top else set()
