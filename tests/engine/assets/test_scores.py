import itertools
import random
from array import array
from types import SimpleNamespace

import pytest

from hexpop.engine import play_sound
from hexpop.engine.app.headroom import ROOM
from hexpop.engine.app.mixer import Mixer
from hexpop.engine.assets import tunes
from hexpop.engine.assets.files import TextFaultsError, reload_if_saved
from hexpop.engine.assets.instruments import BASS, DRUMS, VOICES
from hexpop.engine.assets.score import ScoreNote, read_score
from hexpop.engine.assets.synthesizer import SAMPLE_RATE, SOUNDS, mixed
from hexpop.engine.project.project import load_project

TUNE = """\
key: A4 minor  # A comment.
steps: 4
form: A B A
[A]
melody: 1 - 3' . | 7#, 2b - -
bass: 1 - 5 -
[B]
melody: | 5 - - - |
beat: k . h .
"""


def finished(get):
    return next(filter(None, (get() for _ in range(100_000))))


@pytest.fixture
def playing(tmp_path):
    """A mixer whose music is this text."""

    def mixer_of(text):
        (path := tmp_path / "tune.score").write_text(text, encoding="utf-8")
        reload_if_saved(str(path))
        mixer = Mixer()
        mixer.theme_music = str(path)
        return mixer

    return mixer_of


def test_degrees_become_pitches_and_a_short_or_missing_part_repeats():
    score = read_score(TUNE)
    first, second = score.sections.values()
    assert first["melody"] == [
        ScoreNote(69, 2),
        ScoreNote(84, 1),
        ScoreNote(None, 1),
        ScoreNote(68, 1),
        ScoreNote(70, 3),
    ]
    assert first["bass"] == [ScoreNote(45, 2), ScoreNote(52, 2)] * 2 == second["bass"] * 2
    assert [note.pitch for note in second["beat"]] == ["k", None, "h", None]
    assert score.form == ("A", "B", "A")


@pytest.mark.parametrize(
    ("right", "wrong", "place", "words"),
    [
        ("A4 minor", "A minor", (1, 6), "a key is"),
        ("minor", "sad", (1, 9), "a mode is one of: major"),
        ("steps: 4", "steps: 4\ntempo: 1e9", (3, 8), "from 40 to 200"),
        ("steps: 4", "steps: 4\nformat: 2", (3, 9), "format 1"),
        ("steps: 4", "steps: 4\nvoice: tuba", (3, 8), "a voice is"),
        ("steps: 4", "steps: 4\nsteps: 4", (3, 1), "given once"),
        ("form:", "from:", (3, 1), "a line starts with"),
        ("form:", "form", (3, 1), "put a `:`"),
        ("A B A", "", (3, 1), "needs a value"),
        ("A B A", "A C", (3, 9), "no section"),
        ("A B A", "A " * 61, (3, 127), "limit of 120 seconds"),
        ("form: A B A", "bass: 1 - - -", (3, 1), "start a section"),
        ("[B]", "[B", (7, 1), "such as [A]"),
        ("[B]", "[A]", (7, 1), "an earlier section"),
        ("3'", "8", (5, 13), "a note is"),
        ("3'", "3'''", (5, 13), "a note is"),
        ("2b - -", "2b -", (5, 20), "4 steps, but this has 3"),
        ("bass: 1", "bass: -", (6, 7), "no note here"),
        ("1 - 5 -", "1 - 5 - |" * 3, (4, 1), "melody's 2 bars"),
        ("k . h", "k - h", (9, 9), "k s h t ."),
        (TUNE, "# Nothing.", (1, 1), "needs a section"),
        (TUNE, "[A]\nbass: |", (1, 1), "no notes"),
    ],
)
def test_a_mistake_is_told_at_its_place(right, wrong, place, words):
    with pytest.raises(TextFaultsError) as raised:
        read_score(TUNE.replace(right, wrong))
    [fault] = raised.value.faults
    assert (fault.line, fault.column) == place and words in fault.message


def test_a_damaged_score_is_refused_or_plays(playing):
    dice, played = random.Random(1), 0
    for _ in range(300):
        at = dice.randrange(len(TUNE))
        text = TUNE[:at] + dice.choice([*"17b#',-.|[]: \n\0é", ""]) + TUNE[at + 1 :]
        try:
            read_score(text)
        except TextFaultsError:
            continue
        if (played := played + 1) <= 10:
            assert any(finished(playing(text).music).samples)
    assert 10 < played < 200


