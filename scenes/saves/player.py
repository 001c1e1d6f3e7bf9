"""The player's settings and progress, each of which is kept in a `SaveFile`."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Interval

from ...engine.app.preferences import BasicSettings, Keys, Volume

_UNSET = -1


@dataclass(slots=True)
class Settings(BasicSettings):
    volume: Volume = 7
    music_volume: Volume = _UNSET
    short_guide: bool = False
    # Like `keys`, for each project that has actions of its own, by its id.
    game_keys: dict[str, Keys] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # A file with one volume means it for all that is heard.
        if self.music_volume == _UNSET:
            self.music_volume = self.volume


@dataclass(slots=True, frozen=True)
class Record:
    stars: Annotated[int, Interval(ge=0, le=3)] = 0
    score: int = 0


@dataclass(slots=True)
class Records:
    """The best of each level, by its `record_key`."""

    levels: dict[str, Record] = field(default_factory=dict)

    @property
    def stars(self) -> int:
        return sum(record.stars for record in self.levels.values())

    def merge(self, other: "Records") -> None:
        for level, record in other.levels.items():
            self.improve(level, record)

    def improve(self, level: str, result: Record) -> None:
        best = self.levels.get(level, result)
        self.levels[level] = Record(max(best.stars, result.stars), max(best.score, result.score))
