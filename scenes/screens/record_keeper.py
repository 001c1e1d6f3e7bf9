"""What a game or a match leaves in the saves: stars, a medal, a best score, or itself."""

from pathlib import Path

from ...engine.errors import HexpopError
from ...engine.language.translation import tr
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.read.finder import builtin_name, identity
from ...systems.mechanics.endless import Endless, stage
from ...systems.shared.rules import RULES_VERSION, Progress
from ...systems.shooter.launcher import Magazine
from ..endless_board import shuffled
from ..game import Game
from ..moves import Move
from ..replay import scene_of
from ..saves.achievements import Achievements, BestScore
from ..saves.continuing import UNPLAYABLE, continued_game, is_unchanged
from ..saves.player import Record
from ..saves.unfinished import UnfinishedGame, UnfinishedMatch, project_id, write_moves
from ..session.reloading import users_problem
from ..session.session import Session


class RecordKeeper:
    """With no `level`, nothing is saved. Unless it `counts`, only the unfinished game is."""

    def __init__(
        self, app: Session, level: Path | None, *, key: str | None = None, counts: bool = True
    ) -> None:
        self._app, self.level, self.counts = app, level, counts
        self.key = key or (app.record_key(level) if level else None)
        # Whether this game has had a hint or an undo.
        self.assisted = False
        # Whether this game is the one kept for the level, and whether it was opened and no more.
        self.is_kept = self.only_looking = False
        # The number of moves, and `assisted`, when it was last kept.
        self._kept_at = 0, False
        # The level as text, which is too slow to make for each move.
        self._scene = ""
        self._described: Blueprint | None = None

    def earns_medal(self, game: Game) -> bool:
        return bool(self.key) and self.counts and game.status == "won" and not self.assisted

    def record(self, game: Game) -> Record | None:
        """Record a won level, or an endless game with a score. Returns the best before it."""
        app, key = self._app, self.key
        endless = game.world.find(game.world.root, Endless)
        if not (key and self.counts and (game.status == "won" or (endless and game.score))):
            return None
        best, result = app.records.value.levels.get(key, Record()), Record(game.stars, game.score)
        table = app.saves.best_scores(key)
        app.records.change(lambda records: records.improve(key, result))
        if self.earns_medal(game):
            app.achievements.change(lambda saved: saved.award_medal(key))
        if endless:
            reached = stage(game.world.resource(Progress).shots, endless)
            entry = BestScore(game.score, reached, app.today().isoformat(), game.seed)

            def enter(saved: Achievements) -> None:
                for row in (*table, entry):
                    saved.enter(key, row)

            app.achievements.change(enter)
        return best

    def score_to_beat(self, game: Game) -> int:
        """The best of the other games of an endless level, or else 0."""
        if not (self.key and self.counts and game.world.has_any(Endless)):
            return 0
        rows = self._app.saves.best_scores(self.key)
        return next((row.score for row in rows if row.seed != game.seed), 0)

    # The unfinished game

    @property
    def unfinished(self) -> UnfinishedGame | None:
        """What is kept for the level, which may be an earlier game than this one."""
        return self._app.unfinished.value.games.get(self.key or "")

    def continued(self, level: Blueprint) -> Game | None:
        """The level's kept game, where it was left. None unless it fits the level as it is."""
        if (kept := self.unfinished) is None or kept.match:
            return None
        level = shuffled(level, kept.seed)
        try:
            if not is_unchanged(level, kept):
                return None
            game = continued_game(level, kept)
        except Exception as error:
            if not (isinstance(error, UNPLAYABLE) or users_problem(error)):
                raise
            return None  # It must not keep the level from opening. Continue says why it fails.
        self.take_over(kept)
        return game

    def take_over(self, kept: UnfinishedGame) -> None:
        """Say that the game in hand is this one."""
        self.assisted, self.is_kept, self.only_looking = kept.assisted, True, True
        self._kept_at = len(kept.moves.split()), kept.assisted

    def is_due(self, moves: int, *, busy: bool = False) -> bool:
        """Whether there is more to keep. A save would jolt a move in view, so one move may wait."""
        waits = busy and moves <= self._kept_at[0] + 1
        return self._kept_at != (moves, self.assisted) and not waits

    def keep_unfinished(self, game: Game) -> None:
        """A game that has not begun leaves an earlier one kept."""
        if not (self.assisted or game.moves):
            return
        if game.status == "playing":
            swapped = game.world.resource(Magazine).swapped
            self.keep(game.world.resource(Blueprint), game.moves, game.seed, swapped=swapped)
        else:
            self.is_kept = True  # It has taken the place of any earlier one.
            self.forget_unfinished()
            self._kept_at = len(game.moves), self.assisted

    def keep(
        self,
        blueprint: Blueprint,
        moves: list[Move],
        seed: int | None,
        *,
        swapped: bool = False,
        match: UnfinishedMatch | None = None,
    ) -> None:
        self.only_looking &= not self.is_due(len(moves))
        self._kept_at = len(moves), self.assisted
        key, level = self.key, self.level
        if not (key and level):
            return
        project = self._app.projects.owner_of(level)
        # A project with a `main` scene has no title screen to continue any other from.
        if project and project.main not in (None, identity(level)):
            return
        try:
            kept = UnfinishedGame(
                builtin_name(level) or str(identity(level)),
                self._scene_of(blueprint),
                write_moves(moves),
                seed,
                RULES_VERSION,
                blueprint.name,
                project_id(project),
                swapped,
                self.assisted,
                match,
            )
            self._app.unfinished.change(lambda saved: saved.keep(key, kept))
            self.is_kept = True
        except (HexpopError, ValueError) as error:
            self._app.warn(tr("Could not keep the game: {cause}", cause=error))

    def forget_unfinished(self) -> None:
        """Give this game up. An earlier one that it has not replaced stays kept."""
        if (key := self.key) and self.is_kept and self.unfinished:
            self._app.unfinished.change(lambda saved: saved.forget(key))
        self.is_kept = self.only_looking = False
        self._kept_at = 0, False

    def leave(self, moves: int) -> None:
        """Leaving gives a game up, unless the player only opened its level and looked."""
        if not self.is_only_looking(moves):
            self.forget_unfinished()

    def is_only_looking(self, moves: int) -> bool:
        return self.only_looking and not self.is_due(moves)

    def _scene_of(self, blueprint: Blueprint) -> str:
        if self._described is not blueprint:
            self._scene, self._described = scene_of(blueprint), blueprint
        return self._scene
