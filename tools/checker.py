"""Finds every fault in scene files, folders of them, and projects."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..engine.assets.checks import CHECKS
from ..engine.assets.files import AssetError, TextFaultsError, is_score
from ..engine.ecs.world import World
from ..engine.errors import HexpopError
from ..engine.project.project import (
    PROJECT_FILE,
    Project,
    ProjectPrefab,
    check_replaced_names,
    is_project_file,
    load_project,
    project_of,
    screens_in,
)
from ..engine.project.project_names import names_for
from ..engine.scene.build.blueprint import Blueprint
from ..engine.scene.build.links import Link, SceneTarget, find_target
from ..engine.scene.kinds import LEVEL_KEYS, is_played_as_level, read_top, scene_kind
from ..engine.scene.loader import load_target, load_world, read_draft
from ..engine.scene.read.finder import (
    SUFFIXES,
    builtin_name,
    find_scene,
    identity,
    is_menu,
    read_scene,
    scenes_in,
)
from ..engine.scene.read.problems import Problem, Report, SceneError, quote
from ..levels import PACKS
from ..scenes.game import DEFAULT_BASE, require_level
from ..scenes.library.shelves import is_level
from ..scenes.screen_choice import ScreenChoice, screen_name
from ..scenes.session.menu_source import load_own_screen
from .command_check import command_problems
from .project_files.extras import extras_of
from .project_files.prefabs import load_prefab
from .source_check import source_warnings

# Params can make one file lead to ever new scenes.
_MOST_TARGETS = 1000


@dataclass(slots=True, frozen=True)
class Checked:
    """What `check` found in one file.

    `playable` is true for a level with no errors; false for a faulty one, a prefab or a base.
    """

    path: Path
    problems: list[Problem]
    playable: bool

    @property
    def ok(self) -> bool:
        """Whether it has no errors. It may have warnings."""
        return all(problem.severity == "warning" for problem in self.problems)


# A file's result, and the other files that it includes.
_Result = tuple[Checked, list[Path]]


def check(paths: Iterable[str | os.PathLike[str]]) -> list[Checked]:
    """Check files, folders, projects and built-in scenes, and return a result for each file.

    A project is followed by its levels in order, or by the scenes that its `main` leads to,
    and then by its screens, its prefabs and the scenes that its code or its `files` name.
    A file with no board that a checked level includes has its faults reported with that level.
    """
    found: dict[Path, _Result] = {}
    for path in (file for given in paths for file in _files(given)):
        if is_project_file(path):
            found |= {result.path: (result, uses) for result, uses in _check_project(path)}
        elif path not in found:
            found[path] = _check_file(path, screens=_screens_of(path))
    results = list(found.values())
    included = {file for _, includes in results for file in includes}
    parts = {r.path for r, _ in results if identity(r.path) in included and _lacks_board(r.path)}
    # Parts that only include each other, with no level above them, keep their own faults.
    judged = {file for r, includes in results if r.path not in parts for file in includes}
    return [
        Checked(r.path, [], False) if r.path in parts and identity(r.path) in judged else r
        for r, _ in results
    ]


def _screens_of(path: Path) -> list[str]:
    """The screens that a file's project lists it as."""
    file = project_of(path) if path.suffix.lower() in SUFFIXES else None
    return [name for name, own in screens_in(file).items() if own == identity(path)] if file else []


def named_from(folder: Path, project: Project, file: Path) -> Path:
    """A project's file as the user would name it, who has called the project's folder `folder`."""
    inside = file.is_relative_to(project.folder)
    return folder / file.relative_to(project.folder) if inside else file


def _check_project(path: Path) -> list[_Result]:
    try:
        project = load_project(path, thorough=True)
        check_replaced_names(project, names_for(path))
    except SceneError as error:
        return [(Checked(path, error.problems, False), [])]

    spelt = partial(named_from, path.parent, project)
    reached: dict[Path, bool] = {}
    listed = [project.main] if project.main else project.levels
    results = [_check_listed(spelt(scene), reached) for scene in listed]
    for screen in dict.fromkeys(project.screens.values()):
        names = [name for name, file in project.screens.items() if file == screen]
        results.append(_check_file(spelt(screen), reached, names))
    has_levels, listed = bool(listed), [*listed, *project.screens.values()]
    problems = list(project.warnings)
    for prefab in project.prefabs:
        faults, includes = _prefab_problems(prefab, reached)
        of_entry = [fault for fault in faults if identity(Path(fault.file)) == project.path]
        problems += of_entry
        if prefab.file not in (*listed, project.path):
            own = [fault for fault in faults if fault not in of_entry]
            results.append((Checked(spelt(prefab.file), own, False), includes))
    listed_prefabs = [prefab.file for prefab in project.prefabs]
    used = {*listed, *listed_prefabs, *reached}
    used.update(file for _, includes in results for file in includes)
    try:
        others = [scene for scene in extras_of(project, used).scenes if identity(scene) not in used]
    except SceneError as error:
        others = []
        problems += error.problems
    results += [_check_file(spelt(scene), reached) for scene in others]
    checked = {*listed, *listed_prefabs, *map(identity, others)}
    used |= {*checked, *reached, *(file for _, includes in results for file in includes)}
    # Their faults are told with the scene that leads to them.
    results += [
        (Checked(spelt(scene), [], playable), [])
        for scene, playable in reached.items()
        if scene not in checked and not builtin_name(scene)
    ]
    unlisted = [] if project.main else _unlisted_levels(project, used)
    message = f"no chapter of {PROJECT_FILE} lists this level, so players will not see it"
    problems += [Problem(str(spelt(file)), 1, 1, message, "warning") for file in unlisted]
    if not has_levels:
        problems.append(Problem(str(path), 1, 1, "no chapter lists a level", "warning"))
    # Programs that check the campaign's folder expect only its levels.
    if project.folder in map(identity, PACKS) and not problems:
        return results
    return [(Checked(path, problems, False), []), *results]


