"""The card that shows how to make a move."""

import pytest

from hexpop.engine.scene.read.finder import find_builtin
from hexpop.scenes import Game, Replay
from hexpop.scenes.screens.opening import screen_for

BOARD = "queue: [red, blue]\nboard: . . . R R . B B\n"
LEVEL = "tip: {lesson: true}\n" + BOARD
PUZZLE = "extends: click-pop\ntip: {lesson: true}\nboard: R R B B\n"


def open_first_level(player):
    player.app.push(screen_for(player.app, find_builtin("01-first-pop")))
    player.wait()
    return player.app.top


def test_it_follows_the_device_and_the_keys_as_they_are_bound(player):
    open_first_level(player)
    assert "Point to aim" in player.words
    assert "Click to fire" in player.words
    player.press("LEFT")
    assert "Aim with ← and →" in player.words
    assert "Press Space to fire" in player.words
    assert "Click to fire" not in player.words
    player.app.preferences.choose_keys({"fire": ["F", "PAD_B"], "aim_left": ["J", "PAD_LEFT"]})
    player.wait()
    assert "Aim with J and →" in player.words
    assert "Press F to fire" in player.words
    player.press("PAD_LEFT")
    assert "Aim with the stick" in player.words
    assert "Press B to fire" in player.words
    player.app.device = "touch"
    player.wait()
    assert "Let go to fire" in player.words


def test_a_mouse_that_cannot_fire_is_told_the_key_that_can(player):
    player.play(LEVEL)
    player.app.preferences.choose_keys({"fire": ["F"]})
    player.wait()
    assert "Press F to fire" in player.words


def test_a_click_on_it_fires_and_it_is_gone_even_after_a_restart(player):
    play = player.play(LEVEL)
    player.app.point(play.view.well.middle)
    player.press("MOUSE_LEFT")
    assert len(play.game.moves) == 1
    assert "Click to fire" not in player.words
    play.restart()
    player.wait()
    assert "Click to fire" not in player.words


def test_it_is_not_on_a_level_that_did_not_ask_nor_under_the_pause_menu(player):
    player.play("tip: Hello.\n" + BOARD)
    assert "Click to fire" not in player.words
    player.play(LEVEL)
    player.press("P")
    assert "Press Space to fire" not in player.words


def test_a_puzzle_has_its_own_words(player):
    player.play(PUZZLE)
    assert "Click to pop it" in player.words
    player.press("RIGHT")
    assert "Press Enter to pop it" in player.words


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "pad"])
@pytest.mark.parametrize("calm", [False, True])
def test_it_moves_unless_motion_is_reduced(player, device, calm):
    player.app.change_settings(reduced_motion=calm)
    player.play(PUZZLE)  # Nothing else moves there.
    player.app.device = device
    player.wait()
    before = player.frame
    player.wait(1)
    assert (player.frame.stamps == before.stamps) == calm


@pytest.mark.parametrize("size", [(360, 640), (390, 664), (390, 844), (844, 390), (1024, 768)])
def test_its_words_are_in_the_well_and_clear_of_the_tip(player, size):
    player.app.size, player.app.device = size, "touch"
    play = open_first_level(player)
    (at,) = [(x, y) for words, x, y, _ in player.frame.texts if words.text == "Let go to fire"]
    assert play.view.well.holds(at)
    assert not any(panel.holds(at, 25) for panel in play.hud.panels)


def test_a_replay_from_before_the_level_asked_for_it_still_holds(player):
    player.level.write_text(BOARD)
    with Game.load(player.level) as game:
        game.shoot(90)
        replay = Replay.of(game)
    player.level.write_text(LEVEL)
    assert replay.level_change() is None
