"""Shows a menu's scene, the project's own or the built-in one, and carries out its commands."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from ...engine.app.input import actions_of, device_of
from ...engine.app.scene_stack import SceneScreen
from ...engine.app.screens import Screen, WorldScreen
from ...engine.draw.draw_list import Frame
from ...engine.ecs.signals import Signal
from ...engine.ecs.world import World
from ...engine.expressions.evaluation import RuleError
from ...engine.nodes.bind import update_binds
from ...engine.nodes.input_signals import KEY_PRESSED
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.read.finder import find_builtin
from ...engine.scene.read.values import Value
from ..level.backdrop import draw_backdrop
from .commands import Backdrop, Handlers, MenuHost, Shown, offer, set_vars
from .menu_source import MenuSource
from .session import Session

Values = Mapping[str, bool | float | str]

_STILL_FIRING_SECONDS = 1.0


class MenuScreen(SceneScreen):
    """`values` are for its root's vars. Unless `commands` has another, `back` closes it.

    `parts` go on its root. It has the project of the file `scene`, or else the session's.
    """

    is_menu = True
    # Loads what `leave` leads to, if this has taken the place of a project's first screen.
    way_back: Callable[[], Screen] | None = None

    def __init__(
        self,
        session: Session,
        target: SceneTarget,
        values: Values | None = None,
        commands: Handlers | None = None,
        world: World | None = None,
        *,
        scene: Path | None = None,
        parts: Sequence[object] = (),
    ) -> None:
        self.themed_by = (scene and session.theme_file(scene)) or session.themed_by
        self._source = MenuSource(target, session.projects, self.themed_by)
        super().__init__(session, world or self._source.load())
        self.session, self.name = session, target.path.stem.removeprefix("screen-")
        self.title, self._parts = "", parts
        self.opaque = self.covers or not session.screens
        self._values = dict(values or {})
        self._commands = {"back": self.leave, **(commands or {})}
        self._reloader = self._source.reloader
        if world:
            self._reloader.watch(world.resource(Blueprint).files)
        self._ignores_fire_for, self._ignores_clicks = 0.0, False
        self._fillers: list[Callable[[], None]] = []
        self._is_stale = False
        self._host_world()

    def _host_world(self) -> None:
        self._host, self._is_on_top = MenuHost(self.session, self), False
        self.world.add(self.world.root, self._host, *self._parts)
        self.session.sounds.listen_to(self.world)
        set_vars(self.world, **self._values)
        offer(self.world, self._commands)
        with self._catching():
            update_binds(self.world)

    @contextlib.contextmanager
    def _catching(self, drawn: World | None = None) -> Iterator[None]:
        """A fault in a project's own scene is shown, and the rest of the menu still works."""
        try:
            with self._reloader.catching(drawn):
                yield
        except RuleError as error:
            self.session.notify(str(error))

    @property
    def covers(self) -> bool:
        return self.world.find(self.world.root, Backdrop) is not None

    def set_values(self, **values: bool | float | str) -> None:
        """Change its vars. It costs nothing if they are as they were."""
        if not values.items() <= self._values.items():
            self._values.update(values)
            set_vars(self.world, **values)
            with self._catching():
                update_binds(self.world)

    def fill(self, filler: Callable[[], None]) -> None:
        """Let `filler` spawn nodes in its world, now and after a reload or a change of language."""
        self._fillers.append(filler)
        filler()

    def language_changed(self) -> None:
        self._is_stale = bool(self._fillers)

    def offer(self, commands: Handlers) -> None:
        self._commands.update(commands)
        offer(self.world, commands)

    def leave(self) -> None:
        session = self.session
        if self not in session.screens:
            return
        below = session.screens[: session.screens.index(self)]
        if self.way_back and (not below or below[-1] in session.project_openers):
            first = self.way_back()
            session.dismiss(self)
            session.push(first)
        elif session.can_leave(self):
            session.dismiss(self)

    def ignore_late_shots(
        self, *, clicks: bool = False, actions: Sequence[str] = ("fire",)
    ) -> None:
        """For a result that takes the player by surprise: the keys that fire also press buttons."""
        self._ignores_fire_for, self._ignores_clicks = _STILL_FIRING_SECONDS, clicks
        self._late_actions = set(actions)

    def opened(self) -> None:
        self._note_if_on_top()

    def _note_if_on_top(self) -> None:
        was_on_top, self._is_on_top = self._is_on_top, self.session.top is self
        if self._is_on_top and not was_on_top:
            is_last = self.session.screens[0] is self and not self.way_back
            self._host.leave = None if is_last else self.leave
            self.world.emit(Shown())
            self.settle()

    def handle(self, signal: Signal) -> bool:
        if signal.name == KEY_PRESSED and self._ignores_fire_for:
            key = signal["key"]
            is_late = self._late_actions.intersection(actions_of(self.session.bindings, key))
            if is_late and (self._ignores_clicks or device_of(key) != "mouse"):
                return True
        self._note_if_on_top()
        super().handle(signal)
        self.settle()
        return False

    def settle(self) -> None:
        """Answer its signals now, so that the next key or press meets the screen that follows."""
        if not self._reloader.stopped:
            with self._catching():
                self.world.tick(0)
        self._carry_out_commands()

    def _carry_out_commands(self) -> None:
        due, self._host.due = self._host.due, []
        screens = list(self.session.screens)
        for handler in due:
            if self.session.screens == screens:
                handler()
        if self in self.session.screens:
            self.session.follow_requests(self)

    def update(self, seconds: float) -> None:
        self._ignores_fire_for = max(0, self._ignores_fire_for - seconds)
        is_stale, self._is_stale = self._is_stale, False
        if world := self._source.poll(seconds) or (self._source.load() if is_stale else None):
            self.world.close()
            self.show(world)
            self._host_world()
            for filler in self._fillers:
                filler()
        self._note_if_on_top()
        if self._is_on_top and self.session.top is self:
            self.advance(seconds)

    def advance(self, seconds: float) -> None:
        """Let time pass in its scene. `update` does, while it is the top screen."""
        if not self._reloader.stopped:
            with self._catching():
                WorldScreen.update(self, seconds)
            self._carry_out_commands()

    @property
    def has_problems(self) -> bool:
        return bool(self._reloader.problems)

    def draw(self, frame: Frame) -> None:
        if self.opaque and self in self.session.screens:
            backdrop = self.world.find(self.world.root, Backdrop)
            draw_backdrop(frame, image=backdrop.image if backdrop else None)
        with self._catching(self.world):
            super().draw(frame)
        self._reloader.draw(frame)


def load_menu(
    session: Session,
    name: str,
    values: Values | None = None,
    commands: Handlers | None = None,
    arguments: Value | None = None,
    *,
    scene: Path | None = None,
    parts: Sequence[object] = (),
) -> MenuScreen:
    """`arguments` are for the scene's params. The rest is as for `MenuScreen`."""
    target = SceneTarget(find_builtin(name) or Path(name), arguments)
    return MenuScreen(session, target, values, commands, scene=scene, parts=parts)


def open_menu(
    session: Session, name: str, values: Values | None = None, commands: Handlers | None = None
) -> MenuScreen:
    """Put a menu over the screens that are open."""
    session.push(menu := load_menu(session, name, values, commands))
    return menu
