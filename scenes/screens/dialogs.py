"""What comes up over a level: the pause menu and the result."""

from __future__ import annotations

import re
from datetime import datetime
from typing import TYPE_CHECKING

from ...engine.app.storage import data_folder, unused_path
from ...engine.assets import theme
from ...engine.components import Panel, Position
from ...engine.draw.draw_list import Frame
from ...engine.errors import HexpopError, describe_os_error
from ...engine.nodes.input_signals import PRESSED
from ...engine.signals import Signal
from ...systems.rules import Progress
from ..replay import Replay
from ..saves.player import Record
from ..views.hud import draw_stars
from .app import App
from .menu import Menu

if TYPE_CHECKING:
    from .play import Play


class _OverPlay(Menu):
    opaque = False
    # Keys of the game that keep working here.
    shortcuts: tuple[str, ...] = ()
    # The button that shares a row with "Edit a copy", and has all of it where that is missing.
    beside_edit = ""

    def __init__(self, app: App, scene: str, play: Play) -> None:
        super().__init__(app, scene)
        self._play = play
        if app.screens[0] is play and not play.over_scene:
            self.button("Leave").text = "Quit"
        if not (app.open_editor and play.source):
            self.world.free(self.node("EditCopy"))
            self.world.get(self.node(self.beside_edit), Position).x = 0
            self.button(self.beside_edit).width = (
                self.world.get(self.node("Panel"), Panel).width - 1
            )

    def handle(self, signal: Signal) -> bool:
        if signal.name == PRESSED and signal["action"] in self.shortcuts:
            getattr(self, f"on_{signal['action']}")()
            return False
        return super().handle(signal)

    def on_restart(self) -> None:
        self._play.on_restart()

    def on_leave(self) -> None:
        self._play.on_leave()

    def on_edit_copy(self) -> None:
        from .editing import edit_copy  # Not needed to start a game.

        if self._play.source:
            edit_copy(self.app, self._play.source)

    def on_save_replay(self) -> None:
        game = self._play.game
        name = re.sub(r"\W+", "-", game.name.lower()).strip("-")[:40] or "level"
        path = unused_path(
            data_folder() / "replays" / f"{name}-{datetime.now():%Y%m%d-%H%M%S}.json"
        )
        try:
            Replay.of(game).save(path)
        except OSError as error:
            self.app.notify(f"Could not save {describe_os_error(error)}")
        except HexpopError as error:
            self.app.notify(f"Could not save the replay: {error}")
        else:
            self.app.notify(f"Saved {path}")


class Pause(_OverPlay):
    shortcuts = ("pause", "restart")
    beside_edit = "SaveReplay"

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app, "screen-pause", play)

    def on_resume(self) -> None:
        self.app.pop()

    on_pause = on_resume

    def on_settings(self) -> None:
        from .settings import SettingsScreen  # Not needed to start a game.

        self.app.push(SettingsScreen(self.app))


class Result(_OverPlay):
    shortcuts = ("restart", "undo")
    beside_edit = "Next"

    def __init__(self, app: App, play: Play, best_before: Record | None) -> None:
        super().__init__(app, "screen-result", play)
        game, won = play.game, play.game.status == "won"
        heading = self.text("Heading")
        heading.value, heading.tint = (
            ("You won!", theme.GOOD) if won else ("Game over", theme.DANGER)
        )
        self.text("Reason").value = game.world.resource(Progress).reason[:90]
        self.text("Score").value = f"{game.score:,} points"
        moves = f"{len(game.moves)} move{'s' * (len(game.moves) != 1)}"
        if best_before and best_before.score:
            better = game.score > best_before.score
            moves += "  ·  A new best!" if better else f"  ·  Your best is {best_before.score:,}"
        self.text("Best").value = moves
        self.button("Next").enabled = won and play.on_next is not None
        self.button("Undo").enabled = play.can_undo

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        draw_stars(frame.canvas.moved(0, 1.45), self._play.game.stars, 1.4)

    def on_next(self) -> None:
        if self._play.on_next:
            self._play.on_next()

    def on_retry(self) -> None:
        self.on_restart()

    def on_undo(self) -> None:
        self._play.on_undo()

    def on_back(self) -> None:
        self.on_leave()
