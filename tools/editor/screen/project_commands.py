"""What the Project tab does: makes a project, changes its chapters and levels, and exports it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine.errors import HexpopError
from ....engine.language.translation import tr
from ....engine.project.project import Project, project_of
from ....engine.project.project_ids import identified
from ....engine.saves.files import write_atomically
from ....engine.saves.storage import unused_path
from ....engine.scene.build.asset_paths import relative_path
from ....engine.scene.read.finder import SUFFIXES, identity
from ....engine.scene.read.problems import SceneError
from ....scenes.library.shelves import folder_of
from ....scenes.menus.file_chooser import choose_file
from ....scenes.session.question import Answers, ask
from ..document.history import NEW_LEVEL, Document
from ..document.level import EditError
from ..document.project_file import ProjectFile
from ..edits import project_text
from ..edits.details import set_name
from ..edits.project_files import levels_for_project, save_into, write_project
from .file_commands import FileCommands
from .report import show_report
from .workbench import Workbench

# A chapter's number, and that of a level in it, or None for the chapter itself.
Slot = tuple[int, int | None]


class ProjectCommands:
    """Most act on the `chosen` chapter or level."""

    def __init__(self, bench: Workbench, files: FileCommands, file: ProjectFile | None) -> None:
        self._bench, self._files, self.file = bench, files, file
        # A level by its path, or a chapter by its number.
        self.chosen: Path | int = self.edited

    @property
    def edited(self) -> Path:
        return identity(self._bench.document.path)

    @property
    def project(self) -> Project | None:
        return self.file.project if self.file else None

    @property
    def slot(self) -> Slot | None:
        for number, chapter in enumerate(self.project.chapters if self.project else ()):
            if self.chosen == number:
                return number, None
            if self.chosen in chapter.levels:
                return number, chapter.levels.index(self.chosen)
        return None

    def poll(self) -> None:
        if (path := project_of(self.edited)) != (self.file and self.file.path):
            self.file = ProjectFile(path) if path else None
        elif self.file:
            self.file.poll()

    def choose(self, line: Path | int) -> None:
        self.chosen = line
        if isinstance(line, Path):
            self._files.go_to(line)

    def _change(self, edit: Callable[..., str], *args: object) -> bool:
        def change(file: ProjectFile) -> None:
            if revision := file.change(lambda text: edit(text, *args)):
                self._bench.document.add_steps(revision)

        return bool(self.file and self._bench.attempt(partial(change, self.file)))

    # Names

    def set_key(self, key: str, value: str) -> None:
        def edit(text: str) -> str:
            if self.project and key == "name":
                # An id that is not written goes by the name, and players' progress goes by the id.
                project = identified(self.project)
                text = project_text.set_text(text, "id", project.id)
                if project.former_id:
                    text = project_text.set_text(text, "former_id", project.former_id)
            return project_text.set_text(text, key, value)

        self._change(edit)

    def rename(self, what: Path | int, name: str) -> None:
        def rename_file(path: Path) -> None:
            document = Document.open(path)
            document.change(set_name(document.level, name))
            document.save()

        if isinstance(what, int):
            self._change(project_text.set_text, "name", name, what)
        elif what == self.edited:
            self._bench.edit(partial(set_name, name=name))
        else:
            self._bench.attempt(partial(rename_file, what))

    # Order

    def move(self, way: int) -> None:
        if self.project and (slot := self.slot):
            if slot[1] is not None:
                self._change(project_text.move_level, *slot, way)
            elif 0 <= (to := slot[0] + way) < len(self.project.chapters):
                self.chosen = (
                    to if self._change(project_text.move_chapter, slot[0], way) else slot[0]
                )

    def remove(self) -> None:
        if (slot := self.slot) and slot[1] is None:
            if self._change(project_text.remove_chapter, slot[0]):
                self.chosen = self.edited
        elif slot and self._change(project_text.remove_level, *slot):
            self._bench.notice.show(tr("The level is off the list. Its file is still there."))

    # Adding

    def ask_what_to_add(self) -> None:
        if (project := self.project) is None:
            return
        app, folder = self._bench.app, self.edited.parent
        answers: Answers = {
            tr("A new level"): lambda: self._files.new(self._add_new),
            tr("A level from a file"): lambda: choose_file(
                app, tr("Add a level"), folder, SUFFIXES, self._add_file, verb=tr("Add")
            ),
            tr("A chapter"): self._add_chapter,
        }
        ask(
            app,
            tr("Add to {project}", project=project.name),
            tr("A level goes below the line that is chosen."),
            answers,
        )

    def _add_chapter(self) -> None:
        count = len(self.project.chapters) if self.project else 0
        if self._change(project_text.add_chapter, f"Chapter {count + 1}"):
            self.chosen = count

    def add_edited(self) -> None:
        self._bench.save_guard.save(lambda: self._add_file(self.edited))

    def _add_new(self, path: Path) -> None:
        def write() -> None:
            if self.project and not path.is_relative_to(self.project.folder):
                raise EditError(
                    tr(
                        "A new level of this project belongs in {folder}",
                        folder=self.project.folder,
                    )
                )
            write_atomically(path, NEW_LEVEL, overwrite=False)

        if self._bench.attempt(write) and self._list(path):
            self._files.go_to(path)

    def _add_file(self, path: Path) -> None:
        def add(project: Project) -> None:
            level, document = identity(path), Document.open(path)
            if level in project.levels:
                raise EditError(tr("{file} is in the project already", file=path.name))
            if not level.is_relative_to(project.folder):
                level = save_into(document, self.edited.parent)
                self._bench.notice.show(tr("Copied into the project as {file}", file=level.name))
            self._list(level)

        if self.project:
            self._bench.attempt(partial(add, self.project))

    def _list(self, level: Path) -> bool:
        if self.project and not self.project.chapters:
            self._add_chapter()
        if not (self.project and self.project.chapters):
            return False
        chapter, index = self.slot or (len(self.project.chapters) - 1, None)
        index = len(self.project.chapters[chapter].levels) if index is None else index + 1
        written = relative_path(str(level), self.project.folder)
        if listed := self._change(project_text.add_level, chapter, index, written):
            self.chosen = level
        return listed

    # A new project

    def make_project(self, *, of_folder: bool) -> None:
        """Levels stay where they are, unless the project would then take in others too."""
        bench, folder = self._bench, self.edited.parent
        levels = list(dict.fromkeys([*levels_for_project(folder), self.edited]))

        def make(write: Callable[[], None]) -> None:
            bench.attempt(write)
            self.chosen = self.edited
            self.poll()

        is_shared = folder in (identity(folder_of("levels")), identity(Path.home()))
        if not is_shared and (of_folder or len(levels) == 1):
            bench.save_guard.save(partial(make, partial(write_project, folder, levels)))
        else:
            make(partial(self._copy_to_new_project, levels if of_folder else [self.edited]))

    def _copy_to_new_project(self, levels: list[Path]) -> None:
        bench, edited = self._bench, self.edited
        folder = unused_path(edited.with_name(edited.stem if len(levels) == 1 else "my-pack"))
        documents = [bench.document if path == edited else Document.open(path) for path in levels]
        write_project(folder, [save_into(document, folder) for document in documents])
        bench.notice.show(
            tr("The project is in {folder}, with copies of its levels.", folder=folder)
        )

    # Export

    def export(self) -> None:
        """Save, and ask where the pack goes. Outside a project, it holds this level alone."""
        app, project = self._bench.app, self.project
        source = project.folder if project else self.edited
        name, write = f"{source.stem}.zip", partial(self._export, source)
        folder = (
            Path.home() if source.is_relative_to(identity(folder_of("levels"))) else source.parent
        )
        choose = partial(
            choose_file,
            app,
            tr("Export a pack"),
            folder,
            [".zip"],
            write,
            save_as=name,
            verb=tr("Export"),
        )
        self._bench.save_guard.save(choose)

    def _export(self, source: Path, target: Path) -> None:
        # Not needed to start editing.
        from ...packs import export_pack
        from ...packs.listing import Listing

        def export() -> None:
            try:
                # The chooser has asked before replacing a file.
                export_pack(source, target, overwrite=target.exists(), show=listings.append)
            except SceneError:
                raise  # Its first line says where and why, and the notice leaves the board in view.
            except HexpopError as error:
                show_report(app, tr("Not exported"), str(error).splitlines())
            else:
                # What was left out comes first, where it is seen without scrolling.
                lines = [*listings[0].left_out_lines(), *listings[0].taken_lines()]
                show_report(app, tr("Exported {file}", file=target), lines)

        app, listings = self._bench.app, list[Listing]()
        self._bench.attempt(export)
