"""Gives a recording's input, fonts and saves to a director with no window."""

import contextlib
import glob
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...engine.app.director import SystemClipboard
from ...engine.app.input import DEFAULT_BINDINGS, Bindings
from ...engine.app.preferences import Preferences
from ...engine.app.unattended import UnattendedDirector
from ...engine.assets.ruler import Metrics, Ruler, estimate
from ...engine.assets.text_wrapping import Words
from ...engine.nodes.input_signals import FOCUS_LOST, SCROLLED, TYPED
from ...engine.project.project import load_project, project_of
from ...engine.saves.storage import SaveSlot, saves_kept_in
from ...engine.scene.loader import top_target
from ...engine.scene.read.finder import identity
from ...scenes.game import DEFAULT_BASE
from ...scenes.level.theming import theme_for, themed
from ...scenes.session.controls import bindings_with
from .file import MICROSECONDS, Recording, RecordingError, font_key, read_recording


@contextlib.contextmanager
def played_back(file: Path, folder: Path | None) -> Iterator[UnattendedDirector]:
    """A director at the end of a recording. Until the block ends, saves are kept in memory."""
    recording = read_recording(file)
    folder = _find_folder(recording, file, folder)
    saves = {key: text.encode(errors="surrogateescape") for key, text in recording.saves.items()}
    with saves_kept_in(lambda game, name: _MemorySlot(f"{game}/{name}", saves)):
        project_file = project_of(folder / recording.scene)
        project = load_project(project_file) if project_file else None
        director = _PlaybackDirector(recording, folder, project.input if project else {})
        try:
            with director.using(project, recording.language):
                director.play()
                yield director
        finally:
            director.pop_to(None)


def _find_folder(recording: Recording, file: Path, given: Path | None) -> Path:
    for folder in [given] if given else _likely_folders(recording.folder, identity(file)):
        if (folder / recording.scene).is_file():
            return identity(folder)
    where = f"in {given}" if given else "near it or the current folder; say where with `project=`"
    raise RecordingError(f"{file}: its scene, {recording.folder}/{recording.scene}, is not {where}")


def _likely_folders(name: str, file: Path) -> Iterator[Path]:
    """Those with the recorded name come before any other, which may be a renamed checkout."""
    here = Path.cwd()
    above = [*file.parents, here, *here.parents]
    if project := project_of(file):
        yield project.parent
    yield from (folder for folder in above if folder.name == name)
    yield from (folder / name for folder in above)
    for start in (file.parent, here) if name else ():
        yield from sorted(start.glob(f"*/{glob.escape(name)}"))
    yield from (file.parent, file.parent.parent, here)


class _PlaybackDirector(UnattendedDirector):
    def __init__(self, recording: Recording, folder: Path, own: Bindings) -> None:
        self._recording, self._folder, self._is_playing = recording, folder, True
        own = {action: recording.keys.get(action, keys) for action, keys in own.items()}
        super().__init__(own, DEFAULT_BASE, bindings_with())
        self.use_preferences(Preferences(own, recording.keys or DEFAULT_BINDINGS))
        self.seed, self.size = recording.seed, recording.size
        self.ruler = Ruler(self._recorded_metrics)
        self.clipboard = _RecordedClipboard(recording.pasted)

    def _recorded_metrics(self, words: Words) -> Metrics:
        """What the window never measured, as after a change to the game, is estimated."""
        if (font := self._recording.fonts.get(font_key(words, self._folder))) is None:
            return estimate(words)
        widths = font.widths
        return Metrics(
            lambda letter: widths[letter] if letter in widths else estimate(words)[0](letter),
            font.line_height,
        )

    def lay_out(self) -> None:
        if not self._is_playing:  # A window lays a scene out only when it draws it.
            super().lay_out()

    def play(self) -> None:
        scene = self._folder / self._recording.scene
        with themed(theme_for(scene)):
            self.push(self.load_screen(top_target(scene, None)))
            for event in self._recording.events:
                if self.top is None:
                    break
                self._repeat(event)
                self.signals.clear()
        self._is_playing = False

    def _repeat(self, event: list[Any]) -> None:
        match event:
            case ["frame" | "resized", duration, *size]:
                self.update(duration / MICROSECONDS)
                self.size = (size[0], size[1]) if size else self.size
                self.draw()  # The layout and the camera decide what the next click hits.
            case ["down", key, device, ctrl, shift, alt]:
                self.key_down(key, ctrl=ctrl, shift=shift, alt=alt, device=device)
            case ["up", key, device]:
                self.key_up(key, device=device)
            case ["point", x, y]:
                self.point((x, y))
                self._pointer = self.blank_frame().canvas.from_pixels((x, y))
            case ["scroll", amount]:
                self.send(SCROLLED, amount=amount)
            case ["type", text]:
                self.send(TYPED, text=text)
            case ["focus_lost"]:  # The keys that it let go are the next events.
                self.send(FOCUS_LOST)


class _RecordedClipboard(SystemClipboard):
    def __init__(self, pasted: list[str]) -> None:
        super().__init__()
        self._pasted = deque(pasted)

    def read(self) -> str:
        return self._pasted.popleft() if self._pasted else super().read()


class _MemorySlot(SaveSlot):
    def __init__(self, place: str, saves: dict[str, bytes]) -> None:
        self._place, self._saves = place, saves

    def __str__(self) -> str:
        return self._place

    def read(self) -> bytes | None:
        return self._saves.get(self._place) or None

    def write(self, content: bytes) -> None:
        self._saves[self._place] = content

    def neighbours(self) -> list[str]:
        return [place for place, content in self._saves.items() if content]

    def set_aside(self) -> str:
        del self._saves[self._place]
        return "nothing, since this is a recording's copy"

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        yield
