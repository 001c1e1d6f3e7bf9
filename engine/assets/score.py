"""Reads a score: a tune as text, with a melody, a bass and a beat. docs/assets.md shows one."""

import re
from collections.abc import Collection
from typing import NamedTuple

from .files import AssetError, TextFault, TextFaultsError, read_asset
from .instruments import DRUMS, VOICES

FORMAT = 1
MAX_KILOBYTES = 32
MAX_SECONDS = 120
PARTS = ("melody", "bass", "beat")

_MAJOR = (0, 2, 4, 5, 7, 9, 11)
# Each is the major scale, begun on this degree.
_MODES = {"major": 0, "dorian": 1, "phrygian": 2, "lydian": 3, "mixolydian": 4, "minor": 5}
_NUMBERS = {"format": (FORMAT, FORMAT), "tempo": (40, 200), "steps": (2, 16), "swing": (0, 33)}
_SETTINGS = (*_NUMBERS, "key", "voice", "form")
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_HOLD, _REST = "-", "."
_MOST_FAULTS = 20

_COMMENT = re.compile(r"(?<!\S)#.*")
_WORD = re.compile(r"\||[^\s|:]*:|[^\s|]+")
_TONIC = re.compile(r"([A-G])([#b]?)([3-5])")
_DEGREE = re.compile(r"([1-7])([#b]?)('{0,2}|,)")


class ScoreNote(NamedTuple):
    """`pitch` is a MIDI note's number, a drum's letter, or None for a rest."""

    pitch: int | str | None
    steps: int


class Score(NamedTuple):
    """A section holds the notes of each of `PARTS`, and they are equally long."""

    scale: tuple[int, ...]
    tempo: int
    swing: int
    voice: str
    form: tuple[str, ...]
    sections: dict[str, dict[str, list[ScoreNote]]]


class _Word(NamedTuple):
    text: str
    line: int
    column: int


class _MistakeError(Exception):
    def __init__(self, word: _Word, message: str) -> None:
        self.word, self.message = word, message


