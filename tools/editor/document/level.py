"""A level's text, and what the game's own loader reads in it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ....engine.board.grid import MAX_SIDE, Grid
from ....engine.errors import HexpopError
from ....engine.language.translation import tr
from ....engine.nodes.prefab import Prefab
from ....engine.scene.build.blueprint import Blueprint
from ....engine.scene.build.picture import Picture
from ....engine.scene.loader import read_draft
from ....scenes.game import DEFAULT_BASE
from ....scenes.level.components import Field, Tip
from ....systems.shared.rules import Rules
from ....systems.shooter.launcher import Queue

Part = TypeVar("Part")


class EditError(HexpopError):
    """An edit cannot be made. The level stays as it was."""


class NotChangedError(EditError):
    def __init__(self, cause: str) -> None:
        super().__init__(tr("Not changed: {cause}", cause=cause))
        self.cause = cause


def rows_in_picture(grid: Grid, height: int) -> int:
    """How many rows a picture can have. On a hex board one bubble wide, that is only one."""
    return height if grid.columns(1) else 1


@dataclass(slots=True, frozen=True, eq=False)
class Level:
    path: Path
    text: str
    blueprint: Blueprint
    picture: Picture
    edited_from: Level | None = None

    @classmethod
    def read(cls, path: Path, text: str, edited_from: Level | None = None) -> Level:
        """Raises SceneError if the text cannot be read, and EditError if it has no board."""
        blueprint, picture = read_draft(path, text, DEFAULT_BASE)
        if picture is None:
            advice = "the editor paints the picture under `board`, so change this one as text"
            raise EditError(f"{path}: this scene has no board to edit; {advice}")
        if blueprint.tiles:
            advice = "the editor paints bubbles, so change this one as text"
            raise EditError(f"{path}: this scene is a map of tiles; {advice}")
        return cls(path, text, blueprint, picture, edited_from)

    def rewritten(self, text: str) -> Level:
        return self if text == self.text else Level.read(self.path, text, self.original)

    @property
    def original(self) -> Level:
        """The level before any edit, to tell the author's keys from those that the editor added."""
        return self.edited_from or self

    @property
    def rules(self) -> Rules:
        return self._part(Rules)

    @property
    def queue(self) -> list[str]:
        return self._part(Queue).pieces

    @property
    def legend(self) -> dict[str, Prefab]:
        scene = self.blueprint.composed
        return {key: self.blueprint.prefabs[key] for key in (scene.legend if scene else ())}

    @property
    def tip(self) -> str:
        return self._part(Tip).text

    @property
    def field(self) -> tuple[str, Field]:
        """The path of the node that has the level's look, and that look."""
        nodes = [(".", self.blueprint.root)]
        for path, node in nodes:
            for part in node.components:
                if isinstance(part, Field):
                    return path.removeprefix("./"), part
            nodes += ((f"{path}/{name}", child) for name, child in node.children.items())
        return "", Field()

    @property
    def shoots(self) -> bool:
        return self.blueprint.lists("launcher")

    @property
    def height(self) -> int:
        """The rows that can be painted: down to the lose line, or else those of the picture."""
        return min(self.rules.rows, MAX_SIDE) if self.shoots else max(1, len(self.picture.rows))

    def has_cell(self, cell: tuple[int, int]) -> bool:
        grid = self.picture.grid
        return cell in grid and cell[1] < rows_in_picture(grid, self.height)

    def _part(self, kind: type[Part]) -> Part:
        return next((c for c in self.blueprint.root.components if isinstance(c, kind)), kind())
