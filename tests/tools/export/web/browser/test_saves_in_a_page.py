import json

# Leaves the browser's own storage with no room for one more character.
FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
COUNT_REQUESTS_TO_PERSIST = """
    window.requestsToPersist = 0;
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => (window.requestsToPersist++, persist());
"""
DAILY_WIN = """
import json
from hexpop.levels import DAILY_TABLE
from hexpop.scenes.saves.daily import daily_scene
from hexpop.scenes.saves.unfinished import read_moves
table, scene = json.loads(DAILY_TABLE.read_bytes()), daily_scene(app.today())
win = read_moves(next(row["win"] for row in table if scene.startswith(row["scene"])))
"""
STORED_STARS = "type(app.saves)(print).records.value.stars"


def play_daily(visitor, moves):
    visitor.wait_for_screen("Play")
    visitor.python(f"{DAILY_WIN}\nfor move in win[{moves}]: app.top.game.play(move)")


def open_progress(visitor):
    visitor.press("Settings")
    visitor.press("Progress")
    visitor.wait_for_screen("progress")


def load(visitor, file):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Load from a file")
    chooser.value.set_files(file)


def test_a_daily_level_continued_after_a_reload_earns_its_stars(visit):
    visitor = visit(
        "campaign", prepare=lambda page: page.add_init_script(COUNT_REQUESTS_TO_PERSIST)
    )
    assert visitor.page.evaluate("requestsToPersist") == 0
    visitor.press("Daily")
    play_daily(visitor, ":1")
    visitor.wait_for("app.unfinished.exists")
    assert visitor.page.evaluate("requestsToPersist") == 1
    visitor.reload()
    visitor.press("Continue")
    play_daily(visitor, "1:")
    visitor.wait_for_words("Daily streak: 1 day")
    assert visitor.python(STORED_STARS) == 3


def test_a_win_in_full_storage_is_written_later_and_goes_by_file_to_a_phone(visit, tmp_path):
    visitor = visit("campaign")
    visitor.page.evaluate(FILL_STORAGE)
    visitor.press("Daily")
    play_daily(visitor, ":")
    visitor.wait_for_words("storage is full")
    assert visitor.python(STORED_STARS) == 0
    visitor.page.evaluate("localStorage.removeItem('filler')")
    visitor.wait_for(f"{STORED_STARS} == 3")

    visitor.press("Leave level")
    own = "hexpop.pyodide.runPython('page.director.exported_game')"
    visitor.page.evaluate(f"""localStorage[`hexpop:${{{own}}}:war/save`] = '{{"format": 1}}'""")
    open_progress(visitor)
    with visitor.page.expect_download() as download:
        visitor.press("Save to a file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    saved = json.loads(file.read_bytes())
    assert [save["game"] for save in saved["own_saves"]] == ["war"]
    (foreign := tmp_path / "other.json").write_text(json.dumps(saved | {"game": "other"}))

    phone = visit("campaign", "phone")
    open_progress(phone)
    load(phone, foreign)
    phone.wait_for_words("Nothing was loaded from other.json: it is the progress of another game")
    assert phone.python(STORED_STARS) == 0
    load(phone, file)
    phone.wait_for_words("You have 3 stars")
    assert any(key.endswith("war/save") for key in phone.page.evaluate("Object.keys(localStorage)"))
    phone.reload()
    phone.wait_for_words("won")


def test_a_second_tab_picks_up_new_stars(visit):
    first = visit("campaign")
    second = type(first)(first.page.context.new_page(), is_touch=False)
    second.page.goto(first.page.url)
    assert second.loaded() == "ready"
    second.press("Scores")
    second.wait_for_words("No win yet")
    first.page.bring_to_front()
    first.press("Daily")
    play_daily(first, ":")
    first.wait_for_words("Daily streak: 1 day")
    second.page.bring_to_front()
    second.wait_for_words("Daily streak: 1 day")
    for button in ("Back", "About", "Engine examples"):
        second.press(button)
    second.wait_for_screen("levels")
    assert second.python("app.records.value.stars") == 3 and second.errors == []


def test_another_games_key_is_rebound_and_kept(visit, tmp_path):
    opens = "{signal: pressed, when: action == 'options', do: [open_scene: settings]}"
    (tmp_path / "main.yaml").write_text(f"systems: [timer]\nconnections: [{opens}]")
    project = "name: Mine\nid: mine\nmain: ./main.yaml\ninput: {options: [O]}"
    (tmp_path / "project.yaml").write_text(project)
    visitor = visit(tmp_path)
    visitor.page.keyboard.press("o")
    visitor.press("Keys")
    visitor.press("Options, O, pad –")
    visitor.wait_for_screen("key-prompt")
    visitor.page.keyboard.press("j")
    visitor.wait_for_screen("keys")
    visitor.reload()
    visitor.page.keyboard.press("j")
    visitor.wait_for_screen("settings")
    assert "Reduced motion" not in visitor.words
