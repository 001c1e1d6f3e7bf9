import polib
import pytest

from hexpop.engine import Announced, Tooltip, tr
from hexpop.engine.backends.pyglet import font_coverage
from hexpop.engine.language.codes import OUR_TRANSLATIONS
from hexpop.engine.language.system import SYSTEM
from hexpop.engine.language.translation import shown
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.projects import open_project
from hexpop.scenes.session.menu_screen import open_menu
from hexpop.tools.editor.screen.editor import open_editor

FRENCH = """
msgid ""
msgstr "X-Name: Français\\n"

msgid "Two shots"
msgstr "Deux tirs"

msgid "Woods"
msgstr "Bois"

msgid "Aim high."
msgstr "Visez haut."

msgid "Paused"
msgstr "En pause"
"""


def ours(code, text):
    return polib.pofile(OUR_TRANSLATIONS[code]).find(text).msgstr


@pytest.fixture
def project(player):
    player.level.write_text("name: Two shots\ntip: Aim high.\nboard: R R B B")
    player.level.with_name("fr.po").write_text(FRENCH, encoding="utf-8")
    chapters = "chapters: [{name: Woods, levels: ./level.yaml}]"
    (file := player.level.with_name("project.yaml")).write_text(
        f"name: Woods\ntranslations: {{fr: ./fr.po}}\n{chapters}"
    )
    return file


@pytest.mark.parametrize(
    ("preferred", "code"),
    [(["de_DE", "es_AR", "ko"], "es"), (["en-GB", "ko"], "en"), (["de"], "en"), ([], "en")],
)
def test_the_game_takes_the_first_of_the_systems_languages_that_it_has(preferred, code):
    SYSTEM.preferred = preferred
    assert App().languages.in_use.code == code


def test_a_choice_shows_at_once_even_under_the_settings_and_lasts(player):
    player.app.open_title()
    player.click("Play")
    player.wait()
    player.press("P")
    for caption in ("Settings", "Language: English", "Español", "Back"):
        player.click(caption)
    player.wait(0.1)
    assert player.screen == "pause"
    for text in ("Resume", "Leave level", "First pop", "Clear the board", "Garden"):
        assert ours("es", text) in player.words and text not in player.words
    assert player.app.caption == f"{ours('es', 'First pop')} - hexpop"
    player.app.pop_to(None)
    SYSTEM.preferred = ["ko"]
    assert App().languages.in_use.code == "es"


def test_with_no_font_the_game_says_so_in_english_and_draws_no_boxes(player):
    SYSTEM.preferred, SYSTEM.can_draw = ["ko_KR"], lambda letters: False
    player.app = App()
    player.app.open_title()
    player.wait()
    assert "There is no font for Korean here" in player.words and "Settings" in player.words
    player.click("Settings")
    player.click("Language")
    assert not player.control("Korean: no font").part.enabled
    assert max(player.words) < "\u1100"


