import subprocess
import sys

import pytest

from hexpop.engine import SceneError, Text, change_scene, close_scene
from hexpop.engine.scene.build.blueprint import Blueprint


def test_a_failure_shows_both_boards_and_marks_the_rows(sandbox):
    with pytest.raises(AssertionError) as failure:
        sandbox("R G B\n R K", legend={"K": "key"}).expect("R G B\n R Y\nR . .")
    assert str(failure.value).splitlines() == [
        "the boards differ",
        "expected    actual",
        "R G B       R G B",
        " R Y         R K        <- row 1",
        "R . .       . . .       <- row 2",
    ]


def test_a_failure_says_what_a_changed_bubble_is(sandbox):
    box = sandbox("R K", legend={"K": "key"})
    box.world.add(box.world.cells.entities[0, 0], Text("3"))
    with pytest.raises(AssertionError) as failure:
        box.expect("R K")
    assert str(failure.value).splitlines()[2:] == [
        "R K         A K         <- row 0",
        "not in the legend:",
        "A:",
        "  color: {name: red}",
        "  text:",
        '    value: "3"',
    ]


def test_a_file_or_an_object_in_the_wrong_place_is_explained(sandbox, tmp_path):
    for file in ("level.yaml", tmp_path):
        with pytest.raises(TypeError, match=r"call sandbox\.load"):
            sandbox(file)
    with pytest.raises(TypeError, match=r"takes what a scene file would.*not Text"):
        sandbox("R T", legend={"T": Text("a")})


def test_pictures_may_be_indented_and_spelt_in_any_way(sandbox):
    box = sandbox("""
        R . B
         . .
        . G .
    """)
    box.expect("red . b\n..\n.G")
    assert box.world.systems == []


def test_a_faulty_picture_is_a_scene_error(sandbox):
    with pytest.raises(SceneError, match="unknown cell 'Q'"):
        sandbox("R Q")


def test_the_pytest_plugin_imports_no_engine():
    code = "import sys, hexpop.tools.testing; sys.exit('hexpop.engine.ecs.world' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_sandbox_follows_changes_of_scene_until_the_game_quits(sandbox, tmp_path):
    def write(name, action, more=""):
        wire = f"{{signal: clicked, action: {action}}}"
        text = f"systems: [menu]\nnodes: {{Go: {{button: Go}}}}\nconnections: [{wire}]\n{more}"
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")

    write("title", "change_scene, with: ./war.yaml", "params: {who: nobody}\ntext: $who")
    write("war", "open_scene, with: ./pause.yaml")
    write("pause", "quit")
    box = sandbox.load(tmp_path / "title.yaml", params={"who": "Ann"})
    assert (box.scene, box.world.resource(Text).value) == ("title", "Ann")
    box.click("Go")
    assert box.scene == box.world.resource(Blueprint).name == "war"
    assert "clicked" in [signal.name for signal in box.click()]
    assert box.scene == "pause"
    box.press("accept")
    assert box.scene is None


def test_a_level_is_played_by_the_games_keys_and_left_with_a_result(sandbox, tmp_path):
    (tmp_path / "level.yaml").write_text("queue: [red]\nboard: R R R\n", encoding="utf-8")
    (tmp_path / "title.yaml").write_text("systems: []\n", encoding="utf-8")
    box = sandbox.load(tmp_path / "title.yaml")
    change_scene(box.world, "./level.yaml")
    box.tick()
    box.press("fire")
    assert "won" in [signal.name for signal in box.wait(2)]
    close_scene(box.world, {"status": "won"})
    closed = box.wait(0.1)[-1]
    assert (box.scene, closed.name, closed["result"]) == (
        "title",
        "scene_closed",
        {"status": "won"},
    )
