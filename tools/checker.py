"""Finds every fault in scene files and folders of them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..engine.errors import HexpopError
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
from ..engine.scene.kinds import LEVEL_KEYS, is_played_as_level, read_top, scene_kind
from ..engine.scene.links import Link, SceneTarget, find_target
from ..engine.scene.loader import load_target, load_world, read_draft
from ..engine.scene.problems import Problem, Report, SceneError, quote
from ..engine.world import World
from ..scenes.game import DEFAULT_BASE, require_level
from ..scenes.screen_choice import ScreenChoice, screen_name

# Params can make one file lead to ever new scenes.
_MOST_TARGETS = 1000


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
            playable = playable and scene_kind(path) == "level"
            warnings = [*blueprint.warnings, *_screen_warnings(world)]
        faults = _link_problems(blueprint)
    except SceneError as error:
        return Checked(path, error.problems, False), error.files[1:]
    return Checked(path, [*faults, *warnings], playable and not faults), blueprint.files[1:]


def _link_problems(start: Blueprint) -> list[Problem]:
    """The faults of every scene that this one can lead to, each after the line that leads there."""
    report, ahead = Report(), [start]
    found: list[Problem] = []
    # Each target's errors, by its file and its params. Scenes may lead to each other in a ring.
    errors: dict[tuple[Path, str], list[Problem]] = {(start.files[0], "{}"): []}
    for blueprint in ahead:
        for link in blueprint.links:
            try:
                target = _target_of(link, blueprint)
            except HexpopError as error:
                report.error(link.scene.place, str(error))
                continue
            key = identity(target.path), repr(link.params.plain() or {} if link.params else {})
            if key not in errors and len(errors) < _MOST_TARGETS:
                try:
                    with _load_as_played(target) as world:
                        ahead.append(world.resource(Blueprint))
                    errors[key] = []
                except SceneError as error:
                    errors[key] = [p for p in error.problems if p.severity == "error"]
                    found += errors[key]
            if count := len(errors.get(key, ())):
                message = f"{quote(link.scene.text)} cannot be opened: it has {count} error"
                report.error(link.scene.place, message + "s" * (count > 1))
    return [*report.problems, *dict.fromkeys(found)]


def _target_of(link: Link, blueprint: Blueprint) -> SceneTarget:
    """Raises HexpopError, with the cause, unless it is a file that holds a scene."""
    folder, access, report = blueprint.files[0].parent, blueprint.access, Report()
    target = find_target(link.scene.text, link.params, folder, access)
    if read_scene(target.path, link.scene.place, report, access) is None:
        for problem in report.problems:
            if (problem.file, problem.line) == (
                link.scene.place.source.name,
                link.scene.place.line,
            ):
                raise HexpopError(problem.message)
    return target


def _load_as_played(target: SceneTarget) -> World:
    require_level(target.path)
    return load_target(target, DEFAULT_BASE if is_played_as_level(target) else None)


def _screen_warnings(world: World) -> list[Problem]:
    """A warning if the scene itself names a screen that cannot show it."""
    choice, scene = world.find(world.root, ScreenChoice), world.resource(Blueprint).composed
    written = scene and scene.root.keys.get(name_of(COMPONENTS, ScreenChoice) or "")
    report = Report()
    if choice and written and choice.name not in ("scene", screen_name(world)):
        advice = "it needs the system `terrain`, so this scene opens as a level"
        if not written.where.source.name.startswith("<"):
            report.warn(written.where, f"the screen '{choice.name}' has no tiles to show: {advice}")
    return report.problems


def _lacks_board(path: Path) -> bool:
    keys = _top_keys(path)
    return bool(keys) and "board" not in keys


def load_any(scene: str | os.PathLike[str]) -> World:
    """Load a level on `classic`, and any other scene by itself."""
    path = find_scene(scene)
    if builtin_name(path) == DEFAULT_BASE:  # Its board is empty on purpose.
        return read_draft(path, None, DEFAULT_BASE)[0].build()
    keys = _top_keys(path)
    # A piece of a level, such as the prefab of a bubble, has no board to be checked on.
    is_piece = bool(keys - LEVEL_KEYS) and not keys & {"board", "extends", "rules", "legend"}
    alone = is_piece or scene_kind(path) != "level"
    return load_world(scene, default_base=None if alone else DEFAULT_BASE)


def is_level(path: Path) -> bool:
    """Whether a file is meant to be played, by its keys. One that cannot be read counts."""
    keys = _top_keys(path)
    return (not keys or bool(keys & {"board", "extends"})) and scene_kind(path) == "level"


def _files(given: str | os.PathLike[str]) -> list[Path]:
    if os.path.isdir(given):  # noqa: PTH112 - never raises
        return scenes_in(Path(given)) or [Path(given)]
    return [find_scene(given)]


def _top_keys(path: Path) -> set[str]:
    return set(read_top(path))
