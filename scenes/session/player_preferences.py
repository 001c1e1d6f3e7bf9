"""The settings of hexpop's player, with the keys of the project that is being played."""

from collections.abc import Sequence
from typing import Any

from ...engine.app.input import Bindings
from ...engine.app.preferences import Keys, Preferences, keys_for, put_keys
from ...engine.app.scene_stack import SceneScreen
from ...engine.app.screens import Screen
from ...engine.project.project import Project
from ...engine.saves.save_file import SaveFile
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.kinds import is_played_as_level
from ..saves.player import Settings
from .controls import BUBBLE_ACTIONS, bindings_with

_OF_HOST = ("fullscreen", "language")


def is_other_game(project: Project | None) -> bool:
    """Whether it starts with a scene of its own, and not with the bubble game."""
    return bool(project and project.main and not is_played_as_level(SceneTarget(project.main)))


class PlayerPreferences(Preferences):
    """All sets of levels share the bubble game's keys. Any other game keeps its own, by its id."""

    def __init__(self, file: SaveFile[Settings], screens: Sequence[Screen]) -> None:
        super().__init__({}, bindings_with(), file)
        self._settings, self._screens = file, screens
        self._is_other_game = False
        self._host: Preferences | None = None

    def use_project(self, project: Project | None) -> None:
        self.own = project.input if project else {}
        # A level that another game has opened is part of that game, even one of the campaign.
        is_guest = self._is_other_game and any(screen.over_scene for screen in self._screens[-1:])
        if not (self._host or is_guest):
            self.game = project.id or str(project.path) if project else ""
            self._is_other_game = is_other_game(project)
        self.on_change()

    def be_guest_of(self, host: Preferences) -> None:
        """For a level inside a program, which owns the window and the keys that are rebound."""
        self._host, self.game, self._is_other_game = host, host.game, True
        self.on_change()

    @property
    def in_bubble_game(self) -> bool:
        """Whether the menus that are open lie over the bubble game, and no scene of its own."""
        below = next((screen for screen in reversed(self._screens) if not screen.is_menu), None)
        return not isinstance(below, SceneScreen) and not (below is None and self._is_other_game)

    @property
    def bindings(self) -> Bindings:
        settings, defaults = self._settings.value, self.defaults
        shared = [a for a in BUBBLE_ACTIONS if not (self._is_other_game and a in self.own)]
        its_own = keys_for(defaults, settings.game_keys.get(self.game, {}))
        return {**defaults, **keys_for(shared, settings.keys), **its_own}

    def choose_keys(self, keys: Keys) -> None:
        game, shared = self.game, () if self._is_other_game else BUBBLE_ACTIONS

        def edit(settings: Settings) -> None:
            put_keys(settings.keys, {a: chosen for a, chosen in keys.items() if a in shared})
            its_own = settings.game_keys.setdefault(game, {})
            put_keys(its_own, {a: [] if a in shared else chosen for a, chosen in keys.items()})
            if not its_own:
                del settings.game_keys[game]

        self.edit(edit)

    def get(self, name: str) -> Any:
        return self._host.get(name) if self._host and name in _OF_HOST else super().get(name)

    def change(self, **values: Any) -> None:
        if self._host and (its := {name: values.pop(name) for name in _OF_HOST if name in values}):
            self._host.change(**its)
        if values:
            super().change(**values)
