"""A level plays the same from its code, and a code is data."""

import json
import random
import re
import statistics
from pathlib import Path

import pytest

from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.engine.scene.read.finder import find_scene
from hexpop.levels import CAMPAIGN, DAILY_TABLE, PUZZLES, WINS
from hexpop.scenes import Game, Move
from hexpop.scenes.saves.unfinished import read_moves
from hexpop.scenes.sharing.codes import CodeContent, CodeError, decode, encode
from hexpop.scenes.sharing.shared_levels import code_of_level, is_win, text_to_edit, unpack_code

COOKBOOK = (Path(__file__).parents[3] / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^```yaml\n# (\w+)\.yaml\n(.*?)^```", COOKBOOK, re.S | re.M))
LEVELS = [path.stem for path in (*sorted(CAMPAIGN.glob("[0-9]*.yaml")), *PUZZLES)]
MODES = ["endless", "versus", "click-pop", "click-pop-square"]


def code_of(game):
    return code_of_level(game.world.resource(Blueprint))


def state(game):
    return game.name, dict(game.board), game.queue, game.score, game.status, game.stars


def assert_plays_alike(game, win=()):
    """From its code and as `hexpop edit` writes that: with the moves of a win, or else any."""
    with Game.load(unpack_code(code := code_of(game)).path) as shared:
        assert code_of(shared) == code
        assert shared.world.resource(Blueprint).warnings == []
        with Game.from_text(text_to_edit(shared.world.resource(Blueprint))) as edited:
            choose = random.Random(1).choice
            for move in win or (choose(game.legal_moves()) for _ in range(6)):
                assert state(game) == state(shared) == state(edited)
                assert game.play(move) == shared.play(move) == edited.play(move)
                if game.status != "playing":
                    break
            assert state(game) == state(shared) == state(edited)


@pytest.mark.parametrize(
    "name",
    [n if n == "64-kraken" else pytest.param(n, marks=pytest.mark.slow) for n in LEVELS + MODES],
)
def test_a_built_in_level_plays_the_same_from_its_code(name):
    win = read_moves(json.loads(WINS.read_bytes()).get(name, ""))
    with Game.load(name) as game:
        assert_plays_alike(game, win)
        assert game.status == "won" or not win


@pytest.mark.slow
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_plays_the_same_from_its_code(name):
    with Game.from_text(RECIPES[name]) as game:
        assert_plays_alike(game)


def test_a_daily_level_plays_the_same_from_its_code():
    day = json.loads(DAILY_TABLE.read_bytes())[5]
    with Game.from_text(day["scene"]) as game:
        assert_plays_alike(game, read_moves(day["win"]))


@pytest.mark.slow
def test_most_of_the_campaigns_codes_are_under_300_characters():
    lengths = []
    for name in LEVELS:
        with Game.load(name) as game:
            lengths.append(len(code_of(game)))
    assert statistics.median(lengths) < 300 and max(lengths) < 700


def test_bases_and_prefabs_are_spelt_out_with_no_path(tmp_path):
    files = {
        "project": "prefabs: {pearl: ./secret/pearl.yaml}\nchapters: [{levels: ./level.yaml}]",
        "secret/pearl": "color: white\ngroups: pearls",
        "secret/shell": "instance: ice\ncolor: red",
        "secret/base": "rules: {shots: 9}\nlegend: {U: {sprite: ./unused.png}}",
        "level": "extends: ./secret/base.yaml\nlegend: {E: pearl}\n"
        "queue: [./secret/shell.yaml, pearl]\nboard: R R E E B B",
    }
    (tmp_path / "secret").mkdir()
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    image = Path(__file__).parents[3] / "examples" / "candy" / "art" / "star.png"
    (tmp_path / "secret" / "unused.png").write_bytes(image.read_bytes())
    with Game.load(tmp_path / "level.yaml") as game:
        assert not re.search("secret|/|unused", decode(code_of(game)).scene)
        assert_plays_alike(game)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("extends: {secret}", "may open no file"),
        ("legend: {{X: {secret}}}", "may open no file"),
        ("queue: [./other.yaml]", "may open no file"),
        ("nodes: {{A: {{sprite: ./a.png}}}}", "holds no files, and this level needs 'a.png'"),
        ("music: ../tune.ogg", "holds no files"),
        ("nodes: {{A: {{tilemap: {{source: ./a.tmx}}}}}}", "holds no files"),
        ("connections: [{{signal: settled, do: [change_scene: ./b.yaml]}}]", "leads to"),
        ("plugins: [evil.py]", "unknown key 'plugins'"),
        ("systems: {{add: [os.system]}}", "unknown system"),
        ("tip: !!python/object/apply:os.getcwd []", "plain data"),
        ("screen: scene", "another kind of scene"),
        ("a: &a [x, x, x, x]\nb: " + "[" * 40 + "]" * 40, "nests deeper"),
    ],
)
def test_a_code_made_by_hand_opens_no_file_and_runs_no_code(keys, cause, tmp_path, data_folder):
    (secret := tmp_path / "secret.yaml").write_text("color: red\n")
    code = encode(CodeContent(f"board: R R\n{keys.format(secret=secret.as_posix())}\n"))
    with pytest.raises(CodeError, match=cause):
        unpack_code(code)
    assert list(data_folder.rglob("*.yaml")) == []


@pytest.mark.parametrize("name", ["../../up", "con", "project", "''", "01-first-pop"])
def test_any_name_gives_a_file_in_the_cache(name, data_folder):
    path = unpack_code(encode(CodeContent(f"name: {name}\nboard: R R\n"))).path
    assert path.parent.parent == data_folder / "unpacked"
    assert path.stem not in ("con", "project") and find_scene(path) == path


def test_a_level_to_edit_lets_a_new_piece_bring_its_system():
    with Game.load("05-hanging-basket") as game:
        text = text_to_edit(game.world.resource(Blueprint))
    with Game.from_text(text.replace("[orange, yellow]", "[drill]")) as game:
        assert game.world.resource(Blueprint).lists("drill")


def test_only_moves_that_end_in_a_win_are_one():
    win = [Move(125.6), Move(54.5)]
    with Game.load("05-hanging-basket") as game:
        assert is_win(game, win)
        for moves in ([], win[:1], [*win, Move(90)], [Move(999.9)], [Move(cell=(2, 0))]):
            assert not is_win(game, moves)
