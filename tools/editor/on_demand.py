"""The way from the game into the editor, which is imported only when it is opened."""

from pathlib import Path

from ...scenes.session.session import Session


def open_editor(app: Session, level: Path) -> None:
    from .screen import editor

    editor.open_editor(app, level)
