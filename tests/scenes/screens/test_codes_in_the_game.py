"""Copying a code from a result, pasting one, and its challenge."""

import pytest

from hexpop.engine.scene.read.finder import find_scene
from hexpop.scenes import Move
from hexpop.scenes.screens.opening import open_level
from hexpop.scenes.sharing.codes import CodeContent, decode, encode

LEVEL = """\
name: Pair
rules: {shots: 3, goal: {free: keys}}
legend: {K: {color: red, groups: keys}}
queue: [red, red, red]
board: . . . . . K K . . . . .
"""
HIT, MISS = Move(90), Move(115)


def paste(player, text):
    player.app.clipboard.write(text)
    player.app.key_down("V", ctrl=True)
    player.app.key_up("V")
    player.wait()


def finish(player, *moves):
    for move in moves:
        player.app.top.game.play(move)
    for _ in range(20):
        player.app.update(0.25)
    player.wait()
    assert player.screen == "result"


def test_a_win_is_copied_as_a_challenge_that_can_be_watched(player):
    player.play(LEVEL)
    finish(player, MISS, HIT)
    player.click("Copy code")
    assert "Copied a code: “Beat my 2 shots”" in player.app.notices[-1]
    code = player.app.clipboard.read()
    assert code.startswith("beat-my-2-shots-hexpop1x")
    player.app.pop_to(None)
    player.app.open_title()
    player.wait(6)
    paste(player, code.replace("my-2", "my-1"))
    assert player.screen == "Play" and "Beat my 2 shots" in player.words
    player.app.top.restart()
    player.wait(6)  # For the notice to go.
    assert "Beat my 2 shots" in player.words
    player.press("ESCAPE")
    player.click("Watch their win")
    assert player.screen == "Watch" and "of 2" in player.words


@pytest.mark.parametrize(
    ("theirs", "own", "verdict"),
    [
        ([MISS, HIT], [HIT], "You beat the challenge: 1 against 2!"),
        ([HIT], [HIT], "You matched the challenge: 1 each."),
        ([HIT], [MISS, HIT], "The challenge stands: you took 2 against 1."),
        ([MISS, HIT], [MISS, MISS, MISS], "The challenge stands: win in fewer than 2."),
    ],
)
def test_the_result_judges_a_challenge(player, theirs, own, verdict):
    player.app.open_title()
    paste(player, encode(CodeContent(LEVEL, theirs)))
    finish(player, *own)
    assert verdict in player.words
    player.click("Copy code")
    assert list(decode(player.app.clipboard.read()).moves) == own * (own[-1] == HIT)


def test_moves_that_do_not_win_are_no_challenge(player):
    player.app.open_title()
    paste(player, encode(CodeContent(LEVEL, [MISS])))
    assert player.screen == "Play" and "do not win it" in player.words
    assert "Beat my" not in player.words


def test_a_paste_with_no_whole_code_opens_nothing(player):
    player.app.open_title()
    paste(player, "shopping list")
    assert "no level's code" in player.words
    paste(player, encode(CodeContent(LEVEL))[:-1])
    assert player.screen == "title" and "cut short" in player.words


def test_the_library_pastes_with_no_keyboard(player):
    player.app.open_library()
    player.app.clipboard.write(encode(CodeContent(LEVEL)))
    player.wait()
    player.click("Paste a code")
    assert player.app.top.title == "Pair"


def test_a_paste_loses_no_game_and_takes_the_place_of_the_last(player):
    open_level(player.app, find_scene("48-crown"), ())
    player.app.top.game.shoot(90)
    paste(player, code := encode(CodeContent(LEVEL)))
    player.app.top.game.play(MISS)
    paste(player, code)
    games = [screen.game for screen in player.app.screens if not screen.is_menu]
    assert [(game.name, len(game.moves)) for game in games] == [("Crown", 1), ("Pair", 1)]


def test_a_code_that_takes_a_built_ins_name_earns_none_of_its_stars(player):
    player.app.open_title()
    paste(player, encode(CodeContent(LEVEL.replace("Pair", "01-first-pop"))))
    finish(player, HIT)
    assert len(levels := player.app.records.value.levels) == 1 and "01-first-pop" not in levels


def test_a_level_with_no_code_says_why_except_in_an_export(player):
    level = f"{LEVEL}connections: [{{signal: bounced, do: [open_scene: settings]}}]"
    player.play(level)
    finish(player, HIT)
    player.click("Copy code")
    assert "leads to 'settings'" in player.words and player.app.clipboard.read() == ""
    player.app.pop_to(None)
    player.app.takes_files = False
    player.play(level)
    finish(player, HIT)
    assert "Copy code" not in player.words


def test_a_challenge_that_is_continued_gives_one_notice(player):
    player.app.open_title()
    paste(player, code := encode(CodeContent(LEVEL, [HIT])))
    assert player.app.notices == ["Beat my 1 shot"]
    player.app.top.game.play(MISS)
    player.app.update(6)
    paste(player, code)
    assert player.app.notices == ["This is your game as you left it."]
    assert "Beat my 1 shot" in player.words
