"""The screen before a match: the opponent, the handicap and chain reactions."""

from functools import partial
from pathlib import Path

from ...engine.app.screens import Screen
from ...engine.draw.draw_list import Frame
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.language.translation import mark, tr, tr_content, tr_n
from ...engine.scene.build.blueprint import Blueprint
from ...engine.ui.controls import Toggle
from ...engine.ui.focus import Focus
from ...systems.shared.rules import Rules
from ...systems.shooter.chains import ChainsSystem
from ...systems.shooter.loss import rows_to_spare
from ..game import Game
from ..saves.continuing import UNPLAYABLE
from ..session.commands import Handlers
from ..session.menu_screen import load_menu, open_menu
from ..session.question import Answers, ask
from ..session.reloading import Reloader
from ..session.session import Session
from ..versus.difficulty import SKILLS, Difficulty
from .record_keeper import RecordKeeper
from .versus_play import Terms, VersusPlay
from .versus_view import PEOPLE, draw_field_backdrop

# A handicap leaves at least this many rows free above the line.
_ROWS_LEFT_FREE = 2


class VersusSetup(Screen):
    """It owns `game`, one side's board of the level. A saved level is used from the next match."""

    is_menu = True

    def __init__(self, app: Session, game: Game, source: Path, reloader: Reloader[Game]) -> None:
        self.app, self._reloader = app, reloader
        self._source, self.keeper = source, RecordKeeper(app, source)
        self._computer: Difficulty | None = "medium"
        # The second side's extra rows, or if negative the first's.
        self._rows = 0
        self._is_kept: bool | None = None
        commands: Handlers = {
            **{level or "person": partial(self._oppose, level) for level in (*SKILLS, None)},
            "burden_left": partial(self._shift_handicap, -1),
            "burden_right": partial(self._shift_handicap, 1),
            "back": app.pop if app.can_leave(self) else None,
        }
        self._way_out = mark("Quit") if app.can_close and not app.screens else mark("Back")
        self._menu = load_menu(app, "screen-versus-setup", None, commands)
        self._use(game)
        self._offer_kept_match()

    @property
    def interface(self) -> World:
        return self._menu.world

    @property
    def _chains(self) -> Toggle:
        return self.interface.query(Toggle)[0][1]

    def _use(self, game: Game) -> None:
        self._game, self.title, world = game, game.name, game.world
        self._most_rows = max(0, rows_to_spare(world) - _ROWS_LEFT_FREE)
        self._chains.enabled = any(isinstance(system, ChainsSystem) for system in world.systems)
        self._chains.value = self._chains.enabled and world.resource(Rules).chains
        self._shift_handicap(0)

    def _offer_kept_match(self) -> None:
        is_kept = bool((kept := self.keeper.unfinished) and kept.match)
        if is_kept != self._is_kept:
            self._is_kept, world = is_kept, self.interface
            commands = {"continue": self._continue, "new_match": self._ask_to_start}
            self._menu.offer(commands if is_kept else dict.fromkeys(commands))
            self._menu.offer({"start": None if is_kept else self.start})
            self._menu.settle()
            first = "Continue" if is_kept else "Start"
            world.resource(Focus).entity = world.node(f"Dialog/Buttons/Play/{first}")

    def _oppose(self, computer: Difficulty | None) -> None:
        self._computer = computer
        keys = partial(open_menu, self.app, "screen-keys-versus")
        self._menu.offer({"keys": None if computer else keys})
        self._show_terms()

    def _shift_handicap(self, way: int) -> None:
        """Move a row towards the side on the left (-1) or on the right (1)."""
        self._rows = max(-self._most_rows, min(self._most_rows, self._rows + way))
        self._show_terms()

    def _show_terms(self) -> None:
        rows, names = abs(self._rows), (mark("You"), mark("Computer")) if self._computer else PEOPLE
        side = tr(names[self._rows > 0])
        extra = tr_n("{side}: {n} more row", "{side}: {n} more rows", rows, side=side)
        self._menu.set_values(
            level=tr_content(self.title),
            opponent=self._computer or "person",
            handicap=extra if rows else tr("None"),
            way_out=tr(self._way_out),
        )

    def language_changed(self) -> None:
        self._show_terms()

    def start(self) -> None:
        keeper = RecordKeeper(self.app, None if self.over_scene else self._source)
        terms = Terms(self._computer, (max(0, -self._rows), max(0, self._rows)), self._chains.value)
        self.app.push(VersusPlay(self.app, self._game.world.resource(Blueprint), terms, keeper))

    def _ask_to_start(self) -> None:
        answers: Answers = {tr("Keep the old one"): lambda: None, tr("Start"): self.start}
        ask(
            self.app,
            tr("Start a new match?"),
            tr("It takes the place of the unfinished one."),
            answers,
        )

    def _continue(self) -> None:
        try:
            self.continue_match()
        except UNPLAYABLE as error:
            self.app.notify(tr("This match cannot be continued: {error}", error=error))

    def continue_match(self) -> None:
        level = self._game.world.resource(Blueprint)
        self.app.push(VersusPlay.continued(self.app, self.keeper, level))

    def handle(self, signal: Signal) -> bool:
        return self._menu.handle(signal)

    def update(self, seconds: float) -> None:
        if game := self._reloader.poll(seconds):
            with self._game:
                self._use(game)
        if self.app.top is self:
            self._offer_kept_match()
            self._menu.advance(seconds)

    def draw(self, frame: Frame) -> None:
        draw_field_backdrop(frame, self._game.world)
        self._menu.draw(frame)
        self._reloader.draw(frame)

    def close(self) -> None:
        self._game.close()
        self._menu.close()
