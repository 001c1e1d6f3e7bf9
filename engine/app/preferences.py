"""What a player may choose in any game: its volumes, full screen, its language and its keys."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any

from annotated_types import Interval

from ..saves.save_file import SaveFile
from ..saves.storage import OUR_GAME
from .input import DEFAULT_BINDINGS, Bindings
from .languages import LanguageChooser

Volume = Annotated[int, Interval(ge=0, le=10)]
Keys = dict[str, list[str]]


@dataclass(slots=True)
class BasicSettings:
    volume: Volume = 10
    music_volume: Volume = 10
    mute: bool = False
    fullscreen: bool = False
    reduced_motion: bool = False
    # A code such as `ko`. With none, it is the system's.
    language: str = ""
    # Only the actions that the player has rebound.
    keys: Keys = field(default_factory=dict)

    def gain(self, volume: int) -> float:
        """Squared, so that each step of a volume sounds about as big as the last."""
        return 0 if self.mute else (volume / 10) ** 2


class Preferences:
    """A game's settings. Its `own` actions can be rebound, and lie over the `fixed` ones.

    With no `file`, they last for this run. Each change calls `on_change`.
    """

    def __init__(
        self,
        own: Bindings,
        fixed: Bindings = DEFAULT_BINDINGS,
        file: SaveFile[Any] | None = None,
        game: str = "",
    ) -> None:
        self.own, self.fixed, self.game = own, fixed, game
        self._file, self._unsaved = file, BasicSettings()
        self.on_change: Callable[[], None] = lambda: None

    @property
    def values(self) -> BasicSettings:
        return self._file.value if self._file else self._unsaved

    @property
    def defaults(self) -> Bindings:
        return {**self.fixed, **self.own}

    @property
    def bindings(self) -> Bindings:
        return {**self.defaults, **keys_for(self.own, self.values.keys)}

    def get(self, name: str) -> Any:
        return getattr(self.values, name)

    def change(self, **values: Any) -> None:
        def edit(settings: BasicSettings) -> None:
            for name, value in values.items():
                setattr(settings, name, value)

        self.edit(edit)

    def choose_keys(self, keys: Keys) -> None:
        """An action that is given none has its default keys again."""
        self.edit(lambda settings: put_keys(settings.keys, keys))

    def edit(self, edit: Callable[[Any], object]) -> None:
        if self._file:
            self._file.change(edit)
        else:
            edit(self._unsaved)
        self.on_change()


@dataclass(slots=True)
class PreferencesLink:
    """On the root of a world that edits the settings. The director that shows it fills it in."""

    is_made_again = True

    preferences: Preferences | None = None
    languages: LanguageChooser | None = None

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return PreferencesLink, ()


def kept_preferences(game: str, own: Bindings, fixed: Bindings) -> Preferences:
    """Those of a program, in a file of their own. `game` is any text that stands for it."""
    digest = hashlib.sha256(game.encode(errors="backslashreplace")).hexdigest()[:16]
    return Preferences(own, fixed, SaveFile(BasicSettings, OUR_GAME, f"settings-{digest}"), digest)


def keys_for(actions: Iterable[str], chosen: Bindings) -> Bindings:
    """A file may name an action that the game no longer has, or leave one with no key."""
    return {action: chosen[action] for action in actions if chosen.get(action)}


def put_keys(stored: Keys, keys: Keys) -> None:
    for action, chosen in keys.items():
        stored[action] = list(chosen)
        if not chosen:
            del stored[action]
