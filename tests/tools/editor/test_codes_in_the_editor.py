from hexpop.scenes import Game
from hexpop.scenes.sharing.codes import CodeContent, decode, encode


def test_the_editor_copies_the_level_as_it_stands(author, tmp_path):
    (path := tmp_path / "level.yaml").write_text("board: R R . .\n")
    user = author(path)
    user.drag((3, 0))
    user.press("Copy code")
    assert user.sees("Copied the level’s code")
    with Game.from_text(decode(user.app.clipboard.read()).scene) as game:
        assert dict(game.board) == user.cells and len(game.board) == 3


def test_a_pasted_code_is_a_new_level_and_the_open_one_is_left_alone(author, tmp_path):
    (path := tmp_path / "level.yaml").write_text("board: R R\n")
    user = author(path)
    code = encode(CodeContent("board: G G B\n"))
    user.app.clipboard.write(code[:-2])
    user.key("V", ctrl=True)
    assert user.sees("cut short")
    user.app.clipboard.write(code)
    user.key("V", ctrl=True)
    assert list(user.cells.values()) == ["green", "green", "blue"]
    assert user.editor.document.path != path and path.read_text() == "board: R R\n"
