import pytest

from hexpop.engine.app.director import Director
from hexpop.engine.nodes.input_signals import SCROLLED, TYPED
from hexpop.scenes.screens.file_chooser import FileChooser
from hexpop.scenes.screens.text_entry import TextEntry


class User:
    def __init__(self, folder, **options):
        self.app, self.chosen = Director(), []
        self.chooser = FileChooser(
            self.app, "Pick", folder, [".yaml"], self.chosen.append, **options
        )
        self.app.push(self.chooser)

    def click(self, name):
        self.app.draw()
        self.app.point(self.chooser.widgets.pixel_of(name))
        self.app.key_down("MOUSE_LEFT")

    def enter(self, text):
        self.app.key_down("A", ctrl=True)
        self.app.send(TYPED, text=text)
        self.app.key_down("ENTER")

    def sees(self, words):
        return any(words in shown.text for shown, *_ in self.app.draw().texts)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("10.yaml", "2.YAML", "notes.txt", ".hidden.yaml", "more/deep.yaml"):
        (tmp_path / name).touch()
    return tmp_path.resolve()


def test_a_file_is_found_by_clicks(folder):
    me = User(folder)
    assert [entry.name for entry in me.chooser.entries] == ["..", "more", "2.YAML", "10.yaml"]
    for name in ("more/", "deep.yaml", "Open"):
        me.click(name)
    assert (me.chosen, me.app.top) == ([folder / "more" / "deep.yaml"], None)


def test_a_file_is_found_by_keys(folder):
    me = User(folder / "more")
    for key in ("DOWN", "ENTER", "PAGEDOWN", "ENTER"):
        me.app.key_down(key)
    assert me.chosen == [folder / "10.yaml"]


def test_a_long_list_scrolls(folder):
    for number in range(20, 60):
        (folder / f"{number}.yaml").touch()
    me = User(folder)
    assert not me.sees("59.yaml")
    me.app.send(SCROLLED, amount=-99)
    assert me.sees("59.yaml")


@pytest.mark.parametrize(
    ("options", "typed", "cause"),
    [
        ({}, "gone", "There is no file gone.yaml"),
        ({"save_as": ""}, "what?", "cannot hold ?"),
        ({"save_as": ""}, " ", "Type a name"),
        ({"save_as": "", "may_replace": False}, "10", "Choose another name"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(folder, options, typed, cause):
    me = User(folder, **options)
    me.enter(typed)
    me.enter(typed)
    assert me.sees(cause)
    assert me.chosen == []


def test_replacing_a_file_is_asked_about(folder):
    me = User(folder, save_as="10.yaml")
    me.click("Save")
    assert me.chosen == []
    me.click("Replace")
    assert me.chosen == [folder / "10.yaml"]


def test_a_new_name_gets_the_suffix_in_a_folder_that_is_yet_to_be_made(folder):
    me = User(folder / "new", save_as="level.yaml")
    me.enter("pack/v1.2")
    assert me.chosen == [folder / "new" / "pack" / "v1.2.yaml"]


def test_text_is_edited_at_the_caret():
    entry = TextEntry("one two three", longest=14)
    entry.press("END")
    entry.press("LEFT", ctrl=True)
    entry.press("BACKSPACE", ctrl=True)
    entry.press("DELETE")
    entry.type("a long T")
    assert entry.shown(40) == "one a long|hree"
    assert entry.shown(6) == "…ng|hree"
