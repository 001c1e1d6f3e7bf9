"""What a game on the play screen leaves in the saves: stars, a medal, a best score, or itself."""

from pathlib import Path

from ...engine.errors import HexpopError
from ...engine.scene.blueprint import Blueprint
from ...engine.scene.finder import builtin_name, identity
from ...systems.launcher import Magazine
from ...systems.mechanics.endless import Endless, stage
from ...systems.rules import RULES_VERSION, Progress
from ..game import Game
from ..replay import scene_of
from ..saves.achievements import Achievements, BestScore
from ..saves.player import Record
from ..saves.unfinished import UnfinishedGame, project_id
from .app import App


class Stakes:
    """With no `level`, nothing is saved. Unless it `counts`, only the unfinished game is."""

    def __init__(self, app: App, level: Path | None, *, counts: bool = True) -> None:
        self._app, self._level, self._counts = app, level, counts
        self.key = app.record_key(level) if level else None
        # Whether this game has had a hint or an undo.
        self.assisted = False

    def earns_medal(self, game: Game) -> bool:
        return bool(self.key) and self._counts and game.status == "won" and not self.assisted

    def record(self, game: Game) -> Record | None:
        """Record a won level, or an endless game with a score. Returns the best before it."""
        app, key = self._app, self.key
        endless = game.world.find(game.world.root, Endless)
        if not (key and self._counts and (game.status == "won" or (endless and game.score))):
            return None
        best, result = app.records.value.levels.get(key, Record()), Record(game.stars, game.score)
        app.records.change(lambda records: records.improve(key, result))
        if self.earns_medal(game):
            app.achievements.change(lambda saved: saved.award_medal(key))
        if endless:
            reached = stage(game.world.resource(Progress).shots, endless)
            entry = BestScore(game.score, reached, app.today().isoformat(), game.seed)

            def enter(saved: Achievements) -> None:
                if best.score > max(
                    (row.score for row in saved.best_scores.get(key, ())), default=0
                ):
                    saved.enter(key, BestScore(best.score))
                saved.enter(key, entry)

            app.achievements.change(enter)
        return best

    def keep_unfinished(self, game: Game) -> None:
        key, level = self.key, self._level
        if not (key and level and self._has_begun(game)):
            return
        project = self._app.projects.owner_of(level)
        # A project with a `main` scene has no title screen to continue from.
        if game.status != "playing" or (project and project.main):
            self.forget_unfinished(game)
            return
        try:
            kept = UnfinishedGame(
                builtin_name(level) or str(identity(level)),
                scene_of(game.world.resource(Blueprint)),
                game.moves,
                game.seed,
                RULES_VERSION,
                game.name,
                project_id(project),
                game.world.resource(Magazine).swapped,
                self.assisted,
            )
            self._app.unfinished.change(lambda saved: saved.keep(key, kept))
        except (HexpopError, ValueError) as error:
            self._app.warn(f"Could not keep the game: {error}")

    def forget_unfinished(self, game: Game) -> None:
        """A level that was only looked at leaves its earlier game kept."""
        key, unfinished = self.key, self._app.unfinished
        if key and key in unfinished.value.games and self._has_begun(game):
            unfinished.change(lambda saved: saved.forget(key))

    def _has_begun(self, game: Game) -> bool:
        return self.assisted or bool(game.moves)
