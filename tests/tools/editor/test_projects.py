import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from hexpop.engine.project.project import load_project
from hexpop.tools.editor.document.history import Document
from hexpop.tools.editor.document.level import EditError
from hexpop.tools.editor.document.project_file import ProjectFile
from hexpop.tools.editor.edits import project_text

pytestmark = pytest.mark.usefixtures("jobs")

LEVEL = "board: R R .\n"
BLOCK = """\
# a
name: Candy   # b
chapters:
  # c
  - name: One
    levels:
      - ./a.yaml  # d
      # e
      - b.yaml
  - name: Two
    levels:
      - ./c.yaml
author: Me  # f
"""
FILES = [
    BLOCK,
    BLOCK.replace("\n", "\r\n").removesuffix("\r\n"),
    "chapters:\n- levels: [./a.yaml, 'b.yaml']  # a\n- name: Two\n- {levels: c.yaml}\n",
    '{"chapters": [{"name": "One", "levels": ["a.yaml", "b.yaml"]}, {"levels": null}]}',
    "chapters: []  # a\n",
]
KINDS = ["move_level", "add_level", "remove_level", "move_chapter", "add_chapter", "rename"]
STEPS = st.tuples(
    st.sampled_from(KINDS), st.integers(0, 5), st.integers(0, 5), st.sampled_from([-1, 1])
)


def listed(folder):
    return [(c.name, [level.stem for level in c.levels]) for c in load_project(folder).chapters]


def write(folder, text=BLOCK, encoding="utf-8"):
    for name in "abc":
        (folder / f"{name}.yaml").write_text(LEVEL, newline="")
    (folder / "project.yaml").write_bytes(text.encode(encoding))
    return folder / "project.yaml"


@pytest.mark.slow
@pytest.mark.parametrize("text", FILES)
@settings(max_examples=15)
@given(st.lists(STEPS, min_size=2, max_size=6), st.sampled_from(["utf-8", "utf-16"]))
def test_any_run_of_edits_gives_the_list_meant_and_keeps_the_comments(
    tmp_path_factory, text, steps, encoding
):
    file = ProjectFile(write(folder := tmp_path_factory.mktemp("project"), text, encoding))
    model = listed(folder)
    for number, (kind, chapter, index, way) in enumerate(steps):
        chapter %= len(model) or 1
        levels, inside = model[chapter][1] if model else [], 0 <= chapter + way < len(model)
        index %= len(levels) or 1
        if kind == "add_chapter" or not model:
            kind, args = "add_chapter", ("No. 1, #2",)
            model.append((*args, []))
        elif kind == "rename":
            kind, args = "set_text", ("name", "Süß, or: not", chapter)
            model[chapter] = (args[1], levels)
        elif kind == "move_chapter":
            args = chapter, way
            model.insert(chapter + way * inside, model.pop(chapter))
        elif kind == "add_level" or not levels:
            (folder / f"new, {number}.yaml").write_text(LEVEL)
            kind, args = "add_level", (chapter, index, f"./new, {number}.yaml")
            levels.insert(index, f"new, {number}")
        elif kind == "remove_level":
            args = chapter, index
            levels.pop(index)
        else:
            args = chapter, index, way
            if 0 <= index + way < len(levels):
                levels.insert(index + way, levels.pop(index))
            elif inside:
                other = model[chapter + way][1]
                other.insert(len(other) * (way < 0), levels.pop(index))
        file.change(lambda text, kind=kind, args=args: getattr(project_text, kind)(text, *args))
        assert listed(folder) == model
    saved = file.path.read_bytes().decode(encoding)
    assert all(f"# {letter}" in saved for letter in "abcdef" if f"# {letter}" in text)
    assert all(line in saved for line in text.splitlines(True) if line.startswith(("name", "auth")))


def test_a_level_moves_with_its_comments():
    lines = BLOCK.splitlines(True)
    moved = project_text.move_level(BLOCK, 0, 0, 1)
    assert moved == "".join([*lines[:6], *lines[7:9], lines[6], *lines[9:]])
    assert project_text.move_level(moved, 0, 1, 1) == "".join(
        [*lines[:6], *lines[7:11], lines[6], *lines[11:]]
    )


