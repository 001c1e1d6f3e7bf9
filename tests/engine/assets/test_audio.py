import ctypes.util
import itertools
import json
from array import array

import pytest

from hexpop.engine import HexpopError, Music, System, play_sound
from hexpop.engine.app.director import Director
from hexpop.engine.app.screens import WorldScreen
from hexpop.engine.assets.files import replace_assets
from hexpop.engine.assets.sound import Sound
from hexpop.engine.assets.sound_files import open_sound
from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.scenes import Game
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.play import Play


def directing(*worlds):
    director = Director(audible=True)
    for world in worlds:
        director.push(WorldScreen(world))
    return director


@pytest.mark.parametrize("suffix", ["wav", "ogg", "mp3"])
def test_a_file_decodes_to_its_tone(art, suffix):
    sound = open_sound(str(art / f"tone.{suffix}"))
    left = array("h", b"".join(sound.chunks()))[::2]
    assert len(left) / sound.rate == pytest.approx(0.5, abs=0.1)
    assert sum(a < 8000 <= b for a, b in itertools.pairwise(left)) == pytest.approx(220, abs=2)


def test_a_connection_plays_a_file_once_however_often_it_fires(art, scene):
    connection = "{signal: announced, action: play_sound, with: [./art/tone.ogg, 0.5]}"
    director = directing(world := scene(f"connections: [{connection}]"))
    director.mixer.sound_volume = 0.5
    world.emit("announced", text="")
    world.emit("announced", text="")
    director.update(0.1)
    assert director.take_sounds() == [Sound(b"", 0.25, str(art / "tone.ogg"))]
    assert director.take_sounds() == []


def test_a_system_plays_a_path_or_a_name_that_a_file_may_replace(art, scene):
    class Greeter(System):
        def ready(self):
            play_sound(self.world, art / "tone.wav")
            play_sound(self.world, "pop")
            play_sound(self.world, "win")

        def process(self, dt):
            pass

    (world := scene("name: Quiet")).add_system(Greeter())
    replace_assets(sounds={"win": str(art / "tone.mp3")})
    (director := directing(world)).update(0.1)
    assert [(sound.path, bool(sound.samples)) for sound in director.take_sounds()] == [
        (str(art / "tone.wav"), False),
        ("", True),
        (str(art / "tone.mp3"), False),
    ]
    with pytest.raises(HexpopError, match="no sound is called 'bang'"):
        play_sound(world, "bang")


def test_the_highest_scene_with_music_is_heard(art, scene):
    title, level = scene("music: ./art/tone.ogg"), scene("music: [./art/tone.mp3, 0.5]")
    director = directing(title, level, scene("name: Pause"))
    assert director.music() == Sound(b"", 0.5, str(art / "tone.mp3"))
    level.remove(level.root, Music)
    assert director.music() == Sound(b"", 1, str(art / "tone.ogg"))
    director.quit()
    assert director.music() is None


def test_music_on_a_child_is_warned_of(scene):
    [warning] = scene("nodes:\n  Band: {music: ./art/tone.ogg}").resource(Blueprint).warnings
    assert (warning.line, "only at the top" in warning.message) == (2, True)


def test_music_has_its_own_volume_which_starts_as_the_one_saved(art, data_folder):
    (data_folder / "settings.json").write_text(json.dumps({"format": 1, "volume": 5}))
    App().change_settings(volume=10)
    app = App(audible=True)
    game = Game.from_text("music: ./tone.ogg\nboard: R R B B", art / "level.yaml")
    app.push(Play(app, game))
    game.fire(90)
    app.update(1 / 60)
    assert (app.music().volume, app.take_sounds()[0].volume) == (0.25, 1)
    app.change_settings(mute=True)
    assert app.music().volume == 0
    app.quit()


@pytest.mark.parametrize("music", ["tone.ogg", "tone.score"])
def test_music_loops_in_a_real_window(art, desktop, music):
    if not ctypes.util.find_library("openal"):
        pytest.skip("recording the sound needs OpenAL: apt install libopenal1")
    level, recording, config = art / "level.yaml", art / "heard.wav", art / "openal.conf"
    level.write_text(f"music: ./{music}\nboard: R R B B")
    (art / "tone.score").write_text("key: A4 major\nvoice: flute\nsteps: 2\n[A]\nmelody: 1 -")
    config.write_text(
        "[general]\ndrivers=wave\nchannels=stereo\nsample-type=int16\nfrequency=44100\n"
        f"[wave]\nfile={recording}\n"
    )
    desktop.env |= {"ALSOFT_CONF": str(config), "PYGLET_AUDIO": "openal"}
    desktop.start("play", level)
    desktop.wait_for(recording.exists)

    def cycles():
        data = recording.read_bytes()[100:]
        left = array("h", data[: len(data) // 4 * 4])[::2]
        return sum(a < 300 <= b for a, b in itertools.pairwise(left))

    assert desktop.wait_for(lambda: cycles() > 3 * 220)
