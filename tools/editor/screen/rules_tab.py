"""The Rules tab: a row for each rule, to step or to type into, and the suggested limits."""

from dataclasses import replace
from functools import partial

from ....engine.language.translation import tr, tr_n
from ....scenes.session.commands import offer
from ....systems.shared.rules import Target
from ..document.level import Level
from ..edits.operations import set_rule
from .rule_rows import GOAL_ROWS, OTHER_ROWS
from .steppers import Steppers


class RulesTab(Steppers):
    path = "Window/Middle/Right/Rules"

    def ready(self) -> None:
        offer(self.world, {"use_suggestion": partial(self.bench.edit, self._with_suggestion)})
        self.on_commit("Text", self._reword)

    def subject(self) -> object:
        bench = self.bench
        return (bench.document.level, bench.judge.suggestion) if bench.tab == "Rules" else None

    def fill(self) -> None:
        rules, limits = self.bench.document.level.rules, self.bench.judge.suggestion
        kind, target, *limit_rows = GOAL_ROWS
        parents = {"Goal": [kind], "Target": [target], "Limits": limit_rows, "Play": OTHER_ROWS}
        for parent, rows in parents.items():
            self.show_rules(parent, rows)
        help = ""
        if isinstance(goal := rules.goal, Target) and goal.when:
            help = tr(
                "The level is won when {rule}. That rule is changed in the file.",
                rule=goal.when.text,
            )
            self.put_field("Text", goal.text or "")
        label = tr("Use suggested limits")
        if limits:
            shots, par = limits
            label = tr_n("Use {n} shot, par {par}", "Use {n} shots, par {par}", shots, par=par)
        self.set(
            own_rule=help, suggestion=label, is_new=limits not in (None, (rules.shots, rules.par))
        )

    def _reword(self, text: str) -> None:
        goal = self.bench.document.level.rules.goal
        if not text:
            self.bench.notice.show(tr("Not changed: players need to be told what to do"))
        elif isinstance(goal, Target):
            self.bench.edit(partial(set_rule, name="goal", value=replace(goal, text=text)))

    def _with_suggestion(self, level: Level) -> Level:
        shots, par = self.bench.judge.suggestion or (level.rules.shots, level.rules.par)
        return set_rule(set_rule(level, "shots", shots), "par", par)
