"""The screen that saves all progress to a file, and loads it from one."""

from pathlib import Path

from hexpop.engine import System, mark, system, tr

from ..saves.progress_mover import MAX_BYTES, SUFFIX, ProgressMover, Telling, Upload, progress_name
from ..session.commands import OnDrop, Shown, offer, session_of, set_vars
from ..session.file_choice import downloads_folder
from ..session.menu_screen import open_menu
from ..session.session import Session
from .file_chooser import choose_file

_ADVICE = mark(
    "Keep your stars, medals and unfinished games safe in a file, or take them to another device."
    " Loading adds to what you have here."
)


def open_progress(session: Session) -> None:
    open_menu(session, "screen-progress")


@system("screen_progress")
class ProgressSystem(System):
    """Offers `save` and `load`: through the file chooser, or in a page through the browser."""

    listens = (Shown,)

    def ready(self) -> None:
        self._upload: Upload | None = None

    def process(self, dt: float) -> None:
        if self.heard(Shown):
            self._session = session = session_of(self.world)
            self._mover = ProgressMover(session.saves, session.exported_game)
            offer(self.world, {"save": self._save, "load": self._load})
            self.world.add(self.world.root, OnDrop(self._read))
            set_vars(self.world, advice=tr(_ADVICE))
        if (upload := self._upload) and upload.done:
            self._upload = None
            self._say(self._mover.load(upload.name, upload.text.encode()))

    def _save(self) -> None:
        def save(path: Path) -> None:
            self._say(self._mover.save(path, session.download))

        session = self._session
        name = progress_name(session.game_name, session.today())
        if session.download:
            save(Path(name))
        else:
            choose_file(
                session, tr("Save progress"), downloads_folder(), [SUFFIX], save, save_as=name
            )

    def _load(self) -> None:
        if upload := self._session.upload:
            self._upload = upload(SUFFIX, MAX_BYTES)
        else:
            choose_file(
                self._session, tr("Load progress"), downloads_folder(), [SUFFIX], self._read
            )

    def _read(self, path: Path) -> None:
        self._say(self._mover.read(path))

    def _say(self, outcome: Telling) -> None:
        set_vars(self.world, outcome=outcome.words, failed=outcome.failed)
