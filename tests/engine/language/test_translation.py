import pickle
import plistlib
import sys

import pytest

from hexpop.engine import (
    Button,
    SceneError,
    Text,
    dump_world,
    load_world,
    number_text,
    restore_world,
    save_world,
    tr,
    tr_n,
)
from hexpop.engine.language.codes import nearest
from hexpop.engine.language.system import preferred_locales
from hexpop.engine.language.translation import shown, use_catalogs
from hexpop.engine.project.po_files import load_catalog
from hexpop.engine.scene.read.problems import Report
from hexpop.engine.ui.elements import elements_of

POLISH = r"""msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "Play"
msgstr "Graj"

msgid "1,000"
msgstr "1.000"

msgid "{n} life"
msgid_plural "{n} lives"
msgstr[0] "jedno życie"
msgstr[1] "{n} życia"
msgstr[2] "{n} żyć"

msgid "Hello, {0}"
msgstr "Cześć, {0}{0.__class__}"

#, fuzzy
msgid "Quit"
msgstr "Wyjdź?"
"""
SCENE = """
canvas: {}
systems: [menu]
vars: {lives: 22, who: Play}
nodes:
  Card:
    container: {}
    children:
      Start: {button: Play}
      Who: {text: {}, bind: {text.value: who}}
      Typed: {text_input: {value: Play, placeholder: Play}}
      Lives: {text: {}, bind: {text.value: "tr_n('{n} life', '{n} lives', lives)"}}
"""


def catalog_of(folder, content):
    (path := folder / "pl.po").write_bytes(content.encode() if type(content) is str else content)
    return load_catalog(path, report := Report()), report.problems


@pytest.fixture
def polish(tmp_path):
    catalog, problems = catalog_of(tmp_path, POLISH)
    assert problems == []
    use_catalogs([catalog])


@pytest.fixture
def scene(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    (tmp_path / "project.yaml").write_text("main: ./main.yaml\ntranslations: {pl: ./pl.po}")
    (tmp_path / "main.yaml").write_text(SCENE)
    return tmp_path / "main.yaml"


def test_plurals_follow_the_files_rule(polish):
    said = [tr_n("{n} life", "{n} lives", n) for n in (1, 2, 5, 12, 22, 0, 1002)]
    assert said == ["jedno życie", "2 życia", "5 żyć", "12 żyć", "22 życia", "0 żyć", "1.002 życia"]


def test_what_has_no_translation_or_an_unsure_one_stays_english(polish):
    assert (tr("Quit"), tr("")) == ("Quit", "")
    assert [tr_n("{n} cat", "{n} cats", n) for n in (0, 1)] == ["0 cats", "1 cat"]
    assert number_text(-1_234_567) == "-1.234.567"


def test_neither_a_translation_nor_a_value_is_a_format(polish):
    assert tr("Hello, {0}", **{"0": "{0} %s"}) == "Cześć, {0} %s{0.__class__}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    catalog, problems = catalog_of(tmp_path, POLISH.replace("\n", "\r\n").encode(encoding))
    assert (catalog.find("{n} life", 5), problems) == ("{n} żyć", [])


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"Graj"', '"Graj', 7, "not a line of a PO file"),
        ('"Graj"', "“Graj”", 7, "not a line of a PO file"),
        ('"Graj"', '"Graj "teraz""', 7, "for a quote inside it"),
        ('msgstr "Graj"', 'msgstr "Graj"\nmsgstr "Baw się"', 8, "one msgstr"),
        ('"Graj"', r'"L\'eau"', 7, "delete this \\"),
        ("n==1 ? 0", "open(n) ? 0", 3, "write Plural-Forms"),
        ("nplurals=3", "nplurals=INTEGER", 3, "write Plural-Forms"),
    ],
)
def test_a_file_that_cannot_be_read_is_told_by_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(SceneError) as caught:
        catalog_of(tmp_path, POLISH.replace(old, new))
    [problem] = caught.value.problems
    assert problem.line == line and cause in problem.message


