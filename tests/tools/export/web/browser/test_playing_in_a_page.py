import json
from pathlib import Path

from hexpop.scenes import Replay
from hexpop.tools import solve

RELEASED = Path(__file__).parents[4] / "released"
COUNT_SOUNDS = """
    globalThis.sounds = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
        const loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
        sounds.push({ loop: this.loop, loudest, seconds: this.buffer.duration });
        start.call(this);
    };
"""
CLICK = "element => element.click()"
BOXES = "all => all.map(element => element.getBoundingClientRect().toJSON())"
HIDE = """
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
"""


def counting_sounds(page):
    page.add_init_script(COUNT_SOUNDS)


def win_first_level(visitor):
    visitor.press("Play")
    visitor.wait_for_screen("Play")
    for move in solve("01-first-pop", 5, min_window=3, first_win=True).moves:
        if move.swap:
            visitor.press("Swap")
        visitor.shoot(move.angle)
    visitor.find("button", "Next level").wait_for()
    return visitor.python("play.game.stars")


def test_taps_win_a_level_and_its_stars_outlast_a_reload(visit):
    phone = visit("campaign", "phone", prepare=counting_sounds)
    assert phone.python("app.size") == [780, 1688]
    assert phone.find("button", "Quit").count() == phone.find("button", "Library").count() == 0
    assert phone.page.evaluate("sounds") == []
    stars = win_first_level(phone)
    assert min(sound["loudest"] for sound in phone.page.evaluate("sounds")) > 0.01
    assert phone.find("button", "Edit").count() == 0
    assert any("popped" in words for words in phone.announced)
    assert "You won" in phone.announced[-1]

    phone.reload()
    assert f"{stars} of 192 stars" in phone.words


def test_each_tune_starts_once_and_plays_on_through_a_restart(visit):
    tunes = "sounds.filter(sound => sound.loop).map(sound => Math.round(sound.seconds))"
    visitor = visit("campaign", prepare=counting_sounds)
    visitor.page.keyboard.press("Shift+A")
    visitor.page.wait_for_function(f"{tunes}.length === 1")
    visitor.press("Play")
    visitor.page.wait_for_function(f"{tunes}.length === 2")
    visitor.python("play = app.top\nbefore = play.game\napp.change_settings(music_volume=5)")
    visitor.page.keyboard.press("r")
    visitor.wait_for("getattr(app.top, 'game', before) is not before")
    visitor.wait_frames(10)
    assert visitor.page.evaluate(tunes) == [62, 71]


def test_the_mouse_wins_by_hints_while_frames_go_on_and_the_replay_is_handed_over(visit, tmp_path):
    visitor = visit("campaign")
    visitor.press("Play")
    visitor.wait_for_screen("Play")
    visitor.python("play = app.top")
    while visitor.python("play.game.status") == "playing":
        visitor.page.keyboard.press("h")
        visitor.shoot(visitor.wait_for("play._hints.move and play._hints.move.angle"))
    assert visitor.python("play.game.status") == "won"
    assert visitor.python("import sys\n'hexpop.tools.solver.solving' in sys.modules") is False
    assert visitor.page.title() == "First pop - hexpop"

    with visitor.page.expect_download() as download:
        visitor.press("Save replay")
    download.value.save_as(tmp_path / "replay.json")
    replay = Replay.load(tmp_path / "replay.json")
    replay.verify()
    assert (replay.score, replay.level_change()) == (visitor.python("play.game.score"), None)

    visitor.reload()
    assert "of 192 stars" in visitor.words


def test_recorded_replays_end_the_same_in_the_page(visit):
    visitor, files = visit("campaign"), sorted(RELEASED.glob("*/replays/*.json"))
    visitor.python("from pathlib import Path\nfrom hexpop.scenes import Replay")
    for file in files:
        stored = json.loads(text := file.read_text(encoding="utf-8"))
        ending = visitor.python(f"""
            Path("/replay.json").write_text({text!r})
            replay = Replay.load("/replay.json")
            replay.verify()
            game = replay.start()
            for move in replay.moves:
                game.play(move)
            game.status, game.score
        """)
        assert ending == [stored["status"], stored["score"]], file.name
    assert len(files) >= 12


def test_a_hidden_tab_pauses_and_its_game_is_kept(visit):
    visitor = visit("campaign")
    visitor.page.keyboard.press("Enter")
    visitor.wait_for_screen("Play")
    visitor.shoot(60)
    board = visitor.python("play.game.board")
    visitor.page.evaluate(HIDE)
    visitor.wait_for_screen("pause")

    visitor.reload()
    visitor.press("Continue: First pop")
    visitor.wait_for_screen("Play")
    assert visitor.python("app.top.game.board") == board


