"""Live reload: watches a scene and its Python, and shows a broken save over the last good one."""

import contextlib
import linecache
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

from ...engine.assets import theme
from ...engine.assets.files import version_on_disk
from ...engine.draw.draw_list import LAYERS_PER_SCREEN, Frame
from ...engine.ecs.mistakes import line_with
from ...engine.ecs.world import World
from ...engine.errors import HexpopError
from ...engine.project.plugin_errors import problem_in_code
from ...engine.project.project_names import code_versions, project_for, with_project
from ...engine.saves.files import FileWatcher
from ...engine.scene.read.finder import is_menu, is_project_file
from ...engine.scene.read.problems import Problem, SceneError, printable
from ...engine.ui.bad_values import DrawError

Loaded = TypeVar("Loaded")

LAST_GOOD = "This is its last good version."

_POLL_SECONDS = 0.1
_MOST_SHOWN = 4
_BOTTOM = -2.35


class Reloader(Generic[Loaded]):
    """`stopped` is true from an exception in a user's code until the scene next loads."""

    def __init__(self, files: list[Path], load: Callable[[], Loaded | None]) -> None:
        self.problems: list[Problem] = []
        self.stopped = False
        # Says what is on the screen in place of a file that has faults.
        self.stand_in = LAST_GOOD
        self._heading = ""
        self._load, self._since_poll = load, 0.0
        self._files = with_project(files)
        self._watcher, self._code_watcher = FileWatcher(self._files), FileWatcher([])
        self._find_project()

    def _find_project(self) -> None:
        first = self._files[0] if self._files else None
        self._runs_code = first is not None and not (is_menu(first) or is_project_file(first))
        self._project = project_for(first) if first and self._runs_code else None
        self._watch_code()

    def _watch_code(self) -> None:
        if self._runs_code:
            self._code_watcher.include(code_versions(self._project))

    def _was_saved(self) -> bool:
        self._watch_code()  # A function may have imported another module since the last look.
        return any([self._watcher.changed(), self._code_watcher.changed()])

    def poll(self, seconds: float) -> Loaded | None:
        """What `load` gives, if the scene or its code was saved and has no faults. Else None."""
        self._since_poll += seconds
        if self._since_poll < _POLL_SECONDS:
            return None
        self._since_poll = 0.0
        if not self._was_saved():
            return None
        try:
            with self.catching():
                loaded = self._load()
                self.problems, self.stopped = [], False
                return loaded
        except SceneError as error:
            self.show(error)
        return None

    def show(self, error: SceneError) -> None:
        """Show a failed load's errors, until one of its files is saved."""
        self.problems = [problem for problem in error.problems if problem.severity == "error"]
        count = f"{len(self.problems)} error{'s' * (len(self.problems) > 1)}"
        self._heading = f"The file has {count}. {self.stand_in}"
        # The fault may be a name that the project has yet to give a prefab.
        project = project_for(self._files[0]) if self._files else None
        self.watch([*self._files, *error.files, *filter(None, [project])])

    @contextlib.contextmanager
    def catching(self, drawn: World | None = None) -> Iterator[None]:
        """Show an exception from a user's code, and print its traceback, in place of a crash.

        So too a value that cannot be drawn, in the world that is `drawn`.
        """
        try:
            yield
        except Exception as error:
            # Nobody can save a scene in a web page, which has its own way to show an error.
            problem = users_problem(error)
            if isinstance(error, DrawError) and drawn:
                if self.stopped:  # It was told as it was given, with its very line.
                    return
                problem = _undrawable(drawn, str(error), self._files[0])
            if problem is None or sys.platform == "emscripten":
                raise
            if [problem] != self.problems:
                print(
                    *map(printable, traceback.format_exc().split("\n")), sep="\n", file=sys.stderr
                )
            self.problems, self.stopped = [problem], True
            # It may be a module that a function could not import.
            self._code_watcher.include({problem.file: version_on_disk(problem.file)})
            self._heading = "Stopped. Save the scene or its Python to start it again."

    def watch(self, files: list[Path]) -> None:
        # The old watcher is kept if it can be: it also knows of a save made during the load.
        if set(files := with_project(files)) != set(self._files):
            self._files = list(dict.fromkeys(files))
            self._watcher = FileWatcher(self._files)
            self._find_project()

    def draw(self, frame: Frame) -> None:
        if not self.problems:
            return
        frame.first_layer += LAYERS_PER_SCREEN
        pen, shown = frame.canvas, self.problems[:_MOST_SHOWN]
        # Low down, where a board is mostly empty.
        left, _, right, _ = pen.edges()
        x = max(-7.6, left + 0.2)
        top = _BOTTOM + 1.0 + 1.3 * len(shown)
        pen.box(left, _BOTTOM - 0.05, right, top + 0.05, theme.DANGER)
        pen.box(left, _BOTTOM, right, top, theme.ALARM)
        pen.text(
            self._heading, (x, top - 0.5), 0.36, theme.DANGER, align="left", bold=True, width=-2 * x
        )
        for index, problem in enumerate(shown):
            y = top - 0.95 - 1.3 * index
            column = "" if problem.file.endswith(".py") else f":{problem.column}"
            place = f"{Path(problem.file).name}:{problem.line}{column}"
            for text, drop, tint, lines in (
                (f"{place}:  {problem.source_line.strip()}", 0, theme.GOLD, 1),
                (problem.message, 0.38, theme.INK, 2),
            ):
                pen.text(
                    printable(text),
                    (x, y - drop),
                    0.28,
                    tint,
                    align="left",
                    width=-2 * x,
                    lines=lines,
                    valign="top",
                )


def _undrawable(world: World, fault: str, scene: Path) -> Problem:
    """At the line of a user's code that has the value or the node which `fault` quotes."""
    quoted = re.findall(r"(?<= )'([^']*)'", fault.partition("; ")[0])
    places = (line_with(word, world.systems, world.names) for word in reversed(quoted))
    file, line = next(filter(None, places), (str(scene), 1))
    return Problem(file, line, 1, fault, source_line=linecache.getline(file, line).rstrip())


def users_problem(error: Exception) -> Problem | None:
    """An exception at the last line of a user's code that it passed through, if there is one."""
    return None if isinstance(error, HexpopError) else problem_in_code(error)
