"""The games that were under way when the window closed."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Ge

from ...engine.scene.finder import identity
from ...engine.scene.project import Project
from ...levels import PACKS
from ..game import Move

_MOST_KEPT = 20


@dataclass(slots=True, frozen=True)
class UnfinishedGame:
    """`level`, `scene`, `moves`, `seed` and `rules` are as in a replay."""

    level: str
    scene: str
    moves: list[Move]
    seed: Annotated[int, Ge(0)] | None
    rules: int
    name: str = ""
    # The id of the project whose title offers it, or "" for the game's own title.
    project: str = ""
    swapped: bool = False
    assisted: bool = False


@dataclass(slots=True)
class UnfinishedGames:
    """One game for each level, by its `record_key`, the latest last."""

    games: dict[str, UnfinishedGame] = field(default_factory=dict)

    def keep(self, level: str, game: UnfinishedGame) -> None:
        self.forget(level)
        self.games = dict([*self.games.items(), (level, game)][-_MOST_KEPT:])

    def forget(self, level: str) -> None:
        self.games.pop(level, None)

    def latest(self, project: str) -> str | None:
        return next(
            (k for k, game in reversed(self.games.items()) if game.project == project), None
        )


def project_id(project: Project | None) -> str:
    """Empty for no project, and for the packs that come with the game."""
    return project.id if project and project.folder not in map(identity, PACKS) else ""
