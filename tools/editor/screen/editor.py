"""The editor's screen: sends each click and key to the part that it is for, and draws them all."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine.components import COLORS, Point
from ....engine.draw.draw_list import LAYERS_PER_SCREEN, Frame
from ....engine.errors import HexpopError
from ....engine.nodes.buttons import Focus, button_at
from ....engine.nodes.input_signals import (
    FOCUS_LOST,
    KEY_PRESSED,
    KEY_RELEASED,
    POINTED,
    SCROLLED,
    TYPED,
)
from ....engine.signals import Signal
from ....scenes.game import Game
from ....scenes.screens.app import App
from ....scenes.screens.menu import Menu
from ....scenes.screens.watch import Watch
from ..document.history import Document
from ..edits import operations
from ..edits.pieces import Swatch, piece_for
from . import panels
from .board_view import BoardView
from .brush import Brush, Edit
from .judge import Judge
from .preview import LevelPreview
from .question import SCENES
from .rules_panel import RulesPanel, row_at
from .save_guard import SaveGuard, first_line
from .toolbar import command_for, draw_toolbar
from .tray import Tray
from .trial import Trial

_PANS = {"LEFT": (1, 0), "RIGHT": (-1, 0), "UP": (0, -1), "DOWN": (0, 1)}
_PAN_SPEED = 12.0
_ZOOMS = {"PLUS": 1, "EQUAL": 1, "NUM_ADD": 1, "MINUS": -1, "NUM_SUBTRACT": -1}
_COLOR_KEYS = {f"{pad}{index + 1}": index for pad in ("", "NUM_") for index in range(len(COLORS))}
_QUEUE_HELP = "The first bubbles to shoot. Click to put in what you hold; right-click to take out."


class Editor(Menu):
    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app, str(SCENES / "editor.yaml"))
        self.world.resource(Focus).by_keys = False
        self.document, self.judge, self.notice = document, Judge(), panels.Notice()
        self.save_guard = SaveGuard(app, document, self.notice.show)
        self.preview = LevelPreview(document.level)
        self.view, self.rules = BoardView(self.preview), RulesPanel()
        self.palette, self.queue = Tray(-1.62, 5), Tray(-6.07, 2)
        self.brush = Brush(self.preview)
        self._pixel: Point = (-math.inf, -math.inf)
        self._held: set[str] = set()
        self._take_level()

    @property
    def layout(self) -> panels.PanelLayout:
        return panels.PanelLayout.of(Frame(*self.app.size))

    # Edits

    def _edit(self, operation: Edit) -> None:
        self._attempt(lambda: self.document.change(operation(self.document.level)))

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except HexpopError as error:
            self.notice.show(first_line(error))
        self._catch_up()

    def _catch_up(self) -> None:
        if self.preview.level is not self.document.level:
            self.preview.show(self.document.level)
            self._take_level()
        self.title = "*" * self.document.dirty + self.document.path.name

    def _take_level(self) -> None:
        level = self.document.level
        self.brush.restock()
        pieces = self.palette.items = self.brush.pieces
        queued = (
            piece_for(pieces, w) or Swatch(w, w, level.blueprint.prefabs[w]) for w in level.queue
        )
        self.queue.items = [*queued, None] if level.shoots else []
        self.judge.consider(None if self.preview.errors else level)
        self._catch_up()

    def _finish_input(self) -> None:
        """End a stroke or a typed number, so that what comes next sees it."""
        if stroke := self.brush.lift():
            before = self.document.level
            self._edit(stroke)
            if self.document.level is before:
                self.preview.show(before)
                self._take_level()
        if self.rules.typing:
            self._edit(self.rules.finish_typing)

    # Input

    def handle(self, signal: Signal) -> bool:
        if signal.name == POINTED:
            super().handle(signal)
            self._point(signal["pixel"])
        elif signal.name == KEY_PRESSED:
            return self._press(signal["key"], ctrl=signal["ctrl"], shift=signal["shift"])
        elif signal.name == KEY_RELEASED:
            self._held.discard(signal["key"])
            if self.brush.stroke and self.brush.stroke.button == signal["key"]:
                self._finish_input()
        elif signal.name == FOCUS_LOST:
            self._held.clear()
            self._finish_input()
        elif signal.name == TYPED and self.rules.typing:
            self.rules.type(signal["text"])
        elif signal.name == SCROLLED:
            self.view.zoom(signal["amount"], self._pixel)
        return False

    def _point(self, pixel: Point) -> None:
        before, self._pixel = self._pixel, pixel
        if self.brush.stroke:
            self.brush.drag(self.view.cells_along(before, pixel))
            self._drop_stale_verdict()
        elif "MOUSE_MIDDLE" in self._held:
            self.view.pan(pixel[0] - before[0], pixel[1] - before[1])

    def _press(self, key: str, *, ctrl: bool, shift: bool) -> bool:
        if key in ("MOUSE_LEFT", "MOUSE_RIGHT"):
            self._finish_input()
            self._click(key)
        elif self.rules.typing and not ctrl:
            if key in ("BACKSPACE", "DELETE"):
                self.rules.rub_out()
            elif key == "ESCAPE":
                self.rules.typing = None
            elif key in ("ENTER", "NUM_ENTER", "TAB"):
                self._finish_input()
        elif command := command_for(key, ctrl=ctrl, shift=shift):
            self._finish_input()
            getattr(self, f"on_{command}")()
        elif key in _PANS or key == "MOUSE_MIDDLE":
            self._held.add(key)
        elif key in _ZOOMS:
            self.view.zoom(_ZOOMS[key], self._pixel)
        elif key in _COLOR_KEYS:
            self.brush.hold(self.brush.pieces[_COLOR_KEYS[key]])
        else:
            return False
        return True

    def _click(self, button: str) -> None:
        layout, erasing = self.layout, button == "MOUSE_RIGHT"
        point = layout.left.from_pixels(self._pixel)
        if self.view.covers(self._pixel):
            self._attempt(partial(self._click_board, button))
        elif (slot := self.queue.index_at(point)) is not None:
            piece = None if erasing else self.brush.hand
            self._edit(partial(operations.set_queued, index=slot, piece=piece))
        elif erasing:
            return
        elif (index := self.palette.index_at(point)) is not None:
            self.brush.hold(self.brush.pieces[index])
        elif entity := button_at(self.world, layout.left.frame.canvas.from_pixels(self._pixel)):
            self.choose(entity)
        else:
            self.palette.turn_page_at(point)
            self.queue.turn_page_at(point)
            self._edit(lambda level: self.rules.click(level, layout.right.from_pixels(self._pixel)))

    def _click_board(self, button: str) -> None:
        if fill := self.brush.press(self.view.cell_at(self._pixel), button):
            self._edit(fill)
        self._drop_stale_verdict()

    def _drop_stale_verdict(self) -> None:
        if self.brush.stroke and self.brush.stroke.cells:
            self.judge.consider(None)

    # Commands

    def on_paint(self) -> None:
        self.brush.tool = "Paint"

    def on_erase(self) -> None:
        self.brush.tool = "Erase"

    def on_fill(self) -> None:
        self.brush.tool = "Fill"

    def on_pick(self) -> None:
        self.brush.tool = "Pick"

    def on_mirror(self) -> None:
        self.brush.mirror = not self.brush.mirror

    def on_fit(self) -> None:
        self.view.fit()

    def on_undo(self) -> None:
        self._attempt(self.document.undo)

    def on_redo(self) -> None:
        self._attempt(self.document.redo)

    def on_save(self) -> None:
        self._attempt(self.save_guard.save)

    def on_close(self) -> None:
        self.app.quit()

    def on_test(self) -> None:
        if errors := self.preview.errors:
            self.notice.show(errors[0].message)
        else:
            self._attempt(lambda: self.app.push(Trial(self.app, self._game())))

    def on_watch(self) -> None:
        if moves := self.judge.solution and self.judge.solution.moves:
            self._attempt(lambda: self.app.push(Watch(self.app, self._game(), moves)))
        else:
            self.notice.show("The solver has no win to show")

    def _game(self) -> Game:
        return Game.from_text(self.document.level.text, self.document.path)

    def may_quit(self) -> bool:
        self._finish_input()
        if not self.save_guard.may_close():
            self.app.pop_to(self)
            self.save_guard.ask_before_closing()
        return self.save_guard.may_close()

    def close(self) -> None:
        self.save_guard.keep_draft()
        self.judge.consider(None)
        self.preview.close()
        super().close()

    # Frames

    def update(self, seconds: float) -> None:
        self.save_guard.update(seconds, idle=self.app.top is self and self.brush.stroke is None)
        self._catch_up()
        self.judge.update(seconds)
        self.notice.seconds_left -= seconds
        pixels = seconds * _PAN_SPEED * self.layout.left.unit
        for key in self._held & _PANS.keys():
            self.view.pan(_PANS[key][0] * pixels, _PANS[key][1] * pixels)

    def draw(self, frame: Frame) -> None:
        self._catch_up()
        layout, level = panels.PanelLayout.of(frame), self.document.level
        pixel = self._pixel if self.app.top is self else (-math.inf, -math.inf)
        left, right = layout.left.from_pixels(pixel), layout.right.from_pixels(pixel)
        self.view.draw(frame, layout.board, mirror=self.brush.mirror)
        if cell := self.view.cell_at(pixel):
            self.view.draw_cursor(self.brush.reach([cell]), self.brush.looks)
        # A level may have an interface of its own, which the panels cover.
        frame.first_layer += LAYERS_PER_SCREEN
        layout = panels.PanelLayout.of(frame)
        layout.draw()
        panels.draw_left(layout.left, self.document, self.brush.hand.label)
        self.palette.draw(layout.left, left, self.brush.hand)
        self.queue.draw(layout.left, left)
        self.rules.draw(layout.right, level, right)
        heading, tint, detail = panels.status(self.document, self.preview, self.judge)
        panels.draw_status(layout, heading, tint, self._help(left, right) or detail)
        self.notice.draw(layout)
        enabled = {
            "Undo": self.document.can_undo,
            "Redo": self.document.can_redo,
            "Test": not self.preview.errors,
            "Watch": bool(self.judge.solution and self.judge.solution.moves),
        }
        draw_toolbar(self, frame, self.brush, enabled)

    def _help(self, left: Point, right: Point) -> str:
        """The help text for what the pointer is on."""
        if row := self.rules.typing:
            unset = f" Leave it empty for “{row.unset}”." * bool(row.unset)
            return f"{row.label}: type a number, then Enter.{unset}"
        if self.brush.stroke:
            return ""
        if row := row_at(right)[0]:
            return f"{row.label}: {row.help}"
        if (index := self.palette.index_at(left)) is not None:
            return self.brush.pieces[index].label
        return _QUEUE_HELP * (self.queue.index_at(left) is not None)


def open_editor(app: App, level: str | Path) -> Editor:
    """Raises HexpopError if the level cannot be read or has no board."""
    app.push(editor := Editor(app, Document.open(level)))
    editor.save_guard.offer_recovery()
    return editor
