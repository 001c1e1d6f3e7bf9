"""`hexpop translate`."""

import json
from pathlib import Path

import click

from ...engine.errors import HexpopError
from ...engine.language.codes import ENGLISH, OUR_TRANSLATIONS, nearest, parts_of
from ...engine.project.project import Project, load_project, project_of
from ...engine.saves.files import write_together
from ..editor.document.history import text_of
from ..editor.edits.project_text import add_translation
from ..translating.extraction import texts_of_project
from ..translating.merging import merge, open_po
from ..translating.ours import texts_of_menus
from .common import plugin_option, say
from .opening import require_consent, trust_option

_FOLDER = "translations"


@click.command()
@click.argument("folder", metavar="PROJECT", type=click.Path(exists=True, path_type=Path))
@click.argument("languages", metavar="[LANGUAGE]...", nargs=-1)
@trust_option
@plugin_option
def translate(folder: Path, languages: tuple[str, ...]) -> None:
    """Collect a project's texts in PO files, for translating.

    Each LANGUAGE, such as fr or pt-BR, gets a file if it has none. The files that the project has
    are brought up to date, and keep their translations.
    """
    if (file := project_of(folder)) is None:
        raise HexpopError(f"{folder}: there is no project here; `hexpop new --project` starts one")
    require_consent(file)
    project = load_project(file)
    added = _new_files(project, languages)
    if not (files := project.translations | added):
        raise click.UsageError("name a language, as in `hexpop translate . fr`")
    own, menus, catalogs = texts_of_project(project), texts_of_menus(), {}
    for code, path in files.items():
        has_menus = nearest(code, [ENGLISH, *OUR_TRANSLATIONS])
        catalogs[path] = po = open_po(path, code)
        # A project may reword some of ours.
        reworded = {entry.msgid for entry in po}
        ours = [text for text in menus if not has_menus or text.text in reworded]
        merge(po, [*own, *ours], project.folder)
    contents: dict[Path, str | bytes] = {path: str(po) for path, po in catalogs.items()}
    if added:
        contents[project.path] = _listing(project, added)
    write_together(contents, overwrite=True)
    for path, po in catalogs.items():
        count = len(po) - len(po.obsolete_entries())
        name = path.relative_to(project.folder) if path.is_relative_to(project.folder) else path
        say(f"{name}: {count - len(po.translated_entries())} of {count} texts to translate")


def _new_files(project: Project, languages: tuple[str, ...]) -> dict[str, Path]:
    known = [parts_of(code) for code in project.translations]
    new = {tuple(parts_of(code)): code for code in languages if parts_of(code) not in known}
    return {code: project.folder / _FOLDER / f"{code}.po" for code in new.values()}


def _listing(project: Project, added: dict[str, Path]) -> bytes:
    """Its file, with these under `translations` and all else as it is."""
    content = project.path.read_bytes()
    text = text_of(project.path, content)
    for code, path in added.items():
        text = add_translation(text, code, f"./{_FOLDER}/{path.name}")
    return text.encode(json.detect_encoding(content))
