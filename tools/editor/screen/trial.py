"""The screen on which the level being edited is test-played."""

from ....engine.ecs.signals import Signal
from ....engine.language.translation import mark
from ....engine.nodes.input_signals import KEY_PRESSED
from ....scenes.screens.play import Play


class Trial(Play):
    advice = mark("Test play. T or Esc goes back.")

    def handle(self, signal: Signal) -> bool:
        if signal.name == KEY_PRESSED and signal["key"] in ("T", "ESCAPE"):
            self.leave()
            return True
        return super().handle(signal)
