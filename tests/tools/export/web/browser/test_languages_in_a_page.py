import polib

from hexpop.engine.language.codes import OUR_TRANSLATIONS


def ours(code, text):
    return polib.pofile(OUR_TRANSLATIONS[code]).find(text).msgstr


def prefer(*languages):
    getter = f"{{get: () => {list(languages)}}}"
    return lambda page: page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {getter})"
    )


def test_a_page_follows_the_browser_until_the_player_chooses(visit):
    visitor = visit("campaign", "phone", prepare=prefer("de", "ko-KR"))
    visitor.press(ours("ko", "Settings"))
    assert visitor.frame.get_attribute("html", "lang") == "ko"
    visitor.press(ours("ko", "Language: {name}").format(name="한국어"))
    visitor.press("Español")
    visitor.wait_for_words(ours("es", "Full screen"))
    visitor.reload()
    visitor.wait_for_words(ours("es", "Levels"))
    assert visitor.frame.get_attribute("html", "lang") == "es"


def test_a_language_that_the_browser_has_no_font_for_is_not_used(visit, tmp_path):
    # No font that CI installs has Tangut.
    po = 'msgid ""\nmsgstr "X-English-Name: Tangut\\n"\n\nmsgid "Play"\nmsgstr "𗀀𗀁"\n'
    (tmp_path / "txg.po").write_text(po, encoding="utf-8")
    (tmp_path / "level.yaml").write_text("board: R R B B")
    project = "name: Old\ntranslations: {txg: ./txg.po}\nchapters: [{levels: ./level.yaml}]"
    (tmp_path / "project.yaml").write_text(project)
    visitor = visit(tmp_path, prepare=prefer("txg"))
    assert "There is no font for Tangut here" in " ".join(visitor.announced)
    assert "Play" in visitor.words
