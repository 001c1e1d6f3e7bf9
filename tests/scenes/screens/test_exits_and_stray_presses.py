"""Every button leads somewhere, and no stray press costs a shot or a result."""

import pytest

from hexpop.engine.nodes.input_signals import SCROLLED
from hexpop.engine.scene.read.finder import find_builtin
from hexpop.scenes.screens.opening import screen_for
from hexpop.systems.shooter.launcher import Launcher

LOST_AT_ONCE = "rules: {shots: 1}\nqueue: [red]\nboard: B B\n"


def captions(player):
    return [control.name for control in player.controls]


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_the_only_level_of_a_page_has_no_way_out_and_no_next(player, size):
    player.app.size, player.app.can_close = size, False
    player.play()
    player.press("P")
    assert captions(player) == ["Resume", "Restart", "Settings", "Save replay"]
    player.press("ESCAPE")
    player.win()
    assert captions(player) == ["Retry", "Undo", "Copy code", "Save replay"]
    player.press("ESCAPE")
    assert player.screen == "result"


@pytest.mark.parametrize("scene", ["versus", "hex-map"])
def test_the_first_screen_of_a_page_has_no_way_back(player, scene):
    player.app.can_close = False
    player.app.push(screen := screen_for(player.app, find_builtin(scene)))
    player.wait()
    player.press("ESCAPE")
    assert player.app.screens == [screen]
    assert "Back" not in player.words and "Quit" not in player.words


def test_a_level_that_took_the_place_of_a_pages_first_screen_can_be_left(player):
    player.app.can_close = False
    player.play("board: R\n")
    player.app.pop()
    player.play()
    player.press("P")
    player.click("Leave level")
    assert not player.app.screens


def test_one_shot_too_many_does_not_skip_a_loss(player):
    player.play(LOST_AT_ONCE)
    player.press("SPACE")
    for _ in range(100):
        if player.screen != "result":
            player.wait()
    player.press("SPACE")
    assert "Game over" in player.words and "Next level" not in player.words
    player.wait(1)
    player.press("SPACE")
    assert player.screen == "Play"


def test_a_pinch_fires_nothing(player):
    play = player.play()
    player.point_at((3, 1))
    player.app.key_down("MOUSE_LEFT")
    player.app.send(SCROLLED, amount=0.5)
    player.app.key_up("MOUSE_LEFT")
    player.wait(1)
    assert not play.game.moves


def test_the_tap_that_opens_a_level_leaves_the_aim_straight(player):
    player.app.size = 390, 844
    player.app.push(play := screen_for(player.app, find_builtin("01-first-pop")))
    [(_, launcher)] = play.game.world.query(Launcher)
    straight = launcher.angle
    player.app.point((195, 444))
    player.wait()
    assert launcher.angle == straight


@pytest.mark.parametrize("size", [(1024, 768), (844, 390), (390, 844)])
def test_a_disabled_button_fires_nothing(player, size):
    player.app.size = size
    play = player.play()
    player.click("Undo")
    player.wait(2)
    assert not play.game.moves


@pytest.fixture
def begun(player):
    """A level with one move made, over another screen."""
    player.app.open_title()
    play = player.play()
    player.shoot_at((3, 1))
    return play


@pytest.mark.parametrize("button", ["Restart", "Leave"])
def test_a_game_in_progress_is_given_up_only_when_the_player_confirms(player, begun, button):
    player.press("P")
    player.click(button)
    assert "gives up the game" in player.words
    player.press("ESCAPE")
    assert player.screen == "pause"
    player.click(button)
    player.press("SPACE")
    assert (player.app.top, len(begun.game.moves)) == (begun, 1)
    assert player.app.unfinished.value.games
    player.press("P")
    player.click(button)
    player.click(button)
    assert player.screen == {"Restart": "Play", "Leave": "title"}[button]
    assert not player.app.unfinished.value.games


def test_the_key_that_restarts_asks_too_unless_nothing_would_be_lost(player, begun):
    player.press("R")
    assert (player.screen, len(begun.game.moves)) == ("question", 1)
    player.press("DOWN", "ENTER", "R")
    assert (player.screen, begun.game.moves) == ("Play", [])


def test_quitting_keeps_the_game_and_so_does_not_ask(player):
    player.play()
    player.shoot_at((3, 1))
    player.press("P")
    player.click("Quit")
    assert not player.app.screens and player.app.unfinished.value.games
