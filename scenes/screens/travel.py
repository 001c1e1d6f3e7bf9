"""The screen on which a travel map is explored."""

import math
from functools import partial

from ...engine.app.input import Bindings, actions_of, device_of
from ...engine.app.screens import Screen
from ...engine.draw.draw_list import Frame
from ...engine.ecs.components import Box, Camera, Point
from ...engine.ecs.names import BUILT_IN
from ...engine.ecs.signals import Signal, name_of_signal
from ...engine.ecs.transform import Transform
from ...engine.ecs.world import World
from ...engine.nodes.actions import Announced
from ...engine.nodes.camera import CameraAim
from ...engine.nodes.input_signals import (
    FOCUS_LOST,
    KEY_PRESSED,
    KEY_RELEASED,
    POINTED,
    PRESSED,
    RELEASED,
    SCROLLED,
    Pointed,
    Pressed,
    Released,
)
from ...engine.ui.areas import is_over_interface
from ...engine.ui.controls import Button
from ...systems.shooter.pick import MOVES
from ...systems.travel.components import Journey, Map, Wish
from ...systems.travel.land import GRID
from ..game import Game
from ..session.commands import Handler
from ..session.inspector_switch import INSPECTOR_ACTIONS, InspectorSwitch
from ..session.menu_screen import load_menu
from ..session.overlay import Overlay
from ..session.reloading import Reloader
from ..session.session import Session
from ..travel.ground import FLAT_DEGREES, looking_at
from ..travel.readout import readout
from ..travel.view import MapView, traveller_point

_KEYS: Bindings = {
    "route": ("TAB", "PAD_X"),
    "turn": ("F", "PAD_Y"),
    "centre": ("C", "PAD_BACK"),
    "zoom_in": ("EQUAL", "PLUS", "NUM_ADD", "PAGEUP", "PAD_RIGHTSHOULDER"),
    "zoom_out": ("MINUS", "NUM_SUBTRACT", "PAGEDOWN", "PAD_LEFTSHOULDER"),
}
# The factor of one notch or press, and how many of them a held key makes in a second.
_ZOOM_STEP, _ZOOM_RATE = 1.25, 7
# A press that moves further than this, on the canvas, is a drag and no click.
_DRAG_SLACK = 0.15
# On the canvas: a press that is this near to the buttons' bar was meant for that.
_NEAR_MISS = 0.2
# New words cost more than the rest of a frame, and nobody reads 60 a second.
_READOUT_SECONDS = 0.04
_OFF_THE_MAP = (-9.0, 9.0)
# How wide a tile is, on the canvas.
_NEAREST, _NEAREST_OPENING, _FARTHEST_OPENING, _FINGERTIP = 2.0, 1.2, 0.44, 0.95
# The share of the room that the whole map leaves free when it is zoomed fully out.
_SLACK = 0.15
_SMOOTHING, _DEGREES_A_SECOND = 1 / 12, 150