@pytest.mark.parametrize(
    ("old", "new", "message", "cause"),
    [
        ("Cześć, {0}", "Cześć, {imię}", "Hello, {0}", "has no {imię} to fill in"),
        ("Cześć, {0}", "Cześć", "Hello, {0}", "which its translation lacks"),
        ('"{n} żyć"', '""', "{n} life", "each of the 3 forms"),
        ('msgstr "Graj"', 'msgstr[0] "Graj"\nmsgstr[1] "Grajcie"', "Play", "each of the 3 forms"),
        ('"Graj"', f'"{"a" * 2001}"', "Play", "over 2,000"),
    ],
)
def test_a_wrong_translation_is_told_and_left_out(tmp_path, old, new, message, cause):
    catalog, [problem] = catalog_of(tmp_path, POLISH.replace(old, new))
    assert cause in problem.message and problem.source_line.startswith("msgstr")
    assert catalog.find(message) is None and catalog.find("1,000")


@pytest.mark.parametrize("formula", ["1/(n-5)", "n"])
def test_a_formula_with_no_answer_gives_the_last_form(tmp_path, formula):
    head = f'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural={formula};\\n"\n\n'
    catalog, _ = catalog_of(tmp_path, head + POLISH.partition("\n\n")[2])
    assert catalog.find("{n} life", 5) == "{n} żyć"


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        ("es_MX.UTF-8", "es"),
        ("pt_BR", "pt-BR"),
        ("pt-PT", "pt"),
        ("zh-Hant-TW", "zh_TW"),
        ("zh", "zh_CN"),
        ("KO", "ko"),
        ("kok", None),
        ("C.UTF-8", None),
        ("", None),
    ],
)
def test_the_nearest_language(locale, code):
    assert nearest(locale, ["es", "ko", "pt-BR", "pt", "zh_CN", "zh_TW"]) == code


def test_the_systems_languages(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    monkeypatch.setenv("LANGUAGE", "ca:ko")
    assert preferred_locales() == ["ca", "ko"]
    monkeypatch.setenv("LANGUAGE", "")
    assert preferred_locales() == ["es_ES.UTF-8"]

    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert preferred_locales() == []
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    settings = plistlib.dumps({"AppleLanguages": ["ko-KR", "en"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(settings)
    assert preferred_locales() == ["ko-KR", "en"]


def test_a_scenes_own_words_are_translated_and_no_others(sandbox, scene):
    with sandbox.load(scene, language="pl") as box:
        names = [element.name for element in elements_of(box.world)]
        assert names == ["Graj", "Play", "Graj", "22 życia"]
        assert box.world.get(box.world.node("Card/Start"), Button).text == "Play"
        assert shown(box.world.get(box.world.node("Card/Who"), Text).value) == "Play"
    assert tr("Play") == "Play"


def test_the_sandbox_names_the_languages_that_there_are(sandbox, scene):
    with pytest.raises(ValueError, match="unknown language 'de'; choose from en, pl"):
        sandbox.load(scene, language="de")
    with pytest.raises(ValueError, match="unknown language 'es'"):
        sandbox.load(scene, language="es")
    scene.write_text("board: R R")  # The bubble game has ours too.
    with pytest.raises(ValueError, match="unknown language 'de'; choose from en, es, ko, pl"):
        sandbox.load(scene, language="de")


def test_the_sandbox_raises_the_faults_of_the_language_under_test(sandbox, scene):
    scene.with_name("pl.po").write_text(POLISH.replace("{n} żyć", ""), encoding="utf-8")
    sandbox.load(scene)
    with pytest.raises(SceneError, match=r"pl\.po:\d+.*needs each of the 3 forms"):
        sandbox.load(scene, language="pl")


@pytest.mark.parametrize(
    "again",
    [
        lambda world: world.copy(),
        lambda world: pickle.loads(pickle.dumps(world)),
        lambda world: restore_world(save_world(world)),
    ],
    ids=["copy", "pickle", "save"],
)
def test_a_label_is_still_translated_in_a_copy_of_its_world(scene, polish, again):
    with load_world(scene) as world, again(world) as copy:
        assert shown(copy.get(copy.node("Card/Start"), Button).text) == "Graj"
        assert "Graj" not in dump_world(world) + save_world(world)


def test_a_rule_cannot_depend_on_the_language(scene):
    scene.write_text(SCENE + "connections: [{signal: clicked, when: who == tr('Play'), do: quit}]")
    with pytest.raises(SceneError, match=r"main.yaml:13:46: only a `bind` can translate"):
        load_world(scene)
