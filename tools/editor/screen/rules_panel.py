"""The Rules tab: a row for each rule, to step or to type into, and the suggested limits."""

from collections.abc import Iterable
from functools import partial

from ....engine.draw.draw_list import Pen
from ..document.level import Level
from ..edits.operations import set_rule
from .form import Form, TextField
from .rule_rows import GOAL_ROWS, OTHER_ROWS, RuleRow
from .workbench import Workbench

_LONGEST_NUMBER = 10
_SUGGESTION_HELP = "Sets Shots and Par from the simulated games, once the level has been won."


def draw_rules(pen: Pen, form: Form, bench: Workbench) -> None:
    form.heading(pen, "Goal")
    draw_rule_rows(pen, form, bench, GOAL_ROWS)
    label, take, rules = "Use suggested limits", None, bench.document.level.rules
    if limits := bench.judge.suggestion:
        label = "Use {} shots, par {}".format(*limits)
        if limits != (rules.shots, rules.par):
            take = partial(bench.edit, partial(_with_limits, limits=limits))
    form.buttons(pen, (label, take, _SUGGESTION_HELP))
    form.heading(pen, "Play")
    draw_rule_rows(pen, form, bench, OTHER_ROWS)


def _with_limits(level: Level, limits: tuple[int, int]) -> Level:
    return set_rule(set_rule(level, "shots", limits[0]), "par", limits[1])


def draw_rule_rows(pen: Pen, form: Form, bench: Workbench, rows: Iterable[RuleRow]) -> None:
    level = bench.document.level

    def step(row: RuleRow, way: int) -> None:
        bench.edit(partial(row.stepped, way=way))

    def commit(row: RuleRow, text: str) -> None:
        bench.edit(partial(row.typed, text=text))

    for row in rows:
        help, applies = f"{row.label}: {row.help}", row.applies(level)
        value: str | TextField = row.shown(level)
        if applies and row.takes_typing(level):
            text = "" if row.value(level) is None else row.shown(level)
            advice = help + f" Empty means “{row.unset}”." * bool(row.unset)
            typed = partial(commit, row)
            value = TextField(row.label, text, typed, advice, row.unset, _LONGEST_NUMBER)
        form.stepper(pen, row.label, value, partial(step, row) if applies else None, help)
