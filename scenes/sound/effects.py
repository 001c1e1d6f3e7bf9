"""Which of the game's signals set off which built-in sound."""

from ...engine.app.mixer import Mixer
from ...engine.signals import Signal
from ...engine.world import World

_PENTATONIC = (0, 2, 4, 7, 9)
_HIGHEST_POP = 13

_SOUND_OF = {
    "fired": "fire",
    "bounced": "bounce",
    "landed": "land",
    "swapped": "swap",
    "dropped": "drop",
    "thawed": "thaw",
    "ceiling_dropped": "rumble",
    "row_added": "thud",
    "clicked": "click",
    "won": "win",
    "lost": "lose",
}


def pop_pitch(number: int) -> float:
    """How much higher a chain's `number`th pop is than its first, on a pentatonic scale."""
    octave, degree = divmod(min(number, _HIGHEST_POP) - 1, len(_PENTATONIC))
    return float(2 ** (octave + _PENTATONIC[degree] / 12))


class Sounds:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer

    def listen_to(self, world: World, ignoring: tuple[str, ...] = ()) -> None:
        def hear_others(signal: Signal) -> None:
            if signal.name not in ignoring:
                self._hear(signal)

        world.signals.watch(hear_others if ignoring else self._hear)

    def pop(self, number: int) -> None:
        self._mixer.play("pop", pitch=pop_pitch(number))

    def _hear(self, signal: Signal) -> None:
        if signal.name == "popped":
            self.pop(signal["number"])
        elif signal.name in _SOUND_OF:
            self._mixer.play(_SOUND_OF[signal.name])
