"""The files that the game keeps for its player."""

from collections.abc import Callable

from ...engine.saves.save_file import SaveFile
from ...engine.saves.storage import OUR_GAME
from .achievements import TABLE_ROWS, Achievements, BestScore
from .player import Record, Records, Settings
from .unfinished import UNFINISHED_FORMAT, UnfinishedGames, migrate_unfinished

_RETRY_SECONDS = 2.0
_REFRESH_SECONDS = 0.5


class PlayerSaves:
    """What cannot be written is tried again until it can. Meanwhile each problem is told once."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._since_retry = tell, 0.0
        self._told: set[str] = set()
        self._since_refresh = 0.0
        # Goes up each time that progress comes from another window.
        self.revision = 0
        self.settings = SaveFile(Settings, OUR_GAME, "settings", tell=self._tell_once)
        self.records = SaveFile(Records, OUR_GAME, "progress", tell=self._tell_once)
        self.achievements = SaveFile(Achievements, OUR_GAME, "achievements", tell=self._tell_once)
        self.unfinished = SaveFile(
            UnfinishedGames,
            OUR_GAME,
            "unfinished",
            version=UNFINISHED_FORMAT,
            migrate=migrate_unfinished,
            tell=self._tell_once,
        )

    def update(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= _RETRY_SECONDS:
            self.flush()
        self._since_refresh += seconds
        if self._since_refresh >= _REFRESH_SECONDS:
            self.refresh()

    def refresh(self) -> None:
        """Take in what another window has saved since. Where that fails, the values still hold."""
        self._since_refresh = 0.0
        files = self.records, self.achievements, self.unfinished
        self.revision += sum(file.reload() for file in files)

    def best_scores(self, level: str) -> list[BestScore]:
        """An endless level's table, with any better score from before it had one."""
        rows = self.achievements.value.best_scores.get(level, [])
        best = self.records.value.levels.get(level, Record()).score
        if best > max((row.score for row in rows), default=0):
            return [BestScore(best), *rows][:TABLE_ROWS]
        return rows

    def flush(self) -> None:
        self._since_retry = 0.0
        files = self.records, self.achievements, self.unfinished, self.settings
        written = [file.flush() for file in files]
        if all(written):
            self._told.clear()

    def _tell_once(self, problem: str) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self._tell(problem)
