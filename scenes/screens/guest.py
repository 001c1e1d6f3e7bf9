"""A level inside another game, whose director knows nothing of bubbles."""

from ...engine.app.director import Director
from ...engine.app.screens import Screen
from ...engine.draw.draw_list import Frame
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.nodes.input_signals import ACTION_SIGNALS, KEY_PRESSED, KEY_RELEASED
from ...engine.project.project import Project
from ...engine.scene.build.links import SceneTarget
from .app import App


class GuestLevel(Screen):
    """Runs the game's own screens, with the player's keys and settings, until the level is left."""

    def __init__(self, host: Director, target: SceneTarget) -> None:
        self._host, self.app = host, _HostedApp(host)
        self._level = self.app.load_screen(target)
        self._level.over_scene, self.title = True, self._level.title
        self.app.push(self._level)

    @property
    def scene_world(self) -> World | None:
        return self._level.scene_world if self._level in self.app.screens else None

    def handle(self, signal: Signal) -> bool:
        self.app.is_touched = self._host.is_touched
        if signal.name == KEY_PRESSED:
            self.app.key_down(**signal.data)
        elif signal.name == KEY_RELEASED:
            self.app.key_up(**signal.data)
        elif signal.name not in ACTION_SIGNALS:
            self.app.send(signal.name, **signal.data)
        return True

    def update(self, seconds: float) -> None:
        if self._host.top is not self:
            return
        self.app.size = self._host.size
        self.app.update(seconds)
        self.app.mixer.hand_over(self._host.mixer)
        for text in self.app.take_announcements():
            self._host.announce(text)
        if not self.app.screens:
            self._host.dismiss(self)

    def language_changed(self) -> None:
        for screen in list(self.app.screens):
            screen.language_changed()

    def draw(self, frame: Frame) -> None:
        self.app.draw_on(frame)

    def close(self) -> None:
        self.app.pop_to(None)
        self.result = (self._level.result or {}) | (self.result or {})


class _HostedApp(App):
    """Leaves the window, the language and the level's requests to change scene to the host."""

    takes_files = False

    def __init__(self, host: Director) -> None:
        super().__init__()
        self.preferences.be_guest_of(host.preferences)
        self.languages = host.languages

    def _offer_languages(self, project: Project | None) -> None:
        pass

    def follow_language(self) -> None:
        pass

    def _change_scenes(self) -> None:
        pass
