"""Makes a project of whatever is exported: a project, a folder of levels or a level."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from ...engine.errors import HexpopError
from ...engine.project.project import (
    FORMAT,
    PROJECT_FILE,
    Project,
    Theme,
    id_from_name,
    load_project,
    project_of,
)
from ...engine.project.project_ids import id_of_levels, identified
from ...engine.scene.build.asset_paths import relative_path
from ...engine.scene.emitter import emit
from ...engine.scene.read.access import identity
from ...engine.scene.read.finder import find_scene, scenes_in
from ...engine.scene.read.problems import Report, Source
from ...engine.scene.read.reader import read
from ...levels import CAMPAIGN, PACKS
from ...scenes.library.shelves import is_level
from ..project_files.privacy import Privacy


@dataclass(slots=True, frozen=True)
class PackSource:
    """`text` is the pack's `project.yaml`, as it would be written in `folder`."""

    folder: Path
    text: bytes
    scenes: list[Path]
    plugins: list[Path]
    assets: list[Path]
    is_whole_project: bool = False


def find_source(source: str | os.PathLike[str]) -> Path:
    """The file or folder that a path, `campaign` or a built-in level's name means."""
    if os.path.exists(source):  # noqa: PTH110 - never raises
        return Path(source)
    return next((p for p in PACKS if p.name == os.fspath(source)), None) or find_scene(source)


def is_campaign(source: str | os.PathLike[str]) -> bool:
    """Whether this is the built-in game, which alone opens with the whole title screen."""
    return identity(find_source(source)) in (identity(CAMPAIGN), identity(CAMPAIGN / PROJECT_FILE))


def read_source(path: Path) -> PackSource:
    """Raises HexpopError if there is nothing to play, or if the project has faults."""
    above, real = project_of(path), identity(path)
    project = load_project(above, thorough=True) if above else None
    if project and real in (project.path, project.folder):
        scenes = [project.main] if project.main else project.levels
        if not scenes:
            raise HexpopError(f"{path}: there is no level in this project")
        text = _with_name_and_id(identified(project))
        return PackSource(
            project.folder,
            text,
            scenes,
            [*project.plugins],
            [*project.assets],
            is_whole_project=True,
        )
    name = (real.name if real.is_dir() else real.stem)[:80]
    if real.is_dir():
        privacy = Privacy(project.folder if project else real).within(real)
        public = (scene for scene in scenes_in(real) if not privacy.why_private(scene))
        folder, scenes = real, list(filter(is_level, public))
        if not scenes:
            raise HexpopError(f"{path}: there is no level in this folder; `hexpop new` writes one")
        start: dict[str, Any] = {"chapters": [{"levels": [_spelt(p, folder) for p in scenes]}]}
    else:
        folder, scenes = real.parent, [real]
        start = {"main": _spelt(real, folder)}
    keys: dict[str, Any] = {"format": FORMAT, "name": name}
    keys |= {"id": id_of_levels(real, scenes), "former_id": id_from_name(name)}
    assets: list[Path] = []
    if project:
        keys |= _inherited(project, project.theme_of(scenes[0]), folder)
        assets = [file for file in project.assets if _spelt(file, folder) in _strings(keys)]
    plugins = [*project.plugins] if project else []
    return PackSource(folder, emit(keys | start).encode(), scenes, plugins, assets)


def _with_name_and_id(project: Project) -> bytes:
    """A project that lacks them goes by its folder, which the zip would lose."""
    content, source = project.path.read_bytes(), Source(str(project.path), project.path)
    top = read(content, source, Report())
    if top is None:
        return content
    keys = {"name": project.name[:80], "id": project.id, "former_id": project.former_id}
    written = {key: top.entries.get(key) for key in keys}
    lacking = [key for key, value in written.items() if keys[key] and not (value and value.data)]
    if not lacking:
        return content
    if any(written[key] for key in lacking):  # One is there but blank, so it cannot be added.
        return emit(
            cast(dict[str, Any], top.plain()) | {key: keys[key] for key in lacking}
        ).encode()
    number, column = min((value.where.line, value.where.column) for value in top.entries.values())
    lines, at = source.lines, column - 1
    in_braces = source.line(top.place.line).lstrip("- ").startswith("{")
    separator = ", " if in_braces else "\n" + " " * at
    added = (f"{key}: {json.dumps(keys[key], ensure_ascii=False)}{separator}" for key in lacking)
    lines[number - 1] = f"{lines[number - 1][:at]}{''.join(added)}{lines[number - 1][at:]}"
    return "\n".join(lines).encode()


def _inherited(project: Project, theme: Theme, folder: Path) -> dict[str, Any]:
    """A part of a project keeps its plugins, its prefabs, screens, languages, keys and look."""

    def spelt(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: spelt(part) for key, part in value.items()}
        return _spelt(value, folder) if Path(value).is_absolute() else value

    look = {key: spelt(value) for key in Theme.__slots__ if (value := getattr(theme, key))}
    keys = {
        "author": project.author,
        "icon": project.icon and spelt(project.icon),
        "plugins": [_spelt(plugin, folder) for plugin in project.plugins],
        "prefabs": {prefab.name: _spelt(prefab.file, folder) for prefab in project.prefabs},
        "screens": {name: _spelt(file, folder) for name, file in project.screens.items()},
        "translations": {code: _spelt(file, folder) for code, file in project.translations.items()},
        "input": project.input,
        "theme": look,
    }
    return {key: value for key, value in keys.items() if value}


def _strings(value: object) -> list[object]:
    parts = value.values() if isinstance(value, dict) else None
    return [value] if parts is None else [text for part in parts for text in _strings(part)]


def _spelt(file: Path | str, folder: Path) -> str:
    return relative_path(str(file), folder)
