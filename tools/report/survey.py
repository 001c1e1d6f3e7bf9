"""Studies the levels of a file, a folder or a project, on all cores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...engine.errors import HexpopError
from ...engine.project.project import PROJECT_FILE, is_project_file, load_project
from ...engine.scene.read.finder import find_scene, identity
from ...scenes.game import Game
from ...scenes.level.theming import theme_for, themed
from ...scenes.library.shelves import levels_in
from ..checker import check, named_from
from ..jobs import cores, on_all_cores
from .findings import Findings
from .games import ORDINARY, SERIES
from .pictures import Pictures, pictures_of
from .study import study


@dataclass(slots=True)
class SurveyEntry:
    """One level of a report. Once studied, it has `findings`, or else an `error` that says why."""

    file: Path
    chapter: str = ""
    findings: Findings | None = None
    pictures: Pictures | None = None
    error: str = ""


@dataclass(slots=True)
class LevelSurvey:
    """`time` is the seconds that each level gets, and files are named from `folder`."""

    title: str
    folder: Path
    time: float
    entries: list[SurveyEntry]


def plan_survey(source: str, time: float) -> LevelSurvey:
    """The levels in order, not yet studied. Raises HexpopError if there is none to study."""
    path = find_scene(source)
    if is_project_file(path) or is_project_file(path / PROJECT_FILE):
        survey = _of_project(path if path.is_dir() else path.parent, time)
    elif path.is_dir():
        # Each folder inside it is a chapter.
        inside = len(path.parts)
        entries = [SurveyEntry(file, "/".join(file.parts[inside:-1])) for file in levels_in(path)]
        survey = LevelSurvey(identity(path).name, path, time, entries)
    else:
        with Game.load(source) as game:
            survey = LevelSurvey(game.name, path.parent, time, [SurveyEntry(path)])
    if not survey.entries:
        raise HexpopError(f"{source}: there is no level in it; `hexpop new` writes one")
    return survey


def _of_project(folder: Path, time: float) -> LevelSurvey:
    project = load_project(folder)
    entries = [
        SurveyEntry(named_from(folder, project, file), part.name)
        for part in project.chapters
        for file in part.levels
    ]
    if project.main:
        entries = [SurveyEntry(result.path) for result in check([folder]) if result.playable]
    return LevelSurvey(project.name or project.folder.name, folder, time, entries)


def run_survey(survey: LevelSurvey, *, with_pictures: bool) -> Iterator[float]:
    """Fill in the entries, and yield the share that is done as it grows."""
    # With cores to spare, a level's series are shared out among several.
    ways = max(1, min(len(SERIES), cores() // len(survey.entries)))
    tasks = [(entry, SERIES[way::ways]) for entry in survey.entries for way in range(ways)]
    calls = [(entry.file, survey.time, series, with_pictures) for entry, series in tasks]
    for done, (index, job) in enumerate(on_all_cores(_study_file, calls), 1):
        entry, series = tasks[index]
        try:
            found, pictures = job.result()
        except HexpopError as error:
            entry.error, entry.findings = str(error), None
        else:
            if not entry.error:
                _take(entry, found, pictures, is_main=ORDINARY in series)
        yield done / len(tasks)


def _take(entry: SurveyEntry, found: Findings, pictures: Pictures | None, *, is_main: bool) -> None:
    """Of the parts of a study, all but the main one give only their games."""
    games = found.games | (entry.findings.games if entry.findings else {})
    if is_main or entry.findings is None:
        entry.findings, entry.pictures = found, pictures
    entry.findings.games = games


def _study_file(
    file: Path, time: float, series: Sequence[str], with_pictures: bool
) -> tuple[Findings, Pictures | None]:
    with Game.load(file) as game:
        found = study(game, time, series)
        if not (with_pictures and ORDINARY in series):
            return found, None
        with themed(theme_for(file)):
            return found, pictures_of(game, found.solution.moves)
