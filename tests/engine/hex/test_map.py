import pytest

from hexpop.engine.hex import Hex, HexDir, HexMap, rectangle


@pytest.fixture
def board():
    return HexMap(zip(rectangle(2, 2), "abcd", strict=True))


def test_a_step_off_the_edge_is_free_or_clamped(board):
    corner = Hex(0, 0)
    assert [board.next_cell(corner, way) for way in HexDir] == corner.neighbors()
    assert [board.next_tile(corner, way) for way in HexDir] == ["c", "b", None, None, None, None]
    assert [board.next_tile(corner, way, clamp=True) for way in HexDir] == list("cbaaaa")
    assert board.neighbors(corner) == [Hex(0, 1), Hex(1, 0)]


def test_tiles_change_but_the_shape_does_not(board):
    board[Hex(1, 0)] = "x"
    with pytest.raises(KeyError):
        board[Hex(5, 5)] = "y"
    assert (len(board), list(board.values())) == (4, list("axcd"))
    assert Hex(1, 0) in board
    assert Hex(5, 5) not in board


def test_a_map_copies_its_source():
    tiles = {Hex(0, 0): "a"}
    board = HexMap(tiles)
    tiles.clear()
    assert repr(board) == "HexMap({Hex(q=0, r=0): 'a'})"
