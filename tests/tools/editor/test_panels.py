"""The fields, the help and the clipboard, and what the panels cost while nothing happens."""

import random

import pytest

from hexpop.engine.nodes.input_signals import SCROLLED, TYPED
from hexpop.engine.ui.elements import elements_of
from hexpop.tools.editor.screen.editor import open_editor

pytestmark = pytest.mark.usefixtures("jobs")

TEXT = "name: Old\nboard: |\n  R R . . . .\n"
WAYS_TO_LEAVE = {
    "the board": lambda me: me.drag((0, 0)),
    "a right click": lambda me: me.click(me.slot("Palette", 0), "MOUSE_RIGHT"),
    "another field": lambda me: me.press("Tip"),
    "another tab": lambda me: me.press("Rules"),
    "a label": lambda me: me.click(
        me.pixel_of(me.editor.interface.node("Window/Middle/Left/File"))
    ),
    "Save": lambda me: me.press("Save"),
    "Ctrl+S": lambda me: me.key("S", ctrl=True),
    "Tab": lambda me: me.key("TAB"),
    "another window": lambda me: me.app.lose_focus(),
    "quitting": lambda me: me.app.quit(),
}


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "level.yaml").write_text(TEXT, newline="\n")
    return path


@pytest.fixture
def me(author, path):
    return author(path)


def start_typing(me, field, text):
    me.press(field)
    me.app.send(TYPED, text=text)


@pytest.mark.parametrize("leave", WAYS_TO_LEAVE.values(), ids=WAYS_TO_LEAVE)
def test_a_typed_value_is_taken_however_its_field_is_left(me, leave):
    start_typing(me, "Name", "New")
    leave(me)
    assert me.text == TEXT.replace("Old", "New")


def test_a_typed_value_outlasts_a_reload_of_the_file(me, path):
    start_typing(me, "Name", "New")
    path.write_text(TEXT.replace("R R", "G G"), newline="\n")
    me.wait()
    me.key("ENTER")
    assert me.text == TEXT.replace("Old", "New").replace("R R", "G G")


def test_a_typed_value_is_taken_when_a_reload_takes_its_field_away(author, path):
    path.write_text(f"rules: {{hurry: 5}}\n{TEXT}")
    (me := author(path)).press("Rules")
    start_typing(me, "Hurry", "7")
    path.write_text(f"extends: click-pop-square\n{TEXT}")
    me.wait()
    assert "hurry: 7" in me.text and me.editor.panels.typing is None


def test_a_dropped_or_refused_value_leaves_its_field(me):
    start_typing(me, "Name", "Dropped")
    me.key("ESCAPE")
    me.fill_in("Width", "wide")
    shown = [words.text for words, *_ in me.app.draw().texts]
    assert me.text == TEXT and {"Old", "6"} <= {*shown} and not {"Dropped", "wide"} & {*shown}


def test_a_field_has_the_keys_only_while_it_is_typed_into(me):
    me.app.point(me.pixel_of(me.find("Name")))
    me.key("E")
    me.press("Name")
    for key in ("F", "T", "3", "UP"):
        me.key(key)
    assert (me.app.top, me.editor.bench.brush.tool) == (me.editor, "Erase")
    me.key("ENTER")
    me.key("F")
    assert me.editor.bench.brush.tool == "Fill"


def test_a_second_click_places_the_caret(me):
    me.press("Name", "Name")
    me.app.send(TYPED, text="er")
    me.key("ENTER")
    assert "name: Older\n" in me.text


def test_fields_share_the_systems_clipboard(me):
    me.press("Name")
    me.key("X", ctrl=True)
    assert me.app.clipboard.read() == "Old"
    me.app.clipboard.write("Aim\nhigh")
    me.press("Tip")
    me.key("V", ctrl=True)
    me.key("ENTER")
    assert me.text == TEXT.replace("name: Old", "tip: Aim high")


