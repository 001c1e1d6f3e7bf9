import jsonschema
import pytest
from PIL import Image

from hexpop.engine import SceneError
from hexpop.engine.ecs.names import current_names
from hexpop.engine.project.key_names import KEY_NAMES
from hexpop.engine.project.project import (
    ChapterKeys,
    ProjectKeys,
    Theme,
    check_replaced_names,
    is_project_file,
    load_project,
    project_of,
)
from hexpop.engine.scene.read.access import Access
from hexpop.engine.scene.read.finder import read_scene
from hexpop.engine.scene.read.problems import Report
from hexpop.engine.scene.schema import project_schema
from hexpop.scenes.session.controls import bindings_with

CANDY = """\
name: Candy Pop
author: 007
input: {jump: SPACE}
plugins: ./mechanics.py
theme: {background: ./sky.png, colors: {panel: "#40203a"}}
chapters:
  - name: Sugar
    levels: [./levels/first.yaml]
    theme: {colors: {text: red}}
  - levels: levels/second.yaml
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "levels").mkdir()
    for name in ("levels/first.yaml", "levels/second.yaml", "mechanics.py"):
        (tmp_path / name).write_text("raise SystemExit", encoding="utf-8")
    Image.new("RGB", (2, 2)).save(tmp_path / "sky.png")
    return tmp_path.resolve()


def load(folder, text, **options):
    (folder / "project.yaml").write_text(text, encoding="utf-8")
    return load_project(folder, **options)


def test_a_project_is_read_and_none_of_its_code_runs(folder):
    project = load(folder, CANDY)
    assert (project.id, project.author, project.input) == ("candy-pop", "007", {"jump": ["SPACE"]})
    assert project.plugins == (folder / "mechanics.py",)
    assert project.levels == [folder / "levels/first.yaml", folder / "levels/second.yaml"]
    theme = project.chapter_of(project.levels[0]).theme
    assert theme.colors == {"panel": "#40203a", "text": "red"}
    assert (theme.background, project.assets) == (str(folder / "sky.png"), (folder / "sky.png",))
    assert project_of(project.levels[0]) == project_of(folder) == folder / "project.yaml"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("author", "autor", 2, "did you mean 'author'"),
        ("first", "frist", 8, "did you mean 'first.yaml'"),
        ("second", "first", 10, "also on line 8"),
        ("sky.png", "sea.png", 5, "no such file"),
        ("text: red", "text: rde", 9, "unknown tint"),
        ("panel", "pannel", 5, "did you mean 'panel'"),
        ("SPACE", "SPACEBAR", 3, "did you mean 'SPACE'"),
        (
            "plugins: ./mechanics.py\ntheme: {",
            "\ntheme: {images: {rde: sky.png}, ",
            5,
            "mean 'red'",
        ),
        ("colors: {text: red}", "images: {red: blue}", 9, "write the path"),
        ("author: 007", "id: ../saves", 2, "`id` takes"),
        ("author: 007", "music: ./a.score", 2, "`music` goes under `theme`"),
        ("author: 007", "format: 2", 2, "upgrade hexpop"),
        ("author: 007", "main: levels/first.yaml", 2, "not both"),
        ("./mechanics.py", "os", 4, "by its path"),
    ],
)
def test_a_fault_is_told_at_its_line(folder, old, new, line, cause):
    with pytest.raises(SceneError) as caught:
        load(folder, CANDY.replace(old, new))
    assert [(p.line, cause in p.message) for p in caught.value.problems] == [(line, True)]


def test_a_name_that_a_plugin_might_define_is_checked_later(folder):
    project = load(folder, CANDY.replace("colors: {text: red}", "images: {gum: sky.png}"))
    with pytest.raises(SceneError, match=r":9:.*unknown image 'gum'"):
        check_replaced_names(project, current_names())


def test_names_in_another_script_give_ids_of_their_own(folder):
    assert len({load(folder, f"name: {name}\nchapters:").id for name in ("사탕", "별")}) == 2


def test_a_project_can_name_every_key_that_the_game_binds():
    assert {key for keys in bindings_with({}).values() for key in keys} <= set(KEY_NAMES)


@pytest.mark.parametrize("typo", ["", "author", "panel", "levels", "SPACE", "chapters"])
def test_the_schema_takes_a_project_and_no_typo(folder, typo):
    text = CANDY.replace(typo, f"{typo}x") if typo else CANDY
    (folder / "project.yaml").write_text(text, encoding="utf-8")
    data = read_scene(folder / "project.yaml", None, Report()).plain()
    assert jsonschema.Draft7Validator(project_schema()).is_valid(data) == (not typo)


def test_the_schema_has_every_key_that_a_project_can_write():
    schema = project_schema()
    chapter = schema["properties"]["chapters"]["anyOf"][1]
    written = {ProjectKeys: schema, ChapterKeys: chapter, Theme: schema["$defs"]["theme"]}
    for keys, described in written.items():
        assert described["properties"].keys() == keys.__dataclass_fields__.keys()


def test_a_confined_project_names_no_file_outside(folder):
    with pytest.raises(SceneError, match="no file outside"):
        load(folder / "levels", "main: ../x.yaml", access=Access(folder / "levels", confined=True))


@pytest.mark.parametrize(
    ("text", "is_project"),
    [("board: R R", False), ("main: ./a.yaml", True), ("chapters: [\n", True), ("board: [", False)],
)
def test_a_level_may_have_the_name_of_a_project(folder, text, is_project):
    (folder / "project.yaml").write_text(text, encoding="utf-8")
    assert is_project_file(folder / "project.yaml") == is_project
