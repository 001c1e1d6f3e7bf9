"""What the settings' scenes know of their game, with or without a session, and rebinding."""

from collections.abc import Collection

from ...engine.app.input import DEFAULT_BINDINGS, Bindings, actions_of
from ...engine.app.languages import LanguageChooser
from ...engine.app.preferences import Keys, Preferences, PreferencesLink
from ...engine.ecs.world import World
from ...engine.language.translation import mark, tr
from .controls import REBINDABLE, VERSUS_ACTIONS, device, key_name, name_of_key
from .player_preferences import PlayerPreferences


def preferences_of(world: World) -> Preferences | None:
    """Ask in `ready` first. A world has them from when a window or a sandbox shows it."""
    return world.resource(PreferencesLink).preferences


def languages_of(world: World) -> LanguageChooser | None:
    return world.resource(PreferencesLink).languages


def in_bubble_game(preferences: Preferences) -> bool:
    return isinstance(preferences, PlayerPreferences) and preferences.in_bubble_game


def name_of_action(action: str) -> str:
    """What the list of keys calls a project's own action, before it is translated."""
    return action.replace("_", " ").capitalize()


def rebindable(preferences: Preferences, *, versus: bool = False) -> dict[str, str]:
    """The actions that are played together, with their names on the screen."""
    ours = VERSUS_ACTIONS if versus else REBINDABLE
    own = [] if versus else [action for action in preferences.own if action not in ours]
    if not in_bubble_game(preferences):
        ours, own = {}, list(preferences.own)
    names = {**ours, **{action: name_of_action(action) for action in own}}
    return {action: tr(name) for action, name in names.items()}


def rebound(bindings: Bindings, among: Collection[str], action: str, key: str) -> Keys:
    """The changes that make `key` the action's only key on its device, Escape aside.

    Another action that loses its last key this way is given this action's old one.
    """
    old = [k for k in bindings[action] if device(k) == device(key) and k != "ESCAPE"]
    changes = {action: [key, *(k for k in bindings[action] if k not in old)]}
    # A game may itself give one key two meanings.
    for other in () if key in old else among:
        if key in bindings[other]:
            rest = [k for k in bindings[other] if k != key]
            changes[other] = rest if _has_device(rest, key) else old[:1] + rest
    return changes


def rebind(preferences: Preferences, among: dict[str, str], action: str, key: str) -> str:
    """Returns what became of other actions. Raises ValueError, with why, for a key in need."""
    bindings, name = preferences.bindings, name_of_key(key)
    changes = rebound(bindings, among, action, key)
    for other in () if key in bindings[action] else actions_of(bindings, key):
        if other not in among and other in _untouchable_by(action, preferences.own):
            raise ValueError(
                tr("{key} is kept for “{action}”. Press another.", key=name, action=tr(other))
            )
        if other in among and not _has_device(changes[other], key):
            raise ValueError(
                tr("{action} has only {key}. Press another.", action=among[other], key=name)
            )
    preferences.choose_keys(changes)
    return " ".join(
        tr(
            "{action} had that key. It now has {key}.",
            action=among[other],
            key=key_name(changes, other, device(key)),
        )
        for other in changes
        if other != action
    )


def _has_device(keys: list[str], key: str) -> bool:
    return device(key) in map(device, keys)


def _untouchable_by(action: str, own: Bindings) -> tuple[str, ...]:
    """Actions that work at the same time as this one, though they are not listed with it."""
    if action in VERSUS_ACTIONS and action not in own:
        return mark("fullscreen"), mark("pause"), mark("mute")
    if action in ("accept", "back"):
        return "fullscreen", *DEFAULT_BINDINGS
    return ("fullscreen", "accept", "back") if action in DEFAULT_BINDINGS else ("fullscreen",)
