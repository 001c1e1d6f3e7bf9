import pytest

from hexpop.engine import tr
from hexpop.engine.draw.draw_list import Frame
from hexpop.engine.ui.elements import elements_of
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.opening import screen_for
from hexpop.scenes.session.menu_screen import MenuScreen

TWO_SHOTS = """\
name: Two shots
rules: {par: 2}
queue: [red, blue]
board: |
  . . . R R . B B
"""


class Player:
    """Drives the screens as the window does, with no window."""

    def __init__(self, folder):
        self.app = App()
        self.level = folder / "level.yaml"

    def play(self, text=TWO_SHOTS):
        self.level.write_text(text, encoding="utf-8")
        self.app.push(screen_for(self.app, self.level))
        self.wait()
        return self.app.top

    def wait(self, seconds=0.05):
        for _ in range(round(seconds / 0.05)):
            self.app.update(0.05)
            self.frame = self.app.draw()

    def press(self, *keys):
        for key in keys:
            self.app.key_down(key)
            self.app.key_up(key)
            self.wait()

    def point_at(self, cell):
        play = self.app.top
        self.app.point(play.view.pen.to_pixels(play.game.world.cells.grid.center(cell)))

    def shoot_at(self, cell):
        self.point_at(cell)
        self.press("MOUSE_LEFT")
        self.wait(1.5)

    def win(self):
        self.shoot_at((3, 1))
        self.shoot_at((6, 1))
        self.wait(2)  # The flourish.

    def click(self, caption):
        self.app.point(self.canvas.to_pixels(self.control(caption).area.middle))
        self.press("MOUSE_LEFT")

    def point_in_inspector(self, node):
        """`node` is a path in the inspector's own scene, or an entity of it."""
        menu = self.app.top.inspection.inspector.overlay.menu
        node = menu.world.node(node) if isinstance(node, str) else node
        self.app.point(menu.world_view.area_in_pixels(menu.pen.frame, node, menu.pen).middle)

    def click_in_inspector(self, node):
        self.point_in_inspector(node)
        self.press("MOUSE_LEFT")

    def control(self, caption):
        found = [each for each in self.controls if each.name.startswith((caption, tr(caption)))]
        assert found, f"no '{caption}' among {[each.name for each in self.controls]}"
        return found[0]

    @property
    def controls(self):
        self.frame = self.app.draw()
        return [each for each in elements_of(self.app.top.interface) if each.role != "text"]

    def resize(self, width, height):
        self.app.size = width, height
        self.wait()

    @property
    def canvas(self):
        width, height = self.app.size
        return Frame(width, height, portrait=height > width and self.app.top.has_portrait).canvas

    @property
    def screen(self):
        top = self.app.top
        return top.name if isinstance(top, MenuScreen) else type(top).__name__

    @property
    def words(self):
        return " | ".join(words.text for words, *_ in self.frame.texts)


@pytest.fixture
def player(tmp_path):
    player = Player(tmp_path)
    yield player
    player.app.pop_to(None)
