"""Words about the controls, for the device that the player is using."""

from ...engine.ecs.world import World
from ...engine.language.translation import tr
from ...systems.shooter.launcher import Launcher
from .controls import REBINDABLE, key_name
from .session import Session


def _key(session: Session, action: str) -> str:
    return key_name(session.bindings, action, "PAD" if session.device == "pad" else "KEYBOARD")


def label_with_key(session: Session, action: str) -> str:
    """As in "Hint (H)", or "Hint" for a finger."""
    name = tr(REBINDABLE[action])
    return name if session.device == "touch" else f"{name} ({_key(session, action)})"


def how_to_scroll(session: Session) -> str:
    if session.device == "touch":
        return tr("To look up, spread two fingers.")
    if session.device == "mouse":
        return tr("To look up, turn the wheel.")
    up = _key(session, "scroll_up").replace("Pageup", "Page Up")
    return tr("To look up, press {key}.", key=up)


def how_to_play(session: Session, level: World) -> str:
    device, shoots = session.device, level.has_any(Launcher)
    if device == "touch" and shoots:
        return tr(
            "Press to aim and let go to fire, or slide back down to cancel. "
            "Tap the next bubble to swap."
        )
    if device == "mouse" and shoots:
        return tr("Point to aim, and click to fire. Click the next bubble to swap.")
    if shoots:
        return tr(
            "Aim with {left} and {right}. {fire} fires, and {swap} swaps.",
            left=_key(session, "aim_left"),
            right=_key(session, "aim_right"),
            fire=_key(session, "fire"),
            swap=_key(session, "swap"),
        )
    if device == "touch":
        return tr("Tap a tile to pop its group.")
    if device == "mouse":
        return tr("Click a tile to pop its group.")
    return tr("Move to a tile, and press {key} to pop its group.", key=_key(session, "accept"))
