"""Medals, continuing a game, the table of best scores and the daily level."""

import json
import shutil
from datetime import date
from types import SimpleNamespace

import pytest

from hexpop.levels import DAILY_TABLE
from hexpop.scenes import Game, Move, Replay
from hexpop.scenes.hint import Hint
from hexpop.scenes.saves.achievements import Achievements, BestScore
from hexpop.scenes.saves.daily import daily_scene
from hexpop.scenes.saves.player import Record
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.projects import open_project

ONE_SHOT = "name: One shot\nqueue: [red]\nboard: . . . R R . . .\n"


def relaunch(player, day=date(2027, 3, 1), project=None):
    """Close the window, and start the game again."""
    player.app.quit()
    player.app = app = App(today=lambda: day)
    if project:
        open_project(app, app.projects.load(project))
    else:
        app.open_title()
    player.wait()


def take_a_hint(player):
    job = SimpleNamespace(done=True, result=lambda: Hint([Move(90)]), cancel=lambda: None)
    player.app.start_hint = lambda game, _: job
    player.press("H")


def undo_a_shot(player):
    player.shoot_at((0, 0))
    player.press("U")


def wait_for_result(player):
    for _ in range(200):
        if player.screen != "Play":
            return
        player.wait()


def medals():
    return App().achievements.value.medals


@pytest.mark.slow
@pytest.mark.parametrize("help_", [None, take_a_hint, undo_a_shot])
@pytest.mark.parametrize("closes", [False, True])
def test_only_a_win_without_help_earns_a_medal_even_across_a_closed_window(player, help_, closes):
    player.play()
    if help_:
        help_(player)
    player.shoot_at((3, 1))
    if closes:
        relaunch(player)
        player.click("Continue: Two shots")
    player.shoot_at((6, 1))
    wait_for_result(player)
    assert App().records.value.levels[str(player.level)].stars == 3
    assert ("No hints" in player.words) == bool(medals()) == (help_ is None)
    assert App().unfinished.value.games == {}


def test_a_hint_before_the_first_shot_is_kept_too(player):
    player.play()
    take_a_hint(player)
    relaunch(player)
    player.click("Continue")
    player.win()
    wait_for_result(player)
    assert player.screen == "result" and not medals()


def test_a_restart_is_a_new_try_and_the_medal_shows_on_the_card(player):
    def cards_medals():
        player.app.open_levels("Mine", [player.level])
        player.wait()
        player.app.pop()
        return repr(player.frame.stamps).count("'medal'")

    player.play()
    take_a_hint(player)
    player.press("R")
    assert cards_medals() == 0
    player.win()
    wait_for_result(player)
    assert cards_medals() == 1


def test_continue_returns_to_the_very_game_and_leaving_gives_it_up(player):
    relaunch(player)
    player.click("Endless")
    game = player.app.top.game
    for angle in (40, 70, 100, 130, 60, 120, 90, 80):
        game.shoot(angle)
    game.swap()
    before = dict(game.board), game.queue, game.score, game.moves, game.seed
    relaunch(player)
    player.press("ENTER")
    game = player.app.top.game
    assert (dict(game.board), game.queue, game.score, game.moves, game.seed) == before
    assert "changed" not in player.words
    player.press("ESCAPE")
    player.click("Leave")
    assert "Continue" not in player.words


def test_a_puzzle_is_continued_from_the_games_title(player):
    relaunch(player)
    player.click("Puzzles")
    player.press("ENTER")
    game = player.app.top.game
    game.play(move := game.legal_moves()[0])
    relaunch(player)
    player.click("Continue")
    assert player.app.top.game.moves == [move] and player.app.top.on_next


def test_a_level_that_is_only_looked_at_leaves_its_game_kept(player):
    player.play()
    player.shoot_at((3, 1))
    relaunch(player)
    player.play().leave()
    player.wait()
    assert "Continue: Two shots" in player.words


