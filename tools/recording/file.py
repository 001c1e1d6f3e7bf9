"""A recording, and its file."""

import json
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any

from annotated_types import Interval

from ...engine.assets.text_wrapping import Words
from ...engine.errors import HexpopError, describe_os_error
from ...engine.saves.stored import read_stored, validate

FORMAT = 1
MICROSECONDS = 1_000_000

Side = Annotated[int, Interval(ge=1, le=32768)]
Number = Annotated[float, Interval(ge=-1e9, le=1e9)]
Duration = Annotated[int, Interval(ge=0, le=60 * MICROSECONDS)]

# What follows each event's name.
_EVENTS: dict[str, Any] = {
    "frame": tuple[Duration],
    # A frame that was drawn at a new size.
    "resized": tuple[Duration, Side, Side],
    # The key, its device, and whether Ctrl, Shift and Alt were held.
    "down": tuple[str, str, bool, bool, bool],
    "up": tuple[str, str],
    "point": tuple[Number, Number],
    "scroll": tuple[Number],
    "type": tuple[str],
    "focus_lost": tuple[()],
}


class RecordingError(HexpopError):
    """A run cannot be recorded, or a file cannot be played again."""


@dataclass(slots=True)
class MeasuredFont:
    """What the window said of one font at one size, in pixels."""

    line_height: Number
    widths: dict[str, Number] = field(default_factory=dict)


@dataclass(slots=True)
class Recording:
    # The name of the project's folder, or with no project of the scene's, and the path from there.
    folder: str
    scene: str
    seed: int
    size: tuple[Side, Side]
    language: str = "en"
    keys: dict[str, list[str]] = field(default_factory=dict)
    # By `font_key`.
    fonts: dict[str, MeasuredFont] = field(default_factory=dict)
    # Each save that the game read, by `GAME/NAME`, as it was at first.
    saves: dict[str, str] = field(default_factory=dict)
    pasted: list[str] = field(default_factory=list)
    events: list[list[Any]] = field(default_factory=list)


def font_key(words: Words, folder: Path) -> str:
    """All that a window chooses a font by. A text's rarer letters decide its family."""
    font = Path(words.font)
    name = font.relative_to(folder).as_posix() if font.is_relative_to(folder) else font.name
    rare = "".join(sorted(letter for letter in set(words.text) if not letter.isascii()))
    return f"{words.size}|{'bold' * words.bold}|{name}|{rare}"


def text_of(recording: Recording) -> str:
    """JSON, with an event to a line, so that a person can cut it short."""
    head = {"format": FORMAT} | {name: getattr(recording, name) for name in Recording.__slots__}
    head["fonts"] = {
        key: {"line_height": font.line_height, "widths": dict(sorted(font.widths.items()))}
        for key, font in recording.fonts.items()
    }
    del head["events"]
    fields = "".join(f'"{name}": {json.dumps(value)},\n' for name, value in head.items())
    # Commas start the lines, so that the last ones can be deleted.
    events = "\n,".join(map(json.dumps, recording.events))
    return f'{{\n{fields}"events": [\n{events}\n]}}\n'


def read_recording(path: Path) -> Recording:
    """Raises RecordingError if the file cannot be read, or is no recording."""
    try:
        recording = read_stored(path, Recording, FORMAT)
        for name in (recording.folder, recording.scene):
            # Windows has all of POSIX's ways out of a folder, and more.
            if (inner := PureWindowsPath(name)).anchor or ".." in inner.parts or "\0" in name:
                raise ValueError(f"the path {name!r} leaves the project")
        recording.events = [_checked(*numbered) for numbered in enumerate(recording.events, 1)]
    except OSError as error:
        raise RecordingError(f"cannot read {describe_os_error(error)}") from None
    except ValueError as error:
        raise RecordingError(f"{path}: this cannot be played as a recording: {error}") from None
    return recording


def _checked(number: int, event: list[Any]) -> list[Any]:
    if not (event and isinstance(event[0], str) and event[0] in _EVENTS):
        raise ValueError(f"event {number} is none of {', '.join(_EVENTS)}")
    try:
        return [event[0], *validate(event[1:], _EVENTS[event[0]])]
    except ValueError as error:
        cause = str(error).partition(": ")[2]
        raise ValueError(f"event {number}, {json.dumps(event):.80}: {cause}") from None
