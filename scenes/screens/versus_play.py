"""The screen on which a versus match is played."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Self

from ...engine.app.screens import Screen, forward
from ...engine.draw.draw_list import Frame
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.errors import HexpopError
from ...engine.language.translation import mark, tr
from ...engine.nodes.input_signals import (
    ACTION_SIGNALS,
    DEVICE_RELEASED,
    FOCUS_LOST,
    KEY_PRESSED,
    KEY_RELEASED,
    POINTED,
    PRESSED,
    RELEASED,
)
from ...engine.scene.build.blueprint import Blueprint
from ..saves.continuing import is_unchanged, level_as_it_was
from ..saves.kept_match import continued_match, describe_match
from ..session.board_pointer import BoardPointer
from ..session.commands import Handlers
from ..session.menu_screen import load_menu, open_menu
from ..session.overlay import Overlay
from ..session.question import Answers, ask
from ..session.session import Session
from ..versus.difficulty import Difficulty
from ..versus.match import VersusMatch
from ..versus.replay import VersusReplay
from ..versus.round import SIDES, Handicap, Versus
from .record_keeper import RecordKeeper
from .replay_saving import save_replay
from .versus_seats import ACTIONS, PREFIXES, Seats
from .versus_view import PEOPLE, MatchView

READY_SECONDS, _GO_SECONDS = 1.5, 0.6
# Long enough to stop firing, since the keys that fire also choose a button.
_RESULT_DELAY = 1.5
# In units of the interface: how far a knock may move the mouse.
_NUDGE = 2.0
_COMPUTERS: dict[Difficulty, str] = {
    "easy": mark("Computer, easy"),
    "medium": mark("Computer, medium"),
    "hard": mark("Computer, hard"),
}


@dataclass(slots=True, frozen=True)
class Terms:
    """What the players agreed on. With no `computer`, the second side is a person."""

    computer: Difficulty | None = "medium"
    handicap: Handicap = (0, 0)
    chains: bool = False

    @property
    def names(self) -> tuple[str, str]:
        return (mark("You"), _COMPUTERS[self.computer]) if self.computer else PEOPLE

    def new_match(self, level: Blueprint) -> VersusMatch:
        return VersusMatch(Versus(level, random.randrange(10**9), self.handicap, self.chains))


class VersusPlay(Screen):
    def __init__(
        self,
        app: Session,
        level: Blueprint,
        terms: Terms,
        keeper: RecordKeeper | None = None,
        match: VersusMatch | None = None,
    ) -> None:
        self.app, self._level, self.terms = app, level, terms
        self.keeper, self.match = keeper or RecordKeeper(app, None), match or terms.new_match(level)
        self.title = self.match.round.games[0].name
        self._seats = Seats(1 if terms.computer else 2, app.device)
        self._overlay = Overlay(load_menu(app, "screen-versus"))
        self._show_round()

    @classmethod
    def continued(cls, app: Session, keeper: RecordKeeper, level: Blueprint | None) -> Self:
        """The kept match, on its level as it was if that has changed or gone."""
        if not ((kept := keeper.unfinished) and kept.match):
            raise HexpopError("this match is no longer kept")
        if not (level and is_unchanged(level, kept)):
            level = level_as_it_was(kept, str(keeper.level))
        match = continued_match(level, kept, kept.match)
        keeper.take_over(kept)
        terms = Terms(kept.match.computer, kept.match.handicap, bool(kept.match.chains))
        return cls(app, level, terms, keeper, match)

    @property
    def interface(self) -> World:
        return self._overlay.world

    @property
    def audio_world(self) -> World:
        return self.match.round.games[0].world

    @property
    def has_portrait(self) -> bool:
        return True

    def _show_round(self) -> None:
        app, terms, side = self.app, self.terms, self._seats.pointer_side
        self.view = MatchView(app, self._overlay, self.match, terms.names, equal=not terms.computer)
        self._pointer = BoardPointer(
            app, self.view.sides[side], self._overlay, partial(self._send, side)
        )
        self._overlay.offer({"pause": self._pause})
        self.match.round.set_bot(1, terms.computer)
        # The side and the action of each key that is down, by the key and its device.
        self._held: dict[tuple[str, str], tuple[int, str]] = {}
        self._time, self._over_for = -READY_SECONDS, 0.0
        self._show_tips()

    def _show_tips(self) -> None:
        self.view.keys = [self._seats.tip(self.app.bindings, side) for side in SIDES]

    def next_round(self) -> None:
        self.app.pop_to(self)
        self.match.next_round()
        self._show_round()

    def rematch(self) -> None:
        self.app.pop_to(self)
        self.keeper.forget_unfinished()
        with self.match:
            self.match = self.terms.new_match(self._level)
        self._show_round()

    def _leave(self) -> None:
        self.keeper.forget_unfinished()
        self.app.dismiss(self)

    def _keep_progress(self) -> None:
        match = self.match
        if match.winner is not None:
            self.keeper.forget_unfinished()
        elif self.keeper.is_due(sum(len(duel.moves) for duel in match.rounds)):
            moves, terms = describe_match(match, self.terms.computer)
            self.keeper.keep(self._level, moves, match.rounds[0].seed, match=terms)

    def close(self) -> None:
        self.match.close()
        self._overlay.close()

    # Dialogs

    def _pause(self) -> None:
        if self.app.top is self and self.match.round.winner is None:
            commands: Handlers = {
                "rematch": self._ask_to_restart,
                "save_replay": self._save_replay,
                "leave": self._ask_to_leave,
            }
            open_menu(self.app, "screen-versus-pause", commands=commands)

    def _ask_to_restart(self) -> None:
        self._give_up(tr("Restart this match?"), tr("Restart"), self.rematch)

    def _ask_to_leave(self) -> None:
        self._give_up(tr("Leave this match?"), tr("Leave"), self._leave)

    def _give_up(self, heading: str, verb: str, go_on: Callable[[], None]) -> None:
        """Ask first, unless the match is over or has not begun."""
        if self.match.winner is None and self.match.rounds[0].moves:
            answers: Answers = {tr("Keep playing"): lambda: None, verb: go_on}
            ask(self.app, heading, tr("It will not be kept."), answers)
        else:
            go_on()

    def _save_replay(self) -> None:
        save_replay(self.app, self.title, lambda: VersusReplay.of(self.match))

    def _verdict(self) -> str:
        match, side = self.match, int(self.match.round.winner == 1)
        if match.winner is not None and self.terms.computer:
            verdict = mark("The computer wins the match") if side else mark("You win the match")
        elif match.winner is not None:
            verdict = mark("Player {player} wins the match")
        elif self.terms.computer:
            verdict = (
                mark("The computer wins round {round}") if side else mark("You win round {round}")
            )
        else:
            verdict = mark("Player {player} wins round {round}")
        return tr(verdict, player=side + 1, round=len(match.rounds))

    def _show_result(self) -> None:
        match, alone = self.match, bool(self.terms.computer)
        second_won, is_over = match.round.winner == 1, match.winner is not None
        heading = self._verdict()
        commands: Handlers = {
            "next_round": None if is_over else self.next_round,
            "rematch": self.rematch if is_over else None,
            "save_replay": self._save_replay if is_over else None,
            "back": self._ask_to_leave,
        }
        score, sent = ("{} – {}".format(*pair) for pair in (match.wins, match.round.sent))
        sent = tr("Bubbles sent this round: {both}", both=sent)
        self._overlay.offer({"pause": None})
        result = open_menu(self.app, "screen-versus-result", commands=commands)
        result.set_values(heading=heading, score=score, sent=sent, defeat=alone and second_won)
        # Its buttons come up where a finger aims, and the keys that play also move the focus.
        playing = [prefix + action for prefix in ("", *PREFIXES) for action in ACTIONS]
        result.ignore_late_shots(clicks=True, actions=playing)
        standing = tr(
            "The score is {first} to {second}.", first=match.wins[0], second=match.wins[1]
        )
        self.app.announce(f"{heading}. {standing}")

    # Input

    def handle(self, signal: Signal) -> bool:
        self._overlay.handle(signal)
        if self not in self.app.screens:
            return False
        if signal.name == POINTED or signal.data.get("device") == "mouse":
            self._point(signal)
        elif signal.name == KEY_PRESSED:
            is_shortcut = self.app.is_shortcut(
                signal["key"], ctrl=signal["ctrl"], alt=signal["alt"]
            )
            return is_shortcut or self._press(signal["key"], signal["device"])
        elif signal.name == KEY_RELEASED:
            self._release(signal["key"], signal["device"])
        action = signal["action"] if signal.name == PRESSED else None
        if signal.name == FOCUS_LOST or action in ("pause", "back"):
            self._pause()
        elif action == "mute":
            self.app.toggle_mute()
        return False

    def _press(self, key: str, device: str) -> bool:
        """Returns whether the key is used up."""
        if meaning := self._seats.meaning(self.app.bindings, key, device):
            self._held[key, device] = side, action = meaning
            self._seats.use(side, self.app.device)
            self._show_tips()
            self._send(side, Signal(PRESSED, data={"action": action, "device": device}))
        return meaning is not None

    def _release(self, key: str, device: str) -> None:
        if meaning := self._held.pop((key, device), None):
            side, data = meaning[0], {"action": meaning[1], "device": device}
            self._send(side, Signal(DEVICE_RELEASED, data=data))
            if meaning not in self._held.values():
                self._send(side, Signal(RELEASED, data=data))

    def _point(self, signal: Signal) -> None:
        """Take a signal of the mouse or a finger."""
        side, was_held = self._seats.pointer_side, self._pointer.is_held
        is_taken = self._pointer.handle(signal)
        if not is_taken and signal.name in ACTION_SIGNALS and signal["action"] in ACTIONS:
            self._send(side, signal)
        if self._pointer.is_held and not was_held:
            # A press on the board is no nudge.
            self._seats.use(side, self.app.device)
            self._show_tips()
            if self.app.pointed:
                self._pointer.handle(self.app.pointed)

    def _send(self, side: int, signal: Signal) -> None:
        view = self.view.sides[side]
        if signal.name == POINTED:
            is_on_board = view.pen and view.well and view.well.holds(signal["pixel"])
            nudge = _NUDGE * view.pen.frame.interface.unit if view.pen and is_on_board else math.inf
            is_meant = self._seats.pointer_aims(signal["pixel"], nudge)
        else:
            # A shot ordered while time stands still would go off when it starts.
            running = self._time >= 0 and self.app.top is self
            is_meant = running or signal.name != PRESSED or signal["action"] not in ("fire", "swap")
        if is_meant:
            forward(signal, view.world, view.pen)

    # Frames

    def update(self, seconds: float) -> None:
        self._overlay.update(seconds)
        duel, on_top = self.match.round, self.app.top is self
        if not on_top:
            self._pointer.cancel()
            self._overlay.let_go()
            self._show_tips()
            if duel.winner is None:  # Paused. Behind a result, the last bubbles still fall.
                seconds = 0.0
        self._time += seconds
        start = tr("Ready…") if self._time < 0 else tr("Go!")
        self.view.banner = start if self._time < _GO_SECONDS else ""
        duel.update(max(0, min(seconds, self._time)))
        self._keep_progress()
        self._pointer.update()
        self.view.update(seconds)
        if duel.winner is not None and on_top:
            self._over_for += seconds
            if self._over_for >= _RESULT_DELAY:
                self._show_result()

    def draw(self, frame: Frame) -> None:
        self.view.draw(frame)
