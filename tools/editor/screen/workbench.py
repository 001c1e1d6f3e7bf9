"""What every part of the editor works on: the document, and all that is kept in step with it."""

from collections.abc import Callable

from ....engine.errors import HexpopError, describe_os_error
from ....engine.language.translation import tr_n
from ....scenes.session.session import Session
from ..document.history import Document
from ..edits.stock import Stock, stock_of
from .brush import Brush, Edit
from .judge import Judge
from .preview import LevelPreview
from .save_guard import SaveGuard, first_line

_LOOK_SECONDS = 0.5


class Notice:
    """A passing message at the foot of the board. The director's own would hide the toolbar."""

    def __init__(self) -> None:
        self.show("")

    def show(self, text: str) -> None:
        self.text, self._seconds_left = text, 3 + len(text) / 25

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        self.text = self.text if self._seconds_left > 0 else ""


class Workbench:
    """`tab` is the one that is open, and `help` explains the control that is in use."""

    def __init__(self, app: Session, document: Document, tab: str) -> None:
        self.app, self.document, self.tab, self.help = app, document, tab, ""
        self.judge, self.notice = Judge(), Notice()
        self.save_guard = SaveGuard(app, document, self.notice.show)
        self.preview = LevelPreview(document.level)
        self.brush = Brush(self.preview)
        self.closed, self.shows_heat = False, True
        self._stock: Stock | None = None
        self._since_look = _LOOK_SECONDS
        self._judge_level()

    def edit(self, operation: Edit, *, adds: int = 0) -> bool:
        """Make an edit one step of the history, and say how many bubbles it has removed.

        `adds` is how many it sets out to add. Returns False if the edit was refused.
        """
        before = len(self.document.level.picture.cells)
        done = self.attempt(lambda: self.document.change(operation(self.document.level)))
        if done and (lost := before + adds - len(self.document.level.picture.cells)) > 0:
            notice = tr_n(
                "That removed {n} bubble. Undo brings it back.",
                "That removed {n} bubbles. Undo brings them back.",
                lost,
            )
            self.notice.show(notice)
        return done

    def attempt(self, action: Callable[[], object]) -> bool:
        """Returns False if the action failed, which a notice then explains."""
        try:
            action()
        except HexpopError as error:
            self.notice.show(first_line(error))
        except OSError as error:
            self.notice.show(describe_os_error(error))
        else:
            return True
        finally:
            self.catch_up()
        return False

    def finish_stroke(self) -> None:
        if stroke := self.brush.lift():
            before = self.document.level
            self.attempt(lambda: self.document.change(stroke(before)))
            if self.document.level is before:
                self._show_level()

    def catch_up(self) -> None:
        if self.preview.level is not self.document.level and not self.closed:
            self._show_level()

    def _show_level(self) -> None:
        self.preview.show(self.document.level)
        self.brush.restock()
        self._judge_level()

    def toggle_heat(self) -> None:
        self.shows_heat = not self.shows_heat

    def watch_stock(self, seconds: float) -> None:
        """Renew the palette when the project, or one of its prefabs, has been saved."""
        self._since_look += seconds
        if self._since_look < _LOOK_SECONDS:
            return
        self._since_look = 0.0
        if (stock := stock_of(self.document.level)) is not self._stock:
            self._stock = stock
            self.brush.restock()
            if stock.faults:
                self.notice.show(stock.faults[0])

    def _judge_level(self) -> None:
        playable = not (self.preview.waiting or self.preview.errors)
        self.judge.consider(self.document.level if playable else None)

    def go_on_opening(self) -> None:
        if self.preview.waiting:
            self.preview.spawn_more()
            self._judge_level()

    def finish_opening(self) -> None:
        while self.preview.waiting:
            self.go_on_opening()

    def close(self) -> None:
        self.closed = True
        self.save_guard.keep_draft()
        self.judge.consider(None)
        self.preview.close()
