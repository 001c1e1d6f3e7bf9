"""The ways from the game into the editor. They need a `Session` that has one."""

from pathlib import Path

from ...engine.language.translation import tr
from ..session.session import Session
from ..session.trusting import telling_failure, when_trusted
from .copies import copy_level
from .shelves import free_path


def edit_level(app: Session, level: Path) -> None:
    if open_editor := app.open_editor:
        when_trusted(app, level, lambda: open_editor(app, level))


def make_level(app: Session) -> None:
    """Start a level in the library. It is written when it is first saved."""
    edit_level(app, free_path("levels", "my-level", ".yaml"))


def edit_copy(app: Session, level: Path) -> None:
    with telling_failure(app):
        copy = copy_level(level)
        app.notify(tr("The copy is in My levels, as {name}", name=copy.name))
        edit_level(app, copy)
