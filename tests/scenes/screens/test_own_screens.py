"""A project's `screens`: playing, reloading, checking and exporting them."""

import zipfile
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest
from click.testing import CliRunner
from PIL import Image

from hexpop.engine import Opacity
from hexpop.engine.assets import theme
from hexpop.engine.assets.images import find_image
from hexpop.engine.assets.tints import rgba
from hexpop.engine.locations import data_folder
from hexpop.engine.project.project import SCREEN_NAMES, load_project
from hexpop.engine.project.trust import TRUSTED_FOR_NOW, plugins_of
from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.engine.scene.read.finder import find_scene
from hexpop.engine.scene.schema import project_schema
from hexpop.scenes import Game
from hexpop.scenes.level.theming import background
from hexpop.scenes.screens.projects import open_project
from hexpop.tools.cli import editing, main

CANDY = Path(__file__).parents[3] / "examples" / "candy"
PINK = (255, 227, 238, 255)
LEVEL = "rules: {par: 2}\nqueue: [red, blue]\nboard: |\n  . . . R R . B B\n"
PROJECT = """\
name: Mint
id: mint
theme: {colors: {background: "#ffe3ee"}}
chapters: [{name: Leaves, levels: [./a.yaml, ./b.yaml]}]
"""
MOTTO = "nodes: {Motto: {layout: {anchor: top_left}, text: Fresh}}\n"
BARE_TITLE = """\
canvas: {}
systems: [menu]
nodes:
  Go: {button: Go, connections: [{signal: clicked, do: [VERB: TARGET]}]}
"""
# From the title to each screen.
WAYS = {
    "title": [],
    "levels": ["Levels"],
    "hud": ["Play"],
    "pause": ["Play", "Pause"],
    "result": ["Play"],
    "ending": ["Levels", "2."],
    "settings": ["Settings"],
}


@pytest.fixture
def write(tmp_path):
    """Writes a project that has these screens, and returns its folder."""
    (folder := tmp_path.resolve() / "mint").mkdir()

    def write(**screens):
        listed = ", ".join(f"{name}: ./{name}.yaml" for name in screens)
        files = {"a": LEVEL, "b": LEVEL, "project": f"{PROJECT}screens: {{{listed}}}\n"}
        for name, text in (files | screens).items():
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
        return folder

    return write


def enter(player, folder, screen="title"):
    open_project(player.app, load_project(folder))
    player.wait()
    for caption in WAYS[screen]:
        player.click(caption)
    if screen in ("result", "ending"):
        player.win()
    if screen == "ending":
        player.click("Finish")


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


@pytest.mark.parametrize("name", SCREEN_NAMES)
def test_each_screen_can_be_extended_and_reloads_when_saved(player, write, name):
    folder = write(**{name: f"extends: {name}\n{MOTTO}"})
    enter(player, folder, name)
    assert "Fresh" in player.words and rgba(theme.NIGHT) == PINK
    before = player.words
    (folder / f"{name}.yaml").write_text(f"extends: {name}\n{MOTTO.replace('Fresh', 'Cooler')}")
    player.wait(0.5)
    assert sorted(player.words.split(" | ")) == sorted(
        before.replace("Fresh", "Cooler").split(" | ")
    )


@pytest.mark.parametrize("systems", ["[menu]", "[menu, commands]"])
@pytest.mark.parametrize("name", SCREEN_NAMES)
def test_each_screen_can_be_replaced_by_one_with_none_of_its_nodes(player, write, name, systems):
    folder = write(**{name: f"canvas: {{}}\nsystems: {systems}\n{MOTTO}"})
    enter(player, folder, name)
    player.press("DOWN", "ESCAPE")
    assert "Fresh" in player.words and player.app.notices == []
    assert run("check", folder).exit_code == 0


