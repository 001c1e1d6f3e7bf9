"""Starts the search for a hint, and aims the launcher when the answer comes."""

from ...engine.errors import HexpopError
from ...systems.launcher import Launcher, Magazine
from ...systems.rules import can_move
from ..game import Game, Move
from .app import App, HintJob


class Hints:
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game
        self._job: HintJob | None = None
        self._asked_at, self._swapped = 0, False
        self.move: Move | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def ask(self) -> None:
        if self._app.start_hint and not self._job and can_move(self._game.world):
            self._asked_at, self.move = len(self._game.moves), None
            self._swapped = self._game.world.resource(Magazine).swapped
            self._job = self._app.start_hint(self._game)

    def update(self) -> None:
        if (self._job or self.move) and len(self._game.moves) != self._asked_at:
            self.cancel()
        if self._job is None or not self._job.done:
            return
        job, self._job = self._job, None
        try:
            self.move = job.result()
        except HexpopError as error:
            self._app.notify(f"No hint: {error}")
            return
        if self.move is None:
            self._app.notify("There is no move to make")
            return
        world = self._game.world
        for _, launcher in world.query(Launcher):
            launcher.angle = self.move.angle
            # The player may have swapped while the search ran.
            if self.move.swap != (world.resource(Magazine).swapped != self._swapped) and can_move(
                world
            ):
                self._game.swap()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.move = None