class Travel(Screen):
    def __init__(self, app: Session, game: Game, reloader: Reloader[Game]) -> None:
        self.app = app
        self._commands: dict[str, Handler] = {
            "route": partial(self._order, "route"),
            "turn": partial(self._order, "turn"),
            "centre": self._centre,
            "zoom_in": partial(self._zoom, 1),
            "zoom_out": partial(self._zoom, -1),
        }
        commands = {**self._commands, "back": app.pop if app.can_leave(self) else None}
        self._overlay = Overlay(load_menu(app, "screen-map", commands=commands))
        self.inspection = InspectorSwitch(app)
        self._window: object = None
        self._reloader = reloader
        # None while the keys do the pointing.
        self._pointer: Point | None = None
        self._pressed_at: Point | None = None
        self._dragging = self._following = False
        self._held: dict[str, str] = {}
        self._seconds = self._readout_due = 0.0
        self._begin(game)
        frame = app.blank_frame()
        frame.portrait = app.is_tall
        self._lay_out(frame)
        self._open_camera()

    def _begin(self, game: Game) -> None:
        self.game, self.title, world = game, game.name, game.world
        self._view = MapView(world)
        self._announcement, self._announced_for = "", 0.0
        world.signals.watch(self._announce)

    def _announce(self, signal: Signal) -> None:
        if signal.name == name_of_signal(self.game.world.names, Announced):
            self._announcement, self._announced_for = signal["text"], signal["seconds"]

    @property
    def scene_world(self) -> World:
        return self.game.world

    @property
    def interface(self) -> World:
        return self._overlay.world

    @property
    def has_portrait(self) -> bool:
        return True

    def close(self) -> None:
        self.inspection.close()
        self.game.close()
        self._overlay.close()

    # Input

    def handle(self, signal: Signal) -> bool:
        if self.inspection.takes(signal):
            self._overlay.let_go()
            return True
        if signal.name == POINTED:
            was_over_map = self._over_map()
            self._point(self._canvas.from_pixels(signal["pixel"]))
            if was_over_map and self._over_map():
                return False
        self._overlay.handle(signal)
        if signal.name == KEY_PRESSED:
            is_shortcut = self.app.is_shortcut(
                signal["key"], ctrl=signal["ctrl"], alt=signal["alt"]
            )
            return is_shortcut or self._press(signal["key"])
        if signal.name == KEY_RELEASED:
            self._release(signal["key"])
        elif signal.name == FOCUS_LOST:
            self._held, self._pressed_at = {}, None
        elif signal.name == SCROLLED:
            self._zoom(max(-20, min(20, signal["amount"])))
        elif signal.name == PRESSED and signal["action"] == "back" and self.app.can_leave(self):
            self.app.pop()
        elif signal.name == PRESSED and signal["action"] in INSPECTOR_ACTIONS:
            self.inspection.obey(signal["action"], self.game.world)
        elif signal.name in (PRESSED, RELEASED) and signal["action"] in (*MOVES, "accept"):
            if signal.name == PRESSED and signal["action"] in MOVES:
                self._pointer = None
            self._following = True
            self.game.world.emit(BUILT_IN + signal.name, **signal.data)
        return False

    def _press(self, key: str) -> bool:
        if device_of(key) == "mouse" and self._over_map():
            self._pressed_at, self._dragging = self._pointer, False
            return True
        for action in actions_of(_KEYS, key):
            self._held[key] = action
            self._commands[action]()
        return key in self._held

    def _release(self, key: str) -> None:
        self._held.pop(key, None)
        if device_of(key) == "mouse" and self._pressed_at is not None:
            if key == "MOUSE_LEFT" and not self._dragging and self._over_map():
                self._hover()
                self._order("click")
                self._following = True
            self._pressed_at, self._dragging = None, False

    def _point(self, pointer: Point) -> None:
        if self._pressed_at is not None and (
            self._dragging or math.dist(pointer, self._pressed_at) > _DRAG_SLACK
        ):
            self._bring(self.to_canvas.to_local(self._pressed_at), pointer)
            self._aim_camera(smoothly=False)
            self._pressed_at, self._dragging, self._following = pointer, True, False
        self._pointer = pointer

    def _over_map(self) -> bool:
        bottom, top = self._between_bars
        return self._pointer is not None and bottom < self._pointer[1] < top

    def _hover(self) -> None:
        """Tell the world where the pointer is. Called on every frame, as the map may move."""
        if self._pointer is not None and self._over_map():
            world, pixel = self.game.world, self._canvas.to_pixels(self._pointer)
            screen = self._canvas.frame.wide_canvas.from_pixels(pixel)
            # The scene may have panels of its own.
            is_covered = (world.has_any(Box) or world.has_any(Button)) and is_over_interface(
                world, screen
            )
            point = _OFF_THE_MAP if is_covered else self.to_canvas.to_local(self._pointer)
            world.emit(Pointed(point, screen))

    def _order(self, action: str) -> None:
        self.game.world.emit(Pressed(action))
        self.game.world.emit(Released(action))

    def _zoom(self, notches: float) -> None:
        """Zoom about the pointer, or else about the tile that the keys point at."""
        anchor, pointed = (0.0, 0.0), self.game.world.resource(Wish).pointed
        if self._pointer is not None and self._over_map():
            anchor = self._pointer
        elif self._pointer is None and pointed:
            anchor = self.to_canvas.to_world(GRID.center(pointed))
        zoom = self.camera.zoom * _ZOOM_STEP**notches
        self.camera.zoom = max(self._farthest(), min(_NEAREST, zoom))
        self._bring(self.to_canvas.to_local(anchor), anchor)

    def _centre(self) -> None:
        self.game.world.resource(Wish).pointed = None
        self._bring(traveller_point(self.game.world), (0, 0))

    # The camera. It is in the map's units, and its zoom is a tile's width on the canvas.

    def _open_camera(self) -> None:
        """Show the whole map if its tiles would be big enough, or else centre on the traveller."""
        world, ground = self.game.world, self._view.ground
        self._degrees = FLAT_DEGREES * world.resource(Map).flat
        whole, least = self._whole_zoom(), _FINGERTIP if self.app.is_tall else _FARTHEST_OPENING
        x, y = traveller_point(world) if whole < least else ground.middle
        limits = 0, -ground.size[1], ground.size[0], 0
        self.camera = Camera(x, y, zoom=max(least, whole), smoothing=_SMOOTHING, limits=limits)
        self._aim = CameraAim()
        self._aim_camera(smoothly=False)

    def _aim_camera(self, *, smoothly: bool) -> None:
        # The further out the view is, the nearer the map's middle it is held.
        held = max(0, self._farthest() - _SLACK * self.camera.zoom)
        width, height = self._view.ground.size
        now = self._seconds if smoothly else None
        shown = self._aim.aim(self.camera, (width * held, height * held), now)
        self.to_canvas: Transform = looking_at((shown.x, shown.y), shown.zoom, self._degrees)

    def _lay_out(self, frame: Frame) -> None:
        """Fill in the readout, and find the room that the bars leave round the canvas's middle."""
        self._canvas = frame.canvas
        if self._seconds >= self._readout_due:
            self._readout_due = self._seconds + _READOUT_SECONDS
            announcement = self._announcement if self._announced_for > 0 else ""
            self._overlay.set_values(**readout(self.game.world, announcement, self.app.device))
        if (window := (frame.width, frame.height, frame.density, frame.ruler)) != self._window:
            below, above = (self._overlay.room(frame, name) for name in ("Bar", "Readout"))
            _, bottom, right, top = self._canvas.edges()
            bottom, top = below[3] if below else bottom, above[1] if above else top
            self._window, self._between_bars = window, (bottom + _NEAR_MISS, top)
            self._room = 2 * right - 0.4, max(1, 2 * min(top, -bottom) - 0.2)

    def _whole_zoom(self) -> float:
        return min(_NEAREST_OPENING, self._view.ground.zoom_to_fit(self._room, self._degrees))

    def _farthest(self) -> float:
        return self._whole_zoom() * (1 - _SLACK)

    def _bring(self, point: Point, to: Point) -> None:
        """Move the camera so that a point of the map comes to a point of the canvas."""
        centred = looking_at(point, self.camera.zoom, self._degrees)
        self.camera.x, self.camera.y = centred.to_local((-to[0], -to[1]))

    def _keep_in_view(self, point: Point) -> None:
        (x, y), (wide, high) = self.to_canvas.to_world(point), (n / 2 - 1.2 for n in self._room)
        if abs(x) > wide or abs(y) > high:
            self._bring(point, (max(-wide, min(wide, x)), max(-high, min(high, y))))

    # Frames

    def update(self, seconds: float) -> None:
        if game := self._reloader.poll(seconds):
            self._reload(game)
        world, held = self.game.world, self._held.values()
        if zooming := ("zoom_in" in held) - ("zoom_out" in held):
            self._zoom(zooming * _ZOOM_RATE * seconds)
        if game_seconds := self.inspection.update(world, seconds):
            self._hover()
        self._announced_for -= seconds
        if not self._reloader.stopped:
            with self._reloader.catching():
                self.game.update(game_seconds)
        pointed = world.resource(Wish).pointed
        if self._following and world.resource(Journey).ahead:
            self._keep_in_view(traveller_point(world))
        elif self._pointer is None and pointed:
            self._keep_in_view(GRID.center(pointed))
        calm = self.app.settings.reduced_motion
        most = FLAT_DEGREES if calm else _DEGREES_A_SECOND * seconds
        goal = FLAT_DEGREES * world.resource(Map).flat
        self._degrees = max(self._degrees - most, min(self._degrees + most, goal))
        self._seconds += seconds
        self._aim_camera(smoothly=not calm)
        self._overlay.update(seconds)

    def _reload(self, game: Game) -> None:
        """Switch to a reloaded game. The camera stays where it is if the map's size is the same."""
        size = self._view.ground.size
        self.game.close()
        self._begin(game)
        if self._view.ground.size != size:
            self._open_camera()

    def draw(self, frame: Frame) -> None:
        self._lay_out(frame)
        with self._reloader.catching(self.game.world):
            self._view.draw(frame, self.to_canvas)
        self._overlay.draw(frame)
        with self._reloader.catching(world := self.game.world):
            self.inspection.draw(frame, world, frame.canvas, frame.wide_canvas, self.to_canvas)
        self._reloader.draw(frame)
