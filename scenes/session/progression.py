"""How far a player has come through a list of levels."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..saves.player import Record

if TYPE_CHECKING:
    from .session import Session


class Progression:
    """Reads the saves as they are now. A level is loaded only if the saves do not answer."""

    def __init__(self, session: Session, levels: Sequence[Path]) -> None:
        self._session, self.levels = session, levels
        self._keys = {level: session.record_key(level) for level in levels}
        self._winnable: dict[Path, bool] = {}

    def stars_of(self, level: Path) -> int:
        return self._session.records.value.levels.get(self._keys[level], Record()).stars

    @property
    def stars(self) -> int:
        return sum(map(self.stars_of, self.levels))

    @property
    def medals(self) -> int:
        return len(set(self._keys.values()).intersection(self._session.achievements.value.medals))

    @property
    def won(self) -> list[Path]:
        return [level for level in self.levels if self.stars_of(level)]

    @property
    def most_stars(self) -> int:
        """A level that has not been loaded yet is taken to have stars to win."""
        starless = (level for level in self.levels if not self.stars_of(level))
        return 3 * (len(self.won) + sum(self._winnable.get(level, True) for level in starless))

    def load_another(self) -> None:
        """Find out whether one more level can be won. All at once would hold up a frame."""
        for level in self.levels:
            if level not in self._winnable and not self.stars_of(level):
                self._is_to_win(level)
                return

    def next_to_play(self) -> Path:
        """The first to win, or else the first of those with the fewest stars. It is not locked."""
        return self.first_to_win() or min(self.won, key=self.stars_of, default=self.levels[0])

    def first_to_win(self) -> Path | None:
        """None once every level that can be won has been."""
        return next(filter(self._is_to_win, self.levels), None)

    def is_reached(self, level: Path) -> bool:
        """Whether it is open where levels unlock in order. What was won or begun always is."""
        if self.stars_of(level) or self._keys[level] in self._session.unfinished.value.games:
            return True
        for earlier in reversed(self.levels[: self.levels.index(level)]):
            if self.stars_of(earlier):
                break
            if self._is_to_win(earlier):
                return False
        return True

    def _is_to_win(self, level: Path) -> bool:
        """An endless game, a match, a plain scene or a level with errors holds no one up."""
        if self.stars_of(level):
            return False
        if level not in self._winnable:
            self._winnable[level] = not self._session.preview_of(level).caption
        return self._winnable[level]
