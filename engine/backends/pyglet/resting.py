"""Draws one board of a frame. It keeps a sprite for each stamp, and updates those that change."""

import functools
from collections import defaultdict
from collections.abc import Iterable

from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.math import Mat4, Vec3
from pyglet.sprite import Sprite
from pyglet.window import BaseWindow

from ...draw.draw_list import Chunk, PlacedBoard, Stamp
from .atlas import Atlas
from .sprites import Slot
from .target import RenderTarget

# Past this many, it is cheaper to keep a picture of the board than to draw each bubble again.
_MOST_DRAWN_DIRECTLY = 1500

_group = functools.cache(Group)


class RestingLayer:
    def __init__(self, window: BaseWindow, atlas: Atlas) -> None:
        self._window, self._atlas, self._batch = window, atlas, Batch()
        # Hidden sprites, by their place in a node's stack of stamps, which decides their group.
        self._spare: defaultdict[int, list[Slot]] = defaultdict(list)
        self.slots: dict[int, list[Slot]] = {}
        self._shown: tuple[Chunk, ...] = ()
        self._picture: tuple[RenderTarget, Sprite] | None = None
        self._pictured_at: Vec3 | None = None

    def show(self, chunks: tuple[Chunk, ...]) -> None:
        """Change the sprites of the nodes that differ from the last call."""
        if chunks is self._shown:
            return
        before, changed = dict(self._shown), []
        for number, nodes in chunks:
            old = before.pop(number, ())
            if nodes is not old:
                stamps_of = dict(old)
                changed += [node for node in nodes if stamps_of.pop(node[0], None) != node[1]]
                self._release_all(stamps_of)
        self._release_all(node for gone in before.values() for node, _ in gone)
        for node, stamps in changed:
            self._show_node(node, stamps)
        self._shown = chunks

    def _show_node(self, node: int, stamps: tuple[Stamp, ...]) -> None:
        slots = self.slots.setdefault(node, [])
        for level in range(len(slots), len(stamps)):
            spare = self._spare[level]
            slots.append(spare.pop() if spare else Slot(self._atlas, self._batch, _group(level)))
        for slot, stamp in zip(slots, stamps, strict=False):
            slot.show(stamp)
        self._release(node, len(stamps))

    def _release_all(self, nodes: Iterable[int]) -> None:
        for node in nodes:
            self._release(node, 0)
            del self.slots[node]

    def _release(self, node: int, kept: int) -> None:
        slots, self._pictured_at = self.slots[node], None
        while len(slots) > kept:
            slot = slots.pop()
            slot.hide()
            self._spare[len(slots)].append(slot)

    def draw(self, board: PlacedBoard, size: tuple[int, int]) -> None:
        offset = Vec3(board.x, board.y, 0)
        if len(self.slots) <= _MOST_DRAWN_DIRECTLY:
            self._draw_sprites(offset)
            return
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
