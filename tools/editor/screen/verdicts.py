"""The names, verdicts and ratings of a project's levels, as their files are now."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ....engine.errors import HexpopError
from ....engine.language.translation import mark
from ....engine.project.project_names import project_for, with_project
from ....engine.saves.files import FileWatcher
from ...jobs import Job
from ..document.history import Document
from ..document.level import EditError

if TYPE_CHECKING:
    from ...solver import Rating

WAITING, FAULTY = "…", mark("faults")
_GAMES, _RATING_SECONDS = 100, 3.0


@dataclass(slots=True)
class LevelVerdict:
    name: str
    verdict: str
    watcher: FileWatcher
    rating: Rating | None = None
    awaits_rating: bool = True


class Verdicts:
    """Solves and rates the levels that are asked about, one at a time, in another process."""

    def __init__(self) -> None:
        self._listings: dict[Path, LevelVerdict] = {}
        self._solving: tuple[LevelVerdict, Job[str]] | None = None
        self._rating: tuple[LevelVerdict, Job[Rating]] | None = None

    def of(self, path: Path) -> LevelVerdict:
        if path not in self._listings:
            listing = LevelVerdict(path.stem, WAITING, FileWatcher([path]))
            try:
                blueprint = Document.open(path).level.blueprint
                listing.name = blueprint.name
                listing.watcher = FileWatcher(with_project(blueprint.files))
            except EditError:
                listing.verdict = ""  # It is a scene of another kind.
            except (HexpopError, OSError) as error:
                listing.verdict = FAULTY
                others = [project_for(path), *getattr(error, "files", ())]
                listing.watcher = FileWatcher([path, *filter(None, others)])
            listing.awaits_rating = listing.verdict == WAITING
            self._listings[path] = listing
        return self._listings[path]

    def update(self, wanted: list[Path]) -> None:
        """Forget what has changed, and work on the first of `wanted` that has no verdict."""
        self._listings = {
            p: kept for p, kept in self._listings.items() if not kept.watcher.changed()
        }
        if self._solving and self._solving[1].done:
            (listing, job), self._solving = self._solving, None
            try:
                listing.verdict = job.result()
            except HexpopError:
                listing.verdict = FAULTY
        waiting = next((path for path in wanted if self.of(path).verdict == WAITING), None)
        if waiting and not self._solving:
            self._solving = self.of(waiting), Job(_verdict_on, waiting)

    def rating_of(self, path: Path) -> Rating | None:
        """It reads no file, so it may be asked of every level on every frame."""
        return self._listings[path].rating if path in self._listings else None

    def rate_next(self, levels: Sequence[Path]) -> None:
        """Work on the first of `levels` that has no rating, unless a verdict is on its way."""
        if self._rating and self._rating[1].done:
            (listing, job), self._rating = self._rating, None
            listing.awaits_rating = False
            with contextlib.suppress(HexpopError):  # Its verdict tells of that.
                listing.rating = job.result()
        if not (self._solving or self._rating):
            path = next((path for path in levels if self.of(path).awaits_rating), None)
            self._rating = (self.of(path), Job(_rating_of, path)) if path else None

    def stop(self) -> None:
        for work in (self._solving, self._rating):
            if work:
                work[1].cancel()
        self._solving = self._rating = None


def _verdict_on(level: Path) -> str:
    from ...solver import solve  # Only the job's process needs it.

    return solve(level, first_win=True).verdict


def _rating_of(level: Path) -> Rating:
    from ...solver import rate

    return rate(level, _GAMES, time=_RATING_SECONDS)
