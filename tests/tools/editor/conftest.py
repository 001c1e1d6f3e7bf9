import pytest

from hexpop.engine.nodes.input_signals import TYPED
from hexpop.scenes.screens.app import App
from hexpop.tools.editor.screen import judge
from hexpop.tools.editor.screen.editor import open_editor
from hexpop.tools.editor.screen.rules_panel import place_of


class Author:
    """Works an editor that has no window, by pointer and keys."""

    def __init__(self, path):
        self.app = App()
        self.editor = open_editor(self.app, path)
        self.app.draw()

    @property
    def cells(self):
        return self.editor.document.level.picture.cells

    def key(self, key, **modifiers):
        self.app.key_down(key, **modifiers)
        self.app.key_up(key)
        self.app.draw()

    def click(self, pixel, button="MOUSE_LEFT"):
        self.app.point(pixel)
        self.key(button)

    def drag(self, *cells, button="MOUSE_LEFT"):
        self.app.point(self.editor.view.pixel_of(cells[0]))
        self.app.key_down(button)
        for cell in cells[1:]:
            self.app.point(self.editor.view.pixel_of(cell))
        self.app.key_up(button)
        self.app.draw()

    def click_slot(self, tray, slot, button="MOUSE_LEFT"):
        self.click(self.editor.layout.left.to_pixels(tray.place_of(slot)), button)

    def click_rule(self, name, part):
        self.click(self.editor.layout.right.to_pixels(place_of(name, part)))

    def type_rule(self, name, text):
        self.click_rule(name, 0)
        self.key("BACKSPACE")
        self.app.send(TYPED, text=text)
        self.key("ENTER")

    def wait(self):
        self.app.update(1)

    def sees(self, words):
        return any(words in shown.text for shown, *_ in self.app.draw().texts)


@pytest.fixture
def author():
    """Opens a level in an editor."""
    authors = []

    def start(path):
        authors.append(Author(path))
        return authors[-1]

    yield start
    for each in authors:
        each.app.pop_to(None)


@pytest.fixture
def jobs(monkeypatch, counted_time):
    """The solver's jobs, which run in this process, and only when a test marks them done."""
    started = []

    class HeldJob:
        def __init__(self, function, *args):
            self.done = self.cancelled = False
            self.result = lambda: function(*args)
            started.append(self)

        def cancel(self):
            self.cancelled = True

    monkeypatch.setattr(judge, "Job", HeldJob)
    return started
