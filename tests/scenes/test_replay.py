import dataclasses
import json
import random
from pathlib import Path

import pytest

from hexpop.scenes import Game, Move, Replay, ReplayError
from hexpop.tools.invariants import random_level, random_move

# Recorded once. If one stops verifying, the rules have changed: mend the code, not the file.
RECORDED = Path(__file__).parent / "recorded"
LEVEL = "queue: [red]\nboard: R R . . .\n"


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "level.yaml").write_text(LEVEL)
    with Game.load(tmp_path / "level.yaml") as game:
        game.shoot(90)
        Replay.of(game).save(tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.mark.parametrize("name", ["plain", "mechanics", "endless", "click-pop"])
def test_recorded_games_verify_for_ever(name):
    Replay.load(RECORDED / f"{name}.json").verify()


@pytest.mark.parametrize("seed", range(12))
def test_any_game_comes_back_from_its_file(tmp_path, seed):
    rng = random.Random(seed)
    with Game.from_text(random_level(rng), seed=seed or None) as game:
        while game.status == "playing" and len(game.moves) < 20:
            game.play(random_move(rng))
        Replay.of(game).save(tmp_path / "game.json")
        replay = Replay.load(tmp_path / "game.json")
        replay.verify()
        with replay.start() as start, start.restarted(replay.moves) as again:
            assert (again.board, again.queue) == (game.board, game.queue)


def test_a_move_in_flight_is_recorded_to_its_end():
    with Game.from_text(LEVEL) as game:
        game.fire(90)
        replay = Replay.of(game)
        assert (replay.status, replay.score, game.status) == ("won", 30, "playing")


def test_a_built_in_level_is_kept_by_name(tmp_path):
    with Game.load("click-pop") as game:
        game.play(Move(cell=(0, 0)))
        Replay.of(game).save(tmp_path / "game.json")
    replay = Replay.load(tmp_path / "game.json")
    assert (replay.level, replay.moves) == ("click-pop", [Move(cell=(0, 0))])
    assert replay.level_change() is None


def test_a_replay_and_its_level_move_together(saved, tmp_path_factory):
    moved = saved.parent.rename(tmp_path_factory.mktemp("elsewhere") / "pack")
    assert Replay.load(moved / saved.name).level_change() is None


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("# a comment\n" + LEVEL.lower(), None),
        (LEVEL + "tip: Go on.", None),
        (LEVEL + "tip: Go on.\nrules: {par: 9}", "still end the same way"),
        (LEVEL + "rules: {shots: 9}", "still end the same way"),
        (LEVEL.replace("R R", "R B"), "on the new one the game is unfinished"),
        ("board: [", "no longer loads"),
    ],
)
def test_it_tells_what_has_become_of_the_level(saved, text, told):
    saved.with_name("level.yaml").write_text(text)
    replay = Replay.load(saved)
    replay.verify()
    assert replay.level_change() is None if told is None else told in replay.level_change()


def test_save_does_not_overwrite_unasked(saved):
    replay = dataclasses.replace(Replay.load(saved), score=1)
    with pytest.raises(FileExistsError):
        replay.save(saved)
    replay.save(saved, overwrite=True)
    assert Replay.load(saved).score == 1


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"format": 2}, "upgrade hexpop"),
        ({"format": None}, "does not have `format: 1`"),
        ({"rules": 2}, "rules version 2.*upgrade hexpop"),
        ({"rules": 0}, "rules version 0.*the older hexpop that recorded it$"),
        ({"moves": [{"angle": "up"}]}, "moves.0.angle"),
        ({"moves": [{"angle": 400}]}, "move 1 cannot be made"),
        ({"moves": [{"angle": 90}] * 2}, "move 2 cannot be made"),
        ({"score": 31}, "not won with 31"),
        ({"seed": -1}, "seed"),
        ({"scene": "bord: R"}, "the level in this replay does not load"),
    ],
)
def test_a_faulty_replay_says_why(saved, change, told):
    saved.write_text(json.dumps(json.loads(saved.read_text()) | change))
    with pytest.raises(ReplayError, match=told):
        Replay.load(saved).verify()


@pytest.mark.parametrize("raw", [b"", b"[]", b"\xff\x00\x01", b"[" * 100_000], ids=len)
def test_other_files_are_not_replays(saved, raw):
    saved.write_bytes(raw)
    with pytest.raises(ReplayError, match="not a replay"):
        Replay.load(saved)