@pytest.mark.parametrize("name", SCREEN_NAMES)
def test_a_faulty_screen_shows_its_line_over_the_built_in_until_it_is_mended(player, write, name):
    folder = write(**{name: f"extends: {name}\nnodse: {{}}\n"})
    enter(player, folder, name)
    assert f"{name}.yaml:2:1" in player.words and "This is the built-in screen" in player.words
    assert player.controls
    (folder / f"{name}.yaml").write_text(f"extends: {name}\n{MOTTO}")
    player.wait(0.5)
    assert "Fresh" in player.words and ".yaml" not in player.words


def test_a_bind_with_no_value_is_told_and_the_buttons_still_work(player, write):
    share = "nodes: {Share: {text: {}, bind: {text.value: 1 / (most_stars - 6)}}}"
    enter(player, write(title=f"extends: title\n{share}"), "levels")
    assert player.screen == "levels" and "title.yaml:2" in player.app.notices[0]


def test_only_a_click_gives_a_command_that_writes_a_file(player, write):
    saves = "[{signal: shown, do: [command: save_replay]}]"
    folder = write(pause=f"extends: pause\nnodes: {{Saver: {{connections: {saves}}}}}")
    assert "only a button's `command` can give it" in run("check", folder).output
    enter(player, folder, "pause")
    assert not list(data_folder().glob("replays/*"))
    player.click("Save replay")
    assert len(list(data_folder().glob("replays/*"))) == 1


def test_a_save_of_the_project_changes_the_screen(player, write):
    enter(player, write())
    write(title=f"extends: title\n{MOTTO}")
    player.wait(0.5)
    assert "Fresh" in player.words
    write()
    player.wait(0.5)
    assert "Fresh" not in player.words and "Mint" in player.words


@pytest.mark.parametrize("has_opener", [False, True])
@pytest.mark.parametrize("target", ["levels", "settings"])
@pytest.mark.parametrize("verb", ["open_scene", "change_scene"])
def test_back_leads_to_a_wholly_own_title(player, write, verb, target, has_opener):
    if has_opener:
        player.app.open_title()
    enter(player, write(title=BARE_TITLE.replace("VERB", verb).replace("TARGET", target)))
    assert player.words == "Go"
    for _ in range(2):
        player.click("Go")
        assert (player.screen, rgba(theme.NIGHT)) == (target, PINK)
        if target == "levels":
            assert "Leaves" in player.words
            player.click("2. b")
            player.press("P")
            player.click("Leave")
        player.press("ESCAPE")
        assert (player.words, len(player.app.screens)) == ("Go", 1 + has_opener)


def test_a_built_in_mode_keeps_the_look_of_the_project_that_opens_it(player, write):
    enter(
        player, write(title=BARE_TITLE.replace("VERB", "open_scene").replace("TARGET", "endless"))
    )
    player.click("Go")
    assert (player.screen, rgba(theme.NIGHT), background()) == ("Play", PINK, None)


def test_a_page_has_as_many_levels_as_its_scene_has_cards(player, write):
    card = "{level_card: {}, button: {}, vars: {label: ''}, bind: {button.text: label}}"
    next_page = "{button: More, command: next}"
    nodes = f"nodes: {{All: {{container: {{}}, children: {{A: {card}, B: {next_page}}}}}}}"
    enter(
        player, write(levels=f"canvas: {{}}\nsystems: [menu, levels, commands]\n{nodes}"), "levels"
    )
    player.click("More")
    player.click("2. b")
    assert (player.screen, player.app.top.title) == ("Play", "b")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("title", "extends: title\nnodes: {A: {button: A, command: paly}}", "did you mean 'play'"),
        (
            "pause",
            "extends: pause\nnodes: {A: {button: A, connections: [{signal: clicked,"
            " do: [command: restrat]}]}}",
            "did you mean 'restart'",
        ),
        (
            "hud",
            "systems: [menu, commands]\nconnections: [{signal: shown, action: command, with: zzz}]",
            "back, hint",
        ),
        (
            "title",
            "systems: [menu, commands]\nnodes: {A: {button: A, command: play}}",
            "offered by the system `title`",
        ),
    ],
)
def test_check_finds_a_command_that_is_never_offered(write, name, text, words):
    folder = write(**{name: text})
    for given in (folder, folder / f"{name}.yaml"):
        done = run("check", given)
        assert done.exit_code == 1 and f"{name}.yaml:2:" in done.output and words in done.output


