"""Watching a level's replay or its solution."""

from ...engine.draw.draw_list import Frame
from ...engine.ecs.world import World
from ...engine.language.translation import mark, tr, tr_content
from ...systems.shooter.launcher import Launcher
from ..game import Game
from ..level.hud import hud_values, is_shooter
from ..level.view import LevelView
from ..moves import Move
from ..playback.autoplay import Playback
from ..playback.timeline import Timeline
from ..session.session import Session
from .replay_viewer import ReplayViewer

_OUTCOMES = {"won": mark("Won"), "lost": mark("Lost"), "playing": mark("The end")}


class Watch(ReplayViewer):
    def __init__(self, app: Session, game: Game, moves: list[Move]) -> None:
        super().__init__(app, "screen-replay", len(moves))
        self.title, self._moves = tr("Replay of {level}", level=tr_content(game.name)), moves
        self._timeline = Timeline(game, moves, Game.play, len(game.world.cells.entities))
        self._begin(game, 0)

    def _begin(self, game: Game, count: int) -> None:
        self.playback, self._view = Playback(game, self._moves[count:]), LevelView(game)
        self._view.effects.calm = self.app.settings.reduced_motion
        self.app.sounds.listen_to(game.world)

    @property
    def played(self) -> int:
        return len(self._moves) - self.playback.moves_left

    @property
    def is_midway(self) -> bool:
        return self.playback.game.busy

    def seek(self, count: int) -> int:
        count = self._timeline.within_reach(count)
        with self.playback.game:
            self._begin(self._timeline.after(count), count)
        # Aim the move that comes next, so that a still shows where it goes.
        if self.paused and count < len(self._moves):
            for _, launcher in self.playback.game.world.query(Launcher):
                launcher.angle = self._moves[count].angle
        return count

    def advance(self, seconds: float) -> None:
        self.playback.update(seconds)
        self._view.update(seconds)

    def draw(self, frame: Frame) -> None:
        game, view = self.playback.game, self._view
        outcome = tr(_OUTCOMES[game.status]) if self.playback.finished else ""
        self.show_progress(outcome, shoots=is_shooter(game.world))
        self.overlay.set_values(**hud_values(view))
        view.room = self.overlay.room(frame)
        view.draw(frame)
        self.overlay.draw(frame)

    @property
    def audio_world(self) -> World:
        return self.playback.game.world

    def close(self) -> None:
        self.playback.game.close()
        self._timeline.close()
        super().close()
