"""Saves a replay in the library, and tells the player how that went."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Protocol

from ...engine.errors import HexpopError, describe_os_error
from ...engine.language.translation import tr
from ...engine.locations import data_folder
from ...engine.saves.storage import file_stem, unused_path
from ..session.session import Session


class _Recording(Protocol):
    def save(self, path: Path, /) -> None: ...


def save_replay(app: Session, level_name: str, record: Callable[[], _Recording]) -> None:
    name = file_stem(level_name.lower(), 40) or "level"
    path = unused_path(data_folder() / "replays" / f"{name}-{datetime.now():%Y%m%d-%H%M%S}.json")
    try:
        record().save(path)
    except OSError as error:
        app.notify(f"Could not save {describe_os_error(error)}")
    except HexpopError as error:
        app.notify(f"Could not save the replay: {error}")
    else:
        if app.download:
            app.download(path.name, path.read_text(encoding="utf-8"))
        app.notify(tr("Saved {file}", file=path.name if app.download else path))
