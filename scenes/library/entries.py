"""What the library says of each thing in it. Reading one runs no code that is not trusted."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ...engine.errors import HexpopError
from ...engine.language.translation import mark, tr, tr_content, tr_n
from ...engine.project.pack_folders import game_in
from ...engine.project.project import PROJECT_FILE, load_project
from ...engine.project.trust import TrustError
from ...engine.scene.read.finder import is_project_file
from ...engine.scene.read.problems import printable
from ..game import Game
from ..level.thumbnail import Thumbnail
from ..level_names import name_in_pack
from ..versus.replay import VersusReplay, load_replay
from .shelves import Shelf, folder_of, is_level, levels_in, saved_at

_ENDINGS = {"won": mark("Won"), "lost": mark("Lost"), "playing": mark("Unfinished")}


@dataclass(slots=True)
class Blurb:
    name: str
    detail: str
    thumbnail: Thumbnail | None = None
    is_broken: bool = False

    def __post_init__(self) -> None:
        self.name, self.detail = printable(self.name)[:200], printable(self.detail)[:200]


def describe(shelf: Shelf, path: Path) -> Blurb:
    try:
        return {"levels": _level, "packs": _pack, "replays": _replay}[shelf](path)
    except TrustError:
        return Blurb(path.stem, tr("Has code, which you will be asked about"))
    except (HexpopError, OSError):
        return Blurb(path.name, tr("Has errors: choose it to see the first"), is_broken=True)


def _level(path: Path) -> Blurb:
    with Game.load(path) as game:
        file = path.relative_to(folder_of("levels")).as_posix()
        return Blurb(name_in_pack(game.name, path), file, Thumbnail(game.world))


def _pack(folder: Path) -> Blurb:
    if not folder.is_dir():
        return Blurb(folder.stem, tr("A zip"))
    folder = game_in(folder)
    if not is_project_file(folder / PROJECT_FILE):
        levels = levels_in(folder)
        return Blurb(folder.name, _level_count(levels), _first_board(levels))
    project = load_project(folder)
    levels = [project.main] if project.main and is_level(project.main) else project.levels
    size = _level_count(levels) if levels else tr("A game")
    detail = (
        tr("{levels} by {author}", levels=size, author=project.author) if project.author else size
    )
    if thumbnail := _first_board(levels):
        thumbnail.use_images(project.theme_of(levels[0]).images)
    return Blurb(project.name, detail, thumbnail)


def _first_board(levels: list[Path]) -> Thumbnail | None:
    try:
        with Game.load(levels[0]) as game:
            return Thumbnail(game.world)
    except (HexpopError, IndexError):
        return None


def _replay(path: Path) -> Blurb:
    replay, saved = load_replay(path), f"{datetime.fromtimestamp(saved_at(path)):%Y-%m-%d %H:%M}"
    if isinstance(replay, VersusReplay):
        first, second = (sum(each.winner == side for each in replay.rounds) for side in (0, 1))
        detail = tr("A match, {first} – {second}", first=first, second=second)
        with replay.start() as match:
            game = match.round.games[0]
            return Blurb(tr_content(game.name), f"{detail}  ·  {saved}", Thumbnail(game.world))
    moves = tr_n("{n} move", "{n} moves", len(replay.moves))
    points = tr_n("{n} point", "{n} points", replay.score)
    detail = f"{tr(_ENDINGS[replay.status])}, {moves}, {points}"
    with replay.start() as game:
        return Blurb(tr_content(game.name), f"{detail}  ·  {saved}", Thumbnail(game.world))


def _level_count(levels: list[Path]) -> str:
    return tr_n("{n} level", "{n} levels", len(levels))
