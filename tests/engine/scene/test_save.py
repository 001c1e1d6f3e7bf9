import random

import pytest

from hexpop.engine import dump_world
from hexpop.engine.scene.save import board_tokens
from hexpop.scenes import Game
from hexpop.tools.invariants import random_level, random_move


@pytest.mark.parametrize("seed", range(25))
def test_a_world_in_mid_game_loads_to_the_same_board(seed):
    rng = random.Random(seed)
    with Game.from_text(random_level(rng, goal={"survive": 99}, ceiling_every=2)) as game:
        while len(game.moves) < seed % 8 and len(game.board) > 8 and game.status == "playing":
            game.play(random_move(rng))
        with Game.from_text(dump_world(game.world)) as again:
            assert again.board == game.board
            assert again.world.cells.grid == game.world.cells.grid
            assert board_tokens(again.world) == board_tokens(game.world)
            assert again.world.locate(again.world.board) == (0, 0)


def test_a_saved_scene_stands_alone_and_saves_the_same_again(load, tmp_path):
    level = """
        name: "$5 or 첫: #1"
        legend: {r: {instance: ice, color: blue}}
        queue: [bomb, r]
        board: R r
        nodes: {Sign: {text: "$cash", children: {Dot: sign.yaml}}}
        set: {Board: {children: {Gem: {color: cyan, hex_cell: [0, 1]}}}}
        connections:
          - {signal: fired, action: spawn, with: {scene: key, cell: [0, 2]}}
          - {signal: group_emptied, from: keys, action: win}
    """
    game = load(level, sign="position: [1, 2]")
    text = dump_world(game.world)
    (tmp_path / "sign.yaml").unlink()
    again = load(text)
    assert (again.name, again.board, again.queue) == (game.name, game.board, game.queue)
    assert dump_world(again.world) == text
    assert "group_emptied" in text


def test_a_connection_from_a_group_that_is_gone_is_left_out(load):
    wire = "connections: {signal: popped, from: keys, action: add_shots}\n"
    game = load(wire + "set: {Hud: {groups: keys}}\nboard: R")
    game.world.free(game.world.tree.find("Hud"))
    assert "connections" not in dump_world(load(dump_world(game.world)).world)


def test_thawed_ice_is_saved_as_what_it_has_become(load):
    game = load("legend: {I: ice}\nqueue: [red]\nboard: R R . I I")
    game.shoot(90)
    assert ". . . C I" in dump_world(game.world)
