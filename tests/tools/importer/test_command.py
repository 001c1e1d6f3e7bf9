from pathlib import Path

import pytest

from hexpop.engine import SceneError
from hexpop.scenes import Game


@pytest.fixture
def command(hexpop):
    def command(text, flags):
        Path("a.txt").write_bytes(text.encode())
        return hexpop(f"import a.txt {flags}")

    return command


def test_a_dry_run_prints_the_board_and_writes_nothing(command):
    result = command("1 1 2\n 1 2", "--dry-run -o out")
    assert (result.exit_code, Path("out").exists()) == (0, False)
    assert result.stdout.endswith("board: |\n  R R G\n   R G\n")


@pytest.mark.parametrize("text", ["0011\n1102\n2210\n0102", "0123456789"])
def test_guesses_come_with_a_failure_too(command, run, text):
    result = command(text, "-o out")
    assert (result.exit_code, Path("out").exists()) == (1, False)
    assert "give --zero color" in result.stdout
    with pytest.raises(SceneError) as caught:
        run(text)
    assert "give --zero color" in caught.value.__notes__[0]


def test_a_dry_run_shows_a_board_that_has_faults(command):
    result = command("R . .\n . G", "--dry-run")
    assert (result.exit_code, "R . .\n   . G" in result.stdout) == (1, True)


def test_map_names_colours_and_special_bubbles(command):
    command("1 2 3 4 *", "-o out --map 1=blue,2=empty --map 3=red-ice --map *=bomb")
    text = Path("out/a.yaml").read_text(encoding="utf-8")
    assert "legend: {M: bomb, I: {instance: ice, color: red}}\nboard: |\n  B . I R M\n" in text


def test_frozen_bubbles_own_colours_are_offered(command):
    levels = "0 1 2 3 4 5 6 7\n - - - - - - -"
    assert "--map frozen-bubble" in command(levels, "--dry-run").stdout
    command(levels, "-o out --map 0=stone --map frozen-bubble")
    with Game.load("out/a.yaml") as game:
        colors = [game.board[col, 0] for col in range(1, 8)]
    assert colors == ["white", "blue", "green", "yellow", "purple", "red", "orange"]
    assert "S W B" in Path("out/a.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("", 2, "--dry-run"),
        ("--dry-run --map 1=bom", 2, "did you mean 'bomb'"),
        ("--dry-run --map 1", 2, "TOKEN=BUBBLE"),
        ("--dry-run --width nan", 2, "whole or half number"),
        ("--dry-run --select grid", 1, "takes lines"),
        ("--dry-run --select 7-9", 1, "nothing on lines 7-9"),
    ],
)
def test_a_wrong_flag_is_explained(command, flags, status, message):
    result = command("1 1", flags)
    assert (result.exit_code, message in result.output) == (status, True)
