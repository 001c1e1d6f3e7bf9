"""The Python half of the web back end, with plain objects in place of the page's scripts."""

import json
from types import SimpleNamespace

import pytest

from hexpop.engine import HexCell
from hexpop.engine.runner import open_page
from hexpop.engine.saves import storage
from hexpop.engine.scene.read.finder import find_scene
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.opening import open_level


class Storage(dict):
    lasts, has_room = True, True
    read, remove = dict.get, dict.pop

    def write(self, name, text):
        self.update({name: text} if self.has_room else {})
        return self.has_room


@pytest.fixture
def open_game(monkeypatch):
    monkeypatch.setattr(storage, "_make_slot", storage.SaveSlot)
    pages = []

    def start():
        open_level(app := App(), find_scene("48-crown"), ())
        return app

    def open_with(texts):
        tab = SimpleNamespace(caption=str, language=str, fullscreen=str, download=str)
        tab.touched, tab.languages = False, []
        fonts = SimpleNamespace(measure=lambda *_: 8, line_height=lambda *_: 20)
        host = SimpleNamespace(storage=texts, speaker=None, fonts=fonts, tab=tab)
        host.elements = SimpleNamespace(show=str, announce=str)
        host.history = SimpleNamespace(follow=str)
        pages.append(open_page(host, start))
        return pages[-1]

    yield open_with
    for page in pages:
        page.director.pop_to(None)


def contents(page, seconds=0):
    _, _, steps = json.loads(page.frame(seconds, 800, 600))
    return {key: content for _, key, _, content, *_ in steps if content is not None}


def test_a_frame_holds_only_what_has_changed(open_game):
    page = open_game(Storage())
    assert len(contents(page)["board 0"]) > 1
    assert contents(page) == {}
    world = page.director.top.game.world
    world.free(world.query(HexCell)[0][0])
    resent = [number for number, nodes in contents(page)["board 0"] if nodes is not None]
    assert len(resent) == 1
    page.draw_afresh()
    assert None not in [nodes for _, nodes in contents(page)["board 0"]]


def test_a_damaged_save_is_set_aside_and_a_full_storage_is_told(open_game, data_folder):
    texts = Storage({"hexpop/settings": "{", "hexpop/settings.damaged-1": "older"})
    page = open_game(texts)
    assert texts == {"hexpop/settings.damaged-1": "older", "hexpop/settings.damaged-2": "{"}
    page.director.change_settings(volume=3)
    texts.has_room = False
    page.director.change_settings(volume=4)
    assert json.loads(texts["hexpop/settings"])["volume"] == 3
    assert page.director.settings.volume == 4
    assert "storage is full" in " ".join(words.text for words, *_ in page.director.draw().texts)
    assert list(data_folder.iterdir()) == []


def test_a_page_does_not_begin_in_full_screen(open_game):
    page = open_game(Storage({"hexpop/settings": '{"format": 1, "fullscreen": true}'}))
    assert not page.director.fullscreen
