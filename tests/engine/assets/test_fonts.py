import pytest

from hexpop.engine.app.director import Director
from hexpop.engine.app.screens import WorldScreen
from hexpop.engine.assets.files import replace_assets


@pytest.fixture
def shown(scene, opengl):
    """Gives a function that draws a scene, and returns the size of its white part and how full."""

    def show(node):
        director = Director()
        director.size = (320, 240)
        director.push(WorldScreen(scene(f"nodes: {{A: {node}}}")))

        def look():
            director.update(1)
            ink = opengl(director.draw()).convert("L").point(lambda v: 255 * (v > 225))
            ink = ink.crop(ink.getbbox())
            return (*ink.size, round(ink.histogram()[255] / (ink.width * ink.height), 1))

        return look

    return show


@pytest.mark.parametrize("suffix", ["ttf", "otf"])
def test_a_text_is_drawn_in_its_font_and_again_when_that_is_saved(art, shown, make_font, suffix):
    look = shown(f"{{text: {{value: AAA, size: 2, font: ./art/boxes.{suffix}}}}}")
    assert look() == pytest.approx((120, 28, 1), rel=0.04)
    make_font(art / f"boxes.{suffix}", height=300)
    assert look() == pytest.approx((120, 12, 1), rel=0.09)


def test_a_button_is_drawn_in_its_font(shown):
    assert shown("{button: {text: AAAA, font: ./art/boxes.ttf}}")()[2] == 1


def test_a_letter_that_the_font_lacks_is_the_systems(shown):
    usual = shown("{text: {value: Q, size: 2}}")()
    assert shown("{text: {value: Q, size: 2, font: ./art/boxes.ttf}}")() == usual


def test_a_file_can_replace_the_default_font_and_may_be_gone(art, shown):
    look = shown("{text: {value: AAA, size: 2}}")
    usual = look()
    replace_assets(font=str(art / "boxes.ttf"))
    assert look()[2] == 1 > usual[2]
    replace_assets(font=str(art / "gone.ttf"))
    assert look() == usual
