"""Plays a scene as `hexpop play` does, and writes down all that reaches it from outside."""

import contextlib
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ...engine.app.director import SystemClipboard
from ...engine.app.input import DEFAULT_BINDINGS
from ...engine.app.screens import Screen
from ...engine.assets.ruler import Metrics, Ruler
from ...engine.assets.text_wrapping import Words
from ...engine.draw.draw_list import Frame
from ...engine.errors import describe_os_error
from ...engine.nodes.input_signals import FOCUS_LOST, POINTED, SCROLLED, TYPED
from ...engine.project.project import PROJECT_FILE, is_project_file, load_project, project_of
from ...engine.saves.files import write_atomically
from ...engine.saves.storage import OUR_GAME, SaveSlot, saves_kept_in, unused_path
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.kinds import is_played_as_level
from ...engine.scene.read.finder import identity, is_menu
from ...engine.scene.read.problems import printable
from ...scenes.screens.app import App
from ...scenes.session.live_scene import LiveScene
from ...scenes.session.reloading import users_problem
from .file import MICROSECONDS, MeasuredFont, Recording, RecordingError, font_key, text_of

# Some hours of play. Many more would make a file too large to read back.
_MOST_EVENTS = 1_000_000
_OWN_SCENES = "--record takes a scene with systems of its own, or a project whose `main` is one"


def scene_to_record(path: Path) -> Path:
    """The scene with which a file or a folder starts. Raises RecordingError if it cannot be one."""
    scene = path
    if is_project_file(file := path) or is_project_file(file := path / PROJECT_FILE):
        if (main := load_project(file).main) is None:
            raise RecordingError(f"{path}: this project has no `main`; {_OWN_SCENES}")
        scene = main
    elif path.is_dir():
        raise RecordingError(f"{path}: this is a folder of levels; {_OWN_SCENES}")
    if is_menu(scene):
        raise RecordingError(f"{scene.stem}: this is one of hexpop's menus; {_OWN_SCENES}")
    if is_played_as_level(SceneTarget(scene)):
        advice = "A level's game is kept as a replay, which `hexpop replay` plays"
        raise RecordingError(f"{scene}: this is a level; {_OWN_SCENES}. {advice}")
    return identity(scene)


