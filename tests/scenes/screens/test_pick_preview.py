"""A puzzle rings the tiles that a click would pop."""

import pytest

from hexpop.engine.scene.read.finder import find_builtin
from hexpop.scenes import Move
from hexpop.scenes.screens.opening import screen_for
from hexpop.systems import victims

PUZZLE = "extends: click-pop\nrules: {match: 2}\nboard: R R B B B G Y Y\n"
REDS, BLUES = {(0, 0), (1, 0)}, {(2, 0), (3, 0), (4, 0)}


def ringed(player):
    """The cells with a ring as small as a tile, which the cursor's and a hint's are not."""
    view = player.app.top.view
    rings = (s for layer in player.frame.stamps.values() for s in layer if s[0] == "ring")
    marks = (view.pen.from_pixels(s[2:4]) for s in rings if s[1] == round(0.9 * view.pen.unit))
    return {view.world.cells.grid.cell_at(point) for point in marks}


def hover(player, cell):
    player.point_at(cell)
    player.wait()
    return ringed(player)


@pytest.mark.parametrize("name", ["1-thin-ice", "2-rainbow-bridge", "3-short-fuse"])
def test_the_ringed_tiles_are_those_that_the_click_pops(player, name):
    player.app.push(play := screen_for(player.app, find_builtin(name)))
    player.wait()
    legal = {move.cell for move in play.game.legal_moves()}
    for cell in list(play.game.world.cells.entities):
        with play.game.copy() as trial:
            popped = trial.play(Move(cell=cell)).popped if cell in legal else ()
        assert hover(player, cell) == set(popped)


def test_keys_show_the_group_too_and_it_goes_with_the_pop(player):
    player.play(PUZZLE)
    assert not ringed(player)
    player.press("RIGHT")
    assert ringed(player) == REDS
    player.press("RIGHT", "PAD_RIGHT")
    assert ringed(player) == BLUES
    player.press("ENTER")
    player.wait(2)
    assert not ringed(player)


def test_a_finger_sees_the_group_only_while_it_is_down(player):
    player.app.is_touched = True
    play = player.play(PUZZLE)
    player.point_at((0, 0))
    player.app.key_down("MOUSE_LEFT")
    player.wait()
    assert ringed(player) == REDS
    assert hover(player, (3, 0)) == BLUES
    player.app.lose_focus()
    player.app.pop_to(play)
    player.wait()
    assert not ringed(player)
    assert not play.game.moves


def test_a_hook_is_obeyed_and_not_asked_again_while_nothing_changes(player):
    play, asked = player.play(PUZZLE), []

    def with_last_tile(so_far, cell):
        asked.append(cell)
        return [*so_far(cell), (7, 0)]

    victims.wrap(play.game.world, with_last_tile)
    for _ in range(5):
        assert hover(player, (0, 0)) == {*REDS, (7, 0)}
    assert asked == [(0, 0)]


@pytest.mark.parametrize("answer", [None, [[0, 0]], [(40, 40)]])
def test_a_hooks_wrong_answer_rings_nothing(player, answer):
    victims.wrap(player.play(PUZZLE).game.world, lambda so_far, cell: answer)
    assert not hover(player, (0, 0))
