"""The title screen."""

import math
from pathlib import Path

from ...engine.draw.world_view import Pose
from ...engine.scene.finder import find_scene, scenes_in
from ...levels import PACKS
from ..saves.player import Record
from .app import App
from .levels import LevelSelect
from .menu import Menu
from .opening import open_level
from .play import record_key
from .settings import SettingsScreen

_MORE = ("endless", "click-pop", "click-pop-square", "hex-map")


class Title(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, "screen-title")
        self._levels = [level for pack in PACKS for level in scenes_in(pack)]
        self._keys = [record_key(level) for level in self._levels]
        self._time = 0.0

    def _stars(self) -> list[int]:
        return [self.app.records.value.levels.get(key, Record()).stars for key in self._keys]

    def _first_unwon(self) -> Path:
        stars = self._stars()
        return self._levels[stars.index(min(stars))]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        stars = sum(self._stars())
        self.button("Play").text = "Continue" if stars else "Play"
        self.text("Stars").value = f"{stars} of {3 * len(self._levels)} stars" if stars else ""
        self._time += seconds * (not self.app.settings.reduced_motion)
        for index, bubble in enumerate(self.world.tree.children(self.node("Bubbles"))):
            self.world_view.poses[bubble] = Pose(y=0.16 * math.sin(2 * self._time + 0.8 * index))

    def on_play(self) -> None:
        open_level(self.app, self._first_unwon(), self._levels)

    def on_levels(self) -> None:
        self.app.push(LevelSelect(self.app, "Levels", self._levels, self._first_unwon()))

    def on_more(self) -> None:
        self.app.push(
            LevelSelect(self.app, "Endless and more", [find_scene(name) for name in _MORE])
        )

    def on_settings(self) -> None:
        self.app.push(SettingsScreen(self.app))

    def on_quit(self) -> None:
        self.app.quit()

    def on_back(self) -> None:
        self.focus(self.node("Quit"))
