import pytest

from hexpop.engine import Box, Button
from hexpop.engine.nodes.input_signals import SCROLLED, TYPED
from hexpop.scenes.menus.file_chooser import choose_file


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("10.yaml", "2.YAML", "notes.txt", ".hidden.yaml", "more/deep.yaml"):
        (tmp_path / name).touch()
    return tmp_path.resolve()


def pick(player, folder, **options):
    """Opens the chooser, and returns the list that gets what is chosen."""
    chosen = []
    choose_file(player.app, "Pick", folder, [".yaml"], chosen.append, **options)
    player.wait()
    return chosen


def enter(player, text):
    player.app.key_down("A", ctrl=True)
    player.app.send(TYPED, text=text)
    player.press("ENTER")


@pytest.mark.parametrize("last", ["Open", "deep.yaml"])
def test_a_file_is_found_by_clicks(player, folder, last):
    chosen = pick(player, folder)
    assert "../   (up) | more/ | 2.YAML | 10.yaml | Cancel" in player.words
    for name in ("more/", "deep.yaml"):
        player.click(name)
    assert chosen == []
    player.click(last)
    assert (chosen, player.app.top) == ([folder / "more" / "deep.yaml"], None)


@pytest.mark.parametrize(("down", "accept"), [("DOWN", "ENTER"), ("PAD_DOWN", "PAD_A")])
def test_a_file_is_found_by_keys(player, folder, down, accept):
    chosen = pick(player, folder / "more")
    player.press(down, accept, down, down, down, accept)
    assert chosen == [folder / "10.yaml"]


def test_typing_goes_to_the_name_from_any_row_and_a_folders_name_enters_it(player, folder):
    chosen = pick(player, folder)
    player.press("DOWN")
    player.app.send(TYPED, text="m")
    player.app.send(TYPED, text="ore")
    player.press("ENTER")
    player.app.send(TYPED, text="deep")
    player.press("ENTER")
    assert chosen == [folder / "more" / "deep.yaml"]


def test_a_long_list_is_made_as_it_scrolls(player, folder):
    for number in range(20, 200):
        (folder / f"{number}{' and so on' * 12 * (number < 120)}.yaml").touch()
    pick(player, folder)
    world = player.app.top.world
    box = world.get(world.node("Dialog/Body/Files/List"), Box)
    assert len(world.query(Button)) < 60
    for _ in range(30):
        assert all(world.find(row, Button) for row in box.in_view) and len(box.in_view) > 4
        player.app.send(SCROLLED, amount=-6)
        player.wait()
    assert "199.yaml" in player.words


def test_a_place_is_one_click_away_and_escape_chooses_nothing(player, folder):
    chosen = pick(player, folder)
    player.click("My levels")
    assert "No .yaml files here" in player.words
    player.click("First folder")
    player.click("10.yaml")
    player.press("ESCAPE")
    assert (chosen, player.app.top) == ([], None)


@pytest.mark.parametrize(
    ("options", "typed", "cause"),
    [
        ({}, "gone", "There is no file gone.yaml"),
        ({"save_as": ""}, "what?", "cannot hold ?"),
        ({"save_as": ""}, " ", "Type a name"),
        ({"save_as": "", "may_replace": False}, "10", "Choose another name"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(player, folder, options, typed, cause):
    chosen = pick(player, folder, **options)
    enter(player, typed)
    enter(player, typed)
    assert cause in player.words
    assert chosen == []


def test_replacing_a_file_is_asked_about(player, folder):
    chosen = pick(player, folder, save_as="10.yaml")
    player.click("Save")
    enter(player, "2.YAML")
    assert chosen == []
    player.click("Replace")
    assert chosen == [folder / "2.YAML"]


def test_a_new_name_gets_the_suffix_in_a_folder_that_is_yet_to_be_made(player, folder):
    chosen = pick(player, folder / "new", save_as="level.yaml")
    player.app.send(TYPED, text="pack/v1.2")
    player.press("ENTER")
    assert chosen == [folder / "new" / "pack" / "v1.2.yaml"]
