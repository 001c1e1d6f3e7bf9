"""What the rules say in English reaches the translator's messages."""

import pytest

from hexpop.engine import Announced
from hexpop.engine.language.catalog import Catalog
from hexpop.engine.language.translation import use_catalogs
from hexpop.scenes import Game
from hexpop.scenes.level.rule_words import rule_text
from hexpop.systems import Progress


@pytest.fixture
def messages():
    forms = {
        "You reached {n} point": "{n} Punkte",
        "You freed the {group}": "{group} frei",
        "keys": "Schlüssel",
        "The board is clear": "Leer",
        "Stage {stage}": "Stufe {stage}",
        "Faster! A row every shot": "Alle {n}",
        "You freed the cat": "Miau",
        "Stage 9": "Finale",
    }
    use_catalogs([Catalog({message: (text,) for message, text in forms.items()})])


@pytest.mark.parametrize(
    "english",
    [
        *("", "No shots left", "You freed the 3 {keys}", "You reached 1,250 points", "Stage 12"),
        *("Streak ×3", "Faster! A row every shot", "Faster! A row every 4 shots", "Stage #"),
        *("Stage 007", "Stage 1,2", "Stage " + "9" * 5000),
    ],
    ids=lambda text: text[:30],
)
def test_english_stays_as_it_is(english):
    assert rule_text(english) == english


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("{score: 10}", "10 Punkte"),
        ("{free: keys}", "Schlüssel frei"),
        ("clear", "Leer"),
    ],
)
def test_a_wins_reason_is_known(tmp_path, messages, goal, message):
    level = tmp_path / "level.yaml"
    legend = "legend: {K: {color: red, groups: keys}}"
    level.write_text(f"rules: {{goal: {goal}}}\n{legend}\nqueue: [red]\nboard: . . . K K . . .\n")
    with Game.load(level) as game:
        game.shoot(90)
        assert rule_text(game.world.resource(Progress).reason) == message


def test_a_new_stage_is_known(tmp_path, messages):
    level, said = tmp_path / "level.yaml", []
    level.write_text("extends: endless\nendless: {stage_shots: 1}\n")
    with Game.load(level) as game:
        game.world.signals.watch(lambda signal: said.append(signal.value))
        game.shoot(90)
    texts = [rule_text(each.text) for each in said if isinstance(each, Announced)]
    assert texts == ["Stufe 2"]


def test_an_authors_translation_wins_over_a_pattern_of_ours(messages):
    said = map(rule_text, ("You freed the cat", "Stage 9", "Faster! A row every shot"))
    assert list(said) == ["Miau", "Finale", "Alle 1"]
