"""The scene `settings`: in hexpop, in a project with `main`, under `run` and in the sandbox."""

import json
import random
from types import SimpleNamespace

import pytest

from hexpop.engine import Input, Toggle, load_world, run, runner
from hexpop.scenes.screens.app import App
from hexpop.scenes.session.controls import REBINDABLE, VERSUS_ACTIONS, device
from hexpop.scenes.session.menu_screen import open_menu
from hexpop.scenes.session.rebinding import rebind, rebindable

MAIN = """\
systems: [timer]
connections:
  - {signal: pressed, when: action == 'options', do: [open_scene: settings]}
  - {signal: pressed, when: action == 'fire', do: [open_scene: 01-first-pop]}
"""
INPUT = {"jump": ["SPACE", "PAD_A"], "fire": ["X"], "options": ["O"], "back": ["Q"]}


def write_game(folder, actions=INPUT):
    folder.mkdir(exist_ok=True)
    (folder / "main.yaml").write_text(MAIN)
    project = f"name: Game\nid: {folder.name}\nmain: ./main.yaml\ninput: {json.dumps(actions)}"
    (folder / "project.yaml").write_text(project)
    return folder


@pytest.fixture(params=["project", "program"])
def start(request, player, tmp_path, monkeypatch):
    """Starts the game of that name afresh, for `player`."""

    def open_window(director):
        player.app = director
        return SimpleNamespace(run=lambda: None)

    def start(name="one"):
        player.app.pop_to(None)
        folder = write_game(tmp_path / name)
        if request.param == "project":
            player.app = App()
            player.app.open_file(folder)
        else:
            run(load_world(folder / "main.yaml"), INPUT)
        player.wait()

    monkeypatch.setattr(runner, "open_window", open_window)
    return start


def bind(player, caption, key):
    player.click(caption)
    player.press(key)


def jumps_with(player, key):
    player.app.key_down(key)
    jumps = player.app.top.world.resource(Input).held("jump")
    player.app.key_up(key)
    return jumps


def test_run_lays_its_bindings_over_its_projects_input(player, tmp_path, monkeypatch):
    def open_window(director):
        player.app = director
        return SimpleNamespace(run=lambda: None)

    monkeypatch.setattr(runner, "open_window", open_window)
    scene = write_game(tmp_path / "one", {"jump": ["J"], "fire": ["X"]}) / "main.yaml"
    run(load_world(scene), {"fire": ["F"], "options": ["O"]})
    assert jumps_with(player, "J")
    assert list(player.app.bindings["fire"]) == ["F"]
    with pytest.raises(TypeError, match=r"run\(load_world"):
        run(scene)


def test_settings_act_at_once_and_are_kept(player):
    open_menu(player.app, "settings")
    player.press("RIGHT", "DOWN", "LEFT", "LEFT")
    assert "Sounds: 8 | Music: 5" in player.words
    assert player.app.mixer.music_volume == 0.25
    for caption in ("Reduced motion", "Short aim", "Full screen", "Mute"):
        player.click(caption)
    kept = (again := App()).settings
    assert (kept.volume, kept.reduced_motion, kept.short_guide) == (8, True, True)
    assert (again.fullscreen, again.mixer.sound_volume) == (True, 0)
    player.press("F11")
    assert (player.control("Full screen").part.value, player.app.fullscreen) == (False, False)


def test_a_rebound_key_fires_and_the_old_one_does_not_until_a_reset(player):
    open_menu(player.app, "settings")
    player.click("Keys")
    player.click("Fire")
    assert "Reset" not in player.words  # One dialog shows at a time.
    player.press("F")
    assert App().bindings["fire"][0] == "F"
    play = player.play()
    player.press("SPACE")
    assert play.game.moves == []
    player.press("F")
    assert len(play.game.moves) == 1
    player.app.pop()
    player.click("Reset")
    assert (App().settings.keys, "Fire | Space" in player.words) == ({}, True)


@pytest.mark.parametrize(
    ("caption", "key", "told", "keys"),
    [
        ("Aim left", "H", "Hint had that key. It now has Left.", ["H", "PAD_LEFT"]),
        ("Aim left", "ENTER", "Fire had that key. It now has Space.", ["ENTER", "PAD_LEFT"]),
        ("Aim left", "PAD_B", "pad B", ["PAD_B", "LEFT", "A"]),
        ("Aim left", "ESCAPE", "Choose an action", None),
        ("Aim left", "F11", "F11 is kept for “fullscreen”", None),
        ("Mute", "PAD_START", "Pause has only Start", None),
    ],
)
def test_what_a_new_key_does_is_told(player, caption, key, told, keys):
    open_menu(player.app, "screen-keys")
    bind(player, caption, key)
    assert told in player.words
    assert player.app.settings.keys.get("aim_left") == keys


def test_the_advice_speaks_of_the_device_in_use(player):
    open_menu(player.app, "screen-keys")
    player.press("PAD_A")
    assert "Press a button…" in player.words and "Escape" not in player.words
    player.press("PAD_LEFT", "ENTER")
    assert "Press a key…" in player.words


