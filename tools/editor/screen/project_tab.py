"""The Project tab: the chapters and their levels, each with its verdict."""

from functools import partial
from pathlib import Path

from ....engine import Box, Button, Container, Layout, Panel, Text, TextInput, Tooltip
from ....engine.assets import theme
from ....engine.language.translation import mark, tr
from ....engine.nodes.bind import update_binds
from ....engine.scene.read.problems import printable
from ....engine.ui.areas import scroll_into_view
from ....engine.ui.arranging import arrange
from ....scenes.session.commands import Handlers, OnClick, offer
from .curve import Curve
from .filler import HEIGHT, Filler, OnCommit
from .project_commands import ProjectCommands
from .save_guard import first_line
from .verdicts import FAULTY, WAITING, Verdicts
from .workbench import Workbench

# A level by its path, or a chapter by its number.
Line = Path | int

_POLL_SECONDS = 0.25
_VERDICTS = mark("won"), mark("unknown"), mark("impossible"), FAULTY
_TINTS = {"won": theme.GOOD, "unknown": theme.GOLD, WAITING: theme.DIM}


class ProjectTab(Filler):
    """Its list starts out `scrolled` as that of the last file's editor was."""

    path = "Window/Middle/Right/Project"

    def __init__(
        self, bench: Workbench, commands: ProjectCommands, verdicts: Verdicts, scrolled: float
    ) -> None:
        super().__init__(bench)
        self._commands, self._verdicts, self._scrolled = commands, verdicts, scrolled
        self._until_poll, self._edited = 0.0, commands.edited
        # By the node of each one's row.
        self._lines: dict[int, Line] = {}
        self._revealed: object = None

    def ready(self) -> None:
        commands, self._list = self._commands, self.node("Chapters/List")
        handlers: Handlers = {
            "project_of_level": partial(commands.make_project, of_folder=False),
            "project_of_folder": partial(commands.make_project, of_folder=True),
            "move_up": partial(commands.move, -1),
            "move_down": partial(commands.move, 1),
            "remove": commands.remove,
            "add": commands.ask_what_to_add,
            "add_edited": commands.add_edited,
            "export": commands.export,
        }
        offer(self.world, handlers)
        self.on_commit("Names/Title", partial(commands.set_key, "name"))
        self.on_commit("Names/Author", partial(commands.set_key, "author"))

    def update(self, seconds: float) -> None:
        """Call this while the tab is open. The level in hand is solved before the others."""
        self._until_poll -= seconds
        if self._until_poll > 0:
            return
        self._until_poll = _POLL_SECONDS
        self._commands.poll()
        self._edited = edited = self._commands.edited
        judge = self.bench.judge
        others = [each for each in self._in_view() if isinstance(each, Path) and each != edited]
        self._verdicts.update([] if judge.busy and not judge.solution else others)
        levels = self._commands.project.levels if self._commands.project else []
        self._verdicts.rate_next([] if judge.busy else [path for path in levels if path != edited])

    @property
    def scrolled(self) -> float:
        return self.world.get(self._list, Container).offset if self._lines else self._scrolled

    def subject(self) -> object:
        if self.bench.tab != "Project":
            return None
        file, commands = self._commands.file, self._commands
        listings = [(line, self._listing(line)) for line in self._in_view()]
        return commands.project, file and str(file.fault), commands.chosen, listings, self._curve()

    def fill(self) -> None:
        commands, fault = self._commands, self._commands.file and self._commands.file.fault
        project, kind = None if fault else commands.project, "broken" if fault else "none"
        if project:
            kind = "scene" if project.main else "chapters"
            self.put_field("Names/Title", project.name, tr("none"))
            self.put_field("Names/Author", project.author, tr("none"))
            self.set(has_choice=bool(commands.slot), is_listed=self._edited in project.levels)
        self.set(kind=kind, fault=printable(first_line(fault)) if fault else "")
        self.set(export=tr("Export this level…") if kind == "none" else tr("Export…"))
        lines: list[Line] = []
        for number, chapter in enumerate(project.chapters if project else ()):
            lines += [number, *chapter.levels]
        self.put(self.node("Chapters/Curve"), self._curve())
        self._fill_list(lines)

    def _curve(self) -> Curve:
        """The level in hand is rated as it stands, saved or not."""
        project, own = self._commands.project, self.bench.judge.rating
        levels, chapters = (project.levels, project.chapters) if project else ([], ())
        in_hand = levels.index(self._edited) if self._edited in levels else None
        ratings = (own if p == self._edited else self._verdicts.rating_of(p) for p in levels)
        return Curve(tuple(ratings), tuple(len(chapter.levels) for chapter in chapters), in_hand)

    def _in_view(self) -> list[Line]:
        box = self.world.find(self._list, Box)
        rows = box.in_view or self._lines if box and box.shown else ()
        return [self._lines[row] for row in rows if row in self._lines]

    def _fill_list(self, lines: list[Line]) -> None:
        """A row stays empty until it is in view, since a level's name takes reading its file."""
        world, chosen = self.world, self._commands.chosen
        if not self._lines:
            world.get(self._list, Container).offset = self._scrolled
        rows = self.rows("Chapters/List", len(lines), self._spawn_row)
        self._lines = dict(zip(rows, lines, strict=True))
        update_binds(world)  # They may have just shown the list.
        arrange(world)
        place = chosen in lines and self._in_view() and (chosen, lines.index(chosen))
        if place and place != self._revealed:
            self._revealed = place
            scroll_into_view(world, rows[place[1]])
        wanted = {chosen, *self._in_view()}
        for row, line in self._lines.items():
            if line in wanted:
                self._fill_row(row, line)
            else:
                for child in world.tree.children(row):
                    world.free(child)

    def _spawn_row(self, parent: int, index: int) -> None:
        row = self.world.spawn(Container("row", 0.1), Layout(height=HEIGHT), parent=parent)
        self.world.add(row, OnClick(lambda: self._commands.choose(self._lines[row])))

    def _fill_row(self, row: int, line: Line) -> None:
        """The chosen line is a field, and any other is a button."""
        world, (name, verdict) = self.world, self._listing(line)
        if not world.tree.children(row):
            world.spawn(Layout(grow=1), name="Name", parent=row)
            world.spawn(Layout(), name="Verdict", parent=row)
        label, judgement = world.tree.children(row)
        is_chosen, is_chapter = line == self._commands.chosen, isinstance(line, int)
        self.put(row, Container("row", 0.1, 0.04 if is_chosen else 0.08))
        self.put(label, Layout(height=HEIGHT if is_chosen else None, grow=1))
        word = tr(verdict) if verdict in _VERDICTS else verdict
        self.put(judgement, Text(word, 0.25, _TINTS.get(verdict, theme.DANGER), lines=1))
        if is_chosen:
            self.put(row, Panel(tint=theme.FOCUS, radius=0.16, rim=theme.GOLD), Button)
            self.put(label, Tooltip(tr("Click to rename.")))
            self.put(label, TextInput(name, tr("No name"), 80), Text)
            world.add(label, OnCommit(partial(self._commands.rename, line)))
        else:
            self.put(row, Button(height=HEIGHT, tint=None if is_chapter else theme.PANEL), Panel)
            self.put(label, Tooltip(tr("Click to choose.")))
            tint, words = theme.GOLD if is_chapter else theme.INK, printable(name) or tr("No name")
            self.put(label, Text(words, 0.25, tint, "left", is_chapter, lines=1), TextInput)

    def _listing(self, line: Line) -> tuple[str, str]:
        """A name and a verdict. The level in hand is listed as it stands, saved or not."""
        bench, project = self.bench, self._commands.project
        if isinstance(line, int):
            return next((c.name for c in (project.chapters[line:] if project else ())), ""), ""
        if line != self._edited:
            listing = self._verdicts.of(line)
            return listing.name, listing.verdict
        verdict = bench.judge.solution.verdict if bench.judge.solution else WAITING
        return bench.document.level.blueprint.name, FAULTY if bench.preview.errors else verdict
