import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from hexpop.engine import (
    System,
    Text,
    change_scene,
    change_world,
    close_scene,
    dump_world,
    load_world,
    open_scene,
    restore_world,
    save_world,
)
from hexpop.engine.app.director import Director
from hexpop.engine.app.scene_stack import SceneScreen
from hexpop.engine.scene.build.links import SceneTarget
from hexpop.engine.scene.kinds import scene_kind
from hexpop.engine.scene.read.access import Access
from hexpop.scenes import Game, Replay
from hexpop.tools.checker import check

LEVEL = "name: Easy\nqueue: [red]\nboard: |\n  . . . R R . . .\n"
SIGN = "params: {words: none}\nsystems: []\nnodes: {Sign: {text: $words}}\n"


def menu(action, arguments="{}", name="Menu"):
    return f"""\
name: {name}
canvas: {{}}
systems: [menu]
nodes: {{Go: {{button: Go}}}}
connections: [{{signal: clicked, action: {action}, with: {arguments}}}]
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture(params=["play", "run"])
def start(request, player, write):
    """Opens a scene as `hexpop play` does, or as `run` does."""

    def start(text):
        if request.param == "play":
            return player.play(text)
        player.app = Director()
        player.app.push(SceneScreen(player.app, load_world(write("level.yaml", text))))
        player.wait()
        return player.app.top

    return start


def titles(player):
    return [screen.title for screen in player.app.screens]


def results_in(screen):
    results = []
    screen.world.signals.connect("scene_closed", lambda signal: results.append(signal.data))
    return results


def test_scenes_lead_to_each_other_in_a_ring(player, start, write):
    write("sub/b.yaml", menu("change_scene", "../level.yaml", "B"))
    start(menu("change_scene", "./sub/b.yaml", "A"))
    for title in "BAB":
        player.press("ENTER")
        assert titles(player) == [title]
    assert check([player.level])[0].problems == []


def test_a_path_starts_from_the_file_that_writes_it(player, start, write):
    write("sub/base.yaml", menu("change_scene", "{scene: ./sign.yaml, params: {words: Hello}}"))
    write("sub/sign.yaml", SIGN)
    start("extends: ./sub/base.yaml")
    player.press("ENTER")
    assert player.words == "Hello"
    assert check([player.level])[0].problems == []


def test_a_path_in_params_starts_from_the_file_that_writes_it(player, start, write):
    write("sub/base.yaml", menu("change_scene", "{scene: ../b.yaml, params: {next: ./sign.yaml}}"))
    write("b.yaml", menu("change_scene", "$next") + "params: {next: endless}")
    write("sub/sign.yaml", SIGN)
    start("extends: ./sub/base.yaml")
    player.press("ENTER", "ENTER")
    assert titles(player) == ["sign"]
    assert check([player.level])[0].problems == []


def test_a_dump_for_another_folder_leads_to_the_same_scene(write, tmp_path):
    with load_world(write("sub/a.yaml", menu("change_scene", "./b.yaml"))) as world:
        assert "./sub/b.yaml" in dump_world(world, folder=tmp_path)


def test_a_scene_that_keeps_opening_itself_is_stopped(player):
    player.play(menu("open_scene", "./level.yaml"))
    for _ in range(50):
        open_scene(player.app.top.world, player.level)
        player.app.update(0)
    player.wait()
    assert (len(titles(player)), "keep opening itself" in player.words) == (50, True)


def test_a_scene_over_another_stops_it_and_hands_back_a_result(player, start, write):
    write("ask.yaml", menu("close_scene", "{result: {answer: 4}}", "Ask"))
    below, ticks = start(menu("open_scene", "./ask.yaml")), []
    results = results_in(below)
    player.press("ENTER")
    below.world.add_system(type("Count", (System,), {"process": lambda _, dt: ticks.append(dt)})())
    player.wait(0.2)
    assert (titles(player), player.words, ticks) == (["Menu", "Ask"], "Go | Go", [])
    player.press("ENTER")
    player.wait()
    assert results == [{"scene": "Ask", "result": {"answer": 4}}]
    assert (titles(player), bool(ticks)) == (["Menu"], True)


def test_changing_from_a_scene_on_top_closes_those_under_it(player, start, write):
    write("pause.yaml", menu("change_scene", "./end.yaml"))
    write("end.yaml", menu("quit", name="End"))
    start(menu("open_scene", "./pause.yaml"))
    player.press("ENTER", "ENTER")
    assert titles(player) == ["End"]
    player.press("ENTER")
    assert titles(player) == []


def test_closing_and_opening_in_one_tick_swaps_the_top_scene(player, start, write):
    write("a.yaml", menu("quit", name="A"))
    write("sign.yaml", SIGN)
    start(menu("open_scene", "./a.yaml"))
    player.press("ENTER")
    close_scene(player.app.top.world)
    open_scene(player.app.top.world, "./sign.yaml")
    player.wait()
    assert titles(player) == ["Menu", "sign"]


@pytest.mark.parametrize("words", ["$5", "$words", "007", "a: b", 12])
def test_a_system_changes_scene_and_no_further_tick_runs(player, start, write, words):
    ticks = []

    class Leave(System):
        def process(self, dt):
            ticks.append(dt)
            change_scene(self.world, "./sign.yaml", {"words": words})

    write("sign.yaml", SIGN)
    start(menu("quit")).world.add_system(Leave())
    player.wait()
    assert (len(ticks), player.words) == (1, str(words))


def test_params_take_dataclasses_and_refuse_live_objects(write):
    @dataclass
    class Words:
        value: str
        bold: bool

    with load_world(path := write("sign.yaml", SIGN), params={"words": Words("Hi", True)}) as world:
        assert [text for _, text in world.query(Text)] == [Text("Hi", bold=True)]
        with pytest.raises(TypeError, match="the param 'words' holds a World"):
            change_scene(world, path, {"words": world})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("./gone.yaml", "does not exist"),
        ("endles", "did you mean 'endless'"),
        ("bomb", "not a level but a prefab"),
        ("./bad.yaml", "unknown system 'nope'"),
        ("{scene: ./sign.yaml, params: {word: 1}}", "unknown parameter 'word'"),
    ],
)
def test_a_bad_target_is_shown_and_checked(player, start, write, arguments, message):
    write("bad.yaml", "systems: [nope]")
    write("sign.yaml", SIGN)
    start(menu("change_scene", arguments))
    player.press("ENTER")
    assert titles(player) == ["Menu"]
    assert message in player.words
    problems = check([player.level])[0].problems
    assert (Path(problems[0].file).name, problems[0].line) == ("level.yaml", 5)
    assert message in problems[-1].message


def test_a_confined_scene_and_those_after_it_stay_in_their_folder(player, write, tmp_path):
    write("sign.yaml", SIGN)
    write("pack/b.yaml", menu("change_scene", "../sign.yaml", "B"))
    first = write("pack/a.yaml", menu("change_scene", "./b.yaml"))
    access = Access(tmp_path / "pack", confined=True)
    player.app.push(player.app.load_screen(SceneTarget(first, access=access)))
    player.press("ENTER", "ENTER")
    assert titles(player) == ["B"]
    assert "may open no file outside its folder" in player.words


def test_a_level_opens_on_its_own_screen_and_comes_back(player, start, write):
    write("easy.yaml", LEVEL)
    results = results_in(start(menu("change_scene", "./easy.yaml")))
    player.app.audible = True
    player.press("ENTER", "SPACE")
    player.wait(3)
    assert player.app.take_sounds()
    assert "You won!" in player.words
    player.press("ESCAPE")
    player.wait()
    assert titles(player) == ["Menu"]
    assert [(r["scene"], r["result"]["status"]) for r in results] == [("Easy", "won")]


def test_a_program_that_imports_only_the_engine_opens_a_built_in_level():
    code = """if True:
        from hexpop.engine import World, change_scene
        from hexpop.engine.app.director import Director
        from hexpop.engine.app.scene_stack import SceneScreen
        director, world = Director(), World()
        director.push(SceneScreen(director, world))
        change_scene(world, "endless")
        director.update(0)
        print(director.top.title)
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.strip() == "Endless", done.stderr


