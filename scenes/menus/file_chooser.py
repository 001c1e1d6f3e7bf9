"""A dialog in the window that picks a file to open, or a name to save under."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from hexpop.engine import (
    Button,
    Focus,
    Submitted,
    System,
    TextInput,
    Typed,
    ValueChanged,
    system,
    tr,
)

from ..session.commands import OnClick, Shown, after_tick, offer, session_of, set_vars
from ..session.file_choice import FileChoice, FolderEntry
from ..session.menu_screen import Values, load_menu
from ..session.session import Session
from .lazy_rows import LazyRows

# In letters, in a wide window and in a tall one.
_LONGEST_ADDRESS = 62, 40
_ROW_FOR_A_MOUSE, _ROW_FOR_A_FINGER = 0.6, 0.9
_LARGEST_PHONE = 600


@dataclass(slots=True)
class FileRequest:
    """On the chooser's root."""

    choice: FileChoice
    on_choose: Callable[[Path], object]


def choose_file(
    session: Session,
    heading: str,
    folder: Path,
    suffixes: Sequence[str],
    on_choose: Callable[[Path], object],
    *,
    save_as: str | None = None,
    may_replace: bool = True,
    verb: str = "",
) -> None:
    """List the folders, and the files that end in one of `suffixes`.

    Once a file is picked, it closes and calls `on_choose` with the absolute path. With `save_as`,
    which is the name to suggest, the file need not exist. If it does, the user has agreed to
    replace it; without `may_replace`, such a name is refused.
    """

    def close_and_choose(path: Path) -> None:
        session.dismiss(menu)
        on_choose(path)

    saving = save_as is not None
    values: Values = {
        "heading": heading,
        "verb": verb or (tr("Save") if saving else tr("Open")),
        "replace": tr("Replace"),
        "advice": tr("Type folder/name to make a new folder.") if saving else "",
    }
    menu = load_menu(session, "screen-file-chooser", values)
    choice = FileChoice(folder, suffixes, saving=saving, may_replace=may_replace)
    menu.world.add(menu.world.root, FileRequest(choice, close_and_choose))
    menu.world.get(menu.world.node("Dialog/Name"), TextInput).value = save_as or ""
    session.push(menu)


@system("screen_file_chooser")
class FileChooserSystem(System):
    """Lists the folder of the root's `FileRequest`, and takes a name by click, key or typing."""

    listens = (Shown, Submitted, Typed, ValueChanged)

    def ready(self) -> None:
        self._field_node = self.world.node("Dialog/Name")
        self._field = self.world.get(self._field_node, TextInput)
        self._list = LazyRows(self.world, "Dialog/Body/Files/List", batch=40)
        self._listed: list[FolderEntry] | None = None
        self._marked: Button | None = None
        # The name that the message is about.
        self._name = ""

    def process(self, dt: float) -> None:
        self._list.fill_view()
        if not (self.signals and (request := self.world.find(self.world.root, FileRequest))):
            return
        self._choice, self._on_choose = request.choice, request.on_choose
        if self._listed is None:
            self._start()
        for _, typed in self.heard(Typed):  # While a row has the focus.
            self._put_name(typed.text)
            self._field.mark = self._field.caret
            self._choice.say("")
        if self._field.value != self._name:
            self._name = self._field.value
            self._choice.say("")
        if self.heard(Submitted):
            self._accept()
        self._show()

    def _start(self) -> None:
        world = self.world
        offer(world, {"choose": self._accept})
        for label, place in self._choice.places.items():
            button = Button(tr(label), height=self._row_height)
            parent = world.node("Dialog/Body/Places")
            world.spawn(button, OnClick(partial(self._enter, place)), parent=parent)
        self._put_name(self._field.value)

    @property
    def _row_height(self) -> float:
        session = session_of(self.world)
        is_phone = session.is_touched or min(session.size) < _LARGEST_PHONE
        return _ROW_FOR_A_FINGER if is_phone else _ROW_FOR_A_MOUSE

    @property
    def _by_keys(self) -> bool:
        return session_of(self.world).device in ("keyboard", "pad")

    def _put_name(self, name: str) -> None:
        """It is selected, so that typing replaces it."""
        field = self._field
        field.value = self._name = name
        field.mark, field.caret = 0, len(name)
        self.world.resource(Focus).entity = self._field_node

    def _enter(self, folder: Path) -> None:
        self._put_name(self._field.value if self._choice.saving else "")
        self._choice.enter(folder)
        self._show()
        if self._by_keys and self._list.rows:
            self.world.resource(Focus).entity = self._list.rows[0]

    def _click(self, entry: FolderEntry, row: Button) -> None:
        """The pointer first marks a file. Keys choose it at once, since they went to it."""
        if entry.is_folder:
            self._enter(self._choice.folder / entry.name)
            return
        was_marked = self._field.value == entry.name and row is self._marked
        if not was_marked:
            self._put_name(entry.name)
            self._choice.say("")
            if self._marked:
                self._marked.chosen = False
            self._marked = row
        if self._by_keys or (was_marked and not self._choice.saving):
            self._accept()
        self._show()

    def _accept(self) -> None:
        if path := self._choice.accept(self._field.value.strip()):
            after_tick(self.world, partial(self._on_choose, path))
        elif self._choice.entries is not self._listed:
            self._put_name("")
        self._show()

    def _show(self) -> None:
        choice = self._choice
        if choice.entries is not self._listed:
            self._listed, self._marked, self._list.container.offset = choice.entries, None, 0
            self._list.replace(self._row_height, (partial(self._fill_row, e) for e in self._listed))
        if self._marked:
            self._marked.chosen = self._marked.text == self._field.value
        is_empty = all(entry.name == ".." for entry in choice.entries)
        longest = _LONGEST_ADDRESS[session_of(self.world).is_tall]
        set_vars(
            self.world,
            folder="…" * (len(choice.address) > longest) + choice.address[-longest:],
            message=choice.message,
            replacing=choice.replacing is not None,
            nothing=tr("No {suffix} files here", suffix=choice.suffixes[0]) * is_empty,
        )

    def _fill_row(self, entry: FolderEntry, node: int) -> None:
        icon = "icon_folder" if entry.is_folder else "icon_file"
        row = Button(entry.label, image=icon, align="left")
        self.world.add(node, row, OnClick(partial(self._click, entry, row)))
