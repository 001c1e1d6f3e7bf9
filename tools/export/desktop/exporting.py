"""Builds a game as a program that needs no Python, by running PyInstaller."""

import importlib.util
import os
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from ....engine.characters import without_controls
from ....engine.errors import HexpopError
from ....engine.project.plugins import LOADED
from ....engine.project.project import load_project
from ....engine.project.zips import name_fault
from ....engine.saves.drafts import draft_folder
from ...packs.contents import notices_in
from ...packs.exporting import Show, gathered
from ...packs.output import output_folder
from ...packs.sources import is_campaign
from ..icon import ICON_FILE, icon_of
from .imports import imports_in
from .launcher import GAME_FOLDER, TRIAL_FLAG
from .licenses import LICENSES_FILE
from .recipe import LIBRARY_FOLDER, Recipe

_LONGEST_NAME = 60
_LOG_LINES = 12
# On Windows, a program that cannot start waits in a message box.
_TRIAL_SECONDS = 120

_SPEC = """\
from hexpop.tools.export.desktop.recipe import build

build(SPECPATH)
"""
# A hint's process is this program again. It ends in `freeze_support`, and imports no screen.
_SCRIPT = """\
import multiprocessing

multiprocessing.freeze_support()

from hexpop.tools.export.desktop.launcher import main

main({plugins!r})
"""


def export_desktop(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    overwrite: bool = False,
    tell: Callable[[str], None] = lambda _: None,
    show: Show | None = None,
) -> Path:
    """Build for this system. Returns the program's path in the folder or the zip.

    Raises SceneError if the source has faults, and HexpopError for any other cause. Nothing is
    then written.
    """
    _require_tools()
    with (
        output_folder(target, source, overwrite=overwrite) as output,
        gathered(source, target, show) as game,
        draft_folder(Path(tempfile.gettempdir())) as work,
    ):
        project = load_project(game)
        (work / ICON_FILE).write_bytes(icon_of(project))
        beside = [work / ICON_FILE, work / LICENSES_FILE, *notices_in(game)]
        taken = [LIBRARY_FOLDER, *(file.name for file in beside)]
        plugins = [name for name in LOADED if not name.endswith(".py")]
        recipe = Recipe(
            name=program_name(project.name, taken),
            id=project.id,
            script=work / "start_game.py",
            icon=beside[0],
            # Every program holds the campaign already, and only that one has the whole title.
            game=None if is_campaign(source) else game,
            imports=[*plugins, *imports_in(game)],
        )
        recipe.script.write_text(_SCRIPT.format(plugins=plugins), encoding="utf-8")
        tell(f"Building {recipe.program}. This takes about a minute.")
        program = _build(recipe, work, output)
        for file in beside:
            shutil.copyfile(file, output / file.name)
    return program


def program_name(title: str, taken: list[str]) -> str:
    """A game's name as a file name that every system allows, and that no file beside it has."""
    words = re.sub(r'[<>:"/\\|?*]', " ", without_controls(title)).split()
    # A file's name has at most 255 bytes, and a letter at most 4.
    name = " ".join(words)[:_LONGEST_NAME].strip(" .-") or "Game"
    is_free = not name_fault(name) and name.lower() not in map(str.lower, taken)
    return name if is_free else f"Play {name}"


def _require_tools() -> None:
    if importlib.util.find_spec("PyInstaller") is None:
        raise HexpopError(
            "--desktop needs PyInstaller. Install hexpop with its extra, as in"
            ' `pip install -e ".[desktop]"` in its folder, or run `pip install pyinstaller`'
        )
    if sys.platform == "linux" and not all(map(shutil.which, ("objdump", "objcopy"))):
        raise HexpopError(
            "--desktop needs binutils. On Debian or Ubuntu: sudo apt install binutils"
        )


def _build(recipe: Recipe, work: Path, output: Path) -> Path:
    """PyInstaller gets a process of its own: it changes global state, and imports what it likes."""
    (work / Recipe.FILE).write_bytes(pickle.dumps(recipe))
    (work / "game.spec").write_text(_SPEC, encoding="utf-8")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "game.spec"]
    # conda keeps the DLLs of Python for Windows here, and PyInstaller looks for them on the path.
    search_path = [*os.get_exec_path(), str(Path(sys.base_prefix, "Library", "bin"))]
    env = {"PATH": os.pathsep.join(search_path)}
    _run(command, work, env, "PyInstaller could not build the program")
    for path in recipe.built_files(work / "dist"):
        shutil.move(path, output / path.name)
    command, env = (
        [str(output / recipe.executable), TRIAL_FLAG],
        {"HEXPOP_DATA": str(work / "data")},
    )
    _run(command, work, env, "The program was built, but it does not start", _TRIAL_SECONDS)
    return Path(recipe.program)


def _run(
    command: list[str], work: Path, env: dict[str, str], failure: str, seconds: float | None = None
) -> None:
    # A file and not a pipe, which a helper that outlives the command would hold open.
    log_file = work / "log.txt"
    try:
        with log_file.open("wb") as output:
            subprocess.run(
                command,
                cwd=work,
                env=os.environ | env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                timeout=seconds,
                check=True,
            )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        log = log_file.read_text(encoding="utf-8", errors="replace").strip() or str(error)
        # A file of the game goes by its path in the project, since this copy is about to go.
        log = re.sub(rf".*\.draft-.*?[/\\]{GAME_FOLDER}[/\\]", "", log)
        raise HexpopError("\n".join([f"{failure}:", *log.splitlines()[-_LOG_LINES:]])) from error
