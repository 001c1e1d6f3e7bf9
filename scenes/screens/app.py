"""The game's director: a session that knows which screen shows each kind of scene."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from ...engine.app.screens import Screen
from ...engine.ecs.world import World
from ...engine.language.translation import tr
from ...engine.nodes.input_signals import KEY_PRESSED
from ...engine.project.project import Project
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.read.finder import is_menu
from ...levels import CAMPAIGN
from ..menus.levels import LevelList
from ..session.commands import OnDrop
from ..session.menu_screen import load_menu
from ..session.previews import LevelSummary
from ..session.session import Session
from .opening import screen_for_target, screen_for_world
from .previews import preview_of
from .projects import first_screen
from .resuming import resume, resume_or_open


@runtime_checkable
class TakesFiles(Protocol):
    """A screen with its own use for a dropped file."""

    def take_files(self, paths: list[Path]) -> bool:
        """Return False to have them opened as usual."""


class App(Session):
    def drop_files(self, paths: list[Path]) -> None:
        from .files import receive  # Not needed to start a game.

        self.lose_focus()
        world = self.top.interface if self.top else None
        if world and (on_drop := world.find(world.root, OnDrop)):
            for path in paths:
                on_drop.handler(path)
        elif not (isinstance(self.top, TakesFiles) and self.top.take_files(paths)):
            receive(self, paths)

    def open_file(self, path: Path) -> None:
        from .files import open_file  # Not needed to start a game.

        open_file(self, path)

    def send(self, name: str, **data: Any) -> bool:
        if super().send(name, **data):
            return True
        # A page hears of a paste from the browser.
        is_v = name == KEY_PRESSED and data["key"] == "V" and not (self.site or data.get("alt"))
        if is_v and self.is_shortcut("V", ctrl=bool(data.get("ctrl")), alt=False):
            # Another game may have its own use for a text that is no code.
            is_ours = self.takes_files and self.top is not None and self.top.is_menu
            self.open_code(self.clipboard.read(), only_if_any=not is_ours)
        return False

    def paste_code(self) -> None:
        if self.ask_for_code:
            self.ask_for_code(tr("Paste a level's code or link:"))
        else:
            self.open_code(self.clipboard.read())

    def open_code(self, text: str, *, only_if_any: bool = False) -> None:
        from .pasted_codes import open_code  # Not needed to start a game.

        open_code(self, text, only_if_any=only_if_any)

    def load_screen(self, target: SceneTarget) -> Screen:
        if not is_menu(target.path):
            return screen_for_target(self, target)
        menu = load_menu(self, target.path.stem, arguments=target.arguments)
        if self.screens and self.project and menu.name != "title":
            menu.way_back = partial(self._first_screen_of, self.project)
        return menu

    def screen_of(self, world: World) -> Screen:
        return screen_for_world(self, world)

    def _first_screen_of(self, project: Project) -> Screen:
        return first_screen(self, self.projects.newer_than(project) or project)

    def open_title(self) -> None:
        """Push the game's own title. `open_project` opens that of any other."""
        self.push(first_screen(self, self.projects.load(CAMPAIGN)))

    def open_levels(self, heading: str, levels: Sequence[Path], folder: Path | None = None) -> None:
        menu = load_menu(self, "levels", scene=folder, parts=[LevelList(heading, levels)])
        menu.opaque = True
        self.push(menu)

    def open_level(self, level: Path, pack: Sequence[Path] = ()) -> None:
        resume_or_open(self, level, pack)

    def resume(self, key: str, pack: Sequence[Path] = ()) -> None:
        resume(self, key, pack)

    def open_library(self) -> None:
        from ..menus.library import open_library  # Not needed to start a game.

        open_library(self)

    def preview_of(self, level: Path) -> LevelSummary:
        return preview_of(self, level)
