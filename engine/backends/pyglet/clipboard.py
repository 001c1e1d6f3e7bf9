"""The system's clipboard, which pyglet reaches through a window."""

from pyglet.window import BaseWindow

from ...app.director import SystemClipboard


class WindowClipboard(SystemClipboard):
    def __init__(self, window: BaseWindow) -> None:
        self._window = window

    def read(self) -> str:
        try:
            return self._window.get_clipboard_text()
        except UnicodeDecodeError:  # Under X11, another program may offer any bytes as text.
            return ""

    def write(self, text: str) -> None:
        self._window.set_clipboard_text(text)
