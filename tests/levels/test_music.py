"""Measures our tunes, since nobody has listened to them."""

import itertools
import math
from array import array

import pytest

from hexpop.engine.app.headroom import ROOM
from hexpop.engine.assets.score import PARTS, open_score
from hexpop.engine.assets.synthesizer import SAMPLE_RATE, SOUNDS, named_samples
from hexpop.engine.assets.tunes import Tune
from hexpop.engine.project.project import load_project
from hexpop.levels import CAMPAIGN, MUSIC

SCORES = sorted(MUSIC.parent.rglob("*.score"))
# In decibels below full scale. Every tune is within 1.5 of it.
LOUDNESS = -27.6

each_score = pytest.mark.parametrize("path", SCORES, ids=lambda path: path.stem)


def decibels(wave):
    return 10 * math.log10(sum(sample * sample for sample in wave) / len(wave) / 32768**2)


def pitches(notes):
    return [note.pitch for note in notes if note.pitch]


def test_each_chapter_and_mode_has_a_tune_of_its_own():
    chapters = {chapter.theme.music for chapter in load_project(CAMPAIGN).chapters}
    modes = {MUSIC / f"{name}.score" for name in ("title", "daily", "endless", "puzzles", "versus")}
    assert {str(path.resolve()) for path in {*SCORES} - modes} == chapters
    openings = [pitches(open_score(str(path)).sections["A"]["melody"])[:8] for path in SCORES]
    assert len({tuple(pitch - tune[0] for pitch in tune) for tune in openings}) == 8 + len(modes)


@each_score
def test_a_tune_has_three_parts_keeps_to_its_key_and_comes_home(path):
    score = open_score(str(path))
    in_key = {pitch % 12 for pitch in score.scale}
    assert score.form == ("A", "A'", "B", "A")
    for parts in score.sections.values():
        assert all(pitches(parts[part]) for part in PARTS)
        for part in ("melody", "bass"):
            notes = pitches(parts[part])
            # A leading note or a borrowed one is written on purpose, and is rare.
            assert sum(pitch % 12 not in in_key for pitch in notes) <= 3
    last = score.sections["A"]
    assert pitches(last["melody"])[-1] % 12 == score.scale[0] % 12
    assert pitches(last["bass"])[-1] % 12 in (score.scale[0] % 12, score.scale[4] % 12)


@each_score
def test_no_long_note_of_a_melody_starts_a_semitone_from_the_bass(path):
    for name, parts in open_score(str(path)).sections.items():
        under = [note.pitch for note in parts["bass"] for _ in range(note.steps)]
        starts = itertools.accumulate((note.steps for note in parts["melody"]), initial=0)
        for (pitch, steps), step in zip(parts["melody"], starts, strict=False):
            if pitch and under[step] and steps > 1:
                assert (pitch - under[step]) % 12 not in (1, 11), (name, step)


@each_score
def test_a_tune_is_long_even_and_quiet_and_has_no_click(path):
    tune = Tune(str(path))
    wave = array("h", next(filter(None, (tune.advance() for _ in range(100_000)))))
    assert len(wave) >= 30 * SAMPLE_RATE
    assert max(max(wave), -min(wave)) / 32768 < 1 - ROOM
    assert decibels(wave[::23]) == pytest.approx(LOUDNESS, abs=1.5)
    span = 4 * SAMPLE_RATE
    stretches = [decibels(wave[at : at + span : 23]) for at in range(0, len(wave) - span, span)]
    assert max(stretches) - min(stretches) < 3
    # Across the loop's seam, it stays within a thousandth of full scale.
    assert max(map(abs, wave[-4:] + wave[:2])) < 33


@pytest.mark.parametrize("name", SOUNDS)
def test_an_effect_is_well_over_the_music_and_has_no_click(name):
    wave, span = array("h", named_samples(name)), int(0.03 * SAMPLE_RATE)
    loudest = max(decibels([1, *wave[at : at + span]]) for at in range(0, len(wave) - span, 110))
    assert loudest > LOUDNESS + 9
    assert abs(wave[0]) < 33 and abs(wave[-1]) < 33
    # A sum that had overflowed would jump across the whole range.
    assert max(abs(a - b) for a, b in itertools.pairwise(wave)) < 25_000