@pytest.mark.parametrize(
    "end", [App.lose_focus, lambda app: app.pop_to(None)], ids=["tab", "error"]
)
@pytest.mark.parametrize("wins", [False, True])
def test_a_hidden_tab_or_an_interrupted_program_loses_no_move_and_no_win(player, end, wins):
    play = player.play()
    player.shoot_at((3, 1))
    player.press("P", "P")
    play.game.shoot(75 if wins else 160)  # No frame follows it.
    end(player.app)
    saved = App()
    kept = [len(game.moves.split()) for game in saved.unfinished.value.games.values()]
    assert (kept, len(saved.records.value.levels), len(medals())) == (
        ([], 1, 1) if wins else ([2], 0, 0)
    )


def test_a_level_that_leads_to_another_is_not_kept(player):
    player.level.with_name("next.yaml").write_text(ONE_SHOT, encoding="utf-8")
    player.play(
        "board: R B\nconnections: [{signal: fired, action: change_scene, with: ./next.yaml}]"
    )
    player.shoot_at((1, 1))
    assert (player.app.top.title, App().unfinished.value.games) == ("One shot", {})


def test_a_level_with_another_tip_is_continued_for_stars(player):
    player.play()
    player.shoot_at((3, 1))
    relaunch(player)
    with player.level.open("a", encoding="utf-8") as file:
        file.write("tip: Go on.\n")
    player.click("Continue")
    assert "Go on." in player.words
    player.shoot_at((6, 1))
    assert App().records.value.levels[str(player.level)].stars == 3


@pytest.mark.slow
@pytest.mark.parametrize("now", [None, ONE_SHOT, "board: Q\n"])
def test_a_level_that_has_changed_or_gone_is_finished_as_it_was_for_no_stars(player, now):
    player.play()
    player.shoot_at((3, 1))
    relaunch(player)
    player.level.write_text(now, encoding="utf-8") if now else player.level.unlink()
    player.click("Continue")
    assert "has changed or gone" in player.words
    relaunch(player)
    player.click("Continue")
    player.shoot_at((6, 1))
    wait_for_result(player)
    assert "You won!" in player.words
    assert (App().records.value.levels, medals(), App().unfinished.value.games) == ({}, [], {})


@pytest.mark.parametrize("fault", [{"rules": 99}, {"scene": "["}, {"moves": "0"}, {"moves": "x"}])
def test_a_game_that_cannot_be_continued_is_forgotten_only_if_asked(player, data_folder, fault):
    player.play()
    player.shoot_at((3, 1))
    player.app.quit()
    saved = json.loads((file := data_folder / "unfinished.json").read_text(encoding="utf-8"))
    saved["games"][str(player.level)] |= fault
    file.write_text(json.dumps(saved), encoding="utf-8")
    relaunch(player)
    for answer in ("Keep it", "Forget it"):
        player.click("Continue")
        player.click(answer)
    assert "Continue" not in player.words


def test_a_projects_game_is_on_its_own_title_even_after_a_move(player, tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "a.yaml").write_text(ONE_SHOT, encoding="utf-8")
    project = "name: Pack\nid: pack\nchapters: [{levels: [./a.yaml]}]\n"
    (folder / "project.yaml").write_text(project, encoding="utf-8")
    relaunch(player, project=folder)
    assert not any(word in player.words for word in ("Daily", "Endless", "Scores", "About"))
    player.press("ENTER")
    player.shoot_at((0, 0))
    relaunch(player)
    assert "Continue" not in player.words
    relaunch(player, project=shutil.move(folder, tmp_path / "moved"))
    player.click("Continue: One shot")
    assert len(player.app.top.game.moves) == 1 and "changed" not in player.words


