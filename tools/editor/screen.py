"""The editor's screen: turns clicks and keys into edits, and shows what they lead to."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ...engine import theme
from ...engine.components import COLORS, Cell, Point, Position
from ...engine.errors import HexpopError
from ...engine.frame import LAYERS_PER_SCREEN, Frame
from ...engine.input import FOCUS_LOST, KEY_PRESSED, KEY_RELEASED, POINTED, SCROLLED, TYPED
from ...engine.signals import Signal
from ...engine.ui import Focus, button_at
from ...scenes.game import Game
from ...scenes.screens.app import App
from ...scenes.screens.menu import Menu
from ...scenes.screens.watch import Watch
from . import edits, panels
from .board_view import BoardView
from .document import Document
from .judge import Judge
from .keeper import Keeper, first_line
from .level import Level
from .pieces import Piece, palette, piece_for
from .preview import Preview
from .question import SCENES
from .rules_panel import RulesPanel, row_at
from .tray import Tray
from .trial import Trial

_TOOLS = ("Paint", "Erase", "Fill", "Pick")
_SHORTCUTS = {
    "B": "paint",
    "E": "erase",
    "F": "fill",
    "I": "pick",
    "M": "mirror",
    "T": "test",
    "W": "watch",
    "Ctrl+Z": "undo",
    "Ctrl+Y": "redo",
    "Ctrl+Shift+Z": "redo",
    "Ctrl+S": "save",
    "Ctrl+Q": "close",
    "HOME": "fit",
}
_PANS = {"LEFT": (1, 0), "RIGHT": (-1, 0), "UP": (0, -1), "DOWN": (0, 1)}
_PAN_SPEED = 12.0
_ZOOMS = {"PLUS": 1, "EQUAL": 1, "NUM_ADD": 1, "MINUS": -1, "NUM_SUBTRACT": -1}
# On a bigger board, faults are looked for when the stroke ends rather than at each cell.
_MOST_CHECKED_LIVE = 1500
_QUEUE_HELP = "The first bubbles to shoot. Click to put in what you hold; right-click to take out."


@dataclass(slots=True)
class _Stroke:
    """A drag. It shows as it goes, and becomes one edit when `button` is let go."""

    button: str
    piece: Piece | None
    cells: set[Cell] = field(default_factory=set)


class Editor(Menu):
    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app, str(SCENES / "editor.yaml"))
        self.world.resource(Focus).by_keys = False
        self.document, self.judge, self.notice = document, Judge(), panels.Notice()
        self.keeper = Keeper(app, document, self.notice.show)
        self.preview = Preview(document.level)
        self.view, self.rules = BoardView(self.preview), RulesPanel()
        self.palette, self.queue = Tray(-1.62, 5), Tray(-6.07, 2)
        self.tool, self.mirror = "Paint", False
        self._pieces = palette(document.level)
        self.hand = self._pieces[0]
        self._pixel: Point = (-math.inf, -math.inf)
        self._stroke: _Stroke | None = None
        self._held: set[str] = set()
        self._take_level()

    @property
    def layout(self) -> panels.Layout:
        return panels.Layout.of(Frame(*self.app.size))

    # Edits

    def _edit(self, operation: Callable[[Level], Level]) -> None:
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
        pieces = self.palette.items = self._pieces = palette(level)
        self.hand = piece_for(pieces, self.hand.name) or pieces[0]
        queued = (
            piece_for(pieces, w) or Piece(w, w, level.blueprint.prefabs[w]) for w in level.queue
        )
        self.queue.items = [*queued, None] if level.shoots else []
        self.judge.consider(None if self.preview.errors else level)
        self._catch_up()

    def _with_mirror(self, cells: list[Cell]) -> list[Cell]:
        others = edits.mirrored(self.document.level.picture.grid, cells) if self.mirror else []
        return [cell for cell in (*cells, *others) if cell not in self.preview.fixed]

    def _extend_stroke(self, stroke: _Stroke, cells: list[Cell]) -> None:
        if new := set(self._with_mirror(cells)) - stroke.cells:
            stroke.cells |= new
            self.judge.consider(None)
            self.preview.put(new, stroke.piece.prefab if stroke.piece else None)
            if len(self.preview.world.cells.entities) <= _MOST_CHECKED_LIVE:
                self.preview.find_faults()

    def _finish_input(self) -> None:
        """End a stroke or a typed number, so that what comes next sees it."""
        stroke, self._stroke = self._stroke, None
        if stroke and stroke.cells:
            before = self.document.level
            self._edit(lambda level: edits.paint(level, stroke.cells, stroke.piece))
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
            if self._stroke and self._stroke.button == signal["key"]:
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
        if self._stroke:
            self._extend_stroke(self._stroke, self.view.cells_along(before, pixel))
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
        elif command := _SHORTCUTS.get("Ctrl+" * ctrl + "Shift+" * (ctrl and shift) + key):
            self._finish_input()
            getattr(self, f"on_{command}")()
        elif key in _PANS or key == "MOUSE_MIDDLE":
            self._held.add(key)
        elif key in _ZOOMS:
            self.view.zoom(_ZOOMS[key], self._pixel)
        elif key.isdigit() and 1 <= int(key) <= len(COLORS):
            self._hold(self._pieces[int(key) - 1])
        else:
            return False
        return True

    def _click(self, button: str) -> None:
        layout, erasing = self.layout, button == "MOUSE_RIGHT"
        point = layout.left.from_pixels(self._pixel)
        if self.view.covers(self._pixel):
            self._click_board(button)
        elif (slot := self.queue.index_at(point)) is not None:
            piece = None if erasing else self.hand
            self._edit(partial(edits.set_queued, index=slot, piece=piece))
        elif erasing:
            return
        elif (index := self.palette.index_at(point)) is not None:
            self._hold(self._pieces[index])
        elif entity := button_at(self.world, layout.left.frame.canvas.from_pixels(self._pixel)):
            self.choose(entity)
        else:
            self.palette.turn_page_at(point)
            self.queue.turn_page_at(point)
            self._edit(lambda level: self.rules.click(level, layout.right.from_pixels(self._pixel)))

    def _click_board(self, button: str) -> None:
        cell, level = self.view.cell_at(self._pixel), self.document.level
        piece = None if button == "MOUSE_RIGHT" or self.tool == "Erase" else self.hand
        if cell in self.preview.fixed:
            self.notice.show("This bubble is a node of the scene; change it in the file")
        elif self.tool == "Pick" and piece:
            if picked := cell and piece_for(self._pieces, level.picture.cells.get(cell, "")):
                self._hold(picked)
        elif self.tool != "Fill":
            self._stroke = _Stroke(button, piece)
            self._extend_stroke(self._stroke, [cell] if cell else [])
        elif cell:
            cells = self._with_mirror(edits.region(level, cell))
            self._edit(lambda level: edits.paint(level, cells, piece))

    def _hold(self, piece: Piece) -> None:
        self.hand = piece
        self.tool = "Fill" if self.tool == "Fill" else "Paint"

    # Commands

    def on_paint(self) -> None:
        self.tool = "Paint"

    def on_erase(self) -> None:
        self.tool = "Erase"

    def on_fill(self) -> None:
        self.tool = "Fill"

    def on_pick(self) -> None:
        self.tool = "Pick"

    def on_mirror(self) -> None:
        self.mirror = not self.mirror

    def on_fit(self) -> None:
        self.view.fit()

    def on_undo(self) -> None:
        self._attempt(self.document.undo)

    def on_redo(self) -> None:
        self._attempt(self.document.redo)

    def on_save(self) -> None:
        self._attempt(self.keeper.save)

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
        if not self.keeper.may_close():
            self.app.pop_to(self)
            self.keeper.ask_before_closing()
        return self.keeper.may_close()

    def close(self) -> None:
        self.keeper.keep_draft()
        self.judge.consider(None)
        self.preview.close()
        super().close()

    # Frames

    def update(self, seconds: float) -> None:
        self.keeper.update(seconds, idle=self.app.top is self and self._stroke is None)
        self._catch_up()
        self.judge.update(seconds)
        self.notice.seconds_left -= seconds
        pixels = seconds * _PAN_SPEED * self.layout.left.unit
        for key in self._held & _PANS.keys():
            self.view.pan(_PANS[key][0] * pixels, _PANS[key][1] * pixels)

    def draw(self, frame: Frame) -> None:
        self._catch_up()
        layout, level = panels.Layout.of(frame), self.document.level
        pixel = self._pixel if self.app.top is self else (-math.inf, -math.inf)
        left, right = layout.left.from_pixels(pixel), layout.right.from_pixels(pixel)
        self.view.draw(frame, layout.board, mirror=self.mirror)
        if cell := self.view.cell_at(pixel):
            painting = self.tool in ("Paint", "Fill") and not self._stroke
            self.view.draw_cursor(self._with_mirror([cell]), self.hand.looks if painting else [])
        # A level may have an interface of its own, which the panels cover.
        frame.first_layer += LAYERS_PER_SCREEN
        layout = panels.Layout.of(frame)
        layout.draw()
        panels.draw_left(layout.left, self.document, self.hand.label)
        self.palette.draw(layout.left, left, self.hand)
        self.queue.draw(layout.left, left)
        self.rules.draw(layout.right, level, right)
        heading, tint, detail = panels.status(self.document, self.preview, self.judge)
        panels.draw_status(layout, heading, tint, self._help(left, right) or detail)
        self.notice.draw(layout)
        self._draw_toolbar(frame)

    def _help(self, left: Point, right: Point) -> str:
        """About what the pointer is on."""
        if row := self.rules.typing:
            unset = f" Leave it empty for “{row.unset}”." * bool(row.unset)
            return f"{row.label}: type a number, then Enter.{unset}"
        if self._stroke:
            return ""
        if row := row_at(right)[0]:
            return f"{row.label}: {row.help}"
        if (index := self.palette.index_at(left)) is not None:
            return self._pieces[index].label
        return _QUEUE_HELP * (self.queue.index_at(left) is not None)

    def _draw_toolbar(self, frame: Frame) -> None:
        pen, solution = frame.canvas, self.judge.solution
        self.world.get(self.node("Bar"), Position).y = pen.edges()[3] - panels.BAR / 2
        for name, enabled in (
            ("Undo", self.document.can_undo),
            ("Redo", self.document.can_redo),
            ("Test", not self.preview.errors),
            ("Watch", bool(solution and solution.moves)),
        ):
            self.button(f"Bar/{name}").enabled = enabled
            self.text(f"Bar/{name}/Name").tint = theme.INK if enabled else "#666d9c"
        chosen = [self.tool, *["Mirror"] * self.mirror]
        for name in (*_TOOLS, "Mirror"):
            self.text(f"Bar/{name}/Name").tint = theme.NIGHT if name in chosen else theme.INK
            self.text(f"Bar/{name}/Keys").tint = theme.RAISED if name in chosen else theme.DIM
        self.stage.draw(frame)
        for name in chosen:
            button, at = self.button(f"Bar/{name}"), self.world.locate(self.node(f"Bar/{name}"))
            pen.panel(at, button.width + 0.06, button.height + 0.06, theme.GOLD, 0.24)


def open_editor(app: App, level: str | Path) -> Editor:
    """Raises HexpopError if the level cannot be read or has no board."""
    app.push(editor := Editor(app, Document.open(level)))
    editor.keeper.offer_recovery()
    return editor
