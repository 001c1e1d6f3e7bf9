"""Sprites are pooled, since making one costs twelve times as much as reusing it."""

from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.sprite import Sprite

from ...draw.draw_list import Stamp
from .atlas import Atlas

_GROWTH = 20


class Slot:
    """A sprite, and the stamp it shows. Only what differs from the last stamp is sent to OpenGL."""

    __slots__ = ("_atlas", "_sprite", "shown")

    def __init__(self, atlas: Atlas, batch: Batch, group: Group) -> None:
        self._atlas = atlas
        self._sprite = Sprite(
            atlas.texture.get_region(0, 0, 1, 1),
            blend_src=gl.GL_ONE,
            batch=batch,
            group=group,
            subpixel=True,
        )
        self._sprite.visible = False
        self.shown: Stamp | None = None

    def show(self, stamp: Stamp) -> None:
        image, side, x, y, scale_x, scale_y, angle, tint = stamp
        sprite, before = self._sprite, self.shown
        if before is None or before[0] != image or before[1] != side:
            sprite.image = self._atlas.region(image, side)
        if before is None or before[2] != x or before[3] != y:
            sprite.position = (x, y, 0)
        if before is None or before[4] != scale_x or before[5] != scale_y:
            sprite.update(scale_x=scale_x, scale_y=scale_y)
        if before is None or before[6] != angle:
            sprite.rotation = -angle
        if before is None or before[7] != tint:
            red, green, blue, alpha = tint
            sprite.color = (red * alpha // 255, green * alpha // 255, blue * alpha // 255, alpha)
        if before is None:
            sprite.visible = True
        self.shown = stamp

    def hide(self) -> None:
        if self.shown is not None:
            self._sprite.visible = False
            self.shown = None


class Pool:
    """Shows a list of stamps in order, with the same sprites from frame to frame."""

    def __init__(self, atlas: Atlas, batch: Batch, group: Group) -> None:
        self._home = (atlas, batch, group)
        self._shown: list[Stamp] = []
        self.slots: list[Slot] = []

    def reserve(self, count: int) -> None:
        """Grow towards `count` sprites, by a few each frame."""
        for _ in range(min(_GROWTH, count - len(self.slots))):
            self.slots.append(Slot(*self._home))

    def show(self, stamps: list[Stamp]) -> None:
        if stamps == self._shown:
            return
        self.slots += [Slot(*self._home) for _ in range(len(stamps) - len(self.slots))]
        for slot, stamp in zip(self.slots, stamps, strict=False):
            if slot.shown != stamp:
                slot.show(stamp)
        for slot in self.slots[len(stamps) : len(self._shown)]:
            slot.hide()
        self._shown = stamps