@pytest.mark.parametrize(
    ("screens", "words"),
    [
        ("{titel: ./a.yaml}", "did you mean 'title'"),
        ("{credits: ./a.yaml}", "choose from title, levels"),
        ("{title: ./gone.yaml}", "does not exist"),
        ("{title: ./a.yaml}", "but it is a level"),
        ("./a.yaml", "as in {title: ./title.yaml}"),
    ],
)
def test_check_finds_a_fault_in_the_key(write, screens, words):
    (project := write() / "project.yaml").write_text(f"{PROJECT}screens: {screens}\n")
    done = run("check", project)
    assert done.exit_code == 1 and words in done.output


def test_the_schema_knows_the_key():
    jsonschema.validate({"chapters": [], "screens": {"hud": "./hud.yaml"}}, project_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"chapters": [], "screens": {"hub": "./hud.yaml"}}, project_schema())


@pytest.mark.parametrize("part", ["", "a.yaml"])
def test_a_pack_has_its_screens_and_all_that_they_use(player, write, tmp_path, part):
    logo = "nodes: {Logo: {sprite: ../logo.png}, Motto: {instance: ./motto.yaml}}"
    title = BARE_TITLE.replace("VERB", "open_scene").replace("TARGET", "levels")
    folder = write(hud=f"extends: hud\n{logo}", title=title)
    (folder / "motto.yaml").write_text("layout: {anchor: top_left}\ntext: Fresh")
    Image.new("RGB", (8, 8)).save(tmp_path / "logo.png")
    done = run("export", folder / part, "-o", pack := tmp_path / "mint.zip")
    assert done.exit_code == 0, done.output
    with zipfile.ZipFile(pack) as opened:
        names = {Path(name).name for name in opened.namelist()}
    assert names >= {"hud.yaml", "title.yaml", "motto.yaml", "logo.png"}
    assert not names & {"levels.yaml", "screen.yaml"}
    folder.rename(tmp_path / "gone")
    player.app.open_file(pack)
    player.wait()
    for caption in [] if part else ["Go", "1. a"]:
        player.click(caption)
    assert player.screen == "Play" and "Fresh" in player.words


def test_a_faulty_screen_is_not_exported(write, tmp_path):
    done = run("export", write(title="extends: titel"), "-o", tmp_path / "mint.zip")
    assert done.exit_code == 1 and "title.yaml:1:10" in done.output


@pytest.mark.parametrize("name", SCREEN_NAMES)
def test_a_sandbox_runs_a_screen_with_no_game(sandbox, write, name):
    box = sandbox.load(write(**{name: f"extends: {name}\n{MOTTO}"}) / f"{name}.yaml")
    for action in ("down", "accept"):
        box.press(action), box.release(action)
    box.wait(0.1)
    assert box.scene == name and box.rect("Motto")[0] < 20


def test_a_sandbox_leads_to_the_projects_own_screen(sandbox, write):
    title = BARE_TITLE.replace("VERB", "open_scene").replace("TARGET", "levels")
    box = sandbox.load(write(title=title, levels=f"extends: levels\n{MOTTO}") / "title.yaml")
    box.click("Go")
    assert box.scene == "levels" and box.world.tree.find("Motto")