@pytest.mark.parametrize("target", ["tune.score", "level.yaml", "."])
def test_check_tells_each_mistake_in_the_score_itself(hexpop, tmp_path, target):
    (tmp_path / "tune.score").write_text(TUNE.replace("3'", "9").replace("k .", "x ."))
    music = "music: ./tune.score"
    level = f"{music * (target == 'level.yaml')}\nboard: R R"
    project = f"chapters: [{{theme: {{{music}}}, levels: [./level.yaml]}}]"
    files = {"level": level} | ({"project": project} if target == "." else {})
    done = hexpop("check", target, **files)
    assert done.exit_code == 1
    assert "tune.score:5:13: a note is" in done.output and "tune.score:9:7:" in done.output
    assert "    beat: x . h .\n          ^" in done.output
    if target == ".":
        assert load_project(tmp_path).chapters[0].theme.music  # Launch reads no chapter's score.


@pytest.mark.parametrize(("content", "cause"), [(b"#" * 40_000, "32 KB"), (b"\xff", "UTF-8")])
def test_a_file_that_is_no_score_is_refused_where_it_is_named(art, fault, content, cause):
    (art / "tune.score").write_bytes(content)
    assert cause in fault("music: ./art/tune.score").message


@pytest.mark.parametrize("voice", VOICES)
def test_a_note_is_in_tune_and_as_long_as_written(playing, voice):
    music = finished(playing(f"key: A4 major\nvoice: {voice}\n[A]\nmelody: 5{' -' * 7}").music)
    wave = array("h", music.samples)
    assert len(wave) / SAMPLE_RATE == pytest.approx(2, abs=0.001)
    half, second = wave[: SAMPLE_RATE // 2], range(SAMPLE_RATE // 2)
    # Twenty cycles of 659.26 Hz are 668.9 samples.
    best = max(
        range(655, 685), key=lambda lag: sum(half[at] * wave[at + lag] for at in second[::7])
    )
    assert best == 669


def test_swing_delays_every_second_step_and_keeps_the_length(playing):
    straight, swung = (
        array("h", finished(playing(f"swing: {swing}\nsteps: 3\n[A]\nbeat: . k .").music).samples)
        for swing in (0, 25)
    )
    first, late = (next(at for at, value in enumerate(w) if value) for w in (straight, swung))
    assert late / first == pytest.approx(1.25, abs=0.01) and len(straight) == len(swung)


def test_a_frame_does_only_a_little_of_the_work_and_a_saved_score_is_made_again(
    playing, monkeypatch
):
    monkeypatch.setattr(tunes, "time", SimpleNamespace(perf_counter=itertools.count().__next__))
    mixer = playing(TUNE)
    frames = next(frame for frame in itertools.count() if mixer.music())
    first = mixer.music().samples
    assert frames > 50 and mixer.music().samples is first
    assert len(finished(playing(TUNE.replace("A B A", "B")).music).samples) * 5 == len(first)


def test_a_score_that_goes_bad_is_silent_and_says_why(playing, caplog):
    mixer = playing("tempo: fast")
    mixer.play(mixer.theme_music)
    assert mixer.music() is None and mixer.take_sounds() == []
    assert "line 1, column 8" in caplog.text


def test_a_score_is_also_a_sound_which_plays_once_it_is_made(art, scene):
    (art / "jingle.score").write_text(TUNE)
    (mixer := Mixer()).follow([world := scene("name: Quiet")])
    play_sound(world, art / "jingle.score")
    world.tick(0)
    [sound] = finished(mixer.take_sounds)
    assert len(sound.samples) > SAMPLE_RATE and mixer.take_sounds() == []


def test_tracks_add_up_sample_by_sample():
    dice = random.Random(0)
    tracks = [[dice.randint(-10_000, 10_000) for _ in range(n)] for n in (500, 500, 300)]
    exact = list(map(sum, itertools.zip_longest(*tracks, fillvalue=0)))
    result = array("h", mixed([array("h", track).tobytes() for track in tracks]))
    assert list(result) == pytest.approx(exact, abs=3)


def test_no_score_and_no_flood_of_sounds_can_clip_together():
    loudest = max(voice.loudness for voice in VOICES.values()) + BASS.loudness
    assert ROOM + loudest + max(drum[4] for drum in DRUMS.values()) < 1
    dice, mixer, heard, now = random.Random(0), Mixer(), [0.0] * 2 * SAMPLE_RATE, 0.0
    while now < 0.7:
        for name in dice.sample(sorted(SOUNDS), 3):
            mixer.play(name)
        for sound in mixer.take_sounds():
            assert sound.volume > 0
            for at, sample in enumerate(array("h", sound.samples), int(now * SAMPLE_RATE)):
                heard[at] += abs(sample) * sound.volume / 32768
        mixer.update(seconds := dice.uniform(0.005, 0.05))
        now += seconds
    assert 0.4 < max(heard) <= ROOM


@pytest.mark.parametrize("name", SOUNDS)
def test_at_the_usual_volume_a_sound_alone_is_not_turned_down(name):
    mixer = Mixer()
    mixer.sound_volume = 0.64
    for _ in range(2):
        mixer.play(name)
        assert [sound.volume for sound in mixer.take_sounds()] == [0.64]
        mixer.update(1)
