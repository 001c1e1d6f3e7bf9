"""A project's title screen."""

import math
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

from ...engine.components import Position
from ...engine.draw.draw_list import Frame
from ...engine.draw.world_view import Pose
from ...engine.scene.finder import find_scene, identity
from ...engine.scene.project import Project
from ...levels import CAMPAIGN
from ..saves.player import Record
from ..saves.progress import record_key
from .app import App
from .levels import LevelSelect
from .menu import Menu
from .opening import open_level
from .settings import SettingsScreen

if TYPE_CHECKING:
    from ..library.shelves import Shelf

_MORE = ("endless", "click-pop", "click-pop-square", "hex-map")
# The buttons that lead out of the project, which only the game's own title has.
_ONLY_AT_HOME = ("More", "MyLevels", "Packs", "Replays", "Open", "Make")


class Title(Menu):
    """With no `project`, it is the campaign's."""

    def __init__(self, app: App, project: Project | None = None) -> None:
        super().__init__(app, "screen-title")
        self._time = 0.0
        self._show(project or app.projects.load(CAMPAIGN))
        if self._project.folder != identity(CAMPAIGN):
            self._keep_to_the_project()
        elif app.open_editor is None:
            self.world.free(self.node("Make"))
        if app.screens:
            self.button("Quit").text = "Back"

    def _show(self, project: Project) -> None:
        self._project, self._levels, self.themed_by = project, project.levels, project.path
        self._keys = [record_key(level, project) for level in self._levels]
        self.text("Name").value = project.name
        self.text("Author").value = f"by {project.author}" if project.author else ""
        self.button("Play").enabled = self.button("Levels").enabled = bool(self._levels)

    def _keep_to_the_project(self) -> None:
        for name in _ONLY_AT_HOME:
            self.world.free(self.node(name))
        for row, name in enumerate(("Play", "Levels", "Settings", "Quit")):
            self.world.add(self.node(name), Position(0, -0.2 - 1.1 * row))

    def _stars(self) -> list[int]:
        return [self.app.records.value.levels.get(key, Record()).stars for key in self._keys]

    def _first_unwon(self) -> Path:
        stars = self._stars()
        return self._levels[stars.index(min(stars))]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if saved := self.app.projects.newer_than(self._project):
            self._show(saved)
        stars = sum(self._stars())
        self.button("Play").text = "Continue" if stars else "Play"
        self.text("Stars").value = f"{stars} of {3 * len(self._levels)} stars" if stars else ""
        self._time += seconds * (not self.app.settings.reduced_motion)
        for index, bubble in enumerate(self.world.tree.children(self.node("Bubbles"))):
            self.world_view.poses[bubble] = Pose(y=0.16 * math.sin(2 * self._time + 0.8 * index))

    def lay_out(self, frame: Frame) -> None:
        super().lay_out(frame)
        name = self.text("Name")
        name.size = _size_to_fit(name.value, 7.5 if frame.portrait else 14.5)

    def on_play(self) -> None:
        open_level(self.app, self._first_unwon(), self._levels)

    def on_levels(self) -> None:
        first = self._first_unwon()
        self.app.push(LevelSelect(self.app, "Levels", self._levels, first, self._project))

    def on_more(self) -> None:
        self.app.push(
            LevelSelect(self.app, "Endless and more", [find_scene(name) for name in _MORE])
        )

    # The library's modules are not needed to start a game.

    def _open_library(self, shelf: "Shelf") -> None:
        from .library import Library

        self.app.push(Library(self.app, shelf))

    def on_my_levels(self) -> None:
        self._open_library("levels")

    def on_packs(self) -> None:
        self._open_library("packs")

    def on_replays(self) -> None:
        self._open_library("replays")

    def on_open(self) -> None:
        from .files import choose_file

        choose_file(self.app)

    def on_make(self) -> None:
        from .editing import make_level

        self._open_library("levels")
        make_level(self.app)

    def on_settings(self) -> None:
        self.app.push(SettingsScreen(self.app))

    def on_quit(self) -> None:
        self.app.quit_game()

    def on_back(self) -> None:
        if self.app.screens[0] is self:
            self.focus(self.node("Quit"))
        else:
            self.on_quit()


def _size_to_fit(name: str, width: float) -> float:
    """The largest letters in which a name fits on one line, or failing that on two."""
    ems = sum(1.05 if east_asian_width(letter) in "WF" else 0.7 for letter in name)
    return max(0.6, min(1.7, width / ems))
