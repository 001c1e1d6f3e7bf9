"""The sprites of a board at rest, which are touched only when their node changes."""

import weakref

from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.math import Mat4, Vec3
from pyglet.sprite import Sprite
from pyglet.window import BaseWindow

from ...draw.draw_list import Pen
from ...draw.world_view import WorldView
from .atlas import Atlas
from .sprites import Slot
from .target import RenderTarget

# Past this many, it is cheaper to keep a picture of the board than to draw each bubble again.
_MOST_DRAWN_DIRECTLY = 1500


class RestingLayer:
    def __init__(self, window: BaseWindow, atlas: Atlas) -> None:
        self._window, self._atlas, self._batch = window, atlas, Batch()
        # A bubble, and the sprite over it.
        self._groups = (Group(0), Group(1))
        self._spare: tuple[list[Slot], ...] = ([], [])
        self.slots: dict[int, list[Slot]] = {}
        self._showing: tuple[weakref.ref[WorldView], float] | None = None
        self._picture: tuple[RenderTarget, Sprite] | None = None
        self._pictured_at: Vec3 | None = None

    def show(self, view: WorldView, pen: Pen) -> None:
        everything = self._showing != (weakref.ref(view), pen.unit)
        self._showing = (weakref.ref(view), pen.unit)
        for entity in list(self.slots) if everything else ():
            self._release(entity, 0)
        for entity, stamps in view.resting_changes(pen.unit, everything=everything):
            if not stamps and entity not in self.slots:
                continue
            slots = self.slots.setdefault(entity, [])
            for level in range(len(slots), len(stamps)):
                spare = self._spare[level]
                slots.append(
                    spare.pop() if spare else Slot(self._atlas, self._batch, self._groups[level])
                )
            for slot, stamp in zip(slots, stamps, strict=False):
                slot.show(stamp)
            self._release(entity, len(stamps))
            self._pictured_at = None

    def _release(self, entity: int, kept: int) -> None:
        slots = self.slots[entity]
        while len(slots) > kept:
            slot = slots.pop()
            slot.hide()
            self._spare[len(slots)].append(slot)
        if not slots:
            del self.slots[entity]

    def draw(self, pen: Pen) -> None:
        offset = Vec3(round(pen.x), round(pen.y), 0)
        if len(self.slots) <= _MOST_DRAWN_DIRECTLY:
            self._draw_sprites(offset)
            return
        size = (pen.frame.width, pen.frame.height)
        if self._picture is None or self._picture[0].size != size:
            target = RenderTarget(size)
            self._picture, self._pictured_at = (
                (target, Sprite(target.texture, blend_src=gl.GL_ONE)),
                None,
            )
        if self._pictured_at != offset:
            with self._picture[0].bound():
                self._draw_sprites(offset)
            self._pictured_at = offset
        self._picture[1].draw()

    def _draw_sprites(self, offset: Vec3) -> None:
        self._window.view = Mat4.from_translation(offset)
        self._batch.draw()
        self._window.view = Mat4()