def test_a_level_changes_scene_and_its_replay_needs_no_target(player, write):
    sign = write("sign.yaml", SIGN)
    player.play(LEVEL + "connections: [{signal: popped, action: change_scene, with: ./sign.yaml}]")
    player.press("SPACE")
    player.wait(3)
    assert titles(player) == ["sign"]
    sign.unlink()
    with Game.load(player.level) as game:
        game.shoot(90)
        Replay.of(game).verify()
        assert game.status == "won"


def test_a_scene_reloads_and_keeps_its_params(player, write):
    sign = write("sign.yaml", SIGN)
    player.play(menu("change_scene", "{scene: ./sign.yaml, params: {words: Hello}}"))
    player.press("ENTER")
    for text, shown in [("nodes: [", "1 error"), (SIGN + "text: New", "New | Hello")]:
        sign.write_text(text, encoding="utf-8")
        player.wait(0.2)
        assert shown in player.words
    assert "error" not in player.words


def test_a_restored_scene_reloads_with_the_params_that_it_had(player, write):
    text = "params: {words: none, next: endless}\ntext: $words\n" + menu("change_scene", "$next")
    scene = write("sub/scene.yaml", text)
    write("sign.yaml", SIGN)
    params = "{words: Hello, next: ./sign.yaml}"
    player.play(menu("change_scene", f"{{scene: ./sub/scene.yaml, params: {params}}}"))
    player.press("ENTER")
    world = player.app.top.world
    change_world(world, restore_world(save_world(world)))
    player.wait()
    scene.write_text(text.replace("name: Menu", "name: Edited"), encoding="utf-8")
    player.wait(0.2)
    assert titles(player) == ["Edited"] and "Hello" in player.words
    player.press("ENTER")
    assert titles(player) == ["sign"]


