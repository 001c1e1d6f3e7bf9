"""Every screen in a tall window."""

import copy
import itertools
from pathlib import Path
from types import SimpleNamespace

import pytest

from hexpop.engine import tr
from hexpop.engine.ecs.components import Position
from hexpop.engine.project.trust import TRUSTED_FOR_NOW, plugins_of
from hexpop.engine.scene.read.finder import find_scene
from hexpop.engine.ui.controls import Button
from hexpop.engine.ui.elements import elements_of
from hexpop.scenes import Game, Move
from hexpop.scenes.screens.opening import screen_for
from hexpop.scenes.screens.watch import Watch

PHONE, WIDE = (390, 844), (1024, 768)
FINGER = 44


def assert_fit_for_fingers(boxes, size):
    assert boxes
    for (left, bottom), (right, top) in boxes:
        assert 0 <= left < right <= size[0] and 0 <= bottom < top <= size[1]
        assert min(right - left, top - bottom) >= FINGER
    for (low, high), (other_low, other_high) in itertools.combinations(boxes, 2):
        assert any(high[i] <= other_low[i] or other_high[i] <= low[i] for i in (0, 1))


def button_boxes(world, canvas):
    areas = [element.area for element in elements_of(world) if element.role != "text"]
    return [(canvas.to_pixels(area[:2]), canvas.to_pixels(area[2:])) for area in areas]


def check_buttons(player):
    boxes = button_boxes(player.app.top.interface, player.canvas)
    assert_fit_for_fingers(boxes, player.app.size)


@pytest.mark.parametrize("size", [PHONE, (480, 900), (768, 1024)])
@pytest.mark.parametrize("way", [[], ["Levels"], ["Settings"], ["Settings", "Keys"], ["Library"]])
def test_menus_fit_and_answer_taps(player, size, way):
    player.app.size = size
    player.app.open_title()
    player.wait()
    for caption in way:
        player.click(caption)
    assert len(player.app.screens) == len(way) + 1
    check_buttons(player)


@pytest.mark.parametrize("size", [PHONE, (480, 900)])
def test_a_level_fills_the_width_from_the_start_to_its_result(player, size):
    player.app.size = size
    play = player.play()
    assert play.view.pen.unit * play.game.world.cells.grid.width > 0.9 * size[0]
    check_buttons(player)
    player.click("Pause")
    check_buttons(player)
    player.click("Resume")
    player.win()
    player.wait(3)
    assert player.screen == "result"
    check_buttons(player)


def test_the_maps_buttons_answer_taps(player):
    player.app.size = PHONE
    player.app.push(screen_for(player.app, find_scene("hex-map")))
    player.wait()
    player.click("Cheapest route")
    assert "Direct route" in player.words


def test_a_window_that_is_wide_again_has_its_old_layout(player):
    player.app.change_settings(reduced_motion=True)
    player.app.open_title()
    title = player.app.top
    player.wait()

    def layout():
        return copy.deepcopy([title.world.query(Position), title.world.query(Button)])

    wide = layout()
    player.app.size = PHONE
    player.wait(0.1)
    assert layout() != wide
    player.app.size = WIDE
    player.wait()
    assert layout() == wide


@pytest.mark.parametrize(
    "scene",
    [
        "systems: [menu]\ncanvas: {}\nnodes: {A: {position: [7.5, 0], text: Corner}}",
        "board: R R\nnodes: {Top: {canvas: {}, children: {A: {position: [7.5, 0], text: Corner}}}}",
    ],
)
def test_a_canvas_with_no_portrait_layout_stays_wholly_in_view(player, scene):
    player.app.size = PHONE
    player.play(scene)
    assert [x for words, x, *_ in player.frame.texts if words.text == "Corner"] == [378]


@pytest.fixture
def tactics():
    folder = Path(__file__).parents[3] / "examples" / "tactics"
    TRUSTED_FOR_NOW.add(plugins := plugins_of(folder))
    yield folder
    TRUSTED_FOR_NOW.discard(plugins)


@pytest.mark.parametrize("scene", ["title", "battle", "pause", "victory", "defeat"])
def test_the_tactics_example_fits_a_phone(tactics, sandbox, scene):
    box = sandbox.load(tactics / f"{scene}.yaml")
    box._director.size = PHONE
    assert_fit_for_fingers(button_boxes(box.world, box._director.draw().canvas), PHONE)


@pytest.mark.parametrize("size", [(390, 844), (400, 660), (412, 732)])
def test_letters_of_twelve_and_a_half_pixels_are_drawn_as_they_were_measured(player, size):
    player.app.size = size
    player.play()
    assert [words.size for words, *_ in player.frame.texts if words.text == "Par 2"] == [12]


@pytest.fixture(params=itertools.product([(360, 740), PHONE, (430, 932)], ["en", "es"]), ids=str)
def phone(player, request):
    player.app.size, language = request.param
    player.app.change_settings(language=language)
    return player


def areas_of_controls(player):
    return [control.area for control in player.controls]


def test_no_button_moves_while_a_hint_is_sought(phone):
    phone.app.start_hint = lambda *_: SimpleNamespace(done=False, cancel=lambda: None)
    phone.play()
    before = areas_of_controls(phone)
    assert tr("Thinking") not in phone.words
    phone.click("Hint")
    assert tr("Thinking") in phone.words and areas_of_controls(phone) == before


def test_no_button_moves_as_a_replay_pauses_and_ends(phone):
    phone.app.push(Watch(phone.app, Game.from_text("board: R G B Y"), [Move(90)]))
    phone.wait()
    before = areas_of_controls(phone)
    phone.click("Pause")
    assert phone.control("Resume") and areas_of_controls(phone) == before
    phone.click("Step on")
    assert phone.control("Again") and areas_of_controls(phone) == before
