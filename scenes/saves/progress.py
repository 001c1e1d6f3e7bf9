"""The name under which a level's stars are kept."""

import os
from pathlib import Path

from ...engine.app.save_file import SaveFile
from ...engine.scene.asset_paths import relative_path
from ...engine.scene.finder import builtin_name, identity
from ...engine.scene.project import Project
from .daily import daily_key, day_of
from .player import Records


def record_key(level: Path, project: Project | None) -> str:
    """A built-in's name, `daily:DATE`, `project:ID/PATH` for a project's level, or a full path.

    No key of one kind can be spelt as another, so no id reaches the campaign's stars.
    """
    if name := builtin_name(level):
        return name
    if day := day_of(level):
        return daily_key(day)
    return _key_in(project, str(identity(level))) if project else str(identity(level))


def _key_in(project: Project, level: str) -> str:
    return f"project:{project.id}/{relative_path(level, project.folder).removeprefix('./')}"


def carry_over(records: SaveFile[Records], project: Project) -> None:
    """Give a project the stars that were won in its folder before it was one."""
    inside, listed = f"{project.folder}{os.sep}", set(map(str, project.levels))

    def adopt(saved: Records) -> None:
        for path, record in list(saved.levels.items()):
            if path.startswith(inside) or path in listed:
                saved.improve(_key_in(project, path), record)

    adopt(trial := Records(dict(records.value.levels)))
    if trial != records.value:
        records.change(adopt)
