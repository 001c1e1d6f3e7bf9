"""`hexpop edit`."""

import os
from functools import partial

import click

from ...engine.language.translation import tr
from ...engine.project.live_plugins import LIVE_PLUGINS
from ...engine.runner import open_window, prepare_window
from ...engine.scene.read.finder import find_scene, is_menu, numbered_builtin
from ...scenes.game import require_level
from ...scenes.screens.app import App
from ...scenes.session.question import Answers, ask
from ..editor.screen.editor import open_editor
from ..solver.hint_calls import start_hint
from .common import plugin_option
from .opening import opened_to_edit, trust_option
from .playing import size_option


@click.command()
@click.argument("level", required=False, callback=opened_to_edit)
@size_option
@trust_option
@plugin_option
def edit(level: str | None, size: tuple[int, int]) -> None:
    """Paint a level, or start a new one. A built-in level is saved as a copy.

    With no LEVEL, it opens your library.
    """
    click.get_current_context().with_resource(LIVE_PLUGINS.following())
    prepare_window()
    app = App(start_hint, audible=True, open_editor=open_editor)
    app.size = size
    if level is None:
        app.open_library()
    elif meant := _builtin_meant_by(level):
        answers: Answers = {
            tr("Edit a copy of {level}", level=meant): partial(open_editor, app, meant),
            tr("Start {file}", file=f"{level}.yaml"): partial(open_editor, app, level),
        }
        detail = tr("There is no file {file}.", file=f"{level}.yaml")
        ask(app, tr("Did you mean {level}?", level=meant), detail, answers)
    else:
        if is_menu(find_scene(level)):  # No one edits those here, so this is a new level's name.
            level = f"{level}.yaml"
        require_level(find_scene(level))
        open_editor(app, level)
    open_window(app).run()


def _builtin_meant_by(name: str) -> str | None:
    """The numbered level that a name stands for, unless the user has a file of that name."""
    if os.path.lexists(find_scene(name)) or os.path.lexists(f"{name}.yaml"):
        return None
    return numbered_builtin(name)
