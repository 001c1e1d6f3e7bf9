"""Tells a player why an exported program has stopped. There may be no terminal to say it in."""

import contextlib
import ctypes
import shutil
import subprocess
import sys
import traceback

from ....engine.app.director import Director
from ....engine.app.screens import Screen
from ....engine.assets import theme
from ....engine.draw.draw_list import Frame
from ....engine.ecs.signals import Signal
from ....engine.errors import HexpopError
from ....engine.locations import data_folder
from ....engine.nodes.input_signals import PRESSED
from ....engine.project.project import Theme
from ....engine.runner import open_window
from ....engine.saves.files import write_atomically
from ....engine.scene.read.problems import printable
from ....scenes.level.theming import use_theme

_HEADING = "The game has stopped"
# Programs that show a message with no OpenGL. The message is the next argument.
_DIALOGS = (
    ("osascript", "-e", "on run a", "-e", "display alert (item 1 of a)", "-e", "end run"),
    ("zenity", "--error", "--no-markup", "--text"),
    ("xmessage", "-center"),
)


def report(error: Exception, *, quietly: bool = False) -> None:
    """Print an error. Unless `quietly`, also keep its traceback and show it in a window."""
    cause = str(error) if isinstance(error, HexpopError) else f"{type(error).__name__}: {error}"
    message = "\n".join(map(printable, cause.splitlines()))
    print(message, file=sys.stderr)
    if quietly:
        return
    details, footnote = "".join(traceback.format_exception(error)), ""
    with contextlib.suppress(OSError):
        log = data_folder() / "error.txt"
        write_atomically(log, details.encode(errors="backslashreplace"))
        footnote = printable(f"The details are in {log}")
    try:
        _show_in_window(message, footnote)
    except Exception:  # The window may be the very thing that has failed.
        with contextlib.suppress(OSError):
            _show_in_dialog(f"{_HEADING}.\n\n{message}\n\n{footnote}")


def _show_in_window(message: str, footnote: str) -> None:
    use_theme(Theme())
    director = Director()
    director.game_name = _HEADING
    director.push(ErrorScreen(director, message, footnote))
    open_window(director).run()


def _show_in_dialog(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _HEADING, 0x10)  # With the icon of an error.
    elif command := next((dialog for dialog in _DIALOGS if shutil.which(dialog[0])), None):
        subprocess.run([*command, text], capture_output=True, check=False)


class ErrorScreen(Screen):
    title = _HEADING

    def __init__(self, director: Director, message: str, footnote: str) -> None:
        self._director, self._message, self._footnote = director, message, footnote

    def handle(self, signal: Signal) -> bool:
        if signal.name == PRESSED and signal["action"] == "back":
            self._director.quit()
        return False

    def draw(self, frame: Frame) -> None:
        pen = frame.canvas
        pen.text(_HEADING, (-7, 4.5), 0.7, theme.DANGER, align="left", bold=True)
        pen.text(self._message, (-7, 3.5), 0.34, align="left", width=14, lines=12, valign="top")
        footer = f"{self._footnote}\nPress Esc to close this window.".strip()
        pen.text(
            footer, (-7, -3.8), 0.28, theme.GOLD, align="left", width=14, lines=4, valign="top"
        )
