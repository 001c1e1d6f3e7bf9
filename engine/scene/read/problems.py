"""What is wrong with a scene, where, and how it is told."""

import linecache
import os
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple, NoReturn

from ...characters import CONTROL, DIRECTION_CONTROL, INVISIBLE
from ...ecs.mistakes import Mistake
from ...ecs.names import Names, current_names
from ...errors import HexpopError, did_you_mean
from .limits import WRITTEN, Limits

NEEDS_SPACE = "; put a space after the `:`"

_MOST_PROBLEMS = 200
_WIDEST_EXCERPT = 100
_PACKAGE = Path(__file__).resolve().parents[3]
_OUR_FOLDERS = tuple(f"{_PACKAGE / name}{os.sep}" for name in ("levels", "scenes", "tools"))


@dataclass(slots=True, eq=False)
class Source:
    """A scene file: its name as shown to people, and its lines."""

    name: str
    path: Path
    lines: list[str] = field(default_factory=list)
    # In a file that ships with hexpop, a name means the built-in, whatever a plugin has taken.
    is_shipped: bool = False
    # Whether it was asked for by a built-in's name. It may open the package's own files.
    is_builtin: bool = False

    def __post_init__(self) -> None:
        self.is_shipped |= self.is_builtin or str(self.path).startswith(_OUR_FOLDERS)

    @property
    def folder(self) -> Path:
        """Where the paths that it writes start."""
        beside = Path(self.name).parent
        reached = not self.is_builtin and self.path.parent == Path(os.path.realpath(beside))
        return beside if reached else self.path.parent

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


@dataclass(slots=True, frozen=True)
class Place:
    source: Source
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


@dataclass(slots=True, frozen=True)
class Problem:
    """One fault. Lines and columns count from 1; `chain` tells how the file was reached."""

    file: str
    line: int
    column: int
    message: str
    severity: Literal["error", "warning"] = "error"
    source_line: str = ""
    chain: tuple[str, ...] = ()
    cell: tuple[int, int] | None = None

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        lines = [f"{self.file}:{self.line}:{self.column}: {label}{self.message}"]
        if self.source_line.strip():
            start = max(0, self.column - _WIDEST_EXCERPT + 20)
            excerpt = self.source_line[start : start + _WIDEST_EXCERPT]
            before = excerpt[: self.column - 1 - start]
            indent = sum(map(_columns, before))
            lines += [f"    {excerpt}", f"    {' ' * indent}^"]
        return "\n".join(printable(line) for line in lines + [f"  {link}" for link in self.chain])


class SceneError(HexpopError):
    """A scene could not be loaded. `problems` holds every fault found, `files` every file read."""

    def __init__(self, problems: Sequence[Problem], files: Sequence[Path] = ()) -> None:
        super().__init__(problems, files)
        self.problems: list[Problem] = list(problems)
        self.files: list[Path] = list(files)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Written(NamedTuple):
    """Where a text starts in a file. If it is `verbatim`, it stands there as it is, on one line."""

    start: Place
    verbatim: bool

    def at(self, offset: int) -> Place:
        return replace(self.start, column=self.start.column + offset * self.verbatim)


class Report:
    """Collects the problems of one load, so that they come all at once.

    It also has what every step of the load checks against: the `limits`, and the `names`.
    """

    def __init__(self, limits: Limits = WRITTEN, names: Names | None = None) -> None:
        self.limits, self.names = limits, names or current_names()
        self._problems: dict[Problem, None] = {}
        self.chains: dict[Path, tuple[str, ...]] = {}
        # The images, fonts and sounds that the scene names.
        self.assets: dict[Path, None] = {}
        # The groups that the scene refers to, by a field that takes one.
        self.groups_named: set[str] = set()
        # The texts for players, each with its plural if it has one, and where it first stands.
        self.messages: dict[tuple[str, str], Place] = {}
        # Where each expression's text starts, by `Expression.place`.
        self.expressions: dict[str, Written] = {}
        self.error_count = 0

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._problems, key=lambda p: (len(p.chain), p.file, p.line, p.column))

    def error(self, place: Place, message: str, cell: tuple[int, int] | None = None) -> None:
        self.error_count += 1
        self._add(place, message, "error", cell)
        if self.error_count == _MOST_PROBLEMS:
            self.fatal(place, f"stopped after {_MOST_PROBLEMS} faults")

    def warn(self, place: Place, message: str, cell: tuple[int, int] | None = None) -> None:
        self._add(place, message, "warning", cell)

    def fatal(self, place: Place, message: str) -> NoReturn:
        self._add(place, message, "error", None)
        raise self.failure()

    def failure(self) -> SceneError:
        errors_first = sorted(self.problems, key=lambda problem: problem.severity)
        return SceneError(errors_first, [*self.chains, *self.assets])

    def _add(
        self,
        place: Place,
        message: str,
        severity: Literal["error", "warning"],
        cell: tuple[int, int] | None,
    ) -> None:
        source = place.source
        chain = self.chains.get(source.path, ())
        line = source.line(place.line)
        problem = Problem(
            source.name, place.line, place.column, message, severity, line, chain, cell
        )
        self._problems[problem] = None


def problem_of(mistake: Mistake) -> Problem:
    file, line, message = mistake
    text = linecache.getline(file, line).rstrip()
    column = 1 + len(text) - len(text.lstrip())
    if Path(file).is_relative_to(here := Path.cwd()):
        file = str(Path(file).relative_to(here))
    return Problem(file, line, column, message, "warning", source_line=text)


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """Say that a word is unknown, and offer the nearest known one, or else the choices."""
    choices = {choice.lower(): choice for choice in known}
    message = f"unknown {kind} {quote(_with_lookalikes_spelt(word))}"
    if word.partition(":")[0].lower() in choices and ":" in word:
        return message + NEEDS_SPACE
    if advice := did_you_mean(word, choices.values()):
        return message + advice
    if 0 < len(choices) <= 14:
        return f"{message}; choose from {', '.join(choices.values())}"
    return message


def _with_lookalikes_spelt(word: str) -> str:
    """A plain word with a stray invisible character or odd space would seem to be right."""
    is_plain = all(char.isascii() or char.isspace() or INVISIBLE.match(char) for char in word)
    return word.encode("ascii", "backslashreplace").decode() if is_plain else word


def quote(text: str) -> str:
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def printable(text: str) -> str:
    """The text with control characters replaced, so that it is safe to print."""
    text = DIRECTION_CONTROL.sub("", text)
    return CONTROL.sub(lambda control: " " if control[0].isspace() else "\ufffd", text)


def _columns(char: str) -> int:
    """How wide a character is in a terminal."""
    if INVISIBLE.match(char) or unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1
