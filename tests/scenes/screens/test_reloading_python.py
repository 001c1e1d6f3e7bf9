"""A save of a plugin, or of a module that it imports, under `hexpop play`."""

import os
import pickle
import sys
from pathlib import Path

import pytest

from hexpop.engine import SceneError, Text, load_plugin, load_world
from hexpop.engine.project.consent import grant_trust
from hexpop.engine.project.live_plugins import LIVE_PLUGINS
from hexpop.engine.project.packs import install
from hexpop.engine.project.trust import plugins_of
from hexpop.scenes.screens.opening import screen_for
from hexpop.tools.editor.screen import panels

PLUGIN = """\
from hexpop.engine import System, Text, system
from sayings import greeting

@system("greet")
class Greet(System):
    def process(self, dt):
        from sayings import late
        self.world.get(self.world.node("Sign"), Text).value = f"{greeting.WORD} {late.WORD}!"
"""
SIGN = "nodes: {Sign: {position: [0, -3], text: nothing}}\n"
SCENE = SIGN + "systems: [greet]\n"
LEVEL = SIGN + "systems: {add: [greet]}\nboard: R R B B G G\n"
MENU = SIGN + "systems: [greet, commands]\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "sayings").mkdir()
    (tmp_path / "sayings" / "__init__.py").touch()
    (tmp_path / "sayings" / "greeting.py").write_text("WORD = 'good'\n")
    (tmp_path / "sayings" / "late.py").write_text("WORD = 'day'\n")
    (tmp_path / "greeter.py").write_text(PLUGIN)
    return tmp_path


def make_project(folder):
    (folder / "level.yaml").write_text(SCENE)
    (folder / "project.yaml").write_text("id: a\nplugins: [./greeter.py]\nmain: ./level.yaml\n")
    grant_trust(plugins_of(folder))


@pytest.fixture(params=["project", "file", "module"])
def save(request, folder, player, monkeypatch):
    """Gives the plugin in each way. `save` writes a file, and lets the game see it."""
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    if request.param == "project":
        make_project(folder)
    elif request.param == "file":
        load_plugin(folder / "greeter.py")
    else:
        monkeypatch.syspath_prepend(folder)
        load_plugin("greeter")

    def save(name, text):
        file = folder / name
        before = file.stat().st_mtime_ns if file.exists() else 0
        file.write_text(text)
        # Within the same second, where Python would take its bytecode for good.
        os.utime(file, ns=(before + 1000, before + 1000))
        player.wait(0.3)
        return player.words

    with LIVE_PLUGINS.following():
        yield save


@pytest.mark.parametrize("scene", [SCENE, LEVEL, MENU], ids=["scene", "level", "menu"])
def test_each_save_runs_the_new_code(player, save, scene):
    player.play(scene)
    player.wait(0.2)
    assert "good day!" in player.words
    assert "fine day!" in save("sayings/greeting.py", "WORD = 'fine'\n")
    assert "fine eve!" in save("sayings/late.py", "WORD = 'eve'\n")
    assert "fine eve?" in save("greeter.py", PLUGIN.replace("!", "?").replace("Greet", "Hail"))
    assert "good eve?" in save("sayings/greeting.py", "WORD = 'good'\n")
    assert "good eve!" in save("greeter.py", PLUGIN)
    world = player.app.top.scene_world
    player.wait(0.3)
    assert player.app.top.scene_world is world


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("WORD = = 1", "SyntaxError: invalid syntax"),
        ("WORD = 1 / 0", "ZeroDivisionError"),
        ("import lost_words", "No module named 'lost_words'"),
    ],
)
def test_a_broken_save_shows_its_line_over_the_last_good_version(player, save, code, told):
    player.play(SCENE)
    words = save("sayings/greeting.py", f"\n{code}\n")
    for part in ("good day!", "last good version", f"greeting.py:2:  {code}", told):
        assert part in words
    assert save("sayings/greeting.py", "WORD = 'mended'\n") == "mended day!"


@pytest.mark.usefixtures("birth_times")
def test_writing_a_missing_module_mends_the_import(player, save):
    player.play(SCENE)
    assert "No module" in save("sayings/greeting.py", "from lost_words import WORD\n")
    assert save("lost_words.py", "WORD = 'found'\n") == "found day!"
    assert save("lost_words.py", "WORD = 'still'\n") == "still day!"


def test_a_save_starts_a_scene_that_an_exception_stopped(player, save):
    player.play(SCENE)
    player.wait(0.2)
    assert "Stopped. Save the scene or its Python" in save("sayings/late.py", "")
    assert "late.py:1:  def (" in save("sayings/late.py", "def (\n")
    assert save("sayings/late.py", "WORD = 'again'\n") == "good again!"


def test_the_pause_menu_opens_while_a_plugin_is_broken(player, save):
    player.play(LEVEL)
    assert "SyntaxError" in save("greeter.py", "def (\n")
    player.press("ESCAPE")
    assert player.screen == "pause"


def test_the_editors_panels_load_while_a_plugin_is_broken(save):
    save("greeter.py", "def (\n")
    with load_world(Path(panels.__file__).with_name("scenes") / "report.yaml") as world:
        assert world.tree.paths()


def test_a_scene_that_opens_later_has_the_new_code(player, save):
    player.play(SCENE)
    player.app.pop_to(None)
    save("sayings/greeting.py", "WORD = 'fine'\n")
    player.play(SCENE)
    assert player.words == "fine day!"


def test_a_module_that_is_reached_through_sys_path_reloads(player, folder, monkeypatch):
    (folder / "lib").mkdir()
    (word := folder / "lib" / "far_word.py").write_text("WORD = 'far'\n")
    (folder / "sayings" / "greeting.py").write_text("from far_word import WORD\n")
    monkeypatch.syspath_prepend(folder / "lib")
    make_project(folder)
    with LIVE_PLUGINS.following():
        player.play(SCENE)
        word.write_text("WORD = 'farther'\n")
        player.wait(0.3)
    assert player.words == "farther day!"


def greeting_of(world):
    with world:
        world.tick(0)
        return world.get(world.node("Sign"), Text).value


def test_a_load_runs_an_edited_module_and_an_older_world_keeps_its_code(folder):
    make_project(folder)
    old = load_world(folder / "level.yaml")
    (folder / "sayings" / "greeting.py").write_text("WORD = 'fine'\n")
    with load_world(folder / "level.yaml") as new:
        assert greeting_of(pickle.loads(pickle.dumps(new))) == "fine day!"
    assert greeting_of(old) == "good day!"


def test_a_program_keeps_the_classes_that_it_has_imported(folder):
    load_plugin(folder / "greeter.py")
    (folder / "level.yaml").write_text(SCENE)
    (folder / "greeter.py").write_text("")
    assert greeting_of(load_world(folder / "level.yaml")) == "good day!"


def test_a_changed_module_of_a_pack_does_not_run_until_it_is_trusted(player, folder, hexpop):
    make_project(folder)
    assert hexpop("export . -o pack.zip").exit_code == 0
    grant_trust(plugins_of(pack := install(folder / "pack.zip")))
    player.app.push(screen_for(player.app, pack / "level.yaml"))
    (pack / "sayings" / "greeting.py").write_text("WORD = 'stranger'\n")
    player.wait(0.3)
    assert "good day!" in player.words and "not trusted" in player.words
    with pytest.raises(SceneError, match="not trusted"):
        load_world(pack / "level.yaml")
