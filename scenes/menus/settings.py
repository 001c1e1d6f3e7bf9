"""The controls that change the player's settings, in any game."""

from dataclasses import dataclass, field
from typing import Literal

from hexpop.engine import (
    Clicked,
    Slider,
    System,
    Toggle,
    component,
    open_scene,
    play_sound,
    system,
    tr,
)

from ..session.commands import Shown, offer, session_of, set_vars
from ..session.rebinding import in_bubble_game, languages_of, preferences_of, rebindable

_VOLUMES = ("volume", "music_volume")
_LISTS = {"keys": "screen-keys", "language": "screen-languages"}


@component("setting")
@dataclass(slots=True)
class Setting:
    """This slider or toggle shows and changes a player's setting.

    `keys` and `language` are for a button, which opens their list.
    """

    name: Literal[
        "volume",
        "music_volume",
        "mute",
        "fullscreen",
        "reduced_motion",
        "short_guide",
        "keys",
        "language",
    ]
    shown: float | None = field(default=None, init=False)


@system("settings")
class SettingsSystem(System):
    """Works each control that has a `setting`."""

    listens = (Shown, Clicked)
    runs_while_paused = True

    def ready(self) -> None:
        preferences_of(self.world)

    def process(self, dt: float) -> None:
        world = self.world
        preferences, languages = preferences_of(world), languages_of(world)
        if preferences is None or languages is None:
            return
        bubbles = in_bubble_game(preferences)
        if self.heard(Shown):
            offer(world, {"progress": self._open_progress})
        for button, _ in self.heard(Clicked):
            if (clicked := world.find(button, Setting)) and clicked.name in _LISTS:
                open_scene(world, _LISTS[clicked.name])
        for node, setting in world.query(Setting):
            name, is_volume = setting.name, setting.name in _VOLUMES
            control = world.find(node, Slider) if is_volume else world.find(node, Toggle)
            if control is None or name in _LISTS or (name == "short_guide" and not bubbles):
                continue
            # A slider of any range stands for a volume from 0 to 10.
            low, step = (0.0, 1.0)
            if isinstance(control, Slider):
                low, step = control.min, (control.max - control.min) / 10
            if setting.shown not in (None, value := round((control.value - low) / step)):
                preferences.change(**{name: value if is_volume else bool(value)})
                play_sound(world, "click")
            setting.shown = now = preferences.get(name)
            if now != value:
                control.value = low + now * step if is_volume else now
        set_vars(
            world,
            bubbles=bubbles,
            has_keys=bool(rebindable(preferences)),
            sounds_label=tr("Sounds: {volume}", volume=preferences.get("volume")),
            music_label=tr("Music: {volume}", volume=preferences.get("music_volume")),
            has_languages=len(languages.codes) > 1,
            language_label=tr("Language: {name}", name=languages.in_use.name),
        )

    def _open_progress(self) -> None:
        from .progress import open_progress  # Not needed to start a game.

        open_progress(session_of(self.world))
