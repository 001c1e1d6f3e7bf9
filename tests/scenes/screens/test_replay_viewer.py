from random import Random

import pytest

from hexpop.scenes import Game
from hexpop.scenes.playback import timeline
from hexpop.scenes.screens.watch import Watch

LEVEL = "rules: {match: 99, rows: 40, width: 12, seed: 3}\nboard: R G B Y"


def record(count):
    """The moves of a game, and its board and queue before each and after the last."""
    random = Random(1)
    with Game.from_text(LEVEL) as game:
        states = [(dict(game.board), game.queue)]
        for _ in range(count):
            game.play(random.choice(game.legal_moves()))
            states.append((dict(game.board), game.queue))
        return game.moves, states


@pytest.fixture
def watch(player):
    moves, states = record(8)
    player.app.push(watch := Watch(player.app, Game.from_text(LEVEL), moves))
    player.wait()

    def shown():
        game = watch.playback.game
        count = states.index((dict(game.board), game.queue))
        assert f"Shot {count} of 8" in player.words
        return count

    watch.shown = shown
    return watch


@pytest.mark.parametrize(
    "keys",
    [
        ("LEFT", "RIGHT", "HOME", "END", "SPACE"),
        ("PAD_LEFT", "PAD_RIGHT", "PAD_LEFTSHOULDER", "PAD_RIGHTSHOULDER", "PAD_A"),
    ],
)
def test_steps_go_both_ways_and_play_goes_on_from_there(player, watch, keys):
    back, on, home, end, play = keys
    for key, count in [(back, 0), (on, 1), (on, 2), (back, 1), (end, 8), (on, 8), (back, 7)]:
        player.press(key)
        player.wait(0.5)
        assert watch.shown() == count
    player.press(play)
    player.wait(4)
    assert watch.shown() == 8
    player.press(home)
    assert watch.shown() == 0


def test_a_held_step_scrubs(player, watch):
    player.app.key_down("RIGHT")
    player.wait(0.6)
    player.app.key_up("RIGHT")
    reached = watch.shown()
    player.wait(1)
    assert 2 < reached == watch.shown() < 8


def test_a_step_back_from_the_middle_of_a_move_goes_to_its_start(player, watch):
    player.press("RIGHT", "SPACE")
    while not watch.playback.game.busy:
        player.wait()
    player.press("LEFT")
    assert watch.shown() == 1


def test_the_bar_follows_the_mouse_until_it_is_let_go(player, watch):
    player.app.point(player.canvas.to_pixels(player.control("Timeline").area.middle))
    player.app.key_down("MOUSE_LEFT")
    player.app.point((9999, 0))
    player.wait()
    assert watch.shown() == 8
    player.app.point((0, 0))
    player.app.key_up("MOUSE_LEFT")
    player.app.point((9999, 0))
    player.wait(1)
    assert watch.shown() == 0
    player.click("Timeline")
    assert watch.shown() == 4
    player.click("Step on")
    assert watch.shown() == 5


def test_a_click_pauses_on_the_board_and_not_on_a_panel(player, watch):
    counter = player.control("Timeline").area
    for point, caption in ((counter.middle[0], counter.top + 0.4), "Pause"), ((0, 0), "Resume"):
        player.app.point(player.canvas.to_pixels(point))
        player.press("MOUSE_LEFT")
        assert player.control(caption)


def test_the_wheel_steps_by_whole_notches(player, watch):
    for amount, count in (-2, 2), (0.5, 2), (0.5, 1):
        player.app.send("scrolled", amount=amount)
        player.wait()
        assert watch.shown() == count


def test_the_help_names_the_device_in_use(player, watch):
    for key, words in ("UP", "Space  pause"), ("PAD_UP", "A  pause"):
        player.press(key)
        assert words in player.words
    assert "Speed ×4" in player.words


def test_a_level_with_no_panels_still_has_the_controls(player):
    game = Game.from_text(LEVEL + "\nset: {Hud: null}")
    player.app.push(Watch(player.app, game, []))
    player.wait()
    player.click("Leave")
    assert player.app.top is None


def test_few_copies_far_apart_give_the_same_games(monkeypatch):
    monkeypatch.setattr(timeline, "_MOST_BUBBLES_KEPT", 350)
    moves, states = record(11)
    with Game.from_text(LEVEL) as start:
        line = timeline.Timeline(start, moves, Game.play, 4)
    assert line.within_reach(11, effort=2) == 6
    for count in (9, 3, 11, 0, 4, 8, 7):
        with line.after(count) as game:
            assert (dict(game.board), game.queue) == states[count]
