import pytest

from hexpop.engine import SceneError
from hexpop.scenes import Game
from hexpop.systems import Rules

FROZEN = "0 0 1 1 - - 7 7\n 0 - 1 - - - 7\n"
BOARD = {(0, 0): "red", (1, 0): "red", (2, 0): "blue", (3, 0): "green", (1, 1): "blue"}


def board_of(path):
    with Game.load(path) as game:
        return dict(game.board)


def test_reads_a_frozen_bubble_set_in_order(run):
    tall = "2 - - - - - - -  \n 2 - - - - - -\n" * 7
    imported = run("# mine\n" + "\n\n".join([FROZEN] * 9 + ["# tall\n" + tall]))
    assert imported.paths == sorted(imported.paths)
    assert [path.name for path in imported.paths[::9]] == ["set-01.yaml", "set-10.yaml"]
    with Game.load(imported.paths[0]) as game:
        rules = game.world.resource(Rules)
        assert (rules.rows, rules.ceiling_every, len(game.board)) == (12, 9, 9)
        assert [game.board[col, 0] for col in (0, 2, 7)] == ["red", "green", "white"]
    assert board_of(imported.paths[-1]) == {(0, row): "blue" for row in range(14)}


@pytest.mark.parametrize(
    "content",
    [
        "R R B G\n . B .\n",
        "rrbg\r\n-b-",
        "R\tR\tB\tG\n\t.\tB\t.\n",
        "R\tR\tB\tG\n\tB\t\t\n",
        "R,R,B,G\r\n,B,,\r\n,,,\r\n",
        ",,,,\n,R,R,B,G\n,,B,,\n",
        '\ufeffsep=;\n"red";"red";"blue";"green"\n"";"blue";"";""\n',
        "R R B G  # the top\n . B\n".encode("utf-16"),
        "1 1 3 2\n0 3 0\n",
        "1.0,1.0,3.0,2.0\n,3.0,,\n",
    ],
)
def test_reads_a_grid_however_it_was_saved(run, content):
    (path,) = run(content).paths
    assert board_of(path) == BOARD


def test_rows_of_one_length_make_a_wider_board(run):
    assert (2, 1) in board_of(run("RGB\nRGB").paths[0])


@pytest.mark.parametrize(
    ("content", "zero", "bubbles", "note"),
    [
        ("1 0 2", None, 2, "as empty"),
        ("1 0 . 2", None, 3, "as a colour"),
        ("1,0,,2", None, 3, "as a colour"),
        ("1 0 2", "color", 3, "`0` as red"),
        ("1 0 . 2", "empty", 2, "`1` as red"),
    ],
)
def test_says_how_it_read_zero(run, content, zero, bubbles, note):
    imported = run(content, zero=zero)
    assert len(board_of(imported.paths[0])) == bubbles
    assert note in imported.notes[0]


@pytest.mark.parametrize(
    ("content", "line", "column", "message"),
    [
        (FROZEN + "\n0 0 9 1 - - 7 7\n", 4, 5, "unknown cell '9'"),
        (FROZEN + "\n0 0 1\n", 4, 5, "has 3 cells, but it needs 8"),
        ("R G\nR G B B", 2, 5, "has 4 cells, but it needs 2"),
        ("R,G,?", 1, 5, "unknown cell '?'"),
        ("R . . .\n . . G", 2, 6, "hangs from nothing"),
        ("123456789", 1, 9, "ninth colour"),
        ("R R\n\n. .", 3, 1, "no bubbles"),
        ("# nothing\n", 1, 1, "no level"),
        ("R" * 300, 1, 1, "over the limit"),
        (b"\x89PNG\0", 1, 1, "binary"),
    ],
)
def test_a_fault_is_placed_and_nothing_is_written(run, tmp_path, content, line, column, message):
    with pytest.raises(SceneError) as caught:
        run(content)
    (problem,) = caught.value.problems
    assert (problem.line, problem.column) == (line, column)
    assert message in problem.message
    assert not (tmp_path / "out").exists()


def test_writes_nothing_if_any_file_is_in_the_way(run):
    first, second = run("RR\n\nGG").paths
    first.unlink()
    with pytest.raises(FileExistsError):
        run("BB\n\nYY")
    assert not first.exists()
    run("BB\n\nYY", overwrite=True)
    assert board_of(second)[0, 0] == "yellow"


def test_any_file_name_makes_a_level_name(run):
    with Game.load(run("RR", name="$no: #1 [é].txt").paths[0]) as game:
        assert game.name == "$no: #1 [é]"
