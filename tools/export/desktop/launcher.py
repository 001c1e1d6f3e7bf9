"""Where an exported program starts."""

import os
import shutil
import sys
from pathlib import Path

from ....engine.locations import data_folder
from ....engine.project.plugins import load_plugin
from ....engine.project.project import Project, load_project
from ....engine.project.trust import TRUSTED_FOR_NOW, plugins_of
from ....engine.runner import open_window, prepare_window
from ....engine.saves.drafts import draft_folder
from ....levels import CAMPAIGN
from ....scenes.screens.app import App
from ....scenes.screens.projects import open_project
from ...editor.on_demand import open_editor
from ...solver.hint_calls import start_hint

# Beside the package `hexpop`, in the program's own files.
GAME_FOLDER = Path("game")
# With this argument the program loads its first screen and ends, with no window.
TRIAL_FLAG = "--trial-run"


def main(plugins: list[str]) -> None:
    """`plugins` are the installed modules that were loaded when the game was exported."""
    is_trial = TRIAL_FLAG in sys.argv
    try:
        if not is_trial:
            prepare_window()
        for name in plugins:
            load_plugin(name)
        game = Path(__file__).parents[4] / GAME_FOLDER
        app = open_game(game if game.is_dir() else CAMPAIGN)
        if not is_trial:
            open_window(app).run()
    except Exception as error:
        from .errors import report  # Not needed to start a game.

        report(error, quietly=is_trial)
        sys.exit(1)


def open_game(folder: Path) -> App:
    """The campaign is all of hexpop's game. Any other has its own saves, and no editor."""
    if folder == CAMPAIGN:
        app = App(start_hint, audible=True, open_editor=open_editor)
    else:
        # Games built by different versions of hexpop must not share a file.
        if not os.environ.get("HEXPOP_DATA"):
            os.environ["HEXPOP_DATA"] = str(_own_data_folder(load_project(folder)))
        TRUSTED_FOR_NOW.add(plugins_of(folder))  # They are part of the program that was started.
        app = App(start_hint, audible=True)
        app.takes_files = False
    open_project(app, app.projects.load(folder))
    return app


def _own_data_folder(project: Project) -> Path:
    """It starts as a copy of its former id's, which a stranger's program may be using too."""
    programs = data_folder() / "programs"
    own, former = programs / project.id, programs / project.former_id
    if project.former_id and former.is_dir() and not own.exists():
        try:
            with draft_folder(programs) as draft:
                shutil.copytree(former, draft / "saves")
                (draft / "saves").rename(own)
        except OSError:
            # Unless another window was quicker, play on in the old one and try again next time.
            return own if own.exists() else former
    return own
