"""Follows the win that a hint has found, or starts a search for one, and aims the launcher."""

from collections.abc import Callable

from ...engine.errors import HexpopError
from ...engine.language.translation import tr
from ...systems.shared.rules import can_move
from ...systems.shooter.launcher import Launcher, Magazine
from ..game import Game
from ..hint import Hint
from ..moves import Move
from ..session.session import HintJob, Session


class Hints:
    """`latest` is the last win found for this game, and `move` the one that is on show."""

    def __init__(
        self, app: Session, game: Game, on_no_win: Callable[[], None], latest: Hint | None = None
    ) -> None:
        self._app, self._game, self._on_no_win = app, game, on_no_win
        self._job: HintJob | None = None
        self._asked_at = 0
        self.latest = latest
        self.move: Move | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def ask(self) -> None:
        """A hint that is still good is kept, and aimed again."""
        self._drop_if_stale()
        if self._job or not can_move(self._game.world):
            return
        played = self._game.moves
        self._asked_at = len(played)
        if move := self.move or (self.latest and self.latest.move_after(played)):
            self._show(move)
        elif self._app.start_hint:
            self._job = self._app.start_hint(self._game, self.latest)

    def _drop_if_stale(self) -> None:
        if (self._job or self.move) and len(self._game.moves) != self._asked_at:
            self.cancel()

    def update(self) -> None:
        self._drop_if_stale()
        if self._job is None or not self._job.done:
            return
        job, self._job = self._job, None
        try:
            hint = job.result()
        except HexpopError as error:
            self._app.notify(tr("No hint: {error}", error=error))
            return
        if hint.verdict == "won":  # Or else an undo may lead back to the last win.
            self.latest = hint
        if hint.moves:
            self._show(hint.moves[0])
        elif hint.verdict == "impossible":
            self._on_no_win()
        else:
            self._app.notify(tr("There is no move to make"))

    def _show(self, move: Move) -> None:
        self.move, world = move, self._game.world
        self._app.announce(tr("The hint is marked") if move.cell else tr("The hint is aimed"))
        if move.cell:
            return
        for _, launcher in world.query(Launcher):
            launcher.angle = move.angle
        if move.swap != world.resource(Magazine).swapped and can_move(world):
            self._game.swap()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.move = None
