"""Unlocking levels in order, a project's ending, and progress from another window."""

import re

import jsonschema
import pytest

from hexpop.engine.project.project import load_project
from hexpop.engine.scene.read.problems import SceneError
from hexpop.engine.scene.schema import project_schema
from hexpop.levels import PUZZLES
from hexpop.scenes.saves.player import Record
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.opening import screen_for
from hexpop.scenes.screens.projects import open_project

LEVEL = "rules: {par: 1}\nqueue: [red]\nboard: . . . R R . . .\n"
OTHERS = {"endless": "extends: endless\n", "broken": "board: Q\n", "credits": "extends: null\n"}


@pytest.fixture
def enter(player, tmp_path):
    """Opens the level pages of a project with these levels, some of them won with two stars."""

    def enter(names, won="", keys="unlock: in_order"):
        for name in names.split():
            (tmp_path / f"{name}.yaml").write_text(f"name: {name}\n{OTHERS.get(name, LEVEL)}")
        levels = [f"./{name}.yaml" for name in names.split()]
        project = tmp_path / "project.yaml"
        project.write_text(f"id: mint\n{keys}\nchapters: [{{levels: {levels}}}]")
        for name in won.split():
            award(player.app, f"project:mint/{name}.yaml")
        open_project(player.app, player.app.projects.load(project))
        player.click("Levels")

    return enter


def award(app, key):
    app.records.change(lambda saved: saved.improve(key, Record(2, 50)))


def cards_saying(player, words):
    cards = (each.name for each in player.controls if words in each.name)
    return " ".join(re.search(r"\d\. (\w+)", name)[1] for name in cards)


def win(player):
    player.app.top.game.shoot(90)
    while player.screen != "result":
        player.app.update(0.25)
    player.wait()


@pytest.mark.parametrize(
    ("names", "won", "locked"),
    [
        ("a b c", "", "b c"),
        ("a b c", "a", "c"),
        ("a b c d e", "c", "b e"),
        ("a new newer b c", "a b", "newer"),
        ("credits a endless broken b c", "", "endless broken b c"),
        ("credits a endless broken b c", "a", "c"),
    ],
)
def test_a_level_waits_for_the_one_before_that_can_be_won(player, enter, names, won, locked):
    enter(names, won)
    assert cards_saying(player, "Locked") == locked


def test_levels_are_open_unless_the_project_says_otherwise(player, enter):
    enter("a b", keys="")
    player.click("2.")
    assert player.screen == "Play"


def test_a_locked_card_opens_by_neither_click_nor_key_until_a_win(player, enter):
    enter("a b c")
    player.press("RIGHT", "ENTER")
    player.click("3.")
    assert player.screen == "levels" and "Win the level before it" in player.words
    player.click("1.")
    win(player)
    player.click("Next level")
    assert player.app.top.title == "b"
    player.app.top.leave()
    player.wait()
    assert cards_saying(player, "Locked") == "c"


def test_a_locked_level_opens_by_its_file_and_its_card_then_shows_the_game(player, enter, tmp_path):
    enter("a b c")
    player.app.push(screen_for(player.app, tmp_path / "c.yaml"))
    player.wait()
    player.app.top.game.shoot(110)
    player.app.pop()
    player.wait()
    assert (cards_saying(player, "Locked"), cards_saying(player, "In progress")) == ("b", "c")
    player.click("In progress, 3.")
    player.app.top.restart()
    player.app.pop()
    player.wait()
    assert cards_saying(player, "In progress") == ""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("chapters: []\nunlock: in_ordr", "in_order"),
        ("main: ./a.yaml\nunlock: in_order", "`unlock` is for a project with `chapters`"),
        ("main: ./a.yaml\nending: Bye", "`ending` is for a project with `chapters`"),
    ],
)
def test_a_key_that_would_do_nothing_is_an_error(tmp_path, text, words):
    (tmp_path / "a.yaml").write_text(LEVEL)
    (tmp_path / "project.yaml").write_text(text)
    with pytest.raises(SceneError, match=f"project.yaml:2:.*{words}"):
        load_project(tmp_path)


def test_the_schema_knows_the_keys():
    jsonschema.validate({"chapters": [], "unlock": "in_order", "ending": "Bye"}, project_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"chapters": [], "unlock": True}, project_schema())


def test_the_ending_waits_for_every_level_and_leads_to_those_left(player, enter):
    enter("a b c", won="a", keys="ending: All {is} well.")
    player.click("3.")
    win(player)
    player.click("Finish")
    assert "You won the last level!" in player.words and "2 levels won" in player.words
    assert "well" not in player.words
    player.click("Play: b")
    win(player)
    player.click("Retry")
    win(player)
    player.click("Finish")
    for words in ("You won every level!", "All {is} well.", "8 of 9 stars", "2 medals", "Play: a"):
        assert words in player.words
    player.press("ESCAPE")
    assert (player.screen, len(player.app.screens)) == ("levels", 2)


@pytest.mark.parametrize(("won", "card"), [("", "1."), ("a b c", "2.")])
def test_any_other_win_leads_to_the_next_level(player, enter, won, card):
    enter("a b c", won)
    player.click(card)
    win(player)
    assert "Next level" in player.words and "Finish" not in player.words


def test_what_cannot_be_won_neither_holds_up_the_ending_nor_is_skipped(player, enter):
    enter("endless a credits")
    player.click("2.")
    win(player)
    player.click("Finish")
    assert "Every star is yours!" in player.words and "3 of 3 stars" in player.words
    assert "Play: credits" in player.words


def test_the_puzzles_have_an_ending_of_their_own(player):
    for puzzle in PUZZLES:
        award(player.app, puzzle.stem)
    player.app.open_level(PUZZLES[-1], PUZZLES)
    player.app.top.ending.after_win(player.app.top)()
    player.wait()
    assert "the last puzzle" in player.words and "12 of 18 stars" in player.words
    player.click("Quit")
    assert player.app.top is None


def test_a_second_window_picks_up_new_stars(player, enter):
    enter("a b c")
    award(App(), "project:mint/a.yaml")
    player.wait(0.6)
    assert cards_saying(player, "Locked") == "c"
    player.press("ESCAPE")
    award(App(), "project:mint/b.yaml")
    player.wait(0.6)
    assert "4 of 9 stars" in player.words


@pytest.mark.parametrize("content", [b"{", b'{"format": 99}', None])
def test_looking_for_new_stars_loses_none_and_writes_nothing(player, data_folder, content):
    award(player.app, "01-first-pop")
    file = data_folder / "progress.json"
    file.write_bytes(content) if content else file.unlink()
    before = {path: path.read_bytes() for path in data_folder.glob("*.json")}
    player.app.open_title()
    player.wait(1.2)
    assert "2 of 192 stars" in player.words and player.app.notices == []
    assert {path: path.read_bytes() for path in data_folder.glob("*.json")} == before


def test_the_title_counts_only_the_stars_that_can_be_won(player, enter):
    enter("credits a endless broken b", "a")
    player.press("ESCAPE")
    player.wait(0.3)
    assert "2 of 6 stars" in player.words


@pytest.mark.parametrize(
    ("names", "won", "opened"),
    [
        ("endless broken a b", "", "a"),
        ("endless broken a b", "a", "b"),
        ("endless broken a b", "a b", "a"),
        ("endless", "", "endless"),
    ],
)
def test_play_passes_over_what_cannot_be_won(player, enter, names, won, opened):
    enter(names, won)
    player.press("ESCAPE")
    player.click("Continue" if won else "Play")
    assert (player.screen, player.app.top.title) == ("Play", opened)
