"""Which of the game's signals set off which built-in sound."""

from ...engine.app.mixer import Mixer
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.nodes.pointer import Clicked
from ...systems import (
    Bounced,
    CeilingDropped,
    Dropped,
    Fired,
    Landed,
    Lost,
    Passed,
    Picked,
    PiecePlaced,
    PieceRecolored,
    PieceSpun,
    PopOrdered,
    Popped,
    RowAdded,
    Swapped,
    Thawed,
    Won,
)
from ...systems.mechanics.bomb import Bomb
from ...systems.mechanics.portal import Portal
from ...systems.mechanics.star import Star

_PENTATONIC = (0, 2, 4, 7, 9)
_HIGHEST_POP = 13

_SOUND_OF: dict[type, str] = {
    Fired: "fire",
    Bounced: "bounce",
    Landed: "land",
    Swapped: "swap",
    Dropped: "drop",
    Thawed: "thaw",
    PopOrdered: "burst",
    PieceRecolored: "shimmer",
    PiecePlaced: "plop",
    PieceSpun: "whirl",
    CeilingDropped: "rumble",
    RowAdded: "thud",
    Clicked: "click",
    Won: "win",
    Lost: "lose",
}
# Heard beside the pop, when a piece of this kind goes.
_SOUND_OF_PIECE: dict[type, str] = {Bomb: "blast", Star: "sparkle"}


def pop_pitch(number: int) -> float:
    """How much higher a chain's `number`th pop is than its first, on a pentatonic scale."""
    octave, degree = divmod(min(number, _HIGHEST_POP) - 1, len(_PENTATONIC))
    return float(2 ** (octave + _PENTATONIC[degree] / 12))


class Sounds:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer

    def listen_to(self, world: World, ignoring: tuple[type, ...] = ()) -> None:
        # A piece is gone by the time that its pop is heard, so its sound is noted before.
        last_sounds: dict[int | None, str] = {}

        def hear(signal: Signal) -> None:
            if isinstance(value := signal.value, ignoring):
                return
            if isinstance(value, Landed | Picked | PopOrdered):
                for kind, sound in _SOUND_OF_PIECE.items():
                    last_sounds.update((piece, sound) for piece, _ in world.query(kind))
            if isinstance(value, Popped):
                self.pop(value.number)
                if signal.source in last_sounds:
                    self._mixer.play(last_sounds.pop(signal.source))
            elif isinstance(value, Passed) and world.find_at(value.cell, Portal) is not None:
                self._mixer.play("warp")
            elif type(value) in _SOUND_OF:
                self._mixer.play(_SOUND_OF[type(value)])

        world.signals.watch(hear)

    def pop(self, number: int) -> None:
        self._mixer.play("pop", pitch=pop_pitch(number))
