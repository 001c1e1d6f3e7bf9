"""Finds the texts for players in scenes and in Python."""

import ast
import contextlib
import importlib.util
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import HexpopError
from ...engine.project.project import Project
from ...engine.scene.read.access import identity
from ...engine.scene.read.problems import Place, SceneError, Source
from ...scenes.session.controls import BUBBLE_ACTIONS
from ...scenes.session.rebinding import name_of_action
from ..checker import blueprints_from, check, reachable_blueprints
from ..project_files.extras import extras_of
from ..project_files.prefabs import load_prefab

# Starts a comment on the line above a call.
_NOTE_TAG = "# Translators:"


class SourceText(NamedTuple):
    """`plural` is empty if it has none, and `note` is for its translator."""

    text: str
    plural: str
    file: Path
    note: str = ""


def texts_of_project(project: Project) -> list[SourceText]:
    """Its own, in the order of play. Raises SceneError for any fault, which could hide some."""
    results = check([project.path])
    if errors := [p for result in results for p in result.problems if p.severity == "error"]:
        raise SceneError(errors)
    scenes = [identity(result.path) for result in results if identity(result.path) != project.path]
    texts = [*_texts_at(project.messages), *texts_of_scenes(scenes)]
    actions = (action for action in project.input if action not in BUBBLE_ACTIONS)
    texts += (SourceText(name_of_action(action), "", project.path) for action in actions)
    for prefab in project.prefabs:
        with contextlib.suppress(SceneError):  # It loads only with the level that uses it.
            for blueprint in blueprints_from(load_prefab(prefab)):
                texts += _texts_at(blueprint.messages)
    code = [file for file in extras_of(project, scenes).files if file.suffix == ".py"]
    own = (
        text
        for text in texts
        if text.file.is_relative_to(project.folder) or not Source("", text.file).is_shipped
    )
    return [*own, *texts_of_code(dict.fromkeys([*project.plugins, *code]))]


def texts_of_scenes(scenes: Iterable[Path]) -> Iterator[SourceText]:
    for scene in scenes:
        # A part that does not load by itself has its texts found with the scene that uses it.
        with contextlib.suppress(SceneError):
            for blueprint in reachable_blueprints(scene):
                yield from _texts_at(blueprint.messages)


def _texts_at(places: Mapping[tuple[str, str], Place]) -> Iterator[SourceText]:
    for (text, plural), place in places.items():
        if any(map(str.isalpha, text)):
            yield SourceText(text, plural, place.source.path)


def texts_of_code(files: Iterable[Path]) -> Iterator[SourceText]:
    """What is given to `tr`, `tr_n` and `mark`. The code is only read."""
    for file in files:
        try:
            code = importlib.util.decode_source(file.read_bytes())
            calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
        except (SyntaxError, ValueError) as error:
            raise HexpopError(f"{file}: this cannot be read as Python: {error}") from None
        lines = ["", "", *code.split("\n")]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            note = lines[call.lineno].partition(_NOTE_TAG)[2].strip()
            yield from (SourceText(text, plural, file, note) for text, plural in _texts_in(call))


def _texts_in(call: ast.Call) -> Iterable[tuple[str, str]]:
    match getattr(call.func, "id", None) or getattr(call.func, "attr", None), call.args:
        case "tr" | "mark", [text, *_]:
            return ((each, "") for each in _literals(text))
        case "tr_n", [one, many, *_]:
            return zip(_literals(one), _literals(many), strict=False)
    return ()


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)) if text:
            return [text]
        case ast.IfExp(_, one, other):
            return _literals(one) + _literals(other)
    return []