@pytest.mark.parametrize("name", ["levels", "title"])
def test_a_users_folder_or_file_wins_on_the_command_line(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert find_scene(name).is_absolute()
    assert "one of the game's menus" in run("solve", name).output
    (level := tmp_path / f"{name}.yaml").write_text(LEVEL)
    assert f"did you mean '{name}.yaml'" in run("solve", name).output
    (tmp_path / name).mkdir()
    level.rename(tmp_path / name / "a.yaml")
    assert find_scene(name) == Path(name)
    assert "1 file, 0 errors" in run("check", name).output
    assert "this is a folder" in run("solve", name).output


def test_edit_takes_a_menus_name_for_a_new_level(tmp_path, monkeypatch):
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(editing, "prepare_window", lambda: None)
    monkeypatch.setattr(editing, "open_window", lambda _: SimpleNamespace(run=lambda: None))
    monkeypatch.setattr("hexpop.tools.cli.editing.open_editor", lambda _, name: opened.append(name))
    assert (run("edit", "title").exit_code, opened) == (0, ["title.yaml"])


def test_a_project_may_have_the_menus_names_for_its_own(player, write):
    folder = write()
    (folder / "plugin.py").write_text(
        "from dataclasses import dataclass\n"
        "from hexpop.engine import System, component, system\n"
        "for name in ('command', 'backdrop', 'level_card'):\n"
        "    component(name)(dataclass(type(name, (), {'__annotations__': {'rank': int}})))\n"
        "for name in ('title', 'levels', 'commands'):\n"
        "    system(name)(type(name, (System,), {'process': lambda self, dt: None}))\n"
    )
    (folder / "piece.yaml").write_text("color: red\ncommand: {rank: 3}")
    own = "backdrop: {rank: 1}\nsystems: {add: [title, levels, commands]}\nlegend: {T: title}\n"
    (folder / "a.yaml").write_text(own + LEVEL.replace("R R", "T R"))
    keys = "plugins: ./plugin.py\nprefabs: {title: ./piece.yaml}\n"
    (folder / "project.yaml").write_text(PROJECT + keys)
    TRUSTED_FOR_NOW.add(plugins_of(folder))
    assert "0 errors, 0 warnings" in run("check", folder).output
    enter(player, folder, "levels")
    player.click("1. a")
    player.win()
    assert player.screen == "result"


def test_a_button_can_have_a_plugins_image(player, write):
    folder = write(title="extends: title\nset: {Page/Menu/Play: {button: {image: leaf}}}")
    paint = "art('leaf')(lambda sketch: sketch.disc((0, 0), 1, 'green'))"
    (folder / "plugin.py").write_text(f"from hexpop.engine import art\n{paint}\n")
    (project := folder / "project.yaml").write_text(f"{project.read_text()}plugins: ./plugin.py\n")
    TRUSTED_FOR_NOW.add(plugins_of(folder))
    enter(player, folder)
    [leaf] = [s[0] for row in player.frame.stamps.values() for s in row if s[0].startswith("leaf")]
    assert find_image(leaf)


def test_a_backdrop_on_a_level_is_not_ignored_in_silence():
    with Game.from_text(f"backdrop: red\n{LEVEL}") as game:
        assert "backdrop" in game.world.resource(Blueprint).warnings[0].message


def test_candy_has_a_logo_and_a_hud_of_its_own(player):
    def opacities():
        hud = player.app.top.interface
        sweets = hud.tree.children(hud.node("Frame/Status/Sweets"))
        return [
            hud.get(sweet, Opacity).value if hud.find(sweet, Opacity) else 1 for sweet in sweets
        ]

    def has_logo():
        return any("logo.webp" in s[0] for row in player.frame.stamps.values() for s in row)

    TRUSTED_FOR_NOW.add(plugins_of(CANDY))
    enter(player, CANDY)
    assert has_logo() and "Candy Pop" not in player.words
    player.click("Sweet shop")
    assert "Sugar Meadow" in player.words
    player.click("1.")
    assert has_logo() and opacities() == [1] * 5
    for angle in (20, 160) * 3:
        player.app.top.game.shoot(angle)
    player.wait()
    assert opacities() == [1, 1, 1, 1, 0.2]
