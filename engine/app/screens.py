"""A screen is one thing that a window can show, such as a menu or a level."""

from __future__ import annotations

from pathlib import Path
from typing import Any, cast

from ..draw.draw_list import Frame, Pen
from ..draw.world_view import WorldView
from ..ecs.components import Point
from ..ecs.names import BUILT_IN
from ..ecs.signals import Signal
from ..ecs.world import World
from ..nodes.clock import Clock
from ..nodes.input_signals import POINTED, Input
from ..nodes.scene_changes import has_requests
from ..ui.portrait import PortraitLayout, portrait_canvases


class Screen:
    """Only the top screen gets input. One that is not `opaque` lets those below show."""

    title = ""
    opaque = True
    # Whether the default keys of menus work it, whatever the player has rebound.
    is_menu = False
    # Whether the scene below opened this screen. If so, it is given `result` when this closes.
    over_scene = False
    result: dict[str, Any] | None = None
    # The file whose project gives this screen its theme. With none, it has that of the one below.
    themed_by: Path | None = None

    @property
    def scene_world(self) -> World | None:
        """The world whose requests to change scene the director carries out."""
        return None

    @property
    def audio_world(self) -> World | None:
        """The world whose sounds and music are heard while this screen is open."""
        return self.scene_world

    @property
    def interface(self) -> World | None:
        """The world that holds its controls and texts."""
        return None

    @property
    def has_portrait(self) -> bool:
        """Whether it has a layout for a tall window, where `Frame.canvas` is then narrow."""
        return False

    @property
    def covers(self) -> bool:
        """Whether it hides the screen below even when that has opened it as a scene."""
        return False

    def handle(self, signal: Signal) -> bool:
        """Handle an input signal. Return True for a key press to skip its bound actions."""
        return False

    def update(self, seconds: float) -> None:
        """Called on every frame, also while the screen is covered."""

    def lay_out(self, frame: Frame) -> None:
        """Called before `draw`, to fit the screen to the frame's shape."""

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def opened(self) -> None:
        """Called by the game when the screen has joined the stack."""

    def language_changed(self) -> None:
        """Called so that texts which it has kept can be translated again."""

    def may_quit(self) -> bool:
        """Return False to keep the window from closing, and show the player why."""
        return True

    def close(self) -> None:
        """Called when the screen leaves the stack."""


class WorldScreen(Screen):
    """Runs and shows any world, which gets the player's input as signals."""

    def __init__(self, world: World) -> None:
        self.show(world)

    def show(self, world: World) -> None:
        self.world = world
        self._clock = Clock(world)
        self.world_view = WorldView(world, self._clock)
        self.pen: Pen | None = None
        self._layout = PortraitLayout(world)
        self._narrow_canvas: Pen | None = None

    @property
    def scene_world(self) -> World | None:
        return self.world

    @property
    def interface(self) -> World | None:
        return self.world

    @property
    def has_portrait(self) -> bool:
        return bool(portrait_canvases(self.world))

    @property
    def portrait(self) -> bool:
        """Whether it was last laid out for a tall window."""
        return self._narrow_canvas is not None

    def lay_out(self, frame: Frame) -> None:
        self._narrow_canvas = frame.canvas if frame.portrait else None
        self.world_view.portrait = frame.portrait
        if frame.portrait:
            self._layout.apply(frame.canvas.edges()[3])
        else:
            self._layout.restore()

    def pointed_at(self, signal: Signal) -> Point:
        """Where a `pointed` signal is on this screen's canvas."""
        narrow = self._narrow_canvas
        return narrow.from_pixels(signal["pixel"]) if narrow else cast(Point, signal["screen"])

    def handle(self, signal: Signal) -> bool:
        if signal.name == POINTED:
            signal = Signal(POINTED, data={**signal.data, "screen": self.pointed_at(signal)})
        forward(signal, self.world, self.pen)
        return False

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds, until=has_requests)

    def draw(self, frame: Frame) -> None:
        self.pen = self.world_view.draw(frame)
        # The camera may have moved under a pointer that has not.
        if (state := self.world.find(self.world.root, Input)) and state.screen:
            state.point = self.pen.from_pixels(frame.canvas.to_pixels(state.screen))

    def close(self) -> None:
        self.world.close()


def forward(signal: Signal, world: World, pen: Pen | None) -> None:
    """Emit an input signal in a world. `pen` is the one that last drew it, if any has."""
    if signal.name == POINTED:
        seen = pen.from_pixels(signal["pixel"]) if pen else signal["screen"]
        point = signal.data.get("point", seen)
        signal = Signal(POINTED, data={"point": point, "screen": signal["screen"]})
    world.resource(Input).note(signal)
    world.emit(BUILT_IN + signal.name, **signal.data)