def test_a_save_may_turn_a_scene_into_a_level_and_back(player):
    player.play(SIGN)
    for text, screen in [(LEVEL, "Play"), (SIGN, "LiveScene")]:
        player.level.write_text(text, encoding="utf-8")
        player.wait(0.2)
        assert (player.screen, len(player.app.screens)) == (screen, 1)


@pytest.mark.parametrize("text", [SIGN, LEVEL])
def test_an_exception_in_a_system_is_shown_until_a_save(player, text):
    class Broken(System):
        def process(self, dt):
            raise KeyError("hero")

    player.play(text).scene_world.add_system(Broken())
    player.wait(0.2)
    line = Broken.process.__code__.co_firstlineno + 1
    assert f"test_scene_changes.py:{line}:" in player.words
    assert "KeyError: 'hero'" in player.words
    player.level.write_text(text + "# mended", encoding="utf-8")
    player.wait(0.2)
    assert "KeyError" not in player.words


def test_the_inspector_needs_no_board(player):
    player.play(
        "systems: [menu]\nnodes: {Party: {children: {Hero: {position: [0, 0], color: red}}}}"
    )
    player.press("F3")
    player.app.point((512, 384))
    player.wait(0.7)
    assert "Party/Hero" in player.words


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (LEVEL, "level"),
        ("name: Nothing yet", "level"),
        ("endless: {}", "level"),
        ("extends: hex-map", "level"),
        ("extends: ./gone.yaml", "level"),
        ("extends: ./a.yaml", "level"),
        ("systems: {add: [menu]}\ncamera: {}", "level"),
        ("systems: [aim, launcher]", "level"),
        ("systems: [menu]\nset: {Hud: null}", "level"),
        ("extends: null\nsystems: [menu]\n" + LEVEL, "level"),
        ("screen: scene\n" + LEVEL, "scene"),
        ("systems: [menu]", "scene"),
        ("extends: null\nnodes: {}", "scene"),
        ("color: red", "prefab"),
    ],
)
def test_what_kind_of_scene_a_file_is(write, text, kind):
    assert scene_kind(write("a.yaml", text)) == kind
