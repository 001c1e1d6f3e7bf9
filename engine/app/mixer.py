"""What is to be heard, and how loud: the sounds of this frame, and the music."""

from ..assets.sound import MOST_AT_ONCE, Sound, find_sound
from ..ecs.signals import Signal
from ..ecs.world import World
from ..nodes.audio import Music, SoundPlayed, sound_name
from .headroom import Headroom


class Mixer:
    """Both volumes run from 0 to 1, and multiply those that a scene gives."""

    def __init__(self) -> None:
        self.sound_volume = self.music_volume = 1.0
        # Loops while no world has music of its own.
        self.theme_music: str | None = None
        self._worlds: list[World] = []
        # One entry a name, so that a hundred drops at once are heard as one: (volume, pitch).
        self._due: dict[str, tuple[float, float]] = {}
        self._headroom = Headroom()

    def update(self, seconds: float) -> None:
        self._headroom.update(seconds)

    def follow(self, worlds: list[World]) -> None:
        """Play the sounds of these worlds, and the music of the last that has any."""
        for world in worlds:
            world.signals.watch(self._hear)
        self._worlds = worlds

    def _hear(self, signal: Signal) -> None:
        if isinstance(played := signal.value, SoundPlayed):
            self.play(sound_name(played.sound), played.volume)

    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        """Queue a built-in sound or a file, to start on this frame."""
        loudest, _ = self._due.pop(name, (0, 1))
        self._due[name] = max(loudest, min(1, volume)), pitch
        if len(self._due) > MOST_AT_ONCE:
            del self._due[next(iter(self._due))]

    def take_sounds(self) -> list[Sound]:
        """The sounds queued since the last call, less those that are silent or not yet made."""
        due, self._due, sounds = self._due, {}, []
        for name, (volume, pitch) in due.items():
            if volume * self.sound_volume <= 0:
                continue
            if (sound := find_sound(name, volume * self.sound_volume, pitch)) is None:
                self._due[name] = volume, pitch
            elif sound.samples or sound.path:
                sounds.append(self._headroom.fit(sound))
        return sounds

    def hand_over(self, other: "Mixer") -> None:
        """Move the queued sounds to another mixer, at this one's volume."""
        for name, (volume, pitch) in self._due.items():
            other.play(name, volume * self.sound_volume, pitch)
        self.drop_sounds()

    def drop_sounds(self) -> None:
        self._due.clear()

    def music(self) -> Sound | None:
        """What is to loop now. Call it on every frame, since a score is made a little at a time."""
        name, volume = self.theme_music, 1.0
        for world in reversed(self._worlds):
            if music := world.find(world.root, Music):
                name, volume = sound_name(music.sound), max(0, min(1, music.volume))
                break
        sound = find_sound(name, volume * self.music_volume) if name else None
        return sound if sound and (sound.samples or sound.path) else None
