"""After a frame has failed, finds the node to which code gave a value that cannot be drawn.

A scene's values are checked as it loads, but code sets fields freely.
"""

from dataclasses import fields
from numbers import Real

from ..assets.tints import is_tint
from ..components import Camera, Panel, Position, Sprite, Text
from ..nodes.buttons import Button
from ..nodes.z_and_opacity import Opacity, Z
from ..transform import Rotation, Scale
from ..world import World

_DRAWN = (Position, Rotation, Scale, Opacity, Z, Sprite, Text, Panel, Button, Camera)


def first_bad_value(world: World) -> str | None:
    for kind in _DRAWN:
        for entity, part in world.query(kind):
            for field in fields(kind):
                value = getattr(part, field.name)
                if wanted := _wanted(field.name, field.default, value):
                    place = f"'{world.tree.path(entity)}': {kind.__name__}.{field.name}"
                    return f"cannot draw {place} should be {wanted}, not {value!r}"
    return None


def _wanted(name: str, default: object, value: object) -> str | None:
    """What a field should hold, if `value` is not that."""
    if name == "tint" and not (isinstance(value, str) and is_tint(value)):
        return "a colour's name, such as 'red', or '#rrggbb'"
    if (name == "image" or isinstance(default, str)) and not isinstance(value, str):
        return "a str"
    if type(default) in (int, float) and not isinstance(value, Real):
        return "a number"
    return None
