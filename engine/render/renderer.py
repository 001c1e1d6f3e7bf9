"""Puts frames on whatever OpenGL is drawing to."""

from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.image.atlas import AllocatorException
from pyglet.math import Mat4
from pyglet.window import BaseWindow

from ..errors import HexpopError
from ..frame import Frame
from .atlas import Atlas
from .labels import Labels
from .mosaics import Mosaics
from .resting import RestingLayer
from .sprites import Pool


class Renderer:
    def __init__(self, window: BaseWindow) -> None:
        self._window, self._atlas = window, Atlas()
        self._mosaics = Mosaics()
        self._size = (0, 0)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._atlas.clear()
        self._batches: dict[int, Batch] = {}
        self.pools: dict[int, Pool] = {}
        self.resting: dict[int, RestingLayer] = {}
        self.labels = Labels(lambda layer: (self._batch(layer), Group(1)))

    def _batch(self, layer: int) -> Batch:
        if layer not in self._batches:
            self._batches[layer] = Batch()
        return self._batches[layer]

    def forget_size(self) -> None:
        """pyglet sets a projection of its own when a window is resized."""
        self._size = (0, 0)

    def draw(self, frame: Frame) -> None:
        try:
            self._update(frame)
        except AllocatorException:
            # The atlas has filled with images of sizes that are no longer shown.
            self._start_afresh()
            try:
                self._update(frame)
            except AllocatorException as error:
                raise HexpopError("too many large images are on the screen at once") from error
        gl.glViewport(0, 0, frame.width, frame.height)
        if self._size != (frame.width, frame.height):
            self._size = (frame.width, frame.height)
            self._window.projection = Mat4.orthogonal_projection(
                0, frame.width, 0, frame.height, -1, 1
            )
        boards = {pen.layer: pen for _, pen in frame.boards}
        lettered = {words.layer for words in self.labels.live}
        tiled = {laid.layer for laid in frame.mosaics}
        for layer in sorted(
            {*boards, *lettered, *tiled, *(n for n, drawn in frame.stamps.items() if drawn)}
        ):
            if layer in boards:
                self.resting[layer].draw(boards[layer])
            if layer in self._batches:
                self._batches[layer].draw()
            for laid in frame.mosaics:
                if laid.layer == layer:
                    self._mosaics.draw(laid, frame)

    def _update(self, frame: Frame) -> None:
        for layer in frame.stamps.keys() - self.pools.keys():
            self.pools[layer] = Pool(self._atlas, self._batch(layer), Group(0))
        for layer, pool in self.pools.items():
            pool.show(frame.stamps.get(layer, []))
        for stage, pen in frame.boards:
            if pen.layer not in self.resting:
                self.resting[pen.layer] = RestingLayer(self._window, self._atlas)
            self.resting[pen.layer].show(stage, pen)
        self.labels.show(frame.texts)
