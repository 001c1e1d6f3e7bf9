"""The base of screens made of buttons."""

import re

from ...engine.app.screens import WorldScreen
from ...engine.assets import theme
from ...engine.components import Text
from ...engine.draw.draw_list import BACKDROP, Frame
from ...engine.nodes.buttons import CLICKED, Button, Focus
from ...engine.nodes.input_signals import PRESSED
from ...engine.scene.finder import find_builtin
from ...engine.scene.loader import load_world
from ...engine.signals import Signal
from ..views.backdrop import draw_backdrop
from .app import App


class Menu(WorldScreen):
    """Loads a built-in scene. A click on its node `SaveReplay` calls `on_save_replay`."""

    # Whether it darkens what shows through, if it is not opaque.
    dims = True

    def __init__(self, app: App, scene: str) -> None:
        super().__init__(load_world(find_builtin(scene) or scene))
        self.app = app
        self._clicked: list[int | None] = []
        self.world.signals.connect(CLICKED, lambda signal: self._clicked.append(signal.source))
        app.sounds.listen_to(self.world)

    def node(self, path: str) -> int:
        entity = self.world.tree.find(path)
        if entity is None:
            raise KeyError(path)
        return entity

    def button(self, path: str) -> Button:
        return self.world.get(self.node(path), Button)

    def text(self, path: str) -> Text:
        return self.world.get(self.node(path), Text)

    def focus(self, entity: int) -> None:
        self.world.resource(Focus).entity = entity

    def handle(self, signal: Signal) -> bool:
        if signal.name == PRESSED and signal["action"] == "back":
            self.on_back()
            return False
        super().handle(signal)
        # Clicks are handled outside the tick, because a handler may close this world.
        self.world.tick(0)
        clicked, self._clicked = self._clicked, []
        for entity in clicked[:1]:
            assert entity is not None  # `menu` emits from the button.
            self.choose(entity)
        return False

    def choose(self, button: int) -> None:
        name = re.sub("(?<=.)(?=[A-Z])", "_", self.world.tree.name(button) or "").lower()
        getattr(self, f"on_{name}")()

    def on_back(self) -> None:
        self.app.pop()

    def draw(self, frame: Frame) -> None:
        if self.opaque:
            draw_backdrop(frame)
        elif self.dims:
            frame.canvas.on(BACKDROP).box(*frame.canvas.edges(), theme.NIGHT, 0.6)
        self.world_view.draw(frame)