@pytest.mark.parametrize("versus", [False, True])
def test_no_run_of_choices_leaves_an_action_without_a_key_or_a_key_with_two(versus):
    preferences, dice = App().preferences, random.Random(1)
    actions = rebindable(preferences, versus=versus)
    assert actions == (VERSUS_ACTIONS if versus else REBINDABLE)
    for _ in range(25):
        key = dice.choice(["H", "SPACE", "Q", "UP", "A", "S", "ENTER"])
        rebind(preferences, actions, action := dice.choice(list(actions)), key)
        keys = [key for name in actions for key in preferences.bindings[name]]
        assert len(keys) == len(set(keys)) and key in preferences.bindings[action]
        assert all("KEYBOARD" in map(device, preferences.bindings[name]) for name in actions)


def test_two_players_keys_are_rebound_apart_from_one_players(player):
    open_menu(player.app, "screen-keys-versus")
    bind(player, "Player 2: fire", "P")
    assert "P is kept for “pause”" in player.words
    player.press("S")
    assert App().settings.keys == {"p2_fire": ["S"], "p1_swap": ["UP"]}


def test_a_key_of_the_menus_has_no_other_meaning_there(player):
    preferences = player.app.preferences
    rebind(preferences, REBINDABLE, "restart", "DOWN")
    rebind(preferences, REBINDABLE, "pause", "ENTER")
    player.play()
    player.press("ENTER", "DOWN", "DOWN", "ENTER")
    assert player.screen == "settings"


def test_another_game_has_its_own_rows_and_keeps_its_choices(player, start):
    start()
    player.press("O", "LEFT")
    player.click("Full screen")
    assert not {"Reduced motion", "Short aim guide", "Progress"} & {c.name for c in player.controls}
    player.click("Keys")
    rows = [control.name.partition(",")[0] for control in player.controls]
    assert rows == ["Jump", "Fire", "Options", "Back", "Reset", "Back"]
    bind(player, "Jump", "J")
    bind(player, "Fire", "F")
    player.press("ESCAPE", "ESCAPE")
    volume = player.app.mixer.sound_volume
    assert volume in (0.36, 0.81)
    for _ in ("at once", "at the next start"):
        assert (jumps_with(player, "J"), jumps_with(player, "SPACE")) == (True, False)
        assert (player.app.fullscreen, player.app.mixer.sound_volume) == (True, volume)
        start()
    start("two")
    assert (jumps_with(player, "J"), jumps_with(player, "SPACE")) == (False, True)
    assert App().bindings["fire"][0] == "SPACE"


def test_hexpops_keys_do_not_change_another_games(player, start):
    rebind(player.app.preferences, REBINDABLE, "fire", "F")
    start()
    assert list(player.app.bindings["fire"]) == ["X"]


def test_a_level_inside_another_game_keeps_its_keys_for_that_game(player, start):
    start()
    player.press("X")
    host, player.app = player.app, getattr(player.app.top, "app", player.app)
    open_menu(player.app, "settings")
    player.click("Full screen")
    player.click("Keys")
    bind(player, "Hint", "K")
    assert (host.fullscreen, player.app.bindings["hint"][0]) == (True, "K")
    assert App().bindings["hint"][0] == "H"
    player.app = host


def test_another_games_menus_cannot_lose_their_keys(player, start):
    start()
    player.press("O")
    player.click("Keys")
    bind(player, "Back, Q", "ENTER")
    assert "Enter is kept for “accept”" in player.words
    player.press("B", "B", "ESCAPE")
    assert len(player.app.screens) == 1


def test_a_file_with_no_key_for_an_action_gives_it_its_own(player, tmp_path, data_folder):
    data_folder.mkdir(exist_ok=True)
    stored = {"format": 1, "keys": {"fire": []}, "game_keys": {"one": {"options": [], "x": ["Z"]}}}
    (data_folder / "settings.json").write_text(json.dumps(stored))
    app = App()
    assert app.bindings["fire"][0] == "SPACE"
    app.open_file(write_game(tmp_path / "one"))
    assert (app.bindings["options"], "x" in app.bindings) == (["O"], False)
    app.pop_to(None)


def test_it_works_in_the_sandbox_and_touches_no_file(sandbox, tmp_path, data_folder):
    box = sandbox.load(write_game(tmp_path / "one") / "main.yaml")
    box.press("options")
    assert box.scene == "settings"
    box.click("Dialog/Rows/Mute")
    assert box.world.get(box.world.node("Dialog/Rows/Mute"), Toggle).value
    box.click("Dialog/Buttons/Keys")
    for key in ("ENTER", "J", "ESCAPE"):
        box.press(key)
        box.release(key)
    box.click("Dialog/Buttons/Back")
    box.press("J")
    assert box.world.resource(Input).held("jump")
    assert list(data_folder.rglob("*")) == []


def test_a_projects_own_settings_may_have_a_slider_of_any_range(player, tmp_path):
    folder = write_game(tmp_path / "one")
    own = "extends: screen\nsystems: [menu, settings, commands]\nnodes:\n"
    (folder / "own.yaml").write_text(own + "  Loud: {slider: {step: 0.1}, setting: volume}")
    with (folder / "project.yaml").open("a") as project:
        project.write("\nscreens: {settings: ./own.yaml}")
    player.app.open_file(folder)
    player.press("O", "RIGHT")
    assert (player.control("Loud").part.value, App().settings.volume) == (0.8, 8)
