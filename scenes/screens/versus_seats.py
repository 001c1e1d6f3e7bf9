"""Which side of a match each key, controller and the mouse plays."""

import math

from ...engine.app.input import Bindings, actions_of
from ...engine.ecs.components import Point
from ...engine.language.translation import mark, tr
from ...engine.nodes.viewport import Device
from ..session.controls import first_key, key_cap

ACTIONS = ("aim_left", "aim_right", "fire", "swap", "fine")
# Two people have half of the keyboard each, under actions that begin with these.
PREFIXES = "p1_", "p2_"

_POINTER_TIPS = {
    "mouse": mark("Point to aim, and click to fire\nRight-click to swap"),
    "touch": mark("Drag to aim, and lift to fire\nTap the next bubble to swap"),
}
_OTHER_DEVICES = mark("or controller 1"), mark("or the mouse, or controller 2")


class Seats:
    """One person has every device. Of two, the second has the mouse and the even controllers."""

    def __init__(self, people: int, device: Device) -> None:
        self._shared = people == 2
        self.pointer_side = people - 1
        # The one that each person last used.
        self.devices: list[Device] = ["pad" if device == "pad" else "keyboard"] * people
        if device == "touch" or not self._shared:
            self.devices[self.pointer_side] = device
        # Whether keys have that side's aim, and where the pointer lay when they took it.
        self._keys_aim = self._shared
        self._rested_at: Point | None = None

    def meaning(self, bindings: Bindings, key: str, device: str) -> tuple[int, str] | None:
        """The side and the action of a key or a controller's button, if it plays."""
        if self._shared and device == "keyboard":
            choices = list(enumerate(PREFIXES))
        else:
            choices = [((int(device.removeprefix("pad")) - 1) % 2 if self._shared else 0, "")]
        bound = actions_of(bindings, key)
        meanings = ((side, a) for side, prefix in choices for a in ACTIONS if prefix + a in bound)
        return next(meanings, None)

    def use(self, side: int, device: Device) -> None:
        self.devices[side] = device
        if side == self.pointer_side:
            self._keys_aim, self._rested_at = device not in _POINTER_TIPS, None

    def pointer_aims(self, pixel: Point, nudge: float) -> bool:
        """Whether it has the aim. It takes that from the keys by going further than `nudge`."""
        self._rested_at = self._rested_at or pixel
        self._keys_aim &= math.dist(pixel, self._rested_at) <= nudge
        return not self._keys_aim

    def tip(self, bindings: Bindings, side: int) -> str:
        """What to tell a side's player to press."""
        if side >= len(self.devices):
            return ""
        if (device := self.devices[side]) in _POINTER_TIPS:
            return tr(_POINTER_TIPS[device])
        shares_keys = self._shared and device == "keyboard"
        prefix = PREFIXES[side] * shares_keys
        keys = (first_key(bindings, prefix + action, device.upper()) for action in ACTIONS[:4])
        caps = dict(zip(("left", "right", "fire", "swap"), map(key_cap, keys), strict=True))
        tip = tr("{left} {right} aim  ·  {fire} fire  ·  {swap} swap", **caps)
        return f"{tip}\n{tr(_OTHER_DEVICES[side])}" if shares_keys else tip
