"""A grid that is pasted or dropped into the editor."""

import pytest

LEVEL = "name: Mine  # stays\nboard: |\n  R R\n"


@pytest.fixture
def editing(author, tmp_path, jobs):
    def editing(text=LEVEL):
        (tmp_path / "a.yaml").write_bytes(text.encode())
        return author(tmp_path / "a.yaml")

    return editing


def paste(author, text):
    author.app.clipboard.write(text)
    author.key("V", ctrl=True)


def test_a_pasted_grid_is_one_step_and_shows_its_guesses(editing):
    author = editing()
    paste(author, "Title\r\n1\t1\t2\r\n0\tbomb\t2\t2\r\n2\t1\t1\r\n")
    assert author.cells[1, 1] in author.editor.document.level.legend
    assert (len(author.cells), author.editor.document.level.rules.first_row_shifted) == (9, True)
    assert author.text.startswith("name: Mine  # stays\n")
    assert author.sees("Skipped line 1") and author.sees("Read “0” as empty")
    author.key("Z", ctrl=True)
    assert author.text == LEVEL


def test_bubbles_that_hang_come_in_to_be_mended(editing):
    paste(author := editing(), "R . .\n . G")
    assert author.sees("1 bubble hangs from nothing")


def test_a_square_board_stays_square(editing):
    paste(author := editing("extends: click-pop-square\nboard: R R\n"), "RRG\nGGR")
    assert author.editor.document.level.picture.grid.kind.startswith("square")
    assert len(author.cells) == 6


@pytest.mark.parametrize("text", ["https://example.org/some/page", "hello", "R R\nR ?"])
def test_what_is_no_grid_changes_nothing_and_says_why(editing, text):
    paste(author := editing(), text)
    assert (author.text, author.sees("Cannot use the clipboard")) == (LEVEL, True)


def test_whichever_was_copied_last_is_pasted(editing):
    author = editing("board: |\n  R G . .\n")
    author.app.clipboard.write("B B B")
    author.key("A", ctrl=True)
    author.key("C", ctrl=True)
    assert author.app.clipboard.read() == "R G . .\n"
    author.app.point(author.editor.view.pixel_of((2, 0)))
    author.key("V", ctrl=True)
    assert list(author.cells.values()) == ["red", "green"] * 2
    paste(author, "B B B")
    assert list(author.cells.values()) == ["blue"] * 3


def test_a_dropped_grid_comes_in_and_a_dropped_level_opens(editing, tmp_path):
    author = editing()
    (grids := tmp_path / "set.json").write_bytes(b'[["BBG", "BG"], ["YYY", "YY"]]')
    author.app.drop_files([grids])
    assert (len(author.cells), author.sees("first of 2 levels")) == (5, True)
    author.key("Z", ctrl=True)
    assert author.text == LEVEL
    (other := tmp_path / "b.yaml").write_bytes(b"name: Other\nboard: G G")
    author.app.drop_files([other])
    assert author.app.top.title == "Other"