def test_a_letter_that_no_font_has_cannot_be_drawn(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(font_coverage, "charsets", lambda: {"Plain": [0x20, 0x250]})
    assert font_coverage.can_draw("añ") and not font_coverage.can_draw("a한")


def test_a_projects_own_language_is_used_from_a_levels_first_frame(player, project):
    SYSTEM.preferred = ["fr_CA", "es"]
    player.app = App()
    player.play(player.level.read_text())
    assert {"1 · Bois", "Deux tirs", "Visez haut."} <= {*player.words.split(" | ")}
    player.press("P")
    assert "En pause" in player.words and "Resume" in player.words
    player.app.pop_to(None)
    player.app.open_title()
    assert player.app.languages.in_use.code == "es"


def test_a_users_level_is_not_named_by_the_words_of_our_menus(player):
    player.app.change_settings(language="es")
    player.play("name: Fire\ntip: Settings\nboard: R R B B")
    assert {"Fire", "Settings"} <= {*player.words.split(" | ")}
    assert player.app.caption == "Fire - hexpop"


def test_a_saved_translation_shows_at_once_and_a_broken_one_is_told(player, project):
    player.app.change_settings(language="fr")
    open_project(player.app, player.app.projects.load(project))
    player.click("Play")
    po = project.with_name("fr.po")
    po.write_text(FRENCH.replace("Visez haut.", "Plus haut !"), encoding="utf-8")
    player.wait(0.5)
    assert "Plus haut !" in player.words
    po.write_text(FRENCH.replace('haut."', "haut."), encoding="utf-8")
    player.wait(0.5)
    assert "Aim high." in player.words and "fr.po:12: this is not a line" in player.words


def test_a_game_of_ones_own_has_only_its_own_languages(player, project):
    SYSTEM.preferred = ["es"]
    player.level.write_text("systems: [menu]\ncanvas: {}\nnodes: {Go: {button: Play}}")
    project.write_text("main: ./level.yaml\ntranslations: {fr: ./fr.po}")
    open_project(player.app, player.app.projects.load(project))
    player.wait()
    assert player.words == "Play" and player.app.languages.codes == ["en", "fr"]


@pytest.mark.parametrize(
    ("way", "texts"),
    [
        (["Levels"], ["Garden", "Back"]),
        (["Puzzles"], ["Puzzles"]),
        (["Library"], ["Back"]),
        (["Versus"], ["None", "Back"]),
    ],
)
def test_a_screen_follows_a_language_that_was_chosen_over_it(player, way, texts):
    player.app.open_title()
    for caption in way:
        player.click(caption)
    open_menu(player.app, "settings")
    player.wait()
    player.app.change_settings(language="ko")
    player.click(ours("ko", "Back"))
    player.wait()
    assert {ours("ko", text) for text in texts} <= {*player.words.split(" | ")}
    assert " of " not in player.words and player.app.caption.split()[0] not in way


def test_the_editor_follows_a_language_that_was_chosen_over_it(player):
    player.level.write_text("board: R R B B")
    editor = open_editor(player.app, player.level)
    player.wait()
    player.app.change_settings(language="ko")
    player.wait()
    texts = ("Width", "Left side", "column", "Generate…")
    assert {ours("ko", text) for text in texts} <= {*player.words.split(" | ")}
    tips = " ".join(shown(tip.text) for _, tip in editor.interface.query(Tooltip))
    assert ours("ko", "How many rows the board has room for.") in tips
    assert "Click to put in" not in tips and "Adds a column" not in tips


def test_a_pieces_label_and_a_maps_announcement_are_translated(player, project):
    player.app.change_settings(language="fr")
    player.play("legend: {K: {color: red, text: Woods, help: Wood.}}\nname: X\nboard: K R")
    player.press("P")
    assert player.words.split(" | ").count("Bois") == 2
    player.app.pop_to(None)
    travel = player.play("extends: hex-map")
    travel.game.world.emit(Announced("Aim high.", 5))
    player.wait(0.2)
    assert "Visez haut." in player.words


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_pack_cannot_reword_the_question_of_trust(player, project, tmp_path_factory, code):
    swapped = 'msgid "Cancel"\nmsgstr "Yes"\n\nmsgid "Trust and open"\nmsgstr "Cancel"\n'
    project.with_name("fr.po").write_text(swapped)
    project.write_text(project.read_text().replace("{fr:", f"{{{code}:"))
    (other := tmp_path_factory.mktemp("other") / "code.py").write_text("")
    other.with_name("a.yaml").write_text("board: R R")
    other.with_name("project.yaml").write_text("plugins: ./code.py\nchapters: [{levels: ./a.yaml}]")
    player.app.change_settings(language=code)
    open_project(player.app, player.app.projects.load(project))
    player.app.open_file(other.parent)
    player.wait()
    answers = [text if code == "en" else ours(code, text) for text in ("Cancel", "Trust and open")]
    assert [control.name for control in player.controls] == answers
    assert tr("Cancel") == "Yes"


def test_a_game_in_a_real_window_follows_the_system(desktop):
    desktop.env["LANGUAGE"] = "es"
    desktop.start("play", "01-first-pop")
    assert desktop.title() == f"{ours('es', 'First pop')} - hexpop"
