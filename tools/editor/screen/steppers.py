"""The base of the tabs that have rows of values between − and +, such as the rules."""

from collections.abc import Callable, Sequence
from functools import partial

from ....engine import Button, Container, Layout, Text, TextInput, Tooltip
from ....engine.assets import theme
from ....engine.language.translation import Message
from ....scenes.session.commands import OnClick
from .filler import HEIGHT, Filler
from .rule_rows import RuleRow

_VALUE_WIDTH, _LETTER_WIDTH, _LONGEST_NUMBER = 1.55, 0.17, 10


class Steppers(Filler):
    def add_stepper(self, path: str, label: str, help: str, step: Callable[[int], object]) -> None:
        """The English `label` names its node. A click on a value that cannot be typed steps it."""
        parts = Container("row", 0.04), Layout(), Tooltip(help)
        row = self.world.spawn(*parts, name=label, parent=self.node(path))
        spawn = partial(self.world.spawn, parent=row)
        # With a width of its own, a long label wraps, and does not push the buttons down.
        spawn(Text(Message(label), 0.25, theme.DIM, "left"), Layout(width=1, grow=1), name="Label")
        spawn(Button("−", height=HEIGHT), OnClick(partial(step, -1)), name="Less")
        spawn(Layout(width=_VALUE_WIDTH, height=HEIGHT), OnClick(partial(step, 1)), name="Value")
        spawn(Button("+", height=HEIGHT), OnClick(partial(step, 1)), name="More")

    def put_word(self, path: str, word: str, *, enabled: bool = True) -> None:
        button = Button(word, enabled=enabled, tint=theme.HOLLOW)
        self.put(self.node(f"{path}/Value"), button, TextInput)

    def show_rules(self, parent: str, rows: Sequence[RuleRow]) -> None:
        level = self.bench.document.level
        for row in rows:
            path, applies = f"{parent}/{row.label}", row.applies(level)
            if self.world.tree.find(f"{self.path}/{path}") is None:
                self.add_stepper(parent, row.label, row.tooltip, partial(self._step, row))
                self.on_commit(path, partial(self._commit, row))
            self.world.get(self.node(path), Tooltip).text = row.tooltip
            # What an empty field shows cannot wrap, and may be long in another language.
            width = max(_VALUE_WIDTH, _LETTER_WIDTH * len(row.unset_text))
            self.world.get(self.node(f"{path}/Value"), Layout).width = width
            label, less, _, more = self.world.tree.children(self.node(path))
            self.world.get(label, Text).tint = theme.DIM if applies else theme.DISABLED
            self.world.get(less, Button).enabled = self.world.get(more, Button).enabled = applies
            if applies and row.takes_typing(level):
                text = "" if row.value(level) is None else row.shown(level)
                self.put_field(path, text, row.unset_text, _LONGEST_NUMBER)
            else:
                self.put_word(path, row.shown(level), enabled=applies)

    def _step(self, row: RuleRow, way: int) -> None:
        self.bench.edit(partial(row.stepped, way=way))

    def _commit(self, row: RuleRow, text: str) -> None:
        self.bench.edit(partial(row.typed, text=text))
