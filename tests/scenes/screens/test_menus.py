from pathlib import Path

import pytest

from hexpop.engine.ui.focus import Focus

LEVEL = "name: {}\nqueue: [red]\nboard: . . . R R . . .\n"


@pytest.fixture
def title(player):
    player.app.open_title()
    player.wait()


def test_enter_on_the_title_starts_the_campaign_and_quit_ends_the_program(player, title):
    player.press("ENTER")
    assert player.screen == "Play"
    player.press("ESCAPE")
    player.click("Leave level")
    player.click("Quit")
    assert player.app.top is None


@pytest.mark.parametrize(
    "way",
    [[], ["Levels"], ["About", "Engine"], ["Settings"], ["Settings", "Keys"], ["Play", "Pause"]],
)
def test_the_arrow_keys_reach_every_button(player, title, way):
    for caption in way:
        player.click(caption)
    world = player.app.top.world
    focus = world.resource(Focus)
    reached = [focus.entity]
    for start in reached:
        for key in ("LEFT", "RIGHT", "UP", "DOWN"):
            focus.entity = start
            player.press(key)
            reached += {focus.entity} - set(reached)
    assert {control.entity for control in player.controls if control.part.enabled} <= {*reached}


@pytest.mark.parametrize(("across", "heading"), [(-200, "Funfair"), (200, "The deep"), (5, None)])
def test_a_swipe_over_a_card_turns_the_page_and_opens_nothing(player, title, across, heading):
    player.click("Levels")
    x, y = player.canvas.to_pixels(player.control("2.").area.middle)
    player.app.point((x, y))
    player.app.key_down("MOUSE_LEFT")
    player.app.point((x + across, y))
    player.app.key_up("MOUSE_LEFT")
    player.wait()
    assert player.screen == ("levels" if heading else "Play")
    assert (heading or "Watermelon") in player.words


@pytest.mark.parametrize("in_a_page", [False, True])
@pytest.mark.parametrize("first", ["title", "levels"])
def test_escape_on_a_first_screen_only_points_to_quit(player, first, in_a_page):
    player.app.can_close = not in_a_page
    player.app.open_title() if first == "title" else player.app.open_levels("None", [])
    player.press("ESCAPE", "ESCAPE")
    assert player.screen == first and ("Quit" in player.words) != in_a_page
    if not in_a_page:
        player.press("ENTER")
        assert player.app.top is None


@pytest.mark.parametrize(
    ("way", "picture"),
    [
        ([], "title"),
        (["About", "Engine examples"], "title"),
        (["Levels"], "garden"),
        (["Daily"], "daily"),
        (["Endless"], "endless"),
        (["Versus"], "versus"),
        (["Puzzles"], "puzzles"),
        (["Puzzles", "1."], "puzzles"),
    ],
)
def test_the_title_and_each_mode_have_a_picture(player, title, way, picture):
    for caption in way:
        player.click(caption)
    lowest = player.frame.stamps[min(player.frame.stamps)][0][0]
    assert Path(lowest).name == f"{picture}.webp" and Path(lowest).stat().st_size <= 100_000


def test_a_windows_first_frame_does_not_wait_for_the_picture(player, title):
    for is_starting in (True, False):
        player.app.is_starting = is_starting
        player.wait()
        names = {Path(stamp[0]).name for row in player.frame.stamps.values() for stamp in row}
        assert ("title.webp" in names) != is_starting and "Play" in player.words


def test_a_folder_is_a_pack_with_pages_stars_and_next(player, tmp_path):
    levels = [tmp_path / f"{number}.yaml" for number in range(10)]
    for level in levels:
        level.write_text(LEVEL.format(f"Level {level.stem}"))
    levels[9].write_text("board: Q\n")
    player.app.open_levels("Mine", levels)
    player.press("ENTER", "SPACE")
    player.wait(4)
    player.click("Next level")
    assert [screen.title for screen in player.app.screens] == ["Mine", "Level 1"]
    player.press("P")
    player.click("Leave")
    assert player.control("1. Level 0").name == "1. Level 0, 30"
    player.click("Next page")
    assert "Has errors" in player.words
    player.click("10. 9")
    assert player.screen == "levels"
    assert "9.yaml:1:8: unknown cell" in player.words
