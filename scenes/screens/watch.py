"""Watching a replay or a solution."""

from ...engine.app.screens import Screen
from ...engine.assets import theme
from ...engine.draw.draw_list import Frame
from ...engine.nodes.input_signals import PRESSED
from ...engine.signals import Signal
from ...engine.world import World
from ..game import Game, Move
from ..playback.autoplay import Playback
from ..views.level import LevelView
from .app import App

_SPEEDS = (0.5, 1, 2, 4, 8)
_KEYS = "Space  pause\n← →  speed\nR  again\nEsc  leave"


class Watch(Screen):
    def __init__(self, app: App, game: Game, moves: list[Move]) -> None:
        self.title = f"Replay of {game.name}"
        self._app, self._moves = app, moves
        self._speed, self._paused = _SPEEDS.index(1), False
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self.playback, self._view = Playback(game, self._moves), LevelView(game)
        self._view.effects.calm = self._app.settings.reduced_motion
        self._app.sounds.listen_to(game.world)

    def handle(self, signal: Signal) -> bool:
        action = signal["action"] if signal.name == PRESSED else None
        if action == "back":
            self._app.pop()
        elif action == "restart" or (action in ("accept", "click") and self.playback.finished):
            with self.playback.game as old:
                self._begin(old.restarted())
        elif action in ("accept", "click"):
            self._paused = not self._paused
        elif action in ("left", "right"):
            self._speed = max(
                0, min(len(_SPEEDS) - 1, self._speed + (1 if action == "right" else -1))
            )
        return False

    def update(self, seconds: float) -> None:
        seconds *= _SPEEDS[self._speed] * (not self._paused)
        self.playback.update(seconds)
        self._view.update(seconds)

    def draw(self, frame: Frame) -> None:
        self._view.draw(frame)
        game, pen = self.playback.game, frame.canvas.moved(self._view.panel_x, -4.3)
        state = "Paused" if self._paused else f"Replay ×{_SPEEDS[self._speed]}"
        if self.playback.finished:
            state = {"won": "Won", "lost": "Lost", "playing": "The end"}[game.status]
        pen.panel((0, 0), 3.5, 2.6, theme.PANEL, alpha=0.88)
        pen.text(state, (0, 0.85), 0.36, theme.GOLD, bold=True)
        pen.text(_KEYS, (0, -0.35), 0.28, theme.DIM, lines=0)

    @property
    def audio_world(self) -> World:
        return self.playback.game.world

    def close(self) -> None:
        self.playback.game.close()
