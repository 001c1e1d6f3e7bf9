"""What a menu's scene has of the running game: its session, and the commands that it may give."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from hexpop.engine import (
    Clicked,
    ImageName,
    Layout,
    MenuSystem,
    System,
    Vars,
    World,
    action,
    close_scene,
    component,
    declare_signal,
    system,
)

from ...engine.ecs.mistakes import NEEDED_SYSTEMS

if TYPE_CHECKING:
    from ...engine.app.screens import Screen
    from .session import Session

Handler = Callable[[], object]
# A command whose handler is None is not on offer.
Handlers = Mapping[str, Handler | None]

# These use files or the clipboard. A project's screens need no trust, so no timer may give one.
ONLY_BY_CLICK = ("save_replay", "edit_copy", "save", "make", "share", "paste")


@declare_signal("shown")
@dataclass(frozen=True)
class Shown:
    """A menu has come to the top: it was opened, or what lay over it has closed."""


@component("command")
@dataclass(slots=True)
class Command:
    """A click on this button gives the game a command. It is hidden where that is not on offer."""

    name: str
    is_hidden: bool = field(default=False, init=False)


@component("backdrop")
@dataclass(slots=True)
class Backdrop:
    """On a menu's root: it hides what is below, behind `image` or else the theme's background."""

    is_for_root = True

    image: ImageName | None = None


@dataclass(slots=True)
class OnClick:
    """For a button that code spawns."""

    handler: Handler


@dataclass(slots=True)
class OnDrop:
    """On a menu's root: it has its own use for each file that is dropped on the window."""

    handler: Callable[[Path], object]


@dataclass(slots=True)
class MenuHost:
    """On the root of a menu that the game shows. What is `due` is called after the tick."""

    is_made_again = True

    session: Session
    screen: Screen
    # None where closing the menu would end the game.
    leave: Handler | None = None
    offered: dict[str, Handler] = field(default_factory=dict)
    due: list[Handler] = field(default_factory=list)


def session_of(world: World) -> Session:
    """A menu has one from its first `Shown` on."""
    return world.get(world.root, MenuHost).session


def offer(world: World, handlers: Handlers) -> None:
    offered = world.get(world.root, MenuHost).offered
    for name, handler in handlers.items():
        if handler is None:
            offered.pop(name, None)
        else:
            offered[name] = handler


def after_tick(world: World, handler: Handler) -> None:
    """For what may open or close a screen, and this world with it."""
    if host := world.find(world.root, MenuHost):
        host.due.append(handler)


def set_vars(world: World, **values: bool | float | str) -> None:
    world.resource(Vars).values.update(values)


@action("command")
def give_command(world: World, name: str) -> None:
    """In one of the game's menus, gives the game a command, if that is on offer."""
    if name not in ONLY_BY_CLICK:
        _give(world, name)


def _give(world: World, name: str) -> None:
    if (host := world.find(world.root, MenuHost)) and name in host.offered:
        host.due.append(host.offered[name])
    elif host is None and name == "back":  # Under `run`, or in a sandbox.
        close_scene(world)


@system("commands")
class CommandSystem(System):
    """Gives the `command` of a button that is clicked, and hides those that are not on offer."""

    listens = (Clicked,)
    runs_while_paused = True

    def process(self, dt: float) -> None:
        world = self.world
        for button, _ in self.heard(Clicked):
            if command := world.find(button, Command):
                _give(world, command.name)
            elif on_click := world.find(button, OnClick):
                after_tick(world, on_click.handler)
        if host := world.find(world.root, MenuHost):
            for button, command in world.query(Command):
                if command.is_hidden != (command.name not in host.offered):
                    command.is_hidden = not command.is_hidden
                    world.add(button, layout := world.find(button, Layout) or Layout())
                    layout.visible = not command.is_hidden


NEEDED_SYSTEMS.update({Command: CommandSystem, Backdrop: MenuSystem})
