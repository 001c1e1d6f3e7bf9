"""`hexpop edit`."""

import click

from ...engine.runner import open_window
from ...engine.scene.finder import find_scene
from ...scenes.game import require_level
from ...scenes.screens.app import App
from ..editor.screen.editor import open_editor
from .common import plugin_option
from .opening import opened_to_edit, trust_option
from .playing import size_option, start_hint


@click.command()
@click.argument("level", callback=opened_to_edit)
@size_option
@trust_option
@plugin_option
def edit(level: str, size: tuple[int, int]) -> None:
    """Paint a level, or start a new one. A built-in level is saved as a copy."""
    require_level(find_scene(level))
    app = App(start_hint, audible=True)
    app.size = size
    open_editor(app, level)
    open_window(app).run()
