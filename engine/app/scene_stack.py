"""The stack of open screens, and how it meets a world's requests to change scene."""

from __future__ import annotations

import importlib.metadata
import random
from collections.abc import Callable
from pathlib import Path

from ..ecs.world import World
from ..errors import HexpopError
from ..nodes.input_signals import Input, Released
from ..nodes.scene_changes import SceneClosed, SceneRequest, has_requests, take_requests
from ..scene.build.blueprint import Blueprint
from ..scene.build.links import SceneTarget, find_target
from ..scene.kinds import is_played_as_level
from ..scene.loader import load_target
from ..scene.read.finder import SCENE_FOLDERS, is_menu, is_path
from ..scene.read.problems import Place, Source
from ..scene.read.values import value_of
from ..ui.presses import cancel_press
from .screens import Screen, WorldScreen

_MOST_OPEN = 50


class SceneStack:
    """The open screens, lowest first."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        # For the next scene's `world.random`. `random.seed` must not affect it.
        self.seed = random.SystemRandom().getrandbits(32)

    def take_seed(self) -> int:
        """Each scene of a run gets the seed after the last one's."""
        self.seed += 1
        return self.seed - 1

    @property
    def top(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    def push(self, screen: Screen) -> None:
        if self.top and (covered := self.top.interface):
            cancel_press(covered)
        self.screens.append(screen)

    def pop(self) -> None:
        screen = self.screens.pop()
        screen.close()
        if screen.over_scene and self.top and (below := self.top.scene_world):
            below.emit(SceneClosed(screen.title, screen.result or {}))

    def replace(self, old: Screen, new: Screen) -> None:
        """Close a screen, and put another in its place, under those that were over it."""
        new.over_scene = old.over_scene
        self.screens[self.screens.index(old)] = new
        old.close()

    def load_screen(self, target: SceneTarget) -> Screen:
        """The screen for a scene that another leads to. Raises HexpopError if it has faults."""
        if is_menu(target.path) or not is_played_as_level(target):
            return SceneScreen(self, load_target(target, seed=self.take_seed()))
        return level_screen_maker()(self, target)

    def screen_of(self, world: World) -> Screen:
        """The screen for a world that is already made."""
        return SceneScreen(self, world)

    def pop_to(self, screen: Screen | None) -> None:
        """Close every screen above this one, or all of them."""
        while self.screens and self.top is not screen:
            self.pop()

    def dismiss(self, screen: Screen) -> None:
        """Close a screen, and every one above it."""
        self.pop_to(screen)
        self.pop()

    def quit(self) -> None:
        """Close every screen, which ends the program, unless one objects."""
        if all(screen.may_quit() for screen in reversed(list(self.screens))):
            self.pop_to(None)

    def quit_game(self) -> None:
        """Meet a scene's request to quit."""
        self.quit()

    def follow_requests(self, screen: Screen) -> None:
        """Do what a screen's world has asked. If a target fails to load, nothing changes."""
        world = screen.scene_world
        if world is None or not has_requests(world):
            return
        requests = {request.verb: request for request in take_requests(world)}
        if "quit" in requests:
            self.quit_game()
            return
        wanted = requests.get("change") or requests.get("open")
        if "open" in requests and len(self.screens) >= _MOST_OPEN:
            raise HexpopError(
                f"{_MOST_OPEN} scenes lie over each other; does one keep opening itself?"
            )
        if wanted and wanted.world:
            new: Screen | None = self.screen_of(wanted.world)
        else:
            new = self.load_screen(_target(world, wanted)) if wanted else None
        changes, is_scene = "change" in requests, isinstance(new, SceneScreen)
        over_scene = True
        if changes and is_scene:
            index = self.screens.index(screen)
            while self.screens[index].over_scene:
                index -= 1
            self.dismiss(self.screens[index])
            over_scene = False
        elif "close" in requests or (changes and not isinstance(screen, SceneScreen)):
            # A level that leads to a level gives it its place. A scene waits for it to come back.
            if "close" in requests:
                screen.result = requests["close"].values
            over_scene = screen.over_scene
            screen.over_scene = over_scene and "close" in requests
            self.dismiss(screen)
        if new is not None:
            new.over_scene, new.opaque = over_scene, new.covers or not (is_scene and over_scene)
            self.push(new)


class SceneScreen(WorldScreen):
    """Shows a scene of its own. Its time stands still while another screen is over it."""

    def __init__(self, director: SceneStack, world: World) -> None:
        super().__init__(world)
        self.director = director
        self.title = world.resource(Blueprint).name
        # A world may have been saved with a key down, whose release it would never get.
        cancel_press(world)
        if state := world.find(world.root, Input):
            for action, device in state.let_go():
                world.emit(Released(action, device))

    def update(self, seconds: float) -> None:
        super().update(seconds if self.director.top is self else 0.0)


def level_screen_maker() -> Callable[[SceneStack, SceneTarget], Screen]:
    """Import the bubble game, of which the engine knows only its entry point."""
    for entry in importlib.metadata.entry_points(group="hexpop.screens", name="level"):
        maker: Callable[[SceneStack, SceneTarget], Screen] = entry.load()
        return maker
    raise HexpopError("cannot open a level: install hexpop again, to register its screens")


def _target(world: World, request: SceneRequest) -> SceneTarget:
    if not SCENE_FOLDERS and not is_path(request.scene):
        level_screen_maker()  # The built-in scenes come with the game.
    blueprint = world.resource(Blueprint)
    file = blueprint.files[0] if blueprint.files else Path("scene").absolute()
    arguments = value_of(request.values, Place(Source(str(file), file)))
    return find_target(request.scene, arguments, file.parent, blueprint.access)
