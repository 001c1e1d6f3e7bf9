"""New, Open, Save as, and a level's code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine.language.translation import tr
from ....engine.saves.storage import unused_path
from ....engine.scene.read.finder import SUFFIXES, builtin_name, identity
from ....scenes.library.copies import copy_level
from ....scenes.library.shelves import folder_of
from ....scenes.menus.file_chooser import choose_file
from ....scenes.session.trusting import when_trusted
from ....scenes.sharing.codes import CodeError
from ....scenes.sharing.shared_levels import code_of_level, unpack_code
from ..document.history import Document
from .workbench import Workbench


class FileCommands:
    """`switch` puts an editor of another document in this one's place."""

    def __init__(self, bench: Workbench, switch: Callable[[Document], None]) -> None:
        self._bench, self._switch = bench, switch

    @property
    def folder(self) -> Path:
        """Where a chooser starts: beside the level, or for a built-in's copy, in the library."""
        document = self._bench.document
        is_ours = document.builtin or builtin_name(document.path)
        return folder_of("levels") if is_ours else identity(document.path).parent

    def new(self, then: Callable[[Path], object] | None = None) -> None:
        app, folder = self._bench.app, self.folder
        name, chosen = unused_path(folder / "level.yaml").name, then or self.go_to
        choose_file(
            app,
            tr("New level"),
            folder,
            SUFFIXES,
            chosen,
            save_as=name,
            may_replace=False,
            verb=tr("Create"),
        )

    def open(self) -> None:
        choose_file(self._bench.app, tr("Open a level"), self.folder, SUFFIXES, self.go_to)

    def save_as(self) -> None:
        app, name = self._bench.app, self._bench.document.path.name
        choose_file(app, tr("Save as"), self.folder, SUFFIXES, self._save_as, save_as=name)

    def _save_as(self, path: Path) -> None:
        # The chooser has asked before replacing a file.
        save = partial(self._bench.save_guard.save_as, path, overwrite=path.exists())
        self._bench.attempt(save)

    def copy_code(self) -> None:
        """Of the level as it stands, saved or not."""
        bench = self._bench
        if errors := bench.preview.errors:
            bench.notice.show(errors[0].message)
            return
        try:
            bench.app.clipboard.write(code_of_level(bench.document.level.blueprint))
        except CodeError as error:
            bench.notice.show(error.for_player)
        else:
            bench.notice.show(tr("Copied the level’s code. A friend can paste it into hexpop."))

    def open_code(self, text: str) -> None:
        """Go on to a code's level, as a new file in the library."""
        try:
            self.go_to(copy_level(unpack_code(text).path))
        except CodeError as error:
            self._bench.notice.show(error.for_player)

    def go_to(self, path: Path) -> None:
        """Edit another file, once this one's changes are saved or given up."""
        bench = self._bench

        def leave() -> None:
            # Read now, so that a broken file is refused before any work is given up.
            document = Document.open(path)
            bench.save_guard.leave(partial(self._switch, document))

        if identity(path) != identity(bench.document.path):
            when_trusted(bench.app, path, partial(bench.attempt, leave))
