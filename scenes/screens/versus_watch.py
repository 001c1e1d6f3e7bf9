"""Watching a saved versus match."""

import contextlib

from ...engine.draw.draw_list import Frame
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.language.translation import tr, tr_content
from ...engine.nodes.input_signals import KEY_PRESSED
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.read.problems import SceneError
from ..game import Game
from ..playback.timeline import Timeline
from ..playback.versus import RoundPlayback, play_in_match
from ..session.session import Session
from ..versus.match import VersusMatch
from ..versus.replay import VersusReplay
from .replay_viewer import ReplayViewer
from .versus_view import PEOPLE, MatchView

_BETWEEN_ROUNDS = 2.5
_BUBBLES_IN_A_ROUND = 300


class VersusWatch(ReplayViewer):
    def __init__(self, app: Session, replay: VersusReplay) -> None:
        moves = [move for recorded in replay.rounds for move in recorded.moves]
        self.match, self._rounds = _start_with_art(replay), replay.rounds
        super().__init__(app, "screen-versus-replay", len(moves))
        self.overlay.offer({"skip": self.skip})
        self.title = tr("Replay of {level}", level=tr_content(self.match.round.games[0].name))
        bubbles = _BUBBLES_IN_A_ROUND * len(replay.rounds)
        self._timeline = Timeline(self.match, moves, play_in_match, bubbles)
        self._show_round()

    def _show_round(self) -> None:
        self.view = MatchView(self.app, self.overlay, self.match, PEOPLE, equal=True)
        recorded = self._rounds[len(self.match.rounds) - 1]
        self._playback, self._over_for = RoundPlayback(self.match.round, recorded.moves), 0.0

    @property
    def ended(self) -> bool:
        return self._playback.finished and len(self.match.rounds) == len(self._rounds)

    @property
    def played(self) -> int:
        return sum(len(duel.moves) for duel in self.match.rounds)

    @property
    def is_midway(self) -> bool:
        return self._playback.shot_under_way

    def seek(self, count: int) -> int:
        count = self._timeline.within_reach(count)
        with self.match:
            self.match = self._timeline.after(count)
        self._show_round()
        return count

    def skip(self) -> None:
        """Go to the end of this round, or from there to the next."""
        if not self._playback.finished:
            self.wanted = sum(len(each.moves) for each in self._rounds[: len(self.match.rounds)])
        elif not self.ended:
            self.match.next_round()
            self._show_round()

    def handle(self, signal: Signal) -> bool:
        if signal.name == KEY_PRESSED and signal["key"] in ("TAB", "PAD_X"):
            self.skip()
        return super().handle(signal)

    def advance(self, seconds: float) -> None:
        self._playback.update(seconds)
        self.view.update(seconds)
        self._over_for += seconds * self._playback.finished
        if self._over_for >= _BETWEEN_ROUNDS:
            self.skip()

    def draw(self, frame: Frame) -> None:
        self.view.banner = tr("The end") * self.ended
        self.show_progress(self.view.banner)
        self.view.draw(frame)

    @property
    def audio_world(self) -> World:
        return self.match.round.games[0].world

    def close(self) -> None:
        self.match.close()
        self._timeline.close()
        super().close()


def _start_with_art(replay: VersusReplay) -> VersusMatch:
    """A replay opens no picture or sound. Its level has them, if that is still as recorded."""
    recorded = replay.start()
    if recorded.round.games[0].world.resource(Blueprint).assets and not replay.level_change():
        with contextlib.suppress(SceneError), Game.load(replay.level) as game:
            match = replay.start_on(game.world.resource(Blueprint))
            recorded.close()
            return match
    return recorded
