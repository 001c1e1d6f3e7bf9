"""The Level tab: the name, tip and look, the board's size, and a generated start."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine import Button, TextInput
from ....engine.assets.files import SUFFIXES
from ....engine.assets.tints import is_tint
from ....engine.language.translation import Message, mark, tr
from ....engine.scene.read.problems import printable
from ....scenes.menus.file_chooser import choose_file
from ....scenes.session.commands import Handlers, OnClick, offer
from ....scenes.session.question import Answers, ask
from ...jobs import Job
from ..document.level import Level
from ..edits import details, layout
from .filler import HEIGHT
from .rule_rows import BOARD_ROWS
from .steppers import Steppers

_TINTS = ("#4653d8", "#2b9fc4", "#2f9e5b", "#a8692f", "#c0394f", "#8a45c8")
_SIDES = (
    (mark("Left side"), mark("Adds a column on the left, or takes one away."), True),
    (mark("Right side"), mark("Adds a column on the right, or takes one away."), False),
)
_LONGEST_TIP = 200
_SEEDS = 1_000_000


class LevelTab(Steppers):
    path = "Window/Middle/Right/Level"
    _generating: Job[str] | None = None

    def ready(self) -> None:
        commands: Handlers = {
            "choose_backdrop": self._choose_backdrop,
            "remove_backdrop": partial(self._set_backdrop, None),
            "recentre": partial(self.bench.edit, layout.recentre),
            "generate": self._generate_or_stop,
        }
        offer(self.world, commands)
        self.on_commit("Name", partial(self._set, details.set_name))
        self.on_commit("Tip", partial(self._set, details.set_tip))
        self.on_commit("Tint", self._set_tint)
        for tint in _TINTS:
            parts = Button("", HEIGHT, HEIGHT, tint=tint), OnClick(partial(self._set_tint, tint))
            self.world.spawn(*parts, name=tint, parent=self.node("Tints"))
        self.show_rules("Board", BOARD_ROWS)
        for label, help, on_the_left in _SIDES:
            self.add_stepper("Board", label, Message(help), partial(self._widen, on_the_left))
            self.put_word(f"Board/{label}", Message(mark("column")))

    def subject(self) -> object:
        return (self.bench.document.level, self._generating) if self.bench.tab == "Level" else None

    def fill(self) -> None:
        level = self.bench.document.level
        name, look = level.blueprint.composed and level.blueprint.composed.name, level.field[1]
        self.put_field("Name", name or "", level.path.stem)
        self.put_field("Tip", level.tip, tr("none"), _LONGEST_TIP)
        self.put_field("Tint", look.tint)
        for tint in _TINTS:
            self.world.get(self.node(f"Tints/{tint}"), Button).text = "•" * (tint == look.tint)
        self.show_rules("Board", BOARD_ROWS)
        tip = self.world.get(self.node("Tip/Value"), TextInput).value
        backdrop = printable(Path(look.backdrop or "").name)
        self.set(
            tip=tip,
            has_backdrop=bool(backdrop),
            backdrop=backdrop or tr("Choose…"),
            generate=tr("Stop") if self._generating else tr("Generate…"),
            shoots=level.shoots,
        )

    def _set(self, operation: Callable[[Level, str], Level], text: str) -> None:
        self.bench.edit(lambda level: operation(level, text))

    def _set_tint(self, text: str) -> None:
        self._set(details.set_tint, f"#{text}" if is_tint(f"#{text}") else text)

    def _widen(self, on_the_left: bool, columns: int) -> None:
        self.bench.edit(partial(layout.widen, columns=columns, on_the_left=on_the_left))

    def _choose_backdrop(self) -> None:
        folder = self.bench.document.path.parent
        choose_file(self.bench.app, tr("Backdrop"), folder, SUFFIXES["image"], self._set_backdrop)

    def _set_backdrop(self, image: Path | None) -> None:
        self.bench.edit(partial(details.set_backdrop, image=image))

    # A generated level

    def _generate_or_stop(self) -> None:
        if self._generating:
            self.stop()
            return
        detail = tr("It replaces this level’s board, queue and rules. Undo brings them back.")
        words = {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard")}
        answers: Answers = {word: partial(self._start, name) for name, word in words.items()}
        ask(self.bench.app, tr("Generate a level"), detail, answers)

    def _start(self, difficulty: str) -> None:
        self._generating = Job(_generated_text, random.randrange(_SEEDS), difficulty)

    def update(self, *, idle: bool) -> None:
        bench, job = self.bench, self._generating
        if job and not (job.done and idle):
            bench.notice.show(tr("Generating a level…"))
        elif job:
            self._generating = None
            if bench.attempt(partial(self._adopt, job)):
                bench.notice.show(tr("Generated. Undo brings back what was here."))

    def _adopt(self, job: Job[str]) -> None:
        document = self.bench.document
        document.change(layout.start_from(document.level, Level.read(document.path, job.result())))

    def stop(self) -> None:
        if self._generating:
            self._generating.cancel()
            self._generating, self.bench.notice.text = None, ""


def _generated_text(seed: int, difficulty: str) -> str:
    from ...generator import generate  # Only the job's process needs it.

    return generate(seed, difficulty=difficulty).text
