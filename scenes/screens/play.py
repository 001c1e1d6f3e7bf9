"""The screen on which a level is played."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.app.screens import Screen, forward
from ...engine.draw.draw_list import Frame
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.language.translation import mark, tr
from ...engine.nodes.input_signals import (
    ACTION_SIGNALS,
    FOCUS_LOST,
    KEY_PRESSED,
    PRESSED,
    SCROLLED,
)
from ...engine.nodes.scene_changes import has_requests, take_requests
from ...engine.scene.build.blueprint import Blueprint
from ...systems.shared.rules import Rules
from ...systems.shared.signals import SwapOrdered
from ...systems.shooter.launcher import Launcher
from ..game import Game
from ..hint import Hint
from ..level.components import Tip
from ..level.hud import follow_hud_node, hud_values, score_to_beat_values, tip_of
from ..level.narration import Narrator
from ..level.room import room_in
from ..level.view import LevelView
from ..moves import Move
from ..replay import Replay
from ..saves.player import Record
from ..session.advice import how_to_scroll, label_with_key
from ..session.board_pointer import BoardPointer
from ..session.commands import Handler, Handlers
from ..session.inspector_switch import INSPECTOR_ACTIONS, InspectorSwitch
from ..session.menu_screen import MenuScreen, load_menu
from ..session.overlay import Overlay
from ..session.reloading import Reloader
from ..session.session import Session
from .dialogs import open_give_up, open_no_win, open_pause, open_result
from .ending import Ending
from .hints import Hints
from .new_games import dealt_anew
from .record_keeper import RecordKeeper
from .replay_saving import save_replay
from .undo import UndoHistory

if TYPE_CHECKING:
    from .lesson import Lesson

_RESULT_DELAY = 0.5
_SCROLL_ROWS = 3


class Play(Screen):
    """Plays a level. Stars and scores are recorded only if it has a `source` file."""

    # The HUD shows it after the level's tip.
    advice = ""
    # The moves with which whoever shared the level won it.
    challenge: Sequence[Move] = ()
    ending: Ending | None = None

    def __init__(
        self,
        app: Session,
        game: Game,
        *,
        source: Path | None = None,
        on_next: Callable[[], None] | None = None,
        after_restart: Callable[[], None] = lambda: None,
        reloader: Reloader[Game] | None = None,
    ) -> None:
        self.app, self.source, self.keeper = app, source, RecordKeeper(app, source)
        self.on_next, self._after_restart, self._reloader = on_next, after_restart, reloader
        # Whether the player or the level has asked to leave. Closed otherwise, the game is kept.
        self._leaving = False
        self._may_have_kept_game = True
        # After a move, not even a restart brings the lesson back.
        self._has_moved = False
        self._place: Callable[[], str] = lambda: app.projects.place_of(source) if source else ""
        self.inspection = InspectorSwitch(app)
        commands = {**self._shared_commands(), "back": None}
        self.hud = Overlay(load_menu(app, "hud", None, commands, scene=source))
        self._begin(game)

    def _begin(self, game: Game, hint: Hint | None = None) -> None:
        self.game, self.title = game, game.name
        self.view, self._hints = LevelView(game), Hints(self.app, game, self._say_no_win, hint)
        self.view.place = self._place()
        self.app.sounds.listen_to(game.world)
        self._undo, self._narrator = UndoHistory(game), Narrator(game)
        self._over_for = 0.0
        self._best_before: Record | None = None
        self._result: MenuScreen | None = None
        self._lesson = self._new_lesson()
        self._pointer = BoardPointer(self.app, self.view, self.hud)
        self.hud.offer({"swap": self.swap if game.world.has_any(Launcher) else None})

    def _new_lesson(self) -> "Lesson | None":
        tip = self.game.world.find(self.game.world.root, Tip)
        if self._has_moved or not (tip and tip.lesson):
            return None
        from .lesson import Lesson  # Few levels need it.

        return Lesson(self.app)

    def _switch_to(self, game: Game, undo: UndoHistory | None = None) -> None:
        self.app.pop_to(self)
        for (_, old), (_, new) in zip(
            self.game.world.query(Launcher), game.world.query(Launcher), strict=False
        ):
            new.angle = old.angle
        last_view = self.view
        self._end()
        self._begin(game, self._hints.latest if undo else None)
        self._undo = undo or self._undo
        self.keeper.assisted = undo is not None
        # Until the next frame, the pointer is still placed by the last one.
        self.view.pen, self.view.well = last_view.pen, last_view.well

    def take_up_kept_game(self) -> None:
        """Go on with the level's kept game, which a new one would replace at its first move."""
        self._may_have_kept_game = False
        if self.over_scene or self.game.moves or self.keeper.is_kept:
            return
        if game := self.keeper.continued(self.game.world.resource(Blueprint)):
            self.game.close()
            self._begin(game)
            take_requests(game.world)
            self.app.notify(tr("This is your game as you left it."))

    def take_challenge(self, moves: Sequence[Move], words: Callable[[], str]) -> None:
        """The HUD shows what `words` gives above the level's name."""
        self.challenge, self._place, self.view.place = moves, words, words()

    def language_changed(self) -> None:
        self.view.place = self._place()

    def _watch_challenge(self) -> None:
        from .watch import Watch  # Not needed to start a game.

        self.app.push(Watch(self.app, self.game.restarted(), list(self.challenge)))

    def _end(self) -> None:
        self._keep_record()
        self._hints.cancel()
        self.game.close()

    @property
    def scene_world(self) -> World | None:
        """A replay and the editor's trial have no `source`, and stay on their level."""
        return self.game.world if self.source else None

    @property
    def audio_world(self) -> World:
        return self.game.world

    @property
    def interface(self) -> World | None:
        return None if self._result in self.app.screens else self.hud.world

    @property
    def has_portrait(self) -> bool:
        return True

    def _keep_progress(self) -> None:
        """Save what the end of the program would lose: a game under way, or a result."""
        if self.game.status != "playing":
            self._keep_record()
        if not self.over_scene:
            self.keeper.keep_unfinished(self.game)

    def _keep_record(self) -> None:
        if self._best_before is None:
            self._best_before = self.keeper.record(self.game)

    def close(self) -> None:
        if self._leaving:
            self.keeper.leave(len(self.game.moves))
        else:
            self._keep_progress()
        outcome = {"status": self.game.status, "score": self.game.score, "stars": self.game.stars}
        self.result = outcome | (self.result or {})
        self.inspection.close()
        self._end()
        self.hud.close()

    @property
    def can_undo(self) -> bool:
        """Not where a ceiling, new rows or a timer press on the player."""
        rules = self.game.world.resource(Rules)
        return bool(self.game.moves) and not (
            rules.ceiling_every or rules.new_row_every or rules.hurry
        )

    # Input

    def handle(self, signal: Signal) -> bool:
        if self.inspection.takes(signal):
            self.hud.let_go()
            return True
        if signal.name == KEY_PRESSED and self.view.flourish.playing:
            self.view.flourish.skip()
            self._over_for = _RESULT_DELAY
            return True
        if self.app.top is not self:
            self._pointer.cancel()
        if not self._pointer.handle(signal):
            self._obey(signal)
        if self.app.top is self:
            self.hud.handle(signal)
        return False

    def _obey(self, signal: Signal) -> None:
        if signal.name == PRESSED and (command := self._key_commands().get(signal["action"])):
            command()
        elif signal.name == PRESSED and signal["action"] in INSPECTOR_ACTIONS:
            self.inspection.obey(signal["action"], self.game.world)
        elif signal.name == FOCUS_LOST:
            self._pointer.cancel()
            self.pause()
        elif signal.name == SCROLLED:
            self.view.scroll_by(signal["amount"] * _SCROLL_ROWS)
        elif signal.name in ACTION_SIGNALS:
            forward(signal, self.game.world, self.view.pen)

    def _shared_commands(self) -> dict[str, Handler]:
        """Those that both a key and the HUD can give."""
        return {
            "pause": self.pause,
            "restart": self.ask_to_restart,
            "undo": self.undo,
            "hint": self.hint,
        }

    def _key_commands(self) -> dict[str, Handler]:
        return self._shared_commands() | {
            "back": self.pause,
            "mute": self.app.toggle_mute,
            "scroll_up": lambda: self.view.scroll_by(_SCROLL_ROWS),
            "scroll_down": lambda: self.view.scroll_by(-_SCROLL_ROWS),
        }

    def _dialog_commands(self) -> Handlers:
        app, game = self.app, self.game
        return {
            "restart": self.ask_to_restart,
            "leave": self.ask_to_leave if app.can_leave(self) else None,
            "save_replay": lambda: save_replay(app, game.name, lambda: Replay.of(game)),
            "watch": self._watch_challenge if self.challenge else None,
            "edit_copy": self._edit_copy if app.open_editor and self.source else None,
        }

    @property
    def _leave_label(self) -> str:
        quits = self.app.can_close and self.app.screens[0] is self and not self.over_scene
        return mark("Quit") if quits else mark("Leave level")

    def pause(self) -> None:
        if self.app.top is self and self.game.status == "playing":
            open_pause(self.app, self.game, self._leave_label, self._dialog_commands())
        self._keep_progress()  # A browser may close a hidden page with no warning.

    def ask_to_restart(self) -> None:
        self._ask_to_give_up(tr("Restart the level?"), tr("Restart"), self.restart)

    def ask_to_leave(self) -> None:
        closes_window = self.app.screens[0] is self and not self.over_scene
        if closes_window or self.keeper.is_only_looking(len(self.game.moves)):
            self.leave()
        else:
            self._ask_to_give_up(tr("Leave the level?"), tr("Leave"), self.leave)

    def _ask_to_give_up(self, heading: str, answer: str, give_up: Handler) -> None:
        if self.keeper.level and self.game.moves and self.game.status == "playing":
            open_give_up(self.app, self, heading, answer, give_up)
        else:
            give_up()

    def restart(self) -> None:
        self.keeper.forget_unfinished()
        self._switch_to(dealt_anew(self.game.restarted()))
        self._after_restart()

    def leave(self) -> None:
        self._leaving = self.app.screens[0] is not self  # Or else this closes the window.
        self.app.dismiss(self)

    def undo(self) -> None:
        if self.can_undo:
            self._switch_to(self._undo.undone(self.game), self._undo)
            take_requests(self.game.world)  # Moves that are played again change no scene.
            self.app.announce(tr("Move undone"))

    def hint(self) -> None:
        self._hints.ask()

    def _say_no_win(self) -> None:
        def undo_and_ask_again() -> None:
            self.undo()
            self.hint()

        if self.game.moves:
            open_no_win(self.app, undo_and_ask_again if self.can_undo else None, self.restart)
        else:
            self.app.notify(tr("No moves win this level"))

    def swap(self) -> None:
        self.game.world.emit(SwapOrdered())

    def _edit_copy(self) -> None:
        from ..library.editing import edit_copy  # Not needed to start a game.

        if self.source:
            edit_copy(self.app, self.source)

    # Frames

    def update(self, seconds: float) -> None:
        if self._may_have_kept_game:  # Only now is it known whether a scene lies below.
            self.take_up_kept_game()
        if self._reloader and (game := self._reloader.poll(seconds)):
            self.keeper.forget_unfinished()
            self._switch_to(game)
        if self.app.top is not self:
            self.hud.let_go()
            self._pointer.cancel()
        with self.game.world.esper_world:  # Entered once, and not for each of many reads.
            self._advance(seconds)
        if self.app.top is self:
            self.hud.update(seconds)

    def _catching(self, drawn: World | None = None) -> contextlib.AbstractContextManager[None]:
        return self._reloader.catching(drawn) if self._reloader else contextlib.nullcontext()

    def _advance(self, seconds: float) -> None:
        game, view, settings = self.game, self.view, self.app.settings
        game.world.paused = self.app.top is not self and game.status == "playing"
        seconds = self.inspection.update(game.world, seconds)
        stopped = self._reloader and self._reloader.stopped
        if stopped or game.world.paused:
            seconds = 0.0
        else:
            self._hints.update()
        view.effects.calm, view.short_guide = settings.reduced_motion, settings.short_guide
        view.hint = self._hints.move
        self.keeper.assisted |= self._hints.move is not None
        try:
            with self._catching():
                game.update(seconds)
        finally:
            # After a rule's error, the picture still has to catch up with the board.
            self._pointer.update()
            view.update(seconds)
        if game.moves:
            self._has_moved, self._lesson = True, None
        elif self._lesson and self.app.top is self:
            self._lesson.update(view, seconds)
        if said := self._narrator.take():
            self.app.announce(said)
        self._leaving = has_requests(game.world)
        if self.keeper.is_due(len(game.moves), busy=game.busy):
            self._keep_progress()
        if self.can_undo:
            self._undo.note(game)
        if game.status != "playing" and not game.busy and self.app.top is self:
            self._wind_up(seconds)

    def _wind_up(self, seconds: float) -> None:
        app, game, flourish = self.app, self.game, self.view.flourish
        self._keep_record()
        self._over_for += seconds
        if game.status == "won" and game.world.query(Launcher):
            flourish.start(app.sounds.pop)
        if self._over_for >= _RESULT_DELAY and not flourish.playing:
            self._keep_progress()
            is_won = game.status == "won"
            finish = self.ending.after_win(self) if is_won and self.ending else None
            commands = {
                **self._dialog_commands(),
                "back": None,
                "next": (finish or self.on_next) if is_won else None,
                "undo": self.undo if self.can_undo else None,
            }
            self._result = open_result(
                app,
                game,
                self.keeper,
                self._best_before,
                self._leave_label,
                commands,
                is_last=bool(finish),
            )
            if not self.over_scene:
                from .sharing import add_to_result  # Not needed to start a game.

                add_to_result(app, self._result, game, self.challenge)

    def draw(self, frame: Frame) -> None:
        view = self.view
        result = self._result if self._result in self.app.screens else None
        with self._catching(self.game.world):
            if result:
                view.room = room_in(result, frame)
            else:
                with self.game.world.esper_world:
                    values = self._hud_values()
                    if follow_hud_node(self.hud.world, self.game.world):
                        self.hud.wake()
                self.hud.set_values(**values)
                view.room = self.hud.room(frame)
            view.is_under_hud = not result
            view.draw(frame)
        if not result:
            self.hud.draw(frame)
        if self._lesson and self.app.top is self:
            self._lesson.draw(view, frame, self.hud.panels)
        with self._catching(self.game.world):
            self.inspection.draw(frame, self.game.world, view.pen, frame.wide_canvas)
        if self._reloader:
            self._reloader.draw(frame)

    def _hud_values(self) -> dict[str, bool | float | str]:
        app, world = self.app, self.game.world
        tips = tip_of(world), how_to_scroll(app) if self.view.scrolls else "", tr(self.advice)
        return hud_values(self.view) | {
            "tip": " ".join(filter(None, tips)),
            "can_swap": world.resource(Rules).swap,
            "can_hint": app.start_hint is not None,
            "can_undo": self.can_undo,
            **score_to_beat_values(self.game.score, self.keeper.score_to_beat(self.game)),
            "is_thinking": self._hints.thinking,
            **{f"{a}_label": label_with_key(app, a) for a in ("swap", "hint", "undo", "pause")},
        }