def test_the_computer_plays_and_the_screen_follows_the_window(visit):
    visitor = visit("campaign")
    visitor.press("Versus")
    visitor.press("Start")
    visitor.wait_for_screen("VersusPlay")
    visitor.wait_for("len(app.top.match.round.games[1].moves) >= 2")

    for width, height in ((333, 1001), (1001, 333)):
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.wait_for(f"app.size == {width, height}")
    visitor.page.keyboard.press("F11")
    visitor.page.wait_for_function("document.fullscreenElement")
    visitor.page.evaluate("document.exitFullscreen()")
    visitor.wait_for("not app.settings.fullscreen")
    visitor.page.click("#fullscreen")
    visitor.wait_for("app.settings.fullscreen")


def test_it_plays_in_another_page_s_frame_where_storage_is_refused(visit, site_of, host, sites):
    inner = site_of("campaign").relative_to(sites).as_posix()
    framing = f"<h1>A blog</h1><iframe src='{inner}/index.html' width=800 height=600></iframe>"
    (sites / "blog.html").write_text(framing, encoding="utf-8")
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('No'); }})"
    visitor = visit(
        address=f"{host}/blog.html", prepare=lambda page: page.add_init_script(refuse), state=None
    )
    visitor.frame = visitor.page.frames[1]
    assert visitor.loaded() == "ready"
    assert "keeps no progress" in visitor.words
    stars = win_first_level(visitor)
    assert visitor.python("app.records.value.levels['01-first-pop'].stars") == stars
    assert "Could not" not in visitor.words
    visitor.page.keyboard.press("Enter")
    visitor.wait_for("getattr(app.top, 'game', play.game) is not play.game")


def test_a_project_has_its_theme_its_plugins_in_hints_and_saves_of_its_own(visit, site_of):
    visitor = visit("candy", prepare=counting_sounds)
    visitor.press("Play")
    visitor.wait_for_screen("Play")
    visitor.page.keyboard.press("h")
    visitor.shoot(visitor.wait_for("app.top._hints.move and app.top._hints.move.angle"))
    visitor.page.wait_for_function("sounds.some(s => s.loop) && sounds.some(s => !s.loop)")
    visitor.page.keyboard.press("m")
    visitor.wait_for("app.settings.mute")

    visitor.page.goto(f"{visitor.page.url}../{site_of('campaign').name}/")
    assert visitor.loaded() == "ready"
    assert visitor.python("app.settings.mute") is False
    visitor.page.go_back()
    assert visitor.loaded() == "ready"
    assert visitor.python("app.settings.mute") is True


def test_a_level_answers_a_screen_reader_and_back_and_no_stray_finger(visit):
    phone = visit("campaign", "phone")
    phone.find("button", "Play").evaluate(CLICK)
    phone.wait_for_screen("Play")
    phone.python("play = app.top")
    phone.find("button", "Swap").evaluate(CLICK)
    aiming, second, thumb = (0, 220, 400), (1, 100, 500), (2, 3, 600)
    phone.wait_frames(40)
    phone.touch("Start", thumb)
    phone.touch("End")
    phone.touch("Start", aiming)
    phone.touch("Start", aiming, second)
    phone.touch("End")
    assert phone.python("play.game.moves == [] and not play.game.busy")

    phone.touch("Start", thumb)
    phone.touch("Start", thumb, aiming)
    phone.touch("End", aiming)
    phone.wait_for("play.game.moves and not play.game.busy")
    phone.touch("End")
    assert phone.python("[(move.angle < 90, move.swap) for move in play.game.moves]") == [[1, 1]]

    phone.touch("Start", aiming)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.wait_for_screen("pause")
    phone.touch("End")
    phone.press("Settings")
    for screen in ("settings", "pause", "Play"):
        phone.wait_for_screen(screen)
        phone.page.evaluate("history.back()")
    phone.find("heading", "Paused").wait_for()
    assert phone.python("len(play.game.moves) == 1 and not play.game.busy")


def test_a_turned_phone_has_large_controls_clear_of_the_page_s_button(visit):
    phone = visit("campaign", "turned phone")
    for button in ("Play", "Pause", "Settings", "Keys", "Back"):
        phone.find("button", button).wait_for()
        boxes = phone.page.locator("#elements [role=button], #elements input").evaluate_all(BOXES)
        assert min(box["height"] for box in boxes) >= 44
        [own] = phone.page.locator("#fullscreen").evaluate_all(BOXES)
        near = [box for box in boxes if own["top"] - 5 < box["bottom"] < 391]
        assert not [b for b in near if b["left"] < own["right"] and b["right"] > own["left"]]
        phone.press(button)
