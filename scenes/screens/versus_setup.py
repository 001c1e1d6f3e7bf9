"""The screen before a match: the opponent, the handicap and chain reactions."""

from dataclasses import replace

from ...engine.draw.draw_list import Frame
from ...engine.scene.blueprint import Blueprint
from ...systems.chains import ChainsSystem
from ...systems.loss import rows_to_spare
from ...systems.rules import Rules
from ..game import Game
from ..versus.difficulty import SKILLS, Difficulty
from .app import App
from .menu import Menu
from .reloading import Reloader
from .versus_play import Terms, VersusPlay

_OPPONENTS: list[Difficulty | None] = [*SKILLS, None]
# A handicap leaves at least this many rows free above the line.
_ROWS_LEFT_FREE = 2


class VersusSetup(Menu):
    """It owns `game`, one side's board of the level. A saved level is used from the next match."""

    def __init__(self, app: App, game: Game, reloader: Reloader[Game]) -> None:
        super().__init__(app, "screen-versus-setup")
        self._reloader, self.terms = reloader, Terms()
        self.text("Heading").width = 7.4
        self._use(game)
        if not app.can_leave(self):
            self.remove_button("Back")
        elif app.can_close and not app.screens:
            self.button("Back").text = "Quit"
        self.focus(self.node("Start"))

    def _use(self, game: Game) -> None:
        self._game, world = game, game.world
        self.title = self.text("Heading").value = game.name
        self._most_rows = max(0, rows_to_spare(world) - _ROWS_LEFT_FREE)
        has_chains = any(isinstance(system, ChainsSystem) for system in world.systems)
        self.button("Chains").enabled = has_chains
        self.terms = replace(self.terms, chains=has_chains and world.resource(Rules).chains)
        self._shift_handicap(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if game := self._reloader.poll(seconds):
            with self._game:
                self._use(game)
        terms = self.terms
        self.text("Opponent").value = terms.names[1] if terms.computer else "A second person"
        rows, names = max(terms.handicap), ("You", "Computer") if terms.computer else terms.names
        who = names[terms.handicap.index(rows)]
        extra = f"{who}: {rows} more row{'s' * (rows != 1)}"
        self.text("Handicap").value = extra if rows else "None"
        self.button("Chains").text = f"Chain reactions: {'on' if terms.chains else 'off'}"

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        self._reloader.draw(frame)

    def _shift_opponent(self, way: int) -> None:
        index = _OPPONENTS.index(self.terms.computer) + way
        self.terms = replace(self.terms, computer=_OPPONENTS[index % len(_OPPONENTS)])

    def _shift_handicap(self, way: int) -> None:
        """Move a row towards the side on the left (-1) or on the right (1)."""
        left, right = self.terms.handicap
        rows = max(-self._most_rows, min(self._most_rows, right - left + way))
        self.terms = replace(self.terms, handicap=(max(0, -rows), max(0, rows)))

    def on_previous_opponent(self) -> None:
        self._shift_opponent(-1)

    def on_next_opponent(self) -> None:
        self._shift_opponent(1)

    def on_burden_left(self) -> None:
        self._shift_handicap(-1)

    def on_burden_right(self) -> None:
        self._shift_handicap(1)

    def on_chains(self) -> None:
        self.terms = replace(self.terms, chains=not self.terms.chains)

    def on_start(self) -> None:
        self.app.push(VersusPlay(self.app, self._game.world.resource(Blueprint), self.terms))

    def close(self) -> None:
        self._game.close()
        super().close()
