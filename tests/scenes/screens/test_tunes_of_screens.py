from pathlib import Path

import pytest

from hexpop.systems.shared.rules import win


@pytest.fixture
def title(player):
    player.app.audible = True
    player.app.open_title()
    player.wait()


def heard(app):
    return next(filter(None, (app.music() for _ in range(100_000)))).samples


@pytest.mark.parametrize(
    ("way", "tune"),
    [
        ([], "title"),
        (["Settings"], "title"),
        (["Play"], "garden"),
        (["Daily"], "daily"),
        (["Endless"], "endless"),
        (["Versus"], "versus"),
        (["Puzzles", "1."], "puzzles"),
    ],
)
def test_the_title_and_each_mode_have_a_tune(player, title, way, tune):
    for caption in way:
        player.click(caption)
    assert Path(player.app.mixer.theme_music).name == f"{tune}.score"


@pytest.mark.slow
def test_a_tune_plays_on_through_a_pause_a_retry_and_the_next_level(player, title, monkeypatch):
    player.click("Play")
    app, draw = player.app, player.app.draw
    first, frames = heard(app), []
    monkeypatch.setattr(app, "draw", lambda: frames.append(app.music()) or draw())
    player.press("ESCAPE")
    player.click("Restart")
    win(app.top.game.world)
    player.wait(4)
    player.click("Next level")
    assert app.themed_by.stem == "02-watermelon"
    assert all(music and music.samples is first for music in frames)


def test_a_users_level_gets_none_of_our_music(player, title):
    player.play()
    assert player.app.mixer.theme_music is None