def test_a_list_that_is_an_alias_is_left_alone():
    with pytest.raises(EditError, match="edit its text"):
        project_text.add_level("plugins: &x []\nchapters: [{levels: *x}]", 0, 0, "a.yaml")


def test_levels_are_added_reordered_renamed_and_judged(author, tmp_path, jobs):
    file = write(tmp_path)
    (tmp_path / "c.yaml").write_text("board: |\n  . .\n   R\n")
    me = author(tmp_path / "a.yaml")
    me.press("Project", "b")
    assert me.editor.title == "b.yaml"
    me.press("Up", "Two")
    me.fill_in("Name", "Finale")
    me.press("Add…")
    me.press("A new level")
    me.type("d")
    me.fill_in("Name", "Last one")
    me.key("S", ctrl=True)
    assert listed(tmp_path) == [("One", ["b", "a"]), ("Finale", ["c", "d"])]
    assert "name: Last one" in (tmp_path / "d.yaml").read_text()
    for _ in range(5):
        me.wait()
        jobs[-1].done = True
    shown = [words.text for words, *_ in me.app.draw().texts]
    assert [w for w in shown if w in ("won", "faults")] == ["won", "won", "faults", "faults"]
    me.fill_in("Title", "Sweets")
    keys = f"name: Sweets   # b\nid: {load_project(file).id}\nformer_id: candy\n"
    assert f"# a\n{keys}chapters" in file.read_text()


def test_a_project_that_has_changed_unseen_is_not_overwritten(author, tmp_path):
    file = write(tmp_path)
    me = author(tmp_path / "a.yaml")
    me.press("Project")
    file.write_text(theirs := "chapters: [{levels: [c.yaml, a.yaml]}]\n")
    me.press("Remove")
    assert (me.sees("another program"), file.read_text()) == (True, theirs)


def test_the_projects_changes_are_undone_and_redone_in_turn_with_the_levels(author, tmp_path):
    file, me = write(tmp_path, encoding="utf-16"), author(tmp_path / "a.yaml")
    states = []
    me.press("Project")
    for change in (
        lambda: me.drag((2, 0)),
        lambda: me.press("Down"),
        lambda: me.fill_in("Title", "Sweets"),
        lambda: me.fill_in("Name", "First"),
        lambda: me.press("Remove"),
    ):
        states.append((me.text, file.read_bytes()))
        change()
    states.append((me.text, file.read_bytes()))
    assert len(set(states)) == len(states)
    for button, expected in ("Undo", states[-2::-1]), ("Redo", states[1:]):
        for state in expected:
            me.press(button)
            assert (me.text, file.read_bytes()) == state


def test_a_projects_change_is_undone_from_another_level_and_is_then_shown(author, tmp_path):
    file, me = write(tmp_path), author(tmp_path / "a.yaml")
    me.press("Project", "Remove", "c", "Level")
    me.drag((2, 0))
    me.press("Undo")
    assert (me.text, listed(tmp_path)[0]) == (LEVEL, ("One", ["b"]))
    me.press("Undo")
    assert file.read_bytes().decode() == BLOCK and me.sees("Undid a change to project.yaml")
    assert me.editor.bench.tab == "Project" and me.find("a")


@pytest.mark.parametrize("keys", ["Z", "ZY"])
@pytest.mark.parametrize("is_seen", [False, True])
def test_undo_and_redo_never_overwrite_another_programs_change(author, tmp_path, keys, is_seen):
    file, me = write(tmp_path), author(tmp_path / "a.yaml")
    me.press("Project", "Down")
    for key in keys[:-1]:
        me.key(key, ctrl=True)
    file.write_bytes(theirs := file.read_bytes() + b"# Theirs\n")
    if is_seen:
        me.wait()
    me.key(keys[-1], ctrl=True)
    assert (me.sees("another program has changed"), file.read_bytes()) == (True, theirs)


def test_a_refused_undo_does_not_bar_the_levels_history(author, tmp_path):
    file, me = write(tmp_path), author(tmp_path / "a.yaml")
    me.drag((2, 0))
    me.press("Project", "Down")
    file.write_text(BLOCK)
    me.press("Undo", "Undo")
    assert me.text == LEVEL


