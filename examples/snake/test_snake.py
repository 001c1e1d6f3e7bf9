import importlib
from pathlib import Path

import pytest

from hexpop.engine import SceneError, Text, World, load_plugin, load_world
from hexpop.engine.hex import Hex, HexDir

SCENE = Path(__file__).with_name("snake.yaml")


@pytest.fixture(autouse=True)
def snake():
    load_plugin(SCENE.with_suffix(".py"))
    return importlib.import_module("snake")


def crawled(snake, state):
    """One system alone, in a world made by hand, for one step."""
    with World() as world:
        world.add(world.root, state)
        world.add_system(snake.CrawlSystem())
        world.tick(1)
    return state


def test_the_snake_turns_and_keeps_its_length(snake):
    state = crawled(snake, snake.Round(started=True, turns=[-1]))
    assert state.heading == HexDir.TOP_RIGHT
    assert state.body == [Hex(0, 1), Hex(0, 0), Hex(-1, 0)]


def test_biting_itself_ends_the_round_but_chasing_its_tail_does_not(snake):
    coil = [Hex(0, 0), Hex(0, 1), Hex(1, 0)]
    assert not crawled(snake, snake.Round(coil, started=True)).over
    assert crawled(snake, snake.Round([*coil, Hex(2, 0)], started=True)).over


def test_a_whole_round_from_the_scene(snake):
    with load_world(SCENE) as world:

        def text(node):
            return world.get(world.tree.find(node), Text).value

        world.tick(1)
        assert text("Message").startswith("Space: start")
        world.emit("pressed", action="accept")
        world.tick(0)
        state = world.resource(snake.Round)
        state.berry = Hex(1, 0)
        world.tick(1)
        assert (text("Score"), len(state.body)) == ("Berries: 1", 4)
        assert state.berry not in state.body
        for _ in range(6):
            world.tick(1)
        assert text("Message").startswith("Ouch")
        world.emit("pressed", action="accept")
        world.tick(0)
        assert text("Score") == "Berries: 0"


def test_the_scene_is_checked_against_the_annotations():
    with pytest.raises(SceneError, match=r"garden\.radius"):
        load_world(SCENE, text="garden: {radius: 99}")
