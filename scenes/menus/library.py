"""The library: the player's own levels, packs and replays, and what was removed from them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from hexpop.engine import (
    Button,
    Container,
    Focus,
    Layout,
    Pen,
    System,
    Text,
    World,
    drawer,
    mark,
    system,
    tr,
)

from ..library import shelves
from ..library.editing import edit_level, make_level
from ..library.entries import Blurb, describe
from ..library.shelves import SHELF_OF_SUFFIX, SHELVES, Shelf
from ..session.commands import Handler, MenuHost, OnClick, Shown, offer, session_of, set_vars
from ..session.file_choice import downloads_folder
from ..session.menu_screen import load_menu
from ..session.question import Answers, ask
from ..session.session import Session
from ..session.trusting import telling_failure
from .file_chooser import choose_file
from .lazy_rows import LazyRows

Tab = Shelf | Literal["removed"]

_TABS: tuple[Tab, ...] = (*SHELVES, "removed")
_ROW, _PICTURE = 1.2, 0.9
_WHEN_EMPTY: dict[Tab, str] = {
    "levels": mark("No levels yet. Those that you make, copy or keep are here."),
    "packs": mark("No packs yet. Open a friend’s zip, or drop it on this window."),
    "replays": mark("No replays yet. Save one from the pause menu, or when a level ends."),
    "removed": mark("What you remove from the library waits here, and can be put back."),
}
_ORIGINS: dict[Shelf, str] = {
    "levels": mark("From your levels"),
    "packs": mark("From your packs"),
    "replays": mark("From your replays"),
}


def open_library(session: Session) -> None:
    menu = load_menu(session, "screen-library")
    menu.title = mark("Library")
    session.push(menu)


@drawer(Blurb)
def draw_thumbnail(pen: Pen, world: World, entity: int, blurb: Blurb) -> None:
    if blurb.thumbnail:
        blurb.thumbnail.draw(pen.moved(0, _PICTURE / 2 - 0.05), _PICTURE, _PICTURE - 0.1)


@system("screen_library")
class LibrarySystem(System):
    """Lists a shelf, anew each time that the library comes to the top."""

    listens = (Shown,)

    def ready(self) -> None:
        self._list = LazyRows(self.world, "Page/Shelf/Rows")
        self._tab: Tab = "levels"
        self._is_listed = False

    def process(self, dt: float) -> None:
        if self.heard(Shown):
            self._session = session = session_of(self.world)
            offer(self.world, {tab: partial(self._open_tab, tab) for tab in _TABS})
            offer(self.world, {"open": self._open, "make": session.open_editor and self._make})
            offer(self.world, {"paste": session.paste_code})
            leave = self.world.get(self.world.root, MenuHost).leave
            set_vars(self.world, way_out=tr("Back") if leave else tr("Quit"))
            self._refill()
        self._list.fill_view()

    def _open_tab(self, tab: Tab) -> None:
        self._tab, self._list.container.offset = tab, 0
        self._refill()

    def _refill(self) -> None:
        """The focus stays at its place in the list."""
        world, focus, removed = self.world, self.world.resource(Focus), self._tab == "removed"
        buttons = self._buttons()
        place = next((at for at in buttons if buttons[at] == focus.entity), None)
        listed = (shelf for shelf in SHELVES if removed or shelf == self._tab)
        files = ((s, path) for s in listed for path in shelves.files_on(s, removed=removed))
        self._list.replace(_ROW, (partial(self._fill_row, *file) for file in files))
        set_vars(
            world, tab=self._tab, nothing="" if self._list.rows else tr(_WHEN_EMPTY[self._tab])
        )
        place, self._is_listed = place if self._is_listed else (0, 0), True
        if place and (buttons := self._buttons()):
            focus.entity = buttons[max((at for at in buttons if at <= place), default=min(buttons))]

    def _buttons(self) -> dict[tuple[int, int], int]:
        children = self.world.tree.children
        rows = enumerate(self._list.rows)
        return {(r, c): button for r, row in rows for c, button in enumerate(children(row))}

    def _fill_row(self, shelf: Shelf, path: Path, row: int) -> None:
        world, session = self.world, self._session
        if self._tab == "levels" and not shelves.is_level(path):
            world.free(row)
            return
        others: dict[str, Handler] = {}
        main: Handler
        if self._tab == "removed":
            blurb = Blurb(path.name, tr(_ORIGINS[shelf]))
            main = others[tr("Put back")] = partial(self._move, shelves.restore, shelf, path)
        else:
            blurb, main = describe(shelf, path), partial(session.open_file, path)
            if shelf == "levels" and session.open_editor:
                others[tr("Edit")] = partial(edit_level, session, path)
            others[tr("Remove")] = partial(self._ask_to_remove, shelf, path, blurb.name)
        world.add(row, Container("row", gap=0.08))
        flow = Container("row", gap=0.15, padding=0.15, align="center")
        # With a width of its own, it gives way to long labels, and does not push them down.
        card = world.spawn(Button(), flow, Layout(width=2, grow=1), OnClick(main), parent=row)
        if blurb.thumbnail:
            world.spawn(blurb, Layout(width=_PICTURE, height=_PICTURE), parent=card)
        words = world.spawn(Container(gap=0.05), Layout(grow=1), parent=card)
        tint = "theme.danger" if blurb.is_broken else "theme.note"
        world.spawn(Text(blurb.name, 0.28, "theme.text", "left", True, lines=1), parent=words)
        world.spawn(Text(blurb.detail, 0.25, tint, "left", lines=3), parent=words)
        for label, handler in others.items():
            # As low as this, it has small letters. The row stretches it.
            world.spawn(Button(label, height=0.7), OnClick(handler), parent=row)

    def _ask_to_remove(self, shelf: Shelf, path: Path, name: str) -> None:
        answers: Answers = {
            tr("Keep it"): lambda: None,
            tr("Remove"): partial(self._move, shelves.remove, shelf, path),
        }
        detail = tr("“{name}” goes under Removed, from where you can put it back.", name=name[:80])
        ask(self._session, tr("Remove it from the library?"), detail, answers)

    def _move(self, move: Callable[[Shelf, Path], Path], shelf: Shelf, path: Path) -> None:
        with telling_failure(self._session):
            move(shelf, path)
        self._refill()

    def _make(self) -> None:
        self._open_tab("levels")
        make_level(self._session)

    def _open(self) -> None:
        session, heading = self._session, tr("Open a pack, a level or a replay")
        suffixes = list(SHELF_OF_SUFFIX)
        choose_file(
            session, heading, downloads_folder(), suffixes, lambda p: session.drop_files([p])
        )
