"""The editor's screen: sends each click and key to the part that it is for, and draws them all."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ....engine import COLORS, Point, Signal, World
from ....engine.app.screens import Screen
from ....engine.draw.draw_list import LAYERS_PER_SCREEN, Frame
from ....engine.language.translation import mark, tr
from ....engine.nodes.input_signals import FOCUS_LOST, KEY_PRESSED, KEY_RELEASED, POINTED, SCROLLED
from ....engine.project.project import project_of
from ....scenes.game import Game
from ....scenes.session.session import Session
from ....scenes.sharing.codes import has_code
from ..document.history import Document
from ..document.project_file import ProjectFile
from .board_view import BoardView
from .brush import TOOLS
from .clipboard import Clipboard
from .file_commands import FileCommands
from .level_tab import LevelTab
from .panels import NOWHERE, Panels
from .project_commands import ProjectCommands
from .project_tab import ProjectTab
from .report import show_report
from .rules_tab import RulesTab
from .selection import Selection
from .shortcuts import command_for
from .trial import Trial
from .verdicts import Verdicts
from .workbench import Workbench

_ARROWS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
_PAN_SPEED = 12.0
_ZOOMS = {"PLUS": 1, "EQUAL": 1, "NUM_ADD": 1, "MINUS": -1, "NUM_SUBTRACT": -1}
_COLOR_KEYS = {f"{pad}{index + 1}": index for pad in ("", "NUM_") for index in range(len(COLORS))}
_TABS = ("Level", "Rules", "Project")


@dataclass(slots=True)
class Carryover:
    """What stays as it is when the editor goes on to another file."""

    tab: str = "Level"
    clipboard: Clipboard = field(default_factory=Clipboard)
    verdicts: Verdicts = field(default_factory=Verdicts)
    project: ProjectFile | None = None
    scrolled: float = 0.0


class Editor(Screen):
    def __init__(self, app: Session, document: Document, kept: Carryover) -> None:
        self.app, self.document, self._kept = app, document, kept
        bench = self.bench = Workbench(app, document, kept.tab)
        self.view, self.selection = BoardView(bench.preview), Selection(bench, kept.clipboard)
        self._files = FileCommands(bench, self._switch)
        self._project = ProjectCommands(bench, self._files, kept.project)
        self._level_tab, self._rules_tab = LevelTab(bench), RulesTab(bench)
        self._project_tab = ProjectTab(bench, self._project, kept.verdicts, kept.scrolled)
        self._commands = self._command_table()
        self.panels = Panels(bench, self._commands)
        self._pixel = NOWHERE
        self._held: set[str] = set()
        self._show_tab(kept.tab)
        self._catch_up()

    @property
    def interface(self) -> World:
        return self.panels.world

    def _catch_up(self) -> None:
        self.bench.catch_up()
        self.title = "*" * self.document.dirty + self.document.path.name
        self.themed_by = self.document.path

    def _finish_input(self) -> None:
        """End a drag or a typed value, so that what comes next sees it."""
        self.bench.finish_stroke()
        self.selection.release()
        self.panels.finish_typing()

    # Input

    def handle(self, signal: Signal) -> bool:
        bench = self.bench
        if signal.name == POINTED:
            self._point(signal["pixel"])
            return False
        if not self.view.is_drawn:  # A press must meet the panels where they will be.
            self.draw(self.app.blank_frame())
        self._point_at_panels()
        if signal.name == KEY_PRESSED:
            if signal["alt"] and signal["device"] == "keyboard":
                return True  # The system's shortcut, such as Alt+Tab.
            return self._press(signal["key"], ctrl=signal["ctrl"], shift=signal["shift"])
        if signal.name == KEY_RELEASED:
            self._held.discard(signal["key"])
            if bench.brush.stroke and bench.brush.stroke.button == signal["key"]:
                bench.finish_stroke()
            elif signal["key"] == "MOUSE_LEFT":
                self.selection.release()
                self.panels.release()
        elif signal.name == FOCUS_LOST:
            self._held.clear()
            self._finish_input()
            self.panels.send(FOCUS_LOST)
            bench.save_guard.keep_draft()  # A hidden page gets no more frames.
        elif signal.name == SCROLLED and self.view.covers(self._pixel):
            self.view.zoom(signal["amount"], self._pixel)
        elif signal.name == SCROLLED:
            self.panels.send(SCROLLED, **signal.data)
        return False

    def _point(self, pixel: Point) -> None:
        before, self._pixel = self._pixel, pixel
        if self.bench.brush.stroke:
            self.bench.brush.drag(self.view.cells_along(before, pixel))
            self._drop_stale_verdict()
        elif self.selection.dragging:
            self.selection.drag(self.view.point_at(pixel), self.view.cell_at(pixel))
        elif "MOUSE_MIDDLE" in self._held:
            self.view.pan(pixel[0] - before[0], pixel[1] - before[1])

    def language_changed(self) -> None:
        self.panels.refill()

    def _point_at_panels(self) -> None:
        """Not for each move of the pointer, of which a frame may bring many."""
        is_busy = bool(self.bench.brush.stroke) or self.selection.dragging
        self.panels.point(self._pixel, is_elsewhere=is_busy or self.view.covers(self._pixel))

    def _press(self, key: str, *, ctrl: bool, shift: bool) -> bool:
        self.bench.finish_opening()
        brush, command = self.bench.brush, command_for(key, ctrl=ctrl, shift=shift)
        if key in ("MOUSE_LEFT", "MOUSE_RIGHT"):
            self._click(key, shift=shift)
        elif key == "TAB":
            self.panels.tab(backwards=shift)
        elif self.panels.typing and key in ("ENTER", "NUM_ENTER", "ESCAPE"):
            self.panels.finish_typing(keep=key != "ESCAPE")
        elif self.panels.typing and not (ctrl and command):
            return False
        elif command:
            self._finish_input()
            self.bench.attempt(self._commands[command])
        elif key in _ARROWS and self.selection.shape:
            self.selection.nudge(*_ARROWS[key])
        elif key in _ARROWS or key == "MOUSE_MIDDLE":
            self._held.add(key)
        elif key in _ZOOMS:
            self.view.zoom(_ZOOMS[key], self._pixel)
        elif key in _COLOR_KEYS and shift and brush.hand.takes_color:
            brush.recolor(COLORS[_COLOR_KEYS[key]])
        elif key in _COLOR_KEYS:
            brush.hold(brush.pieces[_COLOR_KEYS[key]])
        else:
            return False
        return True

    def _click(self, button: str, *, shift: bool) -> None:
        self.bench.finish_stroke()
        self.selection.release()
        if not self.view.covers(self._pixel):
            self.panels.press(button)
            return
        self.panels.finish_typing()
        if self.bench.brush.tool != "Select":
            self.bench.attempt(partial(self._use_brush, button))
        elif button == "MOUSE_RIGHT":
            self.selection.clear()
        else:
            point, cell = self.view.point_at(self._pixel), self.view.cell_at(self._pixel)
            self.selection.press(point, cell, adding=shift)

    def _use_brush(self, button: str) -> None:
        if edit := self.bench.brush.press(self.view.cell_at(self._pixel), button):
            self.bench.edit(edit)
        self._drop_stale_verdict()

    def _drop_stale_verdict(self) -> None:
        if (stroke := self.bench.brush.stroke) and stroke.cells:
            self.bench.judge.consider(None)

    # Commands

    def _command_table(self) -> dict[str, Callable[[], object]]:
        brush, guard, selection = self.bench.brush, self.bench.save_guard, self.selection
        return {
            **{tool.lower(): partial(self._use, tool) for tool in TOOLS},
            **{f"{tab.lower()}_tab": partial(self._show_tab, tab) for tab in _TABS},
            "mirror": brush.toggle_mirror,
            "fit": self.view.fit,
            "undo": partial(
                self._travel, self.document.undo, mark("Undid a change to project.yaml")
            ),
            "redo": partial(
                self._travel, self.document.redo, mark("Redid a change to project.yaml")
            ),
            "select_all": partial(self._use, "Select", selection.select_all),
            "deselect": selection.clear,
            "copy": selection.copy,
            "cut": selection.cut,
            "paste": self._paste,
            "delete": selection.delete,
            "flip": partial(selection.flip, upside_down=False),
            "flip_upside_down": partial(selection.flip, upside_down=True),
            "new": self._files.new,
            "open": self._files.open,
            "save": guard.save,
            "save_as": self._files.save_as,
            "share": self._files.copy_code,
            "close": partial(guard.leave, partial(self.app.dismiss, self)),
            "test": self._test,
            "watch": self._watch,
            "flags": self._show_flags,
            "heat": self.bench.toggle_heat,
        }

    def _show_tab(self, tab: str) -> None:
        self.bench.tab = self._kept.tab = tab
        fillers = self._level_tab, self._rules_tab, self._project_tab
        self.panels.show_tab(tab, fillers[_TABS.index(tab)])
        if tab == "Project":
            self._project.poll()

    def _travel(self, go: Callable[[], object], notice: str) -> None:
        if go():  # A change to the project is written at once, so it must be seen.
            self._show_tab("Project")
            self.bench.notice.show(tr(notice))

    def _use(self, tool: str, then: Callable[[], None] | None = None) -> None:
        self.bench.brush.tool = tool
        if then:
            then()
        elif tool != "Select":
            self.selection.clear()

    def _paste(self) -> None:
        text = self.app.clipboard.read()
        if not text.strip() or self.selection.clipboard.recognises(text):
            self._use("Select", partial(self.selection.paste, self.view.cell_at(self._pixel)))
        elif has_code(text):
            self._files.open_code(text)
        else:
            from .grid_import import paste_grid  # Not needed to show the level.

            paste_grid(self.bench, text)

    def take_files(self, paths: list[Path]) -> bool:
        from .grid_import import drop_grid, may_be_grid  # Not needed to show the level.

        if is_taken := bool(paths) and may_be_grid(paths[0]):
            self.bench.finish_opening()
            self.bench.attempt(partial(drop_grid, self.bench, paths[0]))
        return is_taken

    def _test(self) -> None:
        if errors := self.bench.preview.errors:
            self.bench.notice.show(errors[0].message)
        else:
            self.app.push(Trial(self.app, self._game()))

    def _watch(self) -> None:
        from ....scenes.screens.watch import Watch  # Not needed to show the level.

        if moves := self.bench.judge.solution and self.bench.judge.solution.moves:
            self.app.push(Watch(self.app, self._game(), moves))
        else:
            self.bench.notice.show(tr("The solver has no win to show"))

    def _show_flags(self) -> None:
        flags = self.bench.judge.review.flags if self.bench.judge.review else {}
        lines = [line for title in flags for line in (tr(title).capitalize(), f" {flags[title]}")]
        show_report(self.app, tr("Flags"), lines)

    def _game(self) -> Game:
        return Game.from_text(self.document.level.text, self.document.path)

    def _switch(self, document: Document) -> None:
        self._kept.project, self._kept.scrolled = self._project.file, self._project_tab.scrolled
        if project_of(document.path) == project_of(self.document.path):
            document.add_steps(*self.document.other_steps)
        self.app.replace(self, editor := Editor(self.app, document, self._kept))
        editor._pixel = self._pixel
        editor.bench.save_guard.offer_recovery()

    def may_quit(self) -> bool:
        self._finish_input()
        guard = self.bench.save_guard
        if not guard.may_close():
            self.app.pop_to(self)
            guard.leave(self.app.quit)
        return guard.may_close()

    def close(self) -> None:
        self._level_tab.stop()
        self._kept.verdicts.stop()
        self.bench.close()
        self.panels.world.close()

    # Frames

    def update(self, seconds: float) -> None:
        bench = self.bench
        idle = self.app.top is self and not (bench.brush.stroke or self.selection.dragging)
        bench.save_guard.update(seconds, idle=idle)
        self._catch_up()
        if idle:
            bench.watch_stock(seconds)
        if self.view.is_drawn:
            bench.go_on_opening()
        bench.judge.update(seconds)
        bench.notice.update(seconds)
        self._level_tab.update(idle=idle)
        if bench.tab == "Project" and self.app.top is self:
            self._project_tab.update(seconds)
        if self.panels.typing:  # A reload may have taken its field away.
            self.panels.follow_focus()
        pixels = seconds * _PAN_SPEED * self.app.blank_frame().canvas.unit
        for key in self._held & _ARROWS.keys():
            self.view.pan(-_ARROWS[key][0] * pixels, _ARROWS[key][1] * pixels)

    def draw(self, frame: Frame) -> None:
        self._catch_up()
        self._point_at_panels()
        brush, pixel = self.bench.brush, self._pixel if self.app.top is self else NOWHERE
        # A level may have an interface of its own, which the panels cover.
        frame.first_layer += LAYERS_PER_SCREEN
        area = self.panels.draw(frame)
        frame.first_layer -= LAYERS_PER_SCREEN
        self.view.draw(frame, area, mirror=brush.mirror)
        if self.bench.shows_heat and (review := self.bench.judge.review):
            self.view.draw_heat(review.heat)
        self.view.draw_selection(self.selection.shape, self.selection.ghost, self.selection.box)
        if cell := self.view.cell_at(pixel):
            self.view.draw_cursor(brush.under_pointer(cell), brush.looks)
        frame.first_layer += LAYERS_PER_SCREEN


def open_editor(app: Session, level: str | Path) -> Editor:
    """Raises HexpopError if the level cannot be read or has no board.

    The file need not exist. Closing the editor returns to the screen below it.
    """
    app.push(editor := Editor(app, Document.open(level), Carryover()))
    editor.bench.save_guard.offer_recovery()
    return editor
