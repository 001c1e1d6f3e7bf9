"""Text keeps every character that is text, and no control character reaches a terminal."""

import random
import unicodedata

import pytest

from hexpop.engine import SceneError
from hexpop.engine.assets.text_wrapping import wrap
from hexpop.engine.backends.pyglet.right_to_left import in_drawing_order, joined
from hexpop.engine.characters import clusters, composed, without_controls
from hexpop.engine.draw.draw_list import Frame
from hexpop.engine.scene.read.problems import Problem, printable
from hexpop.scenes import Game
from hexpop.tools.cli.common import say

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
TEXTS = [
    "Niveau\u00a01\u00a0: Le\u00a0début\u202f!",
    "第一\u3000面",
    "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645",
    FAMILY,
    SCOTLAND,
    "new \U0001fae8 private \ue000 variant \ufa19 mark\u200f",
]


def wrapped(text, width=0, lines=0):
    """Each letter is 10 pixels wide, and `width` is in letters."""
    frame = Frame(160, 120)
    frame.canvas.text(text, (0, 0), 1, width=width, lines=lines)
    return wrap(frame.texts[0][0], lambda letter: 10)


@pytest.mark.parametrize("text", TEXTS, ids=ascii)
def test_labels_names_and_messages_keep_it(text, capsys):
    assert wrapped(text) == [text]
    assert printable(text) == without_controls(text) == text
    say(text)
    assert capsys.readouterr().out == f"{text}\n"
    with Game.from_text(f'name: "{text}"\nboard: R') as game:
        assert game.name == text


def test_no_control_character_is_printed():
    everything = "".join(map(chr, range(0x10000)))
    reordering = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    for shown in printable(everything), without_controls(everything):
        assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, shown))
        assert not reordering & set(map(unicodedata.bidirectional, shown))
    assert printable("a\x1b[2J\tb\x9b") == "a\ufffd[2J b\ufffd"


@pytest.mark.parametrize(("stray", "spelt"), [("\u200b", r"\u200b"), ("\xa0", r"\xa0")])
def test_a_stray_character_in_a_key_is_spelt_out(stray, spelt):
    with pytest.raises(SceneError) as raised:
        Game.from_text(f"board: R\nna{stray}me: A")
    assert f"'na{spelt}me'; did you mean 'name'?" in str(raised.value)


def test_the_caret_counts_columns():
    problem = Problem("a.yaml", 1, 7, "wrong", source_line="e\u0301\u200c面\xa0 x")
    assert str(problem).splitlines()[2] == "    " + " " * 5 + "^"


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("a b\u00a0c\u202fd", 5, ["a", "b\u00a0c\u202fd"]),
        ("ab\u3000cd", 4, ["ab", "cd"]),
        ("ab\u200bcd", 4, ["ab", "cd"]),
        ("ab  \u00a0c", 2, ["ab", "\u00a0c"]),
        ("a\u2028b\r\nc\x1b\td", 0, ["a", "b", "c d"]),
        (FAMILY * 3, 2, [FAMILY * 2, FAMILY]),
        ("🇫🇷🇩🇪👍🏽q\u0301", 1, ["🇫🇷", "🇩🇪", "👍🏽", "q\u0301"]),
        ("cafe\u0301 \u1112\u1161\u11ab", 0, ["café 한"]),
    ],
    ids=ascii,
)
def test_where_lines_end(text, width, lines):
    assert wrapped(text, width) == lines


def test_an_ellipsis_takes_the_place_of_whole_letters():
    assert wrapped(FAMILY * 5, 3, lines=1) == [FAMILY * 2 + "…"]


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [("a\nb\nc", 0, ["a", "b…"]), ("a\nbcd\ne", 3, ["a", "bc…"]), ("a\nb\n", 0, ["a", "b"])],
)
def test_a_text_with_too_many_line_ends_also_gets_an_ellipsis(text, width, lines):
    assert wrapped(text, width, lines=2) == lines


def test_a_non_joiner_parts_persian_letters():
    assert joined("\u0645\u06cc\u200c\u062e")[1] == "\ufbfd"  # The final form.
    assert joined("\u0645\u06cc\u062e")[1] == "\ufbff"  # The medial form.


def test_right_to_left_text_keeps_its_vowels_emoji_and_unknown_characters():
    text = f"\u0628\u064e {FAMILY} \u0378"
    assert in_drawing_order([joined(text)]) == [f"\u0378 {FAMILY} \ufe8f\u064e"]


@pytest.mark.parametrize("start", ["\u2067", "\u2068"])
def test_an_isolate_has_its_own_direction(start):
    assert in_drawing_order([f"a {start}אב!\u2069 b"]) == ["a !בא b"]


def test_any_mix_of_directions_is_laid_out_and_loses_no_letter():
    dice = random.Random(1)
    pool = "אבab1 .\u0644\u0627\u0647\u064e\u0661\u0301\u0378\u05ff\xa0\xad\ufeff👩"
    pool += "\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
    for _ in range(3000):
        text = "".join(dice.choices(pool, k=dice.randint(1, 12)))
        assert "".join(clusters(text)) == text
        shown = "".join(in_drawing_order(wrapped(joined(composed(text)), 5)))
        assert [shown.count(c) for c in "אב1👩\u0378"] == [text.count(c) for c in "אב1👩\u0378"]