def test_endless_starts_on_another_board_each_time_and_its_replay_verifies(player):
    relaunch(player)
    player.click("Endless")
    with Game.load("endless") as plain:
        boards = [dict(plain.board)]
    for _ in range(3):
        player.press("R")
        boards.append(dict(player.app.top.game.board))
        assert boards[-1] not in boards[:-1]
    for angle in range(30, 150, 12):
        player.app.top.game.shoot(angle)
    replay = Replay.of(player.app.top.game)
    replay.verify()
    assert replay.level_change() is None


def test_endless_ends_on_a_table_that_has_the_best_of_an_old_progress_file(player, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda _: 1)
    player.app.records.change(lambda records: records.improve("endless", Record(0, 97_320)))
    relaunch(player)
    player.click("Endless")
    game = player.app.top.game
    while game.status == "playing":
        game.shoot(30 + 37 * len(game.moves) % 120)
    wait_for_result(player)
    assert player.screen == "result"
    assert f"1 | 97,320 | 2 | {game.score:,} |" in player.words and "1 Mar 2027" in player.words
    player.click("Play again")
    assert player.app.top.game.moves == []


def test_the_table_keeps_the_best_eight_with_one_row_for_a_continued_game():
    saved = Achievements()
    for seed, score in [*enumerate(range(10, 110, 10)), (9, 500), (8, 5)]:
        saved.enter("endless", BestScore(score, seed=seed))
    assert [row.score for row in saved.best_scores["endless"]] == [500, 90, 80, 70, 60, 50, 40, 30]


def test_the_scores_are_one_press_from_the_title(player):
    relaunch(player)
    player.click("Scores")
    assert "No game yet" in player.words and "No win yet" in player.words
    other = App()
    other.achievements.change(lambda saved: saved.enter("endless", BestScore(70, 2, "never", 1)))
    other.records.change(lambda saved: saved.improve("endless", Record(0, 9000)))
    for day, score in ("2026-12-31", 5000), ("2027-03-01", 1200):
        other.records.change(
            lambda saved, d=day, s=score: saved.improve(f"daily:{d}", Record(2, s))
        )
    player.wait(1)
    assert "1 | 9,000 | 2 | 70 | 2" in player.words
    assert "1 Mar 2027 | 2 | 1,200 | 31 Dec 2026 | 2 | 5,000" in player.words
    assert "Daily streak: 1 day\nBest: 5,000 on 31 Dec 2026" in player.words
    player.press("ESCAPE")
    assert player.screen == "title"


def test_the_score_to_beat_is_never_that_of_the_game_in_hand(player, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda _: 1)
    relaunch(player)
    player.click("Endless")
    assert "beat" not in player.words
    player.app.achievements.change(lambda saved: saved.enter("endless", BestScore(25, seed=7)))
    player.wait()
    assert "Score to beat | 25" in player.words
    game = player.app.top.game
    while game.score <= 25:
        game.shoot(30 + 37 * len(game.moves) % 120)
    relaunch(player)
    player.click("Continue")
    assert "You beat | 25" in player.words
    monkeypatch.setattr("random.randrange", lambda _: 2)
    score = player.app.top.game.score
    player.app.top.restart()
    player.wait()
    assert f"Score to beat | {score}" in player.words


def test_daily_wins_make_a_streak(player):
    table = json.loads(DAILY_TABLE.read_text(encoding="utf-8"))
    for day, words in (date(2027, 2, 28), "1 day"), (date(2027, 3, 1), "2 days"):
        relaunch(player, day)
        player.click("Daily")
        assert f"The daily level for {day.day} {day:%b} 2027." in player.words
        win = next(row["win"] for row in table if daily_scene(day).startswith(row["scene"]))
        for word in win.split():
            player.app.top.game.play(Move(float(word.lstrip("s")), word[0] == "s"))
        wait_for_result(player)
        assert f"Daily streak: {words}" in player.words
    relaunch(player, date(2027, 3, 2))
    assert "won" not in player.words and "Daily streak: 2 days" in player.words
    relaunch(player, date(2027, 3, 3))
    assert "streak" not in player.words