def _check_listed(path: Path, reached: dict[Path, bool]) -> _Result:
    result, includes = _check_file(path, reached)
    if result.ok and scene_kind(path) == "prefab":
        fault = Problem(
            str(path), 1, 1, f"{PROJECT_FILE} lists this, but a prefab cannot be played"
        )
        return replace(result, problems=[fault]), []
    return result, includes


def _prefab_problems(
    prefab: ProjectPrefab, reached: dict[Path, bool]
) -> tuple[list[Problem], list[Path]]:
    """Its faults, and the other files that it includes."""
    try:
        blueprint = load_prefab(prefab)
    except SceneError as error:
        problems, files = error.problems, error.files
    else:
        problems = [*_link_problems([blueprint], reached), *blueprint.warnings]
        files = blueprint.files
    return problems, [file for file in files[1:] if file != prefab.file]


def _unlisted_levels(project: Project, used: set[Path]) -> list[Path]:
    others = (path for path in scenes_in(project.folder) if identity(path) not in used)
    return [p for p in others if project_of(p) == project.path and _top_keys(p) and is_level(p)]


def _check_file(
    path: Path, reached: dict[Path, bool] | None = None, screens: Sequence[str] = ()
) -> _Result:
    """`reached` is given each scene that this one leads to, and whether that is playable.

    `screens` are those that its project lists it as.
    """
    if os.path.isdir(path):  # noqa: PTH112 - never raises
        message = f"there is no {' or '.join(SUFFIXES)} file in this folder"
        return Checked(path, [Problem(str(path), 1, 1, message)], False), []
    if is_score(path.name):
        return Checked(path, _score_problems(path), False), []
    try:
        with load_own_screen(SceneTarget(path)) if screens else load_any(path) as world:
            blueprint = world.resource(Blueprint)
            playable = _is_playable(path, world)
            warnings = [*blueprint.warnings, *_screen_warnings(world), *source_warnings(world)]
        faults = _link_problems([blueprint], {} if reached is None else reached)
        faults += command_problems(blueprint, screens)
    except SceneError as error:
        return Checked(path, error.problems, False), error.files[1:]
    is_sound = all(fault.severity == "warning" for fault in faults)
    return Checked(
        path, list(dict.fromkeys([*faults, *warnings])), playable and is_sound
    ), blueprint.files[1:]


def _score_problems(path: Path) -> list[Problem]:
    try:
        CHECKS["sound"](str(path))
    except TextFaultsError as error:
        return [
            Problem(str(path), line, column, message, source_line=text)
            for line, column, message, text in error.faults
        ]
    except AssetError as error:
        return [Problem(str(path), 1, 1, str(error))]
    return []


def _is_playable(path: Path, world: World) -> bool:
    has_board = bool(world.resource(Blueprint).cells)
    return has_board and screen_name(world) == "level" and scene_kind(path) == "level"


def reachable_blueprints(scene: Path) -> list[Blueprint]:
    """A scene, and every one that it can lead to. Raises SceneError if the first has faults."""
    with load_any(scene) as world:
        return blueprints_from(world.resource(Blueprint))


def blueprints_from(first: Blueprint) -> list[Blueprint]:
    """A loaded scene, and every one that it can lead to."""
    _link_problems(blueprints := [first], {})
    return blueprints


def _link_problems(ahead: list[Blueprint], reached: dict[Path, bool]) -> list[Problem]:
    """The faults of every scene that the first can lead to, each after the line that leads there.

    The scenes that load are added to `ahead`.
    """
    report, start = Report(), ahead[0]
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
            if is_menu(target.path) and link.scene.place.source.is_builtin:
                continue
            key = identity(target.path), repr(link.params.plain() or {} if link.params else {})
            if key not in errors and len(errors) < _MOST_TARGETS:
                reached.setdefault(key[0], False)
                try:
                    with _load_as_played(target) as world:
                        reached[key[0]] |= key[1] == "{}" and _is_playable(target.path, world)
                        ahead.append(blueprint_there := world.resource(Blueprint))
                        in_code = [p for p in blueprint_there.warnings if p.file.endswith(".py")]
                        found += [*in_code, *source_warnings(world)]
                    found += command_problems(blueprint_there, _screens_of(target.path))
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
    folder, access = blueprint.files[0].parent, blueprint.access
    report = Report(names=blueprint.names)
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
    if is_menu(target.path):
        return load_target(target)
    require_level(target.path)
    return load_target(target, DEFAULT_BASE if is_played_as_level(target) else None)


def _screen_warnings(world: World) -> list[Problem]:
    """A warning if the scene itself names a screen that cannot show it."""
    choice, scene = world.find(world.root, ScreenChoice), world.resource(Blueprint).composed
    written = scene and scene.root.keys.get(world.names.components.key_of(ScreenChoice) or "")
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


def _files(given: str | os.PathLike[str]) -> list[Path]:
    if os.path.isdir(given):  # noqa: PTH112 - never raises
        return _files_in(Path(given)) or [Path(given)]
    return [find_scene(given)]


def _files_in(folder: Path) -> list[Path]:
    """A folder's scenes. A project's file stands for all that are in its folder."""
    if is_project_file(folder / PROJECT_FILE):
        return [folder / PROJECT_FILE]
    files = []
    for scene in scenes_in(folder):
        inner = (folder / above / PROJECT_FILE for above in scene.relative_to(folder).parents)
        files.append(next(filter(is_project_file, inner), scene))
    return list(dict.fromkeys(files))


def _top_keys(path: Path) -> set[str]:
    return set(read_top(path))
