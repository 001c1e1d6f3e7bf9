"""Draws frames to the current OpenGL target, reusing the sprites and labels of the last frame."""

from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.image.atlas import AllocatorException
from pyglet.math import Mat4
from pyglet.window import BaseWindow

from ...assets import theme
from ...assets.tints import rgba
from ...draw.draw_list import BACKDROP, MOVING, RESTING, Frame, Stamp
from ...errors import HexpopError
from .atlas import Atlas
from .labels import Labels
from .resting import RestingLayer
from .sprites import Pool
from .target import RenderTarget
from .tile_shader import TileShader

# One object for all labels: pyglet batches text only when its parent group is the same one.
_TEXT = Group(1)
# Sprites kept ready, so that a big pop or drop does not have to make them all in one frame.
_SPARKS, _LARGEST_DROP = 120, 600
_ATLAS_SIDES = (1024, 2048, 4096)


class Renderer:
    def __init__(self, window: BaseWindow) -> None:
        self._window = window
        self._tile_shader = TileShader()
        self._size = (0, 0)
        self._backdrop: list[Stamp] = []
        self._kept: RenderTarget | None = None
        self._start_afresh(_ATLAS_SIDES[0])

    def _start_afresh(self, atlas_side: int) -> None:
        self._atlas = Atlas(atlas_side)
        self._batches: dict[int, Batch] = {}
        self.pools: dict[int, Pool] = {}
        # One for each of a frame's boards, in order.
        self.resting: list[RestingLayer] = []
        self.labels = Labels(lambda layer: (self._batch(layer), _TEXT))

    def _batch(self, layer: int) -> Batch:
        if layer not in self._batches:
            self._batches[layer] = Batch()
        return self._batches[layer]

    def forget_size(self) -> None:
        """Set the projection again on the next frame. pyglet replaces it on a resize."""
        self._size = (0, 0)

    def draw(self, frame: Frame) -> None:
        # If the atlas is full, try again with an empty one, and then with larger ones.
        for side in (*(s for s in _ATLAS_SIDES[1:] if s >= self._atlas.texture.width), None):
            try:
                self._update(frame)
                break
            except AllocatorException as error:
                if side is None:
                    raise HexpopError("too many large images are on the screen") from error
                self._start_afresh(side)
        gl.glViewport(0, 0, frame.width, frame.height)
        if self._size != (frame.width, frame.height):
            self._size = (frame.width, frame.height)
            self._window.projection = Mat4.orthogonal_projection(
                0, frame.width, 0, frame.height, -1, 1
            )
        boards = {board.layer for board in frame.boards}
        lettered = {words.layer for words in self.labels.live}
        tiled = {placed.layer for placed in frame.tiles}
        stamped = {layer for layer, stamps in frame.stamps.items() if stamps}
        self._draw_backdrop(frame, can_keep=BACKDROP in stamped - lettered)
        for layer in sorted({*boards, *lettered, *tiled, *stamped}):
            for board, resting in zip(frame.boards, self.resting, strict=False):
                if board.layer == layer:
                    resting.draw(board, self._size)
            if layer in self._batches and layer != BACKDROP:
                self._batches[layer].draw()
            for placed in frame.tiles:
                if placed.layer == layer:
                    self._tile_shader.draw(placed, frame)

    def _draw_backdrop(self, frame: Frame, *, can_keep: bool) -> None:
        """Draw the lowest layer. It is costly, so a copy is used for as long as it is unchanged."""
        stamps = frame.stamps.get(BACKDROP, [])
        still, self._backdrop = can_keep and stamps == self._backdrop, stamps
        if not still or (self._kept and self._kept.size != self._size):
            self._kept = None
            self._paint_backdrop()
            return
        if self._kept is None:
            self._kept = RenderTarget(self._size)
            with self._kept.bound():
                self._paint_backdrop()
        self._kept.copy_out()

    def _paint_backdrop(self) -> None:
        gl.glClearColor(*(channel / 255 for channel in rgba(theme.NIGHT)))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._batch(BACKDROP).draw()

    def _update(self, frame: Frame) -> None:
        for layer in frame.stamps.keys() - self.pools.keys():
            self.pools[layer] = Pool(self._atlas, self._batch(layer), Group(0))
        for layer, pool in self.pools.items():
            pool.show(frame.stamps.get(layer, []))
        for place, board in enumerate(frame.boards):
            if place == len(self.resting):
                self.resting.append(RestingLayer(self._window, self._atlas))
            self.resting[place].show(board.chunks)
        if frame.boards and (moving := self.pools.get(frame.boards[0].layer - RESTING + MOVING)):
            moving.reserve(_SPARKS + min(_LARGEST_DROP, len(self.resting[0].slots)))
        self.labels.show(frame)