def test_a_selection_is_pasted_into_another_editor_with_its_legend(author, me, tmp_path):
    (other := tmp_path / "other.yaml").write_text("legend: {Z: {sprite: dot}}\nboard: Z G\n")
    source = author(other)
    source.app.clipboard = me.app.clipboard
    source.key("A", ctrl=True)
    source.key("X", ctrl=True)
    me.app.point(me.editor.view.pixel_of((3, 0)))
    me.key("V", ctrl=True)
    assert "Z: {sprite: dot}" in me.text and me.text.endswith("R R . Z G .\n")


def test_a_damaged_copy_leaves_the_clipboards_text_to_come_in_as_a_grid(me, data_folder):
    data_folder.mkdir(parents=True, exist_ok=True)
    (data_folder / "clipboard.json").write_text('{"format": 1, "rows": "G G", "pieces": 3}')
    me.app.clipboard.write("G G")
    me.key("V", ctrl=True)
    assert list(me.cells.values()) == ["green", "green"]


def test_help_is_for_what_the_pointer_is_on_or_else_for_the_field_in_use(me):
    me.app.point(me.pixel_of(me.find("Bomb")))
    assert me.sees("Bomb: ")
    me.app.point(me.editor.view.pixel_of((0, 0)))
    assert not me.sees("Bomb: ")
    me.key("TAB")
    assert me.sees("The name that players see.\nEnter or Tab takes it")


def test_a_stroke_that_ends_on_a_button_does_not_press_it(me):
    me.app.point(me.editor.view.pixel_of((2, 0)))
    me.app.key_down("MOUSE_LEFT")
    me.app.point(me.pixel_of(me.find("Close")))
    me.app.key_up("MOUSE_LEFT")
    assert (me.app.top, me.cells[2, 0]) == (me.editor, "red")


def test_a_narrow_window_shows_one_side_panel_at_a_time(me):
    me.app.size = 500, 400
    me.press("Tabs")
    me.fill_in("Name", "Small")
    me.press("Palette", "Green")
    me.drag((2, 0))
    assert me.text == "name: Small\nboard: |\n  R R G . . .\n"


def test_a_click_before_the_first_frame_meets_the_panels_where_they_will_be(me, path):
    me.app.size = 1400, 600
    me.app.draw()
    place = me.pixel_of(me.find("Erase"))
    me.app.pop()
    editor = open_editor(me.app, path)
    me.click(place)
    assert editor.bench.brush.tool == "Erase" and me.sees("Saved")


def test_the_panels_do_not_run_while_nothing_changes_them(me):
    me.app.point(me.editor.view.pixel_of((0, 0)))
    me.wait()
    me.app.draw()
    ticks = []
    me.editor.interface.before_tick.append(lambda: ticks.append(1))
    for col in range(4):
        me.app.point(me.editor.view.pixel_of((col, 0)))
        me.wait()
        me.app.draw()
    assert ticks == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_any_use_of_the_panels_can_be_undone(author, path, seed):
    project = path.with_stem("project")
    project.write_text(listed := "chapters:\n- levels: [./level.yaml]\n- name: Two\n")
    me, dice = author(path), random.Random(seed)
    for _ in range(40):
        controls = [each for each in elements_of(me.editor.interface) if each.role != "text"]
        control = dice.choice([c for c in controls if not c.name.startswith(("Close", "Save"))])
        me.click(me.pixel_of(control.entity), dice.choice(["MOUSE_LEFT"] * 5 + ["MOUSE_RIGHT"]))
        me.app.pop_to(me.editor)
        me.app.send(TYPED, text=dice.choice(["", "7", "x y", "red"]))
        me.app.send(SCROLLED, amount=dice.choice([0, 0, -1, 1]))
        me.key(dice.choice(["TAB", "ENTER", "ESCAPE", "LEFT", "F2"]))
        me.app.update(0.1)
    me.press("Tabs/Project")
    for _ in range(100):
        me.app.key_down("Z", ctrl=True)
    assert (me.text, project.read_text()) == (TEXT, listed)
