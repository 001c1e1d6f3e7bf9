"""Live reload: watches a scene's files, and shows a broken save's errors over the last good one."""

from collections.abc import Callable
from pathlib import Path

from ...engine.app.files import FileWatcher
from ...engine.assets import theme
from ...engine.draw.draw_list import LAYERS_PER_SCREEN, Frame
from ...engine.scene.blueprint import Blueprint
from ...engine.scene.problems import Problem, SceneError, printable
from ..game import Game
from ..screen_choice import screen_name

_POLL_SECONDS = 0.1
_MOST_SHOWN = 4
_BOTTOM = -2.35


class Reloader:
    """Calls `reopen` when a save has made the scene ask for another screen."""

    def __init__(self, game: Game, load: Callable[[], Game], reopen: Callable[[], None]) -> None:
        self._screen, self._reopen = screen_name(game.world), reopen
        self.problems: list[Problem] = []
        self._load, self._since_poll = load, 0.0
        self._files = game.world.resource(Blueprint).files
        self._watcher = FileWatcher(self._files)

    def poll(self, seconds: float) -> Game | None:
        """A new game if the scene was saved, loads, and keeps its screen. Otherwise None."""
        self._since_poll += seconds
        if self._since_poll < _POLL_SECONDS:
            return None
        self._since_poll = 0.0
        if not self._watcher.changed():
            return None
        try:
            game = self._load()
        except SceneError as error:
            self.problems = [problem for problem in error.problems if problem.severity == "error"]
            self._watch([*self._files, *error.files])
            return None
        self.problems = []
        self._watch(game.world.resource(Blueprint).files)
        if screen_name(game.world) != self._screen:
            game.close()
            self._reopen()
            return None
        return game

    def _watch(self, files: list[Path]) -> None:
        # The old watcher is kept if it can be: it also knows of a save made during the load.
        if set(files) != set(self._files):
            self._files = list(dict.fromkeys(files))
            self._watcher = FileWatcher(self._files)

    def draw(self, frame: Frame) -> None:
        if not self.problems:
            return
        frame.first_layer += LAYERS_PER_SCREEN
        pen, shown = frame.canvas, self.problems[:_MOST_SHOWN]
        # Low down, where a board is mostly empty.
        left, _, right, _ = pen.edges()
        top = _BOTTOM + 1.0 + 1.3 * len(shown)
        pen.box(left, _BOTTOM - 0.05, right, top + 0.05, theme.DANGER)
        pen.box(left, _BOTTOM, right, top, "#2a0d18")
        count = f"{len(self.problems)} error{'s' * (len(self.problems) > 1)}"
        heading = f"The file has {count}. This is its last good version."
        pen.text(heading, (-7.6, top - 0.5), 0.36, theme.DANGER, align="left", bold=True)
        for index, problem in enumerate(shown):
            y = top - 0.95 - 1.3 * index
            place = f"{Path(problem.file).name}:{problem.line}:{problem.column}"
            for text, drop, tint, lines in (
                (f"{place}:  {problem.source_line.strip()}", 0, theme.GOLD, 1),
                (problem.message, 0.38, theme.INK, 2),
            ):
                pen.text(
                    printable(text),
                    (-7.6, y - drop),
                    0.28,
                    tint,
                    align="left",
                    width=15.2,
                    lines=lines,
                    top=True,
                )