class Recorder(App):
    """The recording ends, and the game goes on, at the first thing that a sandbox cannot repeat."""

    def __init__(
        self, scene: Path, file: Path, size: tuple[int, int], *, overwrite: bool, **options: Any
    ) -> None:
        """`options` are those of any `App`."""
        super().__init__(**options)
        self.size = size
        self._folder = identity(project_of(scene) or scene).parent
        inner = scene.relative_to(self._folder).as_posix()
        self.recording = Recording(self._folder.name, inner, self.seed, self.size)
        self._file, self._overwrite, self._drawn_size = file, overwrite, self.size
        self._is_on, self._is_written = True, False

    @contextlib.contextmanager
    def recording_of(self, open_scene: Callable[[], None]) -> Iterator[None]:
        """Open the scene. However the block ends, the file is written."""
        with saves_kept_in(lambda game, name: _WatchedSlot(game, name, self._note_save)):
            try:
                open_scene()
            except Exception as error:
                # A system that raises as it starts is a bug to keep. A scene's fault is not.
                causes = (e for e in (error, error.__cause__) if isinstance(e, Exception))
                if any(map(users_problem, causes)):
                    self._write()
                raise
            if obstacle := self._foreign_screen():
                self.pop_to(None)
                raise RecordingError(f"{self.recording.scene}: {obstacle}; {_OWN_SCENES}")
            self.recording.keys = self._scenes_keys()
            self.recording.language = self.languages.in_use.code
            before = signal.signal(signal.SIGTERM, self._write_and_die)
            try:
                yield
            finally:
                self._write_if_due()
                signal.signal(signal.SIGTERM, before)

    def _write_and_die(self, number: int, _frame: object) -> None:
        """For a game that hangs. An exception raised from here could be swallowed by a callback."""
        signal.signal(number, signal.SIG_DFL)
        try:
            self._write_if_due()
        finally:
            signal.raise_signal(number)

    def _write_if_due(self) -> None:
        # With no frame, the window has failed to open.
        if self.recording.events and not self._is_written:
            self._write()

    def watch_window(self) -> None:
        """Call once a window has given its fonts and its clipboard."""
        metrics = self.ruler.metrics
        self.ruler = Ruler(lambda words: self._measure(words, metrics(words)))
        self.clipboard = _WatchedClipboard(self.clipboard, self._note_paste)

    def _measure(self, words: Words, metrics: Metrics) -> Metrics:
        key = font_key(words, self._folder)
        font = self.recording.fonts.setdefault(key, MeasuredFont(metrics.line_height))

        def width_of(letter: str) -> float:
            font.widths[letter] = width = metrics.letter_width(letter)
            return width

        return Metrics(width_of, metrics.line_height)

    def _note_save(self, place: str, content: bytes | None) -> None:
        if self._is_on:
            text = (content or b"").decode(errors="surrogateescape")
            self.recording.saves.setdefault(place, text)

    def _note_paste(self, text: str) -> None:
        if self._is_on:
            self.recording.pasted.append(text)

    def _note(self, *event: Any) -> None:
        if self._is_on:
            self.recording.events.append(list(event))

    # Input

    def key_down(
        self,
        key: str,
        *,
        ctrl: bool = False,
        shift: bool = False,
        alt: bool = False,
        device: str = "",
    ) -> None:
        self._note("down", key, device, ctrl, shift, alt)
        if "debug" in set(super().actions_of(key)) - set(self.actions_of(key)):
            self.notify("The inspector stays shut during a recording")
        super().key_down(key, ctrl=ctrl, shift=shift, alt=alt, device=device)

    def key_up(self, key: str, *, device: str = "") -> None:
        self._note("up", key, device)
        super().key_up(key, device=device)

    def actions_of(self, key: str) -> list[str]:
        """The inspector can freeze a world and take its input, and a sandbox has none."""
        hides_debug = self._is_on and "debug" not in self.project_input
        return [a for a in super().actions_of(key) if not (hides_debug and a == "debug")]

    def send(self, name: str, **data: Any) -> bool:
        if name == POINTED:
            self._note("point", *data["pixel"])
        elif name == SCROLLED:
            self._note("scroll", data["amount"])
        elif name == TYPED:
            self._note("type", data["text"])
        elif name == FOCUS_LOST:
            self._note("focus_lost")
        return super().send(name, **data)

    # Frames

    def update(self, seconds: float) -> None:
        # The game gets the rounded time too, or the two runs would tick at different frames.
        self._note("frame", duration := round(seconds * MICROSECONDS))
        super().update(duration / MICROSECONDS)

    def draw(self) -> Frame:
        events = self.recording.events
        if self._is_on and self.size != self._drawn_size:
            events[-1], self._drawn_size = ["resized", events[-1][1], *self.size], self.size
        frame = super().draw()
        if self._is_on and (obstacle := self._obstacle()):
            self._end(obstacle)
        return frame

    # The end

    def replace(self, old: Screen, new: Screen) -> None:
        if self._is_on:
            self.recording.events.pop()  # This frame never reached the old world.
            self._end("a file was saved, and the scene started again")
        super().replace(old, new)

    def drop_files(self, paths: list[Path]) -> None:
        if self._is_on:
            self._end("a dropped file cannot be recorded")
        super().drop_files(paths)

    def _scenes_keys(self) -> dict[str, list[str]]:
        heard = {*DEFAULT_BINDINGS, *self.project_input}
        return {action: list(keys) for action, keys in self.bindings.items() if action in heard}

    def _foreign_screen(self) -> str:
        if all(isinstance(screen, LiveScene) and not screen.is_menu for screen in self.screens):
            return ""
        return "levels, the settings and menus with commands cannot be recorded"

    def _obstacle(self) -> str:
        if any(isinstance(screen, LiveScene) and screen.has_stopped for screen in self.screens):
            return "the scene raised an error"
        if len(self.recording.events) >= _MOST_EVENTS:
            return "it is as long as one can be"
        if foreign := self._foreign_screen():
            return foreign
        return "the game's keys changed" if self._scenes_keys() != self.recording.keys else ""

    def _end(self, cause: str) -> None:
        self._is_on = False
        self.warn(f"The recording ends here: {cause}")
        try:
            self._write()
        except OSError as error:  # It is tried again when the window closes.
            self.warn(f"Could not write {describe_os_error(error)}")

    def _write(self) -> None:
        # A file that has appeared since the start is not ours to replace.
        file = self._file if self._overwrite else unused_path(self._file)
        write_atomically(file, text_of(self.recording), overwrite=self._overwrite)
        self._is_written = True
        contents = "every key, all typed and pasted text, and the saves that the game read"
        print(printable(f"Wrote {file}. It holds {contents}."), file=sys.stderr)


class _WatchedSlot(SaveSlot):
    def __init__(self, game: str, name: str, note: Callable[[str, bytes | None], None]) -> None:
        super().__init__(game, name)
        self._game, self._name, self._note = game, name, note

    def read(self) -> bytes | None:
        content = super().read()
        if self._game != OUR_GAME:
            self._note(f"{self._game}/{self._name}", content)
        return content


class _WatchedClipboard(SystemClipboard):
    def __init__(self, clipboard: SystemClipboard, note: Callable[[str], None]) -> None:
        self._clipboard, self._note = clipboard, note

    def read(self) -> str:
        self._note(text := self._clipboard.read())
        return text

    def write(self, text: str) -> None:
        self._clipboard.write(text)
