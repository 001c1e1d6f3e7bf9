import zipfile
from pathlib import Path

import polib
import pytest

from hexpop.engine.language.codes import OUR_TRANSLATIONS
from hexpop.engine.project.po_files import load_catalog
from hexpop.engine.scene.read.problems import Report
from hexpop.tools.translating.ours import our_texts

PROJECT = """\
name: Mint  # for now
plugins: [./rules.py]
prefabs: {pearl: ./pearl.yaml}
screens: {title: ./title.yaml}
ending: The end of the mint
chapters:
  - {name: Leaves, levels: [./level.yaml]}
"""
FILES = {
    "level": """
        name: Sprig
        tip: Go "left"
        rules: {goal: {survive: 3, text: Hold on}}
        connections: [{signal: popped, do: [show_text: Pop!]}]
        board: R R B B
        """,
    "pearl": "color: white\nhelp: A pearl is white.",
    "title": """
        extends: title
        set:
          Page/Menu/Levels: {button: Choose, tooltip: "12"}
          Page/Head/Author: {bind: {text.value: "tr_n('{n} leaf', '{n} leaves', stars)"}}
        """,
}
CODE = """
from hexpop import engine
from hexpop.engine import mark, tr

WORD = mark("Fresh")

def say(won, name):
    # Translators: said at the end.
    return tr("Won" if won else "Lost"), engine.tr_n("{n} go", "{n} goes", 2), tr(name or "")
"""
TEXTS = {
    *("Mint", "The end of the mint", "Leaves", "Sprig", 'Go "left"', "Hold on", "Pop!"),
    *("A pearl is white.", "Choose", "{n} leaf", "Fresh", "Won", "Lost", "{n} go"),
}


@pytest.fixture
def translate(hexpop):
    Path("rules.py").write_text(CODE)
    assert hexpop("check . --trust", project=PROJECT, **FILES).exit_code == 0
    return lambda codes="", **files: hexpop(f"translate . {codes}", **files)


def fill_in(code, **texts):
    po = polib.pofile(f"translations/{code}.po")
    for text, translation in texts.items():
        po.find(text).msgstr = translation
    po.save()


def test_it_collects_a_projects_own_texts_and_lists_the_file(translate):
    assert "es.po: 14 of 14 texts to translate" in translate("es").output
    po = polib.pofile("translations/es.po")
    assert {entry.msgid for entry in po} == TEXTS
    assert po.find("Sprig").occurrences == [("level.yaml", "")]
    assert po.find("Lost").comment == "said at the end."
    listing = "translations: {es: ./translations/es.po}\n"
    assert Path("project.yaml").read_text().replace('"', "") == PROJECT + listing


def test_a_language_that_hexpop_lacks_gets_the_menus_and_its_own_plurals(translate):
    translate("ru")
    po = polib.pofile("translations/ru.po")
    assert po.metadata["X-Name"] == "Русский" and po.find("Settings")
    assert not po.find("Pine cone") and not po.find("Recentre")
    assert po.find("{n} leaf").comment.startswith("[0] is for 1, 21, 31; [1] is for 2, 3, 4")
    assert po.find("{n} sent").comment == po.find("{n} leaf").comment
    assert po.find("{day} {month} {year}").comment.startswith("a date")


def test_a_translation_typed_over_its_text_is_not_lost(translate):
    translate("es")
    po = Path("translations/es.po")
    po.write_bytes(po.read_bytes().replace(b"Sprig", b"Ramita"))
    assert "14 of 14" in translate().output and b'#~ msgid "Ramita"' in po.read_bytes()


def test_a_project_may_reword_one_of_ours(translate):
    translate("es")
    with Path("translations/es.po").open("a", encoding="utf-8") as file:
        file.write('\nmsgid "Settings"\nmsgstr "Opciones"\n')
    assert "14 of 15" in translate().output


def test_no_translation_is_lost_when_texts_go_and_come_back(translate):
    translate("es")
    fill_in("es", Sprig="Ramita", Mint="Menta")
    assert "13 of 14" in translate(level=FILES["level"].replace("Sprig", "Twig")).output
    assert '#~ msgstr "Ramita"' in Path("translations/es.po").read_text(encoding="utf-8")
    assert "12 of 14" in translate("ES", level=FILES["level"]).output
    before = Path("translations/es.po").read_bytes()
    translate()
    assert Path("translations/es.po").read_bytes() == before


@pytest.mark.parametrize("project", ["main: ./level.yaml\n", f"{PROJECT}translations:\n"])
def test_any_shape_of_project_gets_its_files(translate, project):
    assert translate("es pt-BR", project=project).exit_code == 0
    assert "pt-BR.po" in translate().output


@pytest.mark.parametrize(
    ("codes", "cause"),
    [("", "name a language"), ("../up", "no language's code"), ("es zz", "no language's code")],
)
def test_a_wrong_code_writes_nothing(translate, codes, cause):
    result = translate(codes)
    assert result.exit_code and cause in result.output
    assert Path("project.yaml").read_text() == PROJECT and not Path("translations").exists()


def test_a_broken_file_is_told_and_left_as_it_is(translate, hexpop):
    translate("es")
    Path("translations/es.po").write_text(broken := 'msgid "Mint"\nmsgstr "Menta\n')
    for result in (translate(), hexpop("check ."), hexpop("export . -o mint.zip")):
        assert result.exit_code == 1 and "es.po:2:1: this is not a line" in result.output
    assert Path("translations/es.po").read_text() == broken


@pytest.mark.parametrize("source", [".", "level.yaml"])
def test_an_export_takes_the_translations(translate, hexpop, source):
    translate("es")
    assert hexpop(f"export {source} -o mint.zip").exit_code == 0
    with zipfile.ZipFile("mint.zip") as pack:
        assert "translations/es.po" in pack.namelist()
        assert b"translations/es.po" in pack.read("project.yaml")


@pytest.mark.slow
def test_all_our_texts_are_translated():
    """If not, run `python -m hexpop.tools.translating.ours`, and fill in what is new."""
    texts = {text.text for text in our_texts()}
    for path in OUR_TRANSLATIONS.values():
        catalog = load_catalog(path, report := Report())
        assert report.problems == [] and catalog.forms.keys() == texts
        assert "AI model" in polib.pofile(path).metadata["Last-Translator"]


def test_a_projects_own_actions_are_collected_as_the_list_of_keys_names_them(translate):
    translate("es", project=PROJECT + "input: {high_jump: [J], fire: [F]}\n")
    assert {entry.msgid for entry in polib.pofile("translations/es.po")} == {*TEXTS, "High jump"}
