import itertools
from array import array
from types import SimpleNamespace

import pytest

from hexpop.engine.app.mixer import Mixer
from hexpop.scenes import Game
from hexpop.scenes.level.sounds import Sounds
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.play import Play

LEGEND = "legend: {X: bomb, S: star, T: portal, I: {instance: ice, color: blue}}"


def crossings(samples):
    return sum(a < 0 <= b for a, b in itertools.pairwise(array("h", samples)))


def test_the_pops_of_a_chain_rise_in_pitch():
    heard, mixer = [], Mixer()
    with Game.from_text("queue: [red]\nboard: B R R R R R R B") as game:
        Sounds(mixer).listen_to(game.world)
        game.fire(90)
        while game.busy:
            game.update(1 / 60)
            heard += [sound.samples for sound in mixer.take_sounds()]
    _fired, _landed, *pops = heard
    pitches = [crossings(pop) for pop in pops]
    assert len(pitches) == 7
    assert pitches == sorted(set(pitches))
    assert all(3000 < max(array("h", sound)) < 32767 for sound in heard)


def rule(action):
    return f"board: G B . R R . B Y\nconnections: [{{signal: settled, do: [{action}]}}]"


@pytest.mark.parametrize(
    ("level", "own"),
    [
        ("board: G B . R R . B Y", []),
        ("board: G B . X X . B Y", ["blast"]),
        ("board: G R . S S . R Y", ["sparkle"]),
        ("board: G B I R R I B Y", ["thaw"]),
        ("board: G . . T . . T Y", ["warp"]),
        (rule("pop: colored('green')"), ["burst"]),
        (rule("pop: colored('white')"), []),
        (rule("pop: around(colored('green'))").replace("G B", "G X"), ["blast", "burst"]),
        (rule("recolor: {cells: colored('green'), color: red}"), ["shimmer"]),
        (rule("place: {cells: colored('green'), piece: stone}"), ["plop"]),
        (rule("spin: {center: colored('green')}"), ["whirl"]),
    ],
)
def test_pieces_and_rules_have_sounds_of_their_own(level, own):
    heard = set()
    with Game.from_text(f"queue: [red]\n{LEGEND}\n{level}") as game:
        Sounds(SimpleNamespace(play=lambda name, pitch=1: heard.add(name))).listen_to(game.world)
        game.shoot(92)
    assert sorted(heard - {"fire", "bounce", "land", "pop", "drop"}) == own


@pytest.mark.parametrize(
    ("audible", "mute", "volumes"), [(True, False, [0.25]), (True, True, []), (False, False, [])]
)
def test_a_back_end_takes_each_sound_from_the_director_once(audible, mute, volumes):
    app = App(audible=audible)
    app.change_settings(volume=5, mute=mute)
    app.push(Play(app, game := Game.from_text("board: R R B B")))
    game.fire(90)
    app.update(1 / 60)
    sounds = app.take_sounds()
    assert [sound.volume for sound in sounds] == volumes
    assert all(crossings(sound.samples) > 20 for sound in sounds)
    assert app.take_sounds() == []
    app.quit()
