"""A grid that is pasted or dropped in takes the place of the board."""

import re
from functools import partial
from pathlib import Path

from ....engine.errors import HexpopError
from ....engine.language.translation import tr
from ....engine.scene.read.finder import SUFFIXES
from ....engine.scene.read.problems import SceneError, Source
from ....scenes.versus.replay import load_replay
from ...importer.boards import read_boards
from ...importer.grid_file import GridFile, WrittenGrid
from ...importer.levels import read_bytes
from ...importer.words import is_known_word, is_plain
from ..document.level import Level
from ..edits.layout import take_board
from .workbench import Workbench

_MOST_GUESSES = 6


def may_be_grid(path: Path) -> bool:
    """Levels, packs, folders and replays open as they do anywhere in the game."""
    if path.suffix.lower() in (*SUFFIXES, ".zip") or not path.is_file():
        return False
    try:
        load_replay(path)
    except (HexpopError, OSError):
        return True
    return False


def drop_grid(bench: Workbench, path: Path) -> None:
    _bring_in(bench, Source(path.name, path), read_bytes(path))


def paste_grid(bench: Workbench, text: str) -> None:
    _bring_in(bench, Source(tr("the clipboard"), Path()), text.encode(errors="replace"))


def _is_one_word(grid: WrittenGrid) -> bool:
    """Any word reads as a row of colours, but it is likelier left over from other work."""
    texts = [cell.text for cell in grid.rows[0]]
    return len(grid.rows) == 1 and not all(is_plain(t) or is_known_word(t) for t in texts)


def _bring_in(bench: Workbench, source: Source, raw: bytes) -> None:
    file = GridFile(source)
    try:
        boards = read_boards(file, raw)
        if file.report.error_count:
            raise file.report.failure()
        if _is_one_word(boards[0].written):
            GridFile(source).refuse("a word")
    except SceneError as error:
        problem = error.problems[0]
        where = source.name
        if problem.source_line:
            where = tr("{file}, line {line}", file=source.name, line=str(problem.line))
        else:
            file.guesses.clear()
        heading = tr("Cannot use {file}: {cause}.", file=where, cause=problem.message)
    else:
        model = Level.read(bench.document.path, boards[0].scene_text(""))
        if not bench.edit(partial(take_board, model=model)):
            return
        if len(boards) == 1:
            heading = tr("Took the board from {file}.", file=source.name)
        else:
            heading = tr(
                "Took the first of {count} levels from {file}.", count=len(boards), file=source.name
            )
        heading += " " + tr("Undo brings back what was here.")
    guesses = [f"• {guess.choice[:1].upper()}{guess.choice[1:]}" for guess in file.guesses]
    if guesses[_MOST_GUESSES:]:
        guesses[_MOST_GUESSES:] = [
            "• " + tr("And {count} more", count=len(guesses) - _MOST_GUESSES)
        ]
    advice = [tr("For other choices, use `hexpop import`.")] * bool(guesses or " --" in heading)
    text = "\n".join([heading, *guesses, *advice])
    bench.notice.show(re.sub("`([^`]*)`", r"“\1”", text))