def open_score(path: str) -> Score:
    """Raises AssetError, which is a TextFaultsError if the fault has a place."""
    data = read_asset(path)
    if len(data) > MAX_KILOBYTES * 1024:
        raise AssetError(f"a score may be {MAX_KILOBYTES} KB at most")
    try:
        return read_score(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise AssetError("a score is text; save it as UTF-8") from None


def read_score(text: str) -> Score:
    """Raises TextFaultsError, with the first mistake of each line."""
    reader, lines, mistakes = _ScoreReader(), re.split(r"\r\n?|\n", text), []
    for number, line in enumerate(lines, 1):
        found = _WORD.finditer(_COMMENT.sub("", line))
        try:
            if words := [_Word(word[0], number, word.start() + 1) for word in found]:
                reader.read_line(*words)
        except _MistakeError as mistake:
            mistakes.append(mistake)
    if not mistakes:
        try:
            return reader.finish()
        except _MistakeError as mistake:
            mistakes.append(mistake)
    raise TextFaultsError(
        [
            TextFault(m.word.line, m.word.column, m.message, lines[m.word.line - 1])
            for m in mistakes[:_MOST_FAULTS]
        ]
    )


class _ScoreReader:
    def __init__(self) -> None:
        self._numbers = {"tempo": 120, "steps": 8, "swing": 0}
        self._scale, self._voice = _scale(72, "major"), "pluck"
        self._form: tuple[_Word, ...] = ()
        self._settings_given: set[str] = set()
        self._section_names: set[str] = set()
        # By each section's heading, a word for each step of each part.
        self._sections: dict[_Word, dict[str, list[_Word]]] = {}

    def read_line(self, first: _Word, *values: _Word) -> None:
        if first.text.startswith("["):
            self._start_section(first, *values)
            return
        name = first.text.removesuffix(":")
        if name == first.text and name in (*_SETTINGS, *PARTS):
            raise _MistakeError(first, f"put a `:` right after `{name}`")
        _require(first._replace(text=name), (*_SETTINGS, *PARTS), "a line starts with")
        if not values:
            raise _MistakeError(first, f"`{name}` needs a value")
        if name in PARTS:
            self._add_bars(name, first, values)
        elif self._sections or name in self._settings_given:
            raise _MistakeError(first, f"`{name}` is given once, above the first section")
        else:
            self._settings_given.add(name)
            self._set(name, values)

    def _start_section(self, heading: _Word, *others: _Word) -> None:
        name = heading._replace(text=heading.text[1:-1])
        is_repeated = name.text in self._section_names
        self._section_names.add(name.text)
        self._sections[name] = {}
        if others or not (name.text and heading.text.endswith("]")):
            raise _MistakeError(heading, "a section starts with a line such as [A]")
        if is_repeated:
            raise _MistakeError(heading, "an earlier section has this name")

    def _set(self, name: str, values: tuple[_Word, ...]) -> None:
        value = values[0]._replace(text=" ".join(word.text for word in values))
        if name == "form":
            self._form = values
        elif name == "voice":
            self._voice = _require(value, VOICES, "a voice is")
        elif name == "key":
            if not (tonic := _TONIC.fullmatch(values[0].text)) or len(values) != 2:
                raise _MistakeError(value, "a key is a note of octave 3 to 5 and a mode: G4 major")
            letter, accidental, octave = tonic.groups()
            pitch = 12 * (int(octave) + 1) + _MAJOR["CDEFGAB".index(letter)]
            mode = _require(values[1], _MODES, "a mode is")
            self._scale = _scale(pitch + _ACCIDENTALS[accidental], mode)
        elif value.text in map(str, range(_NUMBERS[name][0], _NUMBERS[name][1] + 1)):
            self._numbers[name] = int(value.text)
        elif name == "format":
            raise _MistakeError(
                value, f"this hexpop reads format {FORMAT}; upgrade it for a later one"
            )
        else:
            low, high = _NUMBERS[name]
            raise _MistakeError(value, f"`{name}` is a whole number from {low} to {high}")

    def _add_bars(self, part: str, label: _Word, words: tuple[_Word, ...]) -> None:
        if not self._sections:
            raise _MistakeError(label, "start a section first, with a line such as [A]")
        bars: list[list[_Word]] = [[]]
        for word in words:
            if word.text == "|":
                bars.append([])
                continue
            if part == "beat":
                _require(word, (*DRUMS, _REST), "a step of the beat is")
            elif word.text not in (_HOLD, _REST) and not _DEGREE.fullmatch(word.text):
                forms = "1 to 7, as in 5 4# 7b 1' or 6, or else `-` to hold or `.` to rest"
                raise _MistakeError(word, f"a note is {forms}")
            bars[-1].append(word)
        for bar in filter(None, bars):
            if len(bar) != (steps := self._numbers["steps"]):
                raise _MistakeError(bar[0], f"a bar has {steps} steps, but this has {len(bar)}")
            next(reversed(self._sections.values())).setdefault(part, []).extend(bar)

    def finish(self) -> Score:
        if not self._sections:
            raise _MistakeError(_Word("", 1, 1), "a score needs a section, such as [A], with notes")
        written: dict[str, list[_Word]] = {}
        parts_of: dict[str, dict[str, list[_Word]]] = {}
        for heading, parts in self._sections.items():
            written = parts_of[heading.text] = written | parts
            self._check_section(heading, written)
        form, seconds, tempo = self._form or tuple(self._sections), 0.0, self._numbers["tempo"]
        for name in form:
            if name.text not in parts_of:
                raise _MistakeError(name, "no section has this name")
            seconds += max(map(len, parts_of[name.text].values())) * 30 / tempo
            if seconds > MAX_SECONDS:
                raise _MistakeError(
                    name, f"here the tune passes the limit of {MAX_SECONDS} seconds"
                )
        names = tuple(name.text for name in form)
        sections = {name: self._section(parts_of[name]) for name in names}
        return Score(self._scale, tempo, self._numbers["swing"], self._voice, names, sections)

    def _check_section(self, heading: _Word, parts: dict[str, list[_Word]]) -> None:
        if not parts:
            raise _MistakeError(heading, "this section has no notes")
        bars = {part: len(words) // self._numbers["steps"] for part, words in parts.items()}
        for part, count in bars.items():
            if parts[part][0].text == _HOLD:
                raise _MistakeError(parts[part][0], "there is no note here for `-` to hold")
            if (longest := max(bars.values())) % count:
                cause = f"the {part}'s {count} bars cannot repeat to fill this section's {longest}"
                raise _MistakeError(heading, cause)

    def _section(self, parts: dict[str, list[_Word]]) -> dict[str, list[ScoreNote]]:
        steps = max(map(len, parts.values()))
        return {
            part: self._notes(part, words) * (steps // len(words)) for part, words in parts.items()
        }

    def _notes(self, part: str, words: list[_Word]) -> list[ScoreNote]:
        notes: list[ScoreNote] = []
        for text, _, _ in words:
            if text == _HOLD:
                notes[-1] = ScoreNote(notes[-1].pitch, notes[-1].steps + 1)
            elif found := _DEGREE.fullmatch(text):
                degree, accidental, marks = found.groups()
                octaves = marks.count("'") - marks.count(",") - (2 if part == "bass" else 0)
                pitch = self._scale[int(degree) - 1] + _ACCIDENTALS[accidental] + 12 * octaves
                notes.append(ScoreNote(pitch, 1))
            else:
                notes.append(ScoreNote(None if text == _REST else text, 1))
        return notes


def _scale(tonic: int, mode: str) -> tuple[int, ...]:
    first = _MODES[mode]
    return tuple(tonic + (_MAJOR[(first + n) % 7] - _MAJOR[first]) % 12 for n in range(7))


def _require(word: _Word, choices: Collection[str], subject: str) -> str:
    if word.text not in choices:
        raise _MistakeError(word, f"{subject} one of: {' '.join(choices)}")
    return word.text
