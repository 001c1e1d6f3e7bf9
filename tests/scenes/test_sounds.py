import itertools
from array import array

from hexpop.scenes import Game
from hexpop.scenes.sound.effects import Sounds


def crossings(samples):
    return sum(a < 0 <= b for a, b in itertools.pairwise(array("h", samples)))


def test_the_pops_of_a_chain_rise_in_pitch():
    heard, sounds = [], Sounds()
    with Game.from_text("queue: [red]\nboard: B R R R R R R B") as game:
        sounds.listen_to(game.world)
        game.fire(90)
        while game.busy:
            game.update(1 / 60)
            sounds.flush(heard.append)
    _fired, _landed, *pops = heard
    pitches = [crossings(pop) for pop in pops]
    assert len(pitches) == 7
    assert pitches == sorted(set(pitches))
    assert all(3000 < max(array("h", sound)) < 32767 for sound in heard)
