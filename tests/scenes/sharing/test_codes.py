"""The text of a code: what it survives, what it refuses, and that old ones keep their meaning."""

import hashlib
import random
import string
import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexpop.scenes import Game, Move
from hexpop.scenes.sharing import codes
from hexpop.scenes.sharing.codes import CodeContent, CodeError, decode, encode
from hexpop.scenes.sharing.dictionary import DICTIONARY
from hexpop.scenes.sharing.shared_levels import unpack_code

DICTIONARY_DIGEST = "7416f9a3f49d2e08a7805ac90f80147b8571d64e5c434e7e761279f8f1c2e796"
# Codes as format 1 first made them, each with a win: its name, moves and score. Never change them.
PINNED = {
    ("Pine cone", 4, 640): (
        "hexpop1x03eOyeQztT0ohJWaNxMSE2q6r1zEEdDytCkcKqnomRhDvBBWWCprvC8jXveeKBWcxPZ9WvN5u9At113r"
        "ziBuhvEB1ENICPOyQYrz2Dyf4ezOQyZjH4KRaYESyveSI4842X36cmbsMuXkcoXlruMIBmf2LQANcTqn6CJ06Gwa"
        "MmpodzvytRz8eyNKzOlEFnXmZiBto2H2G2yRimpT58WsUd96QMEg0Zf5Hflwq"
    ),
    ("Bell jar", 4, 390): (
        "hexpop1x04LXhmNakCmdmbHl779tmGhkuSgU5hzh5EVI3KMYGlSQOXwtugQD8yTHezqSsKvW0lMIEak0fS3zf4Fc"
        "P6izXfddP21cuUDkMTSzQBXAHojtME0r5UiiWTFkfCEZg0fZOMvnPXpMlhVZjVggPZDiZ6CpfiGjeD1RVcpfql9m"
        "tLKvFCvYREBlUdj5ueytDa8wif8CmmVYf3r6CMeI0jbkAKNVttrnSnBYLbirWXcONWcOvzf8TzE1ZEaggHcReHkA"
        "XBuxx2BKDzFBakv6"
    ),
    ("Kraken", 12, 1860): (
        "hexpop1x09w8OGA4x8402RqDRwH15VbeFOXyPz0YuTjCW3R9tWYbwIpqGHgPmiXBZQCVUTmZeQI90GBo5DpCUloy"
        "cJTxHnlvLnR6pNGLaRCUyHWDsraKn7mLeovzDwgbjwudcFBjtouESuaZcJ4724O5dOBwVFGnUs76dQcI8ujS8yv7"
        "CMe0RdjVFcagYa8Jlmgj93rQav9tDXxwxMrqW2X9BSzGXtCYAOU3FoNkIsKcsKinOqkkNwKNJFxjNKCgCa8LlfZo"
        "sV68pylnYqRNQZKwEQYvqvEHwrGk7RIk0tVVcCQdLJEv1K0yyJmYyAi1JGbbK6wEIxx6Dewj2J6QHXEtyqPT0671"
        "LdvyGRnHNBkBPG2oyXfJTKc9AUlXblAmxUU28G4f77uh2kAZfJw4pAQfXPyzJYyrwAW7aRIzdP0KOCoGn3OvwDxR"
        "UzyGIAghqG1WZLH6kK8TiBCqaclapglOb86BNGaMqxme5ZvCUfJpCXwNMv2SRhjlysCGRA0FAAtZlGRyZHmDw9ln"
        "tk84yYnFidsbDfDi5jTPfMem755HdVTJnCWCh0oV6sJhkn0HUSGsntfd9uFFc4ljRsfPzlCuPLJKa4onORkSJgBp"
        "Z0p6rL9cl99"
    ),
}
CONTENT = CodeContent("name: 물방울\nboard: R R B B\n", (Move(90.5, swap=True), Move(cell=(3, 4))))
CODE = encode(CONTENT)


def test_the_dictionary_is_that_of_format_1():
    assert hashlib.sha256(DICTIONARY).hexdigest() == DICTIONARY_DIGEST


@pytest.mark.parametrize(("outcome", "code"), PINNED.items(), ids=[key[0] for key in PINNED])
def test_a_code_of_format_1_plays_as_it_did(outcome, code):
    shared = unpack_code(code)
    with Game.load(shared.path) as game:
        for move in shared.moves:
            game.play(move)
        assert (game.status, game.name, len(game.moves), game.score) == ("won", *outcome)


@given(
    st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"])),
    st.lists(st.builds(Move, st.integers(50, 1750).map(lambda n: n / 10), st.booleans())),
)
def test_a_code_is_letters_and_digits_and_gives_back_what_went_in(scene, moves):
    code = encode(content := CodeContent(scene, tuple(moves)))
    assert code.isascii() and code.isalnum()
    assert decode(code) == content


@pytest.mark.parametrize(
    "text",
    [
        f"  {CODE}\r\n",
        f"Try this: “{CODE}”, it is 2 hard!",
        f"```\n{CODE}\n```",
        f"**{CODE}**.",
        "\n".join(f"> {line}" for line in textwrap.wrap(CODE, 5)),
        "-\n".join(textwrap.wrap(CODE, 20)),
        "\u200b".join(CODE),
        "\u00ad\u00a0".join(textwrap.wrap(CODE, 7)),
        f"H{CODE[1:]}",
        f"[play](https://example.org/a_b/?x=1#beat-my-7-shots-{CODE})",
        f"https://hexpop1x.example/#{CODE}",
        "https://example.org/#" + quote("\n ".join(textwrap.wrap(CODE, 9))),
        f"{CODE} or {encode(CodeContent('another'))}",
    ],
    ids=range(13),
)
def test_a_code_survives_a_chat(text):
    assert decode(text) == CONTENT


def test_a_code_cut_anywhere_is_told_so():
    for end in range(len("hexpop1x"), len(CODE)):
        for rest in ("", " and then a great many other words" * 9):
            with pytest.raises(CodeError, match="cut short"):
                decode(CODE[:end] + rest)


def test_any_changed_or_lost_character_is_noticed():
    for at, was in enumerate(CODE):
        for now in ("", "A" if was != "A" else "B"):
            with pytest.raises(CodeError):
                decode(CODE[:at] + now + CODE[at + 1 :])


def test_a_later_format_asks_for_an_upgrade():
    with pytest.raises(CodeError, match="newer hexpop"):
        decode(CODE.replace("hexpop1x", "hexpop2x"))


@pytest.mark.parametrize("moves", ["x", "90.5", "1,2,3", "9" * 5000], ids=range(4))
def test_what_is_no_move_is_damage(moves):
    with pytest.raises(CodeError, match="damaged"):
        decode(encode(CodeContent(f"board: R\0{moves} ")))


@pytest.mark.parametrize(
    ("scene", "limit"),
    [
        ("#" * 5_000_000, "100,000 bytes"),
        ("".join(random.Random(1).choices(string.ascii_letters, k=18_000)), "16,000 characters"),
    ],
    ids=["packs small", "packs large"],
)
def test_a_code_past_a_limit_is_neither_made_nor_read(scene, limit, monkeypatch):
    with pytest.raises(CodeError, match=limit):
        encode(CodeContent(scene))
    with monkeypatch.context() as patch:
        patch.setattr(codes, "MOST_BYTES", 10**9)
        patch.setattr(codes, "MOST_CHARACTERS", 10**9)
        code = encode(CodeContent(scene))
    with pytest.raises(CodeError, match=limit):
        decode(code)
