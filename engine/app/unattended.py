"""Plays screens with no window and no player: input and time come from a program."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from ..ecs.components import Point
from ..ecs.signals import Signal
from ..ecs.transform import transform_of
from ..ecs.world import World
from ..language.translation import use_catalogs
from ..nodes.clock import STEP
from ..nodes.input_signals import POINTED
from ..nodes.picking import on_canvas
from ..project.project import Project
from ..scene.build.blueprint import Blueprint
from ..scene.build.links import SceneTarget
from ..scene.kinds import is_played_as_level
from ..scene.loader import load_target
from ..scene.read.finder import is_menu
from ..scene.read.problems import unknown
from ..ui.areas import scroll_into_view
from .director import Director
from .input import Bindings, device_of
from .preferences import Preferences
from .scene_stack import SceneScreen
from .screens import Screen, WorldScreen


class BareLevel(WorldScreen):
    """A level with no menus around it. It stands still while a scene is over it."""

    def __init__(self, director: Director, world: World) -> None:
        super().__init__(world)
        self._director, self.title = director, world.resource(Blueprint).name

    def update(self, seconds: float) -> None:
        if self._director.top is self:
            super().update(seconds)


class UnattendedDirector(Director):
    """Raises the errors that a window would show, and keeps the signals of every world.

    A level runs as a bare world on `level_base`, with `level_bindings`. The game's own screens
    would read and write the player's saves. Its `own` actions can be rebound, for this run.
    """

    # That of the screen that was last on top, which outlasts the game's end.
    last_world: World

    def __init__(self, own: Bindings, level_base: str, level_bindings: Bindings) -> None:
        super().__init__()
        self.seed = 0
        self.signals: list[Signal] = []
        # The scenes that a project has in place of built-in menus, by their names.
        self.own_screens: Mapping[str, Path] = {}
        self._level_base, self._level_bindings = level_base, level_bindings
        self.use_preferences(Preferences(own))
        self._pointer: Point | None = None

    def _showing_errors(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return contextlib.nullcontext()

    @contextlib.contextmanager
    def using(self, project: Project | None, language: str) -> Iterator[None]:
        """Take a project's screens, and one of its languages. Raises ValueError for another."""
        self.own_screens = project.screens if project else {}
        self.languages.offer(project.translations if project else {}, with_ours=True)
        if language not in self.languages.codes:
            raise ValueError(unknown("language", language, self.languages.codes))
        self.preferences.change(language=language)
        try:
            yield
        finally:
            use_catalogs(())

    def push(self, screen: Screen) -> None:
        super().push(screen)
        self.last_world = self.world
        self.world.signals.watch(self.signals.append)
        self.lay_out()
        self._choose_bindings()

    def update(self, seconds: float) -> None:
        self.last_world = self.world if self.top else self.last_world
        super().update(seconds)

    def pop(self) -> None:
        super().pop()
        self._choose_bindings()

    def lay_out(self) -> None:
        """Fit the top screen to the window, as each frame would."""
        self._screen.lay_out(frame := self.blank_frame())
        self._screen.world_view.lay_out(frame)

    def rect(self, entity: int) -> tuple[float, float, float, float]:
        """A node's left, top, right and bottom, in pixels from the window's top left."""
        self.draw()
        frame, screen = self.blank_frame(), self._screen
        area = screen.world_view.area_in_pixels(frame, entity, screen.pen or frame.canvas)
        return area.left, frame.height - area.top, area.right, frame.height - area.bottom

    def _choose_bindings(self) -> None:
        self.bindings = self.preferences.bindings
        if isinstance(self.top, BareLevel):
            own = {action: self.bindings[action] for action in self.preferences.own}
            self.bindings = {**self._level_bindings, **own}
        self._follow_worlds()

    def load_screen(self, target: SceneTarget) -> Screen:
        if is_menu(target.path):
            file = self.own_screens.get(target.path.stem, target.path)
            return SceneScreen(self, load_target(SceneTarget(file, target.arguments)))
        if is_played_as_level(target):
            return BareLevel(self, load_target(target, self._level_base))
        return super().load_screen(target)

    @property
    def world(self) -> World:
        return self._screen.world

    @property
    def _screen(self) -> WorldScreen:
        if not isinstance(self.top, WorldScreen):
            raise RuntimeError("the game has quit")
        return self.top

    def key_for(self, name: str, device: str | None) -> str:
        """An action's first key on a device. A name in capitals is a key already."""
        if name not in self.bindings:
            if name == name.upper():
                return name
            raise ValueError(f"'{name}' is no action; there are {', '.join(self.bindings)}")
        for key in self.bindings[name]:
            if device is None or device_of(key).rstrip("1") == device.rstrip("0123456789"):
                return key
        raise ValueError(f"the action '{name}' has no key on {device or 'any device'}")

    def point_at(self, place: Point, *, of: int | None = None, canvas: bool = False) -> None:
        """Move the pointer to a place in the world, on the canvas, or in a node's own units."""
        self.draw()
        if of is not None:
            scroll_into_view(self.world, of)
            place, canvas = transform_of(self.world, of).to_world(place), on_canvas(self.world, of)
        on_screen = self.blank_frame().canvas
        pixel = (on_screen if canvas else self._screen.pen or on_screen).to_pixels(place)
        # The place itself is sent too, since the way to pixels and back would round it.
        exact = {"screen": on_screen.from_pixels(pixel), "screen" if canvas else "point": place}
        self._pointer = exact["screen"]
        self.send(POINTED, pixel=pixel, **exact)

    def point_again(self) -> None:
        """Tell the top screen where the pointer is, as a window does before each click."""
        if self._pointer is not None:
            self.point_at(self._pointer, canvas=True)

    def run_for(self, seconds: float) -> None:
        """Let time pass in fixed steps, until it is up or the game quits."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time must be a finite number of seconds, 0 or more, not {seconds}")
        for step in range(round(seconds / STEP)):
            if self.top is None:
                return
            self.update(STEP)
            # Drawing tells a world where the pointer is once its camera has moved.
            if self._pointer and step % 12 == 11:
                self.draw()
