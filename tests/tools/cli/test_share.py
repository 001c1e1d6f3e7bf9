"""`hexpop share`, and the commands that take its code."""

import json
from pathlib import Path

import pytest

from hexpop.scenes import Game, Move
from hexpop.scenes.library.shelves import folder_of
from hexpop.scenes.sharing.codes import CodeContent, decode, encode

EXAMPLES = Path(__file__).parents[3] / "examples"
LEVEL = "name: Pair\nqueue: [red]\nboard: R R\n"
OWN_SCORE = """
from hexpop.engine import System, system

@system("score")
class OwnScore(System):
    def process(self, dt):
        raise AssertionError("the plugin has run")
"""


@pytest.fixture
def opened(monkeypatch):
    """The app that a command would have shown in a window."""
    apps = []

    class NoWindow:
        def __init__(self, app):
            apps.append(app)

        def run(self):
            pass

    for module in ("playing", "editing"):
        monkeypatch.setattr(f"hexpop.tools.cli.{module}.open_window", NoWindow)
        monkeypatch.setattr(f"hexpop.tools.cli.{module}.prepare_window", lambda: None)
    yield apps
    for app in apps:
        app.pop_to(None)


def test_check_and_solve_take_a_code_or_a_link(hexpop):
    code = hexpop("share pair.yaml", pair=LEVEL).output
    link = hexpop("share pair.yaml --site https://example.org/a/#old").output
    assert code.count("\n") == 1 and link == f"https://example.org/a/#{code}"
    Path("pair.yaml").unlink()
    for text in (code, link, f"'look: {code[:20]}\n{code[20:]}'"):
        assert hexpop(f"check {text}").output == "1 file, 0 errors, 0 warnings\n"
        assert json.loads(hexpop(f"solve --json {text}").output)["verdict"] == "won"


@pytest.mark.parametrize("command", ["play", "check", "solve", "edit"])
def test_a_bad_code_or_link_is_told(hexpop, command):
    for text, cause in [
        (encode(CodeContent(LEVEL))[:-3], "cut short"),
        ("https://example.org/level", "fetches nothing"),
    ]:
        result = hexpop(command, text)
        assert result.exit_code == 1 and cause in result.output


def test_a_tune_is_not_read_as_a_level(hexpop):
    Path("tune.score").write_text("melody: 1 2 3 4 5 6 7 .")
    result = hexpop("play tune.score")
    assert result.exit_code == 1 and "as its `music`" in result.output


def test_a_file_is_no_code_whatever_its_name(hexpop):
    assert hexpop("check hexpop1xa.yaml", hexpop1xa=LEVEL).exit_code == 0
    assert "does not exist" in hexpop("check hexpop1xb.yaml").output


def test_a_code_becomes_a_link_with_its_challenge(hexpop):
    link = hexpop("share --site https://example.org", encode(CodeContent(LEVEL, [Move(90)]))).output
    assert decode(link).moves == (Move(90),)


def test_a_site_is_a_whole_address(hexpop):
    assert "whole address" in hexpop("share 04-grapes --site example.org").output


def test_what_has_no_code_is_told_why(hexpop):
    wind = EXAMPLES / "wind"
    result = hexpop("share --plugin", wind / "wind.py", wind / "level.yaml")
    assert result.exit_code == 1 and "needs a plugin for 'wind'" in result.output
    Path("star.png").write_bytes((EXAMPLES / "candy" / "art" / "star.png").read_bytes())
    result = hexpop("share art.yaml", art=LEVEL + "nodes: {A: {sprite: ./star.png}}")
    assert "needs 'star.png'" in result.output and "hexpop export art.yaml" in result.output
    assert "another kind of scene" in hexpop("share hex-map").output
    assert "this is not one" in hexpop("share piece.yaml", piece="color: red").output
    assert "give one level's file" in hexpop("share .").output


def test_a_theme_is_left_out_with_a_note(hexpop):
    project = "theme: {colors: {accent: red}}\nchapters: [{levels: ./pair.yaml}]"
    result = hexpop("share pair.yaml", pair=LEVEL, project=project)
    assert result.stdout.strip().isalnum() and "theme" in result.stderr
    assert hexpop("share 04-grapes").stderr == ""


def test_no_plugin_serves_a_code_or_changes_its_meaning(hexpop):
    code = hexpop("share pair.yaml", pair=LEVEL).output
    Path("own.py").write_text(OWN_SCORE)
    assert hexpop("solve --plugin own.py", code).exit_code == 0
    result = hexpop("share own.yaml", own=LEVEL + "systems: {add: [score]}")
    assert "needs a plugin for 'score'" in result.output
    with Game.load("pair.yaml"):
        assert "hexpop.score" in decode(hexpop("share pair.yaml").output).scene
    windy = encode(CodeContent((EXAMPLES / "wind" / "level.yaml").read_text()))
    result = hexpop("check --plugin", EXAMPLES / "wind" / "wind.py", windy)
    assert result.exit_code == 1 and "does not load with no plugins" in result.output


def test_play_gives_a_links_challenge(hexpop, opened):
    code = encode(CodeContent(LEVEL, [Move(90)]))
    assert hexpop("play", f"https://example.org/#beat-my-9-shots-{code}").exit_code == 0
    assert "Beat my 1 shot" in [words.text for words, *_ in opened[0].draw().texts]


def test_edit_starts_a_new_file_each_time(hexpop, opened):
    (mine := folder_of("levels") / "pair.yaml").parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("board: G G\n")
    for _ in range(2):
        assert "in your library" in hexpop("edit", encode(CodeContent(LEVEL))).output
    levels = [app.top.document.level for app in opened]
    assert len({mine, *(level.path for level in levels)}) == 3
    assert list(levels[0].picture.cells.values()) == ["red", "red"]
    assert mine.read_text() == "board: G G\n"


def test_a_real_window_copies_a_code_and_opens_it_when_pasted(desktop, tmp_path):
    (level := tmp_path / "pair.yaml").write_text(LEVEL)
    desktop.start("edit", level)
    desktop.key("ctrl+shift+c", "t")
    desktop.wait_for(lambda: desktop.title() == "Pair - hexpop")
    desktop.key("ctrl+v")
    desktop.wait_for(lambda: list(Path(desktop.env["HEXPOP_DATA"]).glob("unpacked/*/pair.yaml")))
