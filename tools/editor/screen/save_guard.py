"""Saves, closes and recovers a document, and asks the user before anything could be lost."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine.errors import HexpopError, describe_os_error
from ....engine.language.translation import tr
from ....engine.locations import data_folder
from ....engine.saves.storage import unused_path
from ....engine.scene.read.finder import identity
from ....scenes.session.commands import Handler
from ....scenes.session.question import Answers, ask
from ....scenes.session.session import Session
from ..document.history import ConflictError, Document
from ..document.level import EditError
from ..document.recovery import Recovery
from ..edits.paths import moved_text

_POLL_SECONDS = 0.25


def _nothing() -> None:
    pass


class SaveGuard:
    def __init__(self, app: Session, document: Document, tell: Callable[[str], None]) -> None:
        self._app, self._document, self._tell = app, document, tell
        self._recovery = Recovery(document)
        self._since_poll = 0.0
        # Until it is answered, the copy from the earlier run is the only one.
        self._offer_is_open = False
        self._discarded = self._warned = False

    def offer_recovery(self) -> None:
        document = self._document
        try:
            draft = self._recovery.find()
        except (EditError, OSError) as error:
            self._tell(str(error))
            if isinstance(error, EditError):  # That copy is out of the way; there may be more.
                self.offer_recovery()
            return
        if draft is None:
            return

        def answer(*, restore: bool) -> None:
            if restore:
                document.change(document.level.rewritten(draft.text))
            self._offer_is_open = False
            self.keep_draft()
            # After a restore, other copies wait for the next run rather than replace this one.
            if not restore:
                self.offer_recovery()

        detail = tr(
            "The editor stopped before your changes to {file} were saved.", file=document.path.name
        )
        if draft.saved_text != document.saved_text:
            detail += " " + tr(
                "The file has changed since. After restoring, Undo brings that version back."
            )
        self._offer_is_open = True
        answers: Answers = {
            tr("Restore my changes"): lambda: answer(restore=True),
            tr("Discard them"): lambda: answer(restore=False),
        }
        ask(self._app, tr("Restore unsaved work?"), detail, answers, escape=0)

    def update(self, seconds: float, *, idle: bool) -> None:
        """Keep the recovery copy fresh. Reload a changed file only if `idle`, not in a stroke."""
        self._since_poll += seconds
        if self._since_poll < _POLL_SECONDS:
            return
        self._since_poll = 0.0
        self.keep_draft()
        if idle:
            theirs = self._document.theirs
            if self._document.poll():
                self._tell(tr("Reloaded: the file was changed by another program"))
            if self._document.theirs not in (None, theirs):
                self._ask_about_conflict(_nothing)

    def keep_draft(self) -> None:
        try:
            if not (self._offer_is_open or self._discarded):
                self._recovery.keep()
        except OSError as error:
            if not self._warned:
                cause = describe_os_error(error)
                self._tell(tr("No copy is kept against a crash: {cause}", cause=cause))
            self._warned = True

    def save(self, then: Handler = _nothing) -> None:
        self._try(self._document.save, then)

    def save_as(self, path: Path, then: Handler = _nothing, *, overwrite: bool = False) -> None:
        document = self._document

        def write() -> None:
            mend = partial(moved_text, old_folder=document.path.parent, new_folder=path.parent)
            document.save_as(path, mend, overwrite=overwrite)
            self._tell(tr("Saved as {file}", file=path))

        self._try(document.save if identity(path) == identity(document.path) else write, then)

    def _save_copy(self, folder: Path, then: Handler) -> None:
        self.save_as(unused_path(folder / self._document.path.name), then)

    def _try(self, write: Callable[[], None], then: Handler) -> None:
        try:
            write()
        except ConflictError:
            self._ask_about_conflict(then)
        except OSError as error:
            ask(
                self._app,
                tr("Could not save"),
                describe_os_error(error) + "\n" + tr("Your work is still here."),
                {
                    tr("Try again"): lambda: self._try(write, then),
                    tr("Save a copy in hexpop’s folder"): lambda: self._save_copy(
                        data_folder() / "levels", then
                    ),
                    tr("Go on editing"): _nothing,
                },
            )
        else:
            self.keep_draft()
            then()

    def _ask_about_conflict(self, then: Handler) -> None:
        document = self._document
        copy: Answers = {
            tr("Save mine as a copy"): lambda: self._save_copy(document.path.parent, then)
        }
        if document.theirs is None:
            cause = first_line(document.unreadable)
            detail = cause + "\n" + tr("The editor does not overwrite a file that it cannot read.")
            ask(
                self._app, tr("The file has errors"), detail, copy | {tr("Go on editing"): _nothing}
            )
            return

        def overwrite() -> None:
            document.settle(keep_mine=True)
            self.save(then)

        detail = tr(
            "{file} was changed by another program, and you have unsaved changes"
            " here. Whichever version you drop, Undo brings it back.",
            file=document.path.name,
        )
        answers: Answers = {
            tr("Load the file’s version"): lambda: document.settle(keep_mine=False),
            tr("Overwrite it with mine"): overwrite,
        }
        ask(self._app, tr("Both have changed"), detail, copy | answers)

    def may_close(self) -> bool:
        return self._discarded or not self._document.dirty

    def leave(self, then: Handler) -> None:
        """Call `then`, which closes the document, once its changes are saved or given up."""
        if self.may_close():
            then()
            return

        def discard() -> None:
            self._discarded = True
            with contextlib.suppress(OSError):
                self._recovery.discard()
            then()

        ask(
            self._app,
            tr("Save before closing?"),
            tr("{file} has unsaved changes.", file=self._document.path.name),
            {
                tr("Save and close"): lambda: self.save(then),
                tr("Close without saving"): discard,
                tr("Go on editing"): _nothing,
            },
        )


def first_line(error: HexpopError | None) -> str:
    return str(error).partition("\n")[0]
