"""A game as a small file: the level as it was, the moves, and how it ended."""

from __future__ import annotations

import contextlib
import dataclasses
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from annotated_types import Ge

from ..engine.app.files import write_atomically
from ..engine.app.stored import MAX_BYTES, read_stored
from ..engine.errors import HexpopError
from ..engine.scene.blueprint import Blueprint
from ..engine.scene.emitter import emit
from ..engine.scene.finder import builtin_name, find_builtin, find_scene, identity, is_path
from ..engine.scene.loader import load_recorded, load_without_assets
from ..engine.scene.problems import SceneError
from ..engine.scene.save import describe_world, dump_world
from ..engine.scene.trust import use_plugins_for
from ..engine.world import World
from ..systems.rules import RULES_VERSION, Status
from .endless_board import shuffled
from .game import DEFAULT_BASE, Game, Move, MoveError, require_level
from .screen_choice import screen_name

_FORMAT = 1
_ONLY_LEVELS = "only a level has moves to record; a scene such as a travel map has no replays"


class ReplayError(HexpopError):
    """A replay cannot be read, or does not play out as it was recorded."""


@dataclass(slots=True, frozen=True)
class Replay:
    """`scene` is the level when it was played; `level` is its built-in name or its path."""

    level: str
    scene: str
    moves: list[Move]
    status: Status
    score: int
    seed: Annotated[int, Ge(0)] | None = None
    rules: int = RULES_VERSION

    @classmethod
    def of(cls, game: Game) -> Self:
        """Record a game's moves so far. Raises ReplayError if they cannot be replayed."""
        if screen_name(game.world) != "level":
            raise ReplayError(_ONLY_LEVELS)
        source = game.world.resource(Blueprint).files[0]
        with game.world.resource(Blueprint).build() as unseeded:
            scene = dump_world(unseeded)
        with Game(game.world.resource(Blueprint).build(), game.seed) as again:
            _make_moves(again, game.moves)
            level = builtin_name(source) or str(source)
            replay = cls(level, scene, game.moves, again.status, again.score, game.seed)
        replay.start().close()  # Fail now if the recorded scene would not load.
        return replay

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a replay. Raises ReplayError if the file is not one that this version can play."""
        try:
            replay = read_stored(Path(path), cls, _FORMAT)
        except ValueError as error:
            raise ReplayError(f"{path}: not a replay that can be played: {error}") from error
        if replay.rules != RULES_VERSION:
            cause = f"it follows rules version {replay.rules}, and this hexpop has {RULES_VERSION}"
            newer = replay.rules > RULES_VERSION
            advice = "upgrade hexpop" if newer else "play it with the older hexpop that recorded it"
            raise ReplayError(f"{path}: {cause}; {advice}")
        if find_builtin(replay.level) and not is_path(replay.level):
            return replay
        return dataclasses.replace(replay, level=str(identity(Path(path)).parent / replay.level))

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the replay as JSON. Raises FileExistsError if it exists, unless `overwrite`."""
        level = self.level
        if Path(level).is_absolute() and Path(level).anchor == identity(Path(path)).anchor:
            # Relative, so that a replay and its level can move together.
            level = "./" + Path(os.path.relpath(level, identity(Path(path)).parent)).as_posix()
        moves = [
            {"cell": m.cell} if m.cell else {"angle": m.angle, "swap": m.swap} for m in self.moves
        ]
        data = {"format": _FORMAT} | dataclasses.asdict(self) | {"level": level, "moves": moves}
        text = json.dumps(data) + "\n"
        if len(text) > MAX_BYTES:
            raise ReplayError(f"{path}: the replay is over the limit of {MAX_BYTES:,} bytes")
        write_atomically(Path(path), text, overwrite=overwrite)

    def start(self) -> Game:
        """A new game of the level as it was recorded. It takes only its project's plugins."""
        use_plugins_for(find_scene(self.level))
        try:
            game = Game(load_recorded(self.scene, "the replay's level", DEFAULT_BASE), self.seed)
        except SceneError as error:
            raise ReplayError(f"the level in this replay does not load:\n{error}") from error
        if screen_name(game.world) != "level":
            game.close()
            raise ReplayError(_ONLY_LEVELS)
        return game

    def verify(self) -> None:
        """Play the moves with no window. Raises ReplayError unless they end as recorded."""
        with self.start() as game:
            self._play_on(game)

    def level_change(self) -> str | None:
        """None if the level is still as it was recorded; otherwise what has become of it."""
        with self.start() as then:
            blueprint = then.world.resource(Blueprint)
        try:
            with _load_rules(self.level) as now:
                with blueprint.build() as recorded:
                    if self.scene == dump_world(now.world):
                        return None
                    only_art_differs = _without_art(now.world) == _without_art(recorded)
                with shuffled(now.world.resource(Blueprint), self.seed).build() as dealt:
                    if self.scene == dump_world(dealt):
                        return None
                with Game(now.world.resource(Blueprint).build(), self.seed) as game:
                    self._play_on(game)
        except SceneError:
            return "the level is gone or has changed so that it no longer loads"
        except ReplayError as error:
            return f"the level has changed since, and on the new one {error}"
        if only_art_differs:
            return None
        return "the level has changed since, but these moves still end the same way"

    def _play_on(self, game: Game) -> None:
        _make_moves(game, self.moves)
        if (game.status, game.score) != (self.status, self.score):
            raise ReplayError(
                f"the game is {_ending(game.status, game.score)},"
                f" not {_ending(self.status, self.score)} as recorded"
            )


def start_with_art(replay: Replay) -> Game:
    """A game to show a replay on: of its level, with the art, if that is still as recorded."""
    recorded = replay.start()
    if not recorded.world.resource(Blueprint).assets:
        return recorded
    with contextlib.suppress(SceneError):
        if replay.level_change() is None:
            game = Game.load(replay.level, seed=replay.seed)
            recorded.close()
            return game
    return recorded


def _load_rules(level: str) -> Game:
    require_level(find_scene(level))
    return Game(load_without_assets(level, DEFAULT_BASE))


def _without_art(world: World) -> str:
    return emit(describe_world(world, lambda path: ""))


def _make_moves(game: Game, moves: list[Move]) -> None:
    for number, move in enumerate(moves, 1):
        try:
            game.play(move)
        except (HexpopError, MoveError, ValueError) as error:
            raise ReplayError(f"move {number} cannot be made: {error}") from error


def _ending(status: Status, score: int) -> str:
    return f"{'unfinished' if status == 'playing' else status} with {score} points"
