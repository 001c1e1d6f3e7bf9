"""A texture that can be drawn into."""

import contextlib
from collections.abc import Iterator

from pyglet import gl
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer


class RenderTarget:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.texture = Texture.create(*size, blank_data=False)
        self._buffer = Framebuffer()
        with _binding_kept():
            self._buffer.attach_texture(self.texture)

    @contextlib.contextmanager
    def bound(self) -> Iterator[None]:
        """Clear it, and draw into it until the block ends."""
        with _binding_kept():
            self._buffer.bind()
            gl.glClearColor(0, 0, 0, 0)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            yield

    def copy_out(self) -> None:
        """Copy it, with no blending, to what is being drawn to."""
        with _binding_kept():
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._buffer.id)
            whole = (0, 0, *self.size)
            gl.glBlitFramebuffer(*whole, *whole, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)


@contextlib.contextmanager
def _binding_kept() -> Iterator[None]:
    """Restore the bound framebuffer afterwards. pyglet's `unbind` would bind the window's."""
    outer = gl.GLint()
    gl.glGetIntegerv(gl.GL_FRAMEBUFFER_BINDING, outer)
    try:
        yield
    finally:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, outer.value)
