"""What all the screens share: the director, the saves and the sound."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Protocol

from ...engine.app.director import Director
from ...engine.app.screens import Screen
from ...engine.draw.draw_list import Frame
from ...engine.ecs.signals import Signal
from ...engine.errors import describe_os_error
from ...engine.language.translation import tr
from ...engine.nodes.input_signals import KEY_PRESSED, POINTED
from ...engine.project.project import Project, Theme
from ...engine.saves.storage import Upload
from ...engine.scene.read.problems import printable
from ...levels import CAMPAIGN
from ..game import Game
from ..hint import Hint
from ..level.sounds import Sounds
from ..level.theming import may_have_project, theme_in, use_theme
from ..saves.carry_over import CarryOver
from ..saves.daily import write_daily
from ..saves.player import Settings
from ..saves.player_saves import PlayerSaves
from ..saves.progress import record_key
from ..saves.unfinished import project_id
from .controls import VERSUS_ACTIONS
from .double_taps import DoubleTapGuard
from .live_projects import LiveProjects
from .player_preferences import PlayerPreferences, is_other_game
from .previews import LevelSummary


class HintJob(Protocol):
    """A search for a hint, running in another process."""

    @property
    def done(self) -> bool: ...
    def result(self) -> Hint: ...
    def cancel(self) -> None: ...


class Session(Director):
    """The game as its screens and menus know it. `App` adds how a scene is opened.

    `start_hint` and `open_editor` are passed in, because screens may not import the tools. Without
    one, its buttons are missing or disabled.
    """

    preferences: PlayerPreferences
    expects_sound = takes_files = True
    icon: str | None = "red"
    # Set in a web page, which has no files to list. It works as `HostTab.upload`.
    upload: Callable[[str, int], Upload] | None = None
    # Set in a web page: its address, and how it asks for a code, as it may not read the clipboard.
    site = ""
    ask_for_code: Callable[[str], None] | None = None

    def __init__(
        self,
        start_hint: Callable[[Game, Hint | None], HintJob] | None = None,
        *,
        audible: bool = False,
        open_editor: Callable[[Session, Path], object] | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(audible=audible)
        self.start_hint, self.open_editor, self.today = start_hint, open_editor, today
        self.saves = saves = PlayerSaves(self.warn)
        self._settings, self.records = saves.settings, saves.records
        self.achievements, self.unfinished = saves.achievements, saves.unfinished
        self.sounds = Sounds(self.mixer)
        carry_over = CarryOver(self.records, self.achievements, self.unfinished)
        carry_over.to_packs()
        self.projects = LiveProjects(carry_over.to_project)
        # The project whose name, keys and theme are in use.
        self.project: Project | None = None
        # The file that they were found by.
        self.themed_by: Path | None = None
        # The screens from which a project was opened, and to which its `quit` goes back.
        self.project_openers: list[Screen] = []
        # The first screen of a page, to which closing the last screen only leads back.
        self._start: Screen | None = None
        # The pointer's last move, on whichever screen.
        self.pointed: Signal | None = None
        self._taps = DoubleTapGuard()
        self._offer_languages(None)
        self.use_preferences(PlayerPreferences(saves.settings, self.screens))

    @property
    def project_input(self) -> dict[str, list[str]]:
        return self.project.input if self.project else {}

    @property
    def exported_game(self) -> str:
        """The id of the one game that a page or a program plays, or "" in hexpop itself."""
        first = self.screens[0].themed_by if self.screens and not self.takes_files else None
        project = self.projects.owner_of(first) if first else None
        return project.id if project else ""

    def record_key(self, level: Path) -> str:
        return record_key(level, self.projects.owner_of(level))

    def project_or_campaign(self) -> Project:
        return self.project or self.projects.load(CAMPAIGN)

    def theme_file(self, scene: Path) -> Path | None:
        """What a scene's screen is `themed_by`. A built-in keeps the look of a user's project."""
        return scene if may_have_project(scene) or not project_id(self.project) else None

    def open_level(self, level: Path, pack: Sequence[Path] = ()) -> None:
        """Push any scene's screen, with its kept game. If it has faults, only show the first."""
        raise NotImplementedError

    def resume(self, key: str, pack: Sequence[Path] = ()) -> None:
        """Push the game that is kept under `key`."""
        raise NotImplementedError

    def open_levels(self, heading: str, levels: Sequence[Path], folder: Path | None = None) -> None:
        """Push the pages of these levels, in the look of `folder`. It translates `heading`."""
        raise NotImplementedError

    def open_file(self, path: Path) -> None:
        """Push the screen for a level, a pack, a replay or a folder, or else say why not."""
        raise NotImplementedError

    def paste_code(self) -> None:
        """Push the level whose code or link the player has copied, or else say why not."""
        raise NotImplementedError

    def open_library(self) -> None:
        raise NotImplementedError

    def preview_of(self, level: Path) -> LevelSummary:
        raise NotImplementedError

    def open_daily(self) -> None:
        try:
            level = write_daily(self.today())
        except OSError as error:
            self.notify(f"Could not write {describe_os_error(error)}")
        else:
            self.open_level(level)

    def can_leave(self, screen: Screen) -> bool:
        """Whether closing a screen leads anywhere else. It need not have been pushed yet."""
        return self.can_close or self._start not in (None, screen)

    def push(self, screen: Screen) -> None:
        if not (self.can_close or self._start):
            self._start = screen
        super().push(screen)
        self._follow_project()
        screen.opened()

    def pop(self) -> None:
        super().pop()
        self._follow_project()
        if not self.screens:
            self.saves.flush()

    def send(self, name: str, **data: Any) -> bool:
        if name == POINTED:
            self.pointed = Signal(name, data=data)
        elif name == KEY_PRESSED and data["key"] == "MOUSE_LEFT" and self.pointed:
            pixel = self.pointed["pixel"]
            if self._taps.swallows(self.top, pixel, self.density, is_finger=self.is_touched):
                return True
        return super().send(name, **data)

    def key_up(self, key: str, *, device: str = "") -> None:
        if key == "MOUSE_LEFT":
            self._taps.lift()
        super().key_up(key, device=device)

    def lose_focus(self) -> None:
        super().lose_focus()
        self.saves.flush()  # A browser may close a hidden page with no warning.

    def quit_game(self) -> None:
        openers = [screen for screen in self.screens[:-1] if screen in self.project_openers]
        if openers:
            self.pop_to(openers[-1])
            self._note_return()
        else:
            self.quit()

    def update(self, seconds: float) -> None:
        self._taps.update(seconds)
        saved = self.projects.poll(seconds)
        super().update(seconds)
        self.saves.update(seconds)
        self._note_return()
        self._follow_project(again=saved)

    def _note_return(self) -> None:
        if self.top in self.project_openers:
            self.project_openers = [s for s in self.screens[:-1] if s in self.project_openers]
            self.projects.leave()

    def draw_on(self, frame: Frame) -> None:
        super().draw_on(frame)
        self.projects.draw_errors(frame, self.themed_by)

    def _follow_project(self, *, again: bool = False) -> None:
        """Take the name, keys and theme that the highest screen asks for."""
        file = next((s.themed_by for s in reversed(self.screens) if s.themed_by), None)
        if file == self.themed_by and not again:
            return
        self.themed_by = file
        self.project = project = self.projects.owner_of(file) if file else None
        theme = theme_in(project, file) if file else Theme()
        use_theme(theme)
        self.mixer.theme_music = str(theme.music) if theme.music else None
        self.game_name = project.name if project else Session.game_name
        self.icon = project.icon if project and project.icon else Session.icon
        self._offer_languages(project)
        self.preferences.use_project(project)

    def _offer_languages(self, project: Project | None) -> None:
        own = project.translations if project else {}
        self.languages.offer(own, with_ours=not is_other_game(project))

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **values: Any) -> None:
        self.preferences.change(**values)

    def actions_of(self, key: str) -> list[str]:
        own = self.preferences.own
        return [a for a in super().actions_of(key) if a in own or a not in VERSUS_ACTIONS]

    def warn(self, text: str) -> None:
        self.notify(text)
        print(printable(text), file=sys.stderr)

    def toggle_mute(self) -> None:
        self.change_settings(mute=not self.settings.mute)
        self.notify(tr("Sound off") if self.settings.mute else tr("Sound on"))
