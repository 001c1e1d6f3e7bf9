"""The scene round the board: gives it the pointer, and takes the values that are typed into it."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from ....engine import Focus, Layout, Point, Signal, TextInput, Tooltip, load_world
from ....engine.draw.draw_list import Frame
from ....engine.ecs.transform import lineage_of
from ....engine.language.translation import mark, shown, tr
from ....engine.nodes.input_signals import POINTED, PRESSED, RELEASED
from ....engine.scene.build.blueprint import Blueprint
from ....engine.scene.build.links import SceneTarget
from ....engine.ui.areas import Area, Pointer, control_at, tooltip_at
from ....engine.ui.arranging import arrange
from ....engine.ui.focus import field_in_focus, next_control
from ....engine.ui.text_editing import select_all
from ....scenes.session.commands import Handlers
from ....scenes.session.menu_screen import MenuScreen
from ....scenes.session.overlay import Overlay
from .filler import Filler, OnCommit, OnRightClick
from .status import scene_values
from .trays import Trays
from .workbench import Workbench

_SCENES = Path(__file__).parent / "scenes"
NOWHERE = (-1e4, -1e4)
_TYPING_HELP = mark("Enter or Tab takes it, and Esc leaves it as it was.")


@cache
def _blueprint(scene: Path) -> Blueprint:
    """Each file that is opened gets new panels, and reading the scene is most of their cost."""
    with load_world(scene) as world:
        return world.resource(Blueprint)


class Typing(NamedTuple):
    """A field that is being typed into. It outlasts its node, so that no value is lost with one."""

    node: int
    field: TextInput
    before: str
    commit: Callable[[str], object]


class Panels:
    """Its world never ticks, so tooltips do not pop up. Their text goes to `bench.help` instead."""

    def __init__(self, bench: Workbench, commands: Handlers) -> None:
        self._bench, scene = bench, _SCENES / "editor.yaml"
        self.world = world = _blueprint(scene).build()
        self._menu = MenuScreen(bench.app, SceneTarget(scene), None, commands, world)
        self._overlay, self._focus = Overlay(self._menu), world.resource(Focus)
        world.after_tick.append(self._overlay.wake)
        self._fillers: list[Filler] = [Trays(bench)]
        world.add_system(self._fillers[0])
        self.typing: Typing | None = None
        self._pointer = Pointer(NOWHERE, NOWHERE)
        self._is_pressed = self._selects_all = False

    def show_tab(self, name: str, filler: Filler) -> None:
        world, right = self.world, self.world.node("Window/Middle/Right")
        if filler not in self._fillers:
            tab = _blueprint(_SCENES / f"{name.lower()}-tab.yaml").root
            tab.spawn(world, parent=right, name=name)
            world.add_system(filler)
            self._fillers.append(filler)
        for node in world.tree.children(right)[1:]:
            world.get(node, Layout).visible = world.tree.name(node) == name

    def refill(self) -> None:
        """Have the next frame fill all again, changed or not."""
        for filler in self._fillers:
            filler.forget()

    def refresh(self) -> None:
        """Refill what has changed."""
        self._overlay.set_values(**scene_values(self._bench))
        if self.typing or any(filler.is_stale for filler in self._fillers):
            self._menu.settle()

    def draw(self, frame: Frame) -> Area:
        """Returns the room that is left for the board, in pixels."""
        self.refresh()
        self._overlay.draw(frame)
        stage = self.world.node("Window/Middle/Centre/Stage")
        return self._menu.world_view.area_in_pixels(frame, stage, frame.canvas)

    # The pointer

    def send(self, name: str, **data: Any) -> None:
        """Input can come faster than frames, and must meet the panels as they now are."""
        self.refresh()
        self._bench.attempt(partial(self._menu.handle, Signal(name, data=data)))
        if not self._bench.closed:
            self.follow_focus()

    def point(self, pixel: Point, *, is_elsewhere: bool) -> None:
        """A pointer that `is_elsewhere` counts only while it drags what it has pressed here."""
        screen = self._bench.app.blank_frame().wide_canvas.from_pixels(pixel)
        screen = NOWHERE if is_elsewhere and not self._is_pressed else screen
        if screen != self._pointer.screen:
            self._pointer = Pointer(screen, screen)
            self.send(POINTED, pixel=pixel, screen=screen)

    def press(self, button: str) -> None:
        under = control_at(self.world, self._pointer)
        self._selects_all = not (self.typing and self.typing.node == under)
        if self._selects_all:
            self.finish_typing()
        if button == "MOUSE_LEFT":
            self._is_pressed = True
            self.send(PRESSED, action="click", device="mouse")
        elif under and (on_click := self.world.find(under, OnRightClick)):
            on_click.handler()

    def release(self) -> None:
        if self._is_pressed:
            self._is_pressed = False
            self.send(RELEASED, action="click", device="mouse")
            # After a first click, typing replaces the value.
            if (
                self._selects_all
                and self.typing
                and self.typing.field.mark == self.typing.field.caret
            ):
                select_all(self.typing.field)

    # Typing

    def finish_typing(self, *, keep: bool = True) -> None:
        if (typing := self.typing) is None:
            return
        self.typing = None
        if self._focus.entity == typing.node:
            self._focus.entity = None
        if keep and typing.field.value != typing.before:
            self._bench.attempt(partial(typing.commit, typing.field.value.strip()))
        for filler in self._fillers:
            filler.forget()  # The field may hold a value that was dropped or refused.
        self.follow_focus()

    def tab(self, *, backwards: bool) -> None:
        start = self.typing.node if self.typing else None
        self.finish_typing()
        self.refresh()
        self._focus.entity = next_control(self.world, start, backwards=backwards)
        self.follow_focus()
        if self.typing:
            select_all(self.typing.field)

    def follow_focus(self) -> None:
        """Take the value of a field that has lost the focus or its node, and begin the next."""
        self.refresh()
        world, field, node = self.world, field_in_focus(self.world), self._focus.entity
        if self.typing and self.typing.field is not field:
            self.finish_typing()
        elif field and node and not self.typing:
            self.typing = Typing(node, field, field.value, world.get(node, OnCommit).handler)
        self._bench.help = self._help()

    def _help(self) -> str:
        """For the field that is being typed into, or else for what the pointer is on."""
        if self.typing:
            tips = [p[Tooltip] for p in lineage_of(self.world, self.typing.node) if Tooltip in p]
            return f"{shown(tips[-1].text)}\n{tr(_TYPING_HELP)}"
        arrange(self.world)
        node = tooltip_at(self.world, self._pointer)
        return shown(self.world.get(node, Tooltip).text) if node else ""
