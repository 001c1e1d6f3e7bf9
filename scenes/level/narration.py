"""What a move did, in words for a screen reader."""

from ...engine.ecs.signals import Signal
from ...engine.language.translation import tr, tr_n
from ...engine.nodes.actions import Announced
from ...systems.shared.signals import CeilingDropped, Dropped, Popped, RowAdded, ShotResolved
from ..game import Game
from .hud import goal_figure, is_shooter
from .rule_words import kind_text, rule_text


class Narrator:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._popped = self._dropped = 0
        self._is_resolved = False
        self._events: list[str] = []
        game.world.signals.watch(self._hear)

    def _hear(self, signal: Signal) -> None:
        match signal.value:
            case Popped():
                self._popped += 1
            case Dropped():
                self._dropped += 1
            case ShotResolved():
                self._is_resolved = True
            case CeilingDropped():
                self._events.append(tr("The ceiling dropped"))
            case RowAdded():
                self._events.append(tr("A new row came in"))
            case Announced(text):
                self._events.append(rule_text(text))

    def take(self) -> str:
        """What there is to say since the last call. The move's points are scored by then."""
        if not (self._is_resolved or self._events):
            return ""
        said, self._events = self._events, []
        if self._is_resolved:
            said = [self._tally(), *said, *self._standing()]
            self._popped, self._dropped, self._is_resolved = 0, 0, False
        return " ".join(text if text.endswith((".", "!", "?")) else f"{text}." for text in said)

    def _tally(self) -> str:
        popped = tr_n("{n} popped", "{n} popped", self._popped) if self._popped else ""
        dropped = tr_n("{n} dropped", "{n} dropped", self._dropped) if self._dropped else ""
        return ", ".join(filter(None, (popped, dropped))) or tr("Nothing popped")

    def _standing(self) -> list[str]:
        game, said = self._game, [tr("Score {score}", score=self._game.score)]
        if game.status == "playing":
            caption, figure = goal_figure(game.world)
            said += [f"{caption}: {figure}"] * bool(figure)
            if (left := game.shots_left) is not None and is_shooter(game.world):
                said.append(tr_n("{n} shot left", "{n} shots left", left))
            elif left is not None:
                said.append(tr_n("{n} move left", "{n} moves left", left))
            said += [tr("Loaded: {bubble}", bubble=kind_text(kind)) for kind in game.queue[:1]]
        return said