def test_a_long_list_shows_the_open_level_keeps_its_place_and_reads_only_what_shows(
    author, tmp_path, monkeypatch
):
    for number in range(100):
        (tmp_path / f"{number}.yaml").write_text(f"name: No. {number}\n{LEVEL}")
    write(tmp_path, f"chapters: [{{levels: {[f'{number}.yaml' for number in range(100)]}}}]")
    me, read, open_ = author(tmp_path / "60.yaml"), set(), Document.open
    monkeypatch.setattr(Document, "open", lambda path: read.add(path.stem) or open_(path))
    me.press("Project")
    assert me.sees("No. 60") and 5 < len(read) < 25
    place = me.pixel_of(me.find("No. 58"))
    me.press("No. 55")
    assert me.editor.title == "55.yaml"
    assert me.pixel_of(me.find("No. 58")) == pytest.approx(place, abs=8)


def test_the_tab_follows_a_project_that_breaks_is_mended_and_loses_its_chapters(author, tmp_path):
    file = write(tmp_path, long := BLOCK.replace("author", "  - name: More\n" * 40 + "author"))
    (me := author(tmp_path / "a.yaml")).press("Project")
    for text, words in (
        ("chapters: [", "project.yaml:"),
        (long, "More"),
        ("main: ./a.yaml", "has no chapters"),
    ):
        assert not me.sees(words)
        file.write_text(text)
        me.wait()
        assert me.sees(words)


def test_a_folder_of_levels_becomes_a_project_without_its_bases(author, tmp_path):
    (tmp_path / "ice-world").mkdir()
    for name in ("10", "2", "base", "ice-world/1"):
        (tmp_path / f"{name}.yaml").write_text(LEVEL if name != "2" else "extends: ./base.yaml\n")
    author(tmp_path / "10.yaml").press("Project", "Project of this folder")
    assert listed(tmp_path) == [("Chapter 1", ["2", "10"]), ("Ice world", ["1"])]


def test_a_level_in_the_library_becomes_a_project_in_a_folder_of_its_own(author, data_folder):
    me = author(data_folder / "levels" / "sea.yaml")
    me.drag((0, 0))
    me.press("Project", "Project of this level")
    assert listed(data_folder / "levels" / "sea") == [("Chapter 1", ["sea"])]
    assert not (data_folder / "levels" / "project.yaml").exists()


def test_export_saves_first_and_tells_of_faults(author, tmp_path):
    (folder := tmp_path / "candy").mkdir()
    write(folder)
    me = author(folder / "a.yaml")
    me.drag((0, 2))
    me.press("Project", "Export…", "Export")
    assert (me.sees("from nothing"), (tmp_path / "candy.zip").exists()) == (True, False)
    me.drag((0, 1))
    me.press("Export…", "Export")
    with zipfile.ZipFile(tmp_path / "candy.zip") as pack:
        (name,) = (name for name in pack.namelist() if name.endswith("/a.yaml") or name == "a.yaml")
        assert pack.read(name).decode() == me.text


def test_export_lists_its_files_and_calls_none_of_them_missing(author, tmp_path):
    (folder := tmp_path / "candy").mkdir()
    write(folder, BLOCK + "theme: {background: ./sky.png}\n")
    for name in ("sky.png", "spare.png"):
        Image.new("RGB", (4, 4)).save(folder / name)
    me = author(folder / "a.yaml")
    me.press("Project", "Export…", "Export")
    assert me.sees("  sky.png") and me.sees("  - ./spare.png")
    me.press("OK")
    me.wait()
    assert me.app.top is me.editor and not me.sees("Cannot use")


@pytest.mark.parametrize("index", [0, 20])
def test_a_long_chapter_is_parsed_no_more_often_to_add_a_level(monkeypatch, index):
    def parses_for(count):
        text = project_text.new_project("A", "a", {"One": [f"./{n}.yaml" for n in range(count)]})
        parsed.clear()
        project_text.add_level(text, 0, index, "./new.yaml")
        return len(parsed)

    parsed, outline = [], project_text.Outline
    monkeypatch.setattr(project_text, "Outline", lambda text: parsed.append(text) or outline(text))
    assert parses_for(60) == parses_for(21)
