"""The rules that the side panel shows: how each reads, steps and takes what is typed."""

from dataclasses import dataclass, replace
from typing import Any, get_args

from ....engine.board.grid import GridKind
from ....engine.language.translation import mark, tr
from ....systems.shared.rules import Target
from ..document.level import Level, NotChangedError
from ..edits import operations

_GOALS = {
    "clear": mark("clear all"),
    "top_row": mark("top row"),
    "free": mark("free"),
    "score": mark("score"),
    "survive": mark("survive"),
    "when": mark("own rule"),
}
_OF_SHOOTING = {"ceiling_every", "new_row_every", "swap", "hurry", "guide", "hit_distance"}
_FIRST_AMOUNT = {"score": 1000, "survive": 20}


@dataclass(slots=True, frozen=True)
class RuleRow:
    """A number. One that can be unset reads `unset` then, and steps up from there to `first`."""

    name: str
    label: str
    help: str
    step: float = 1
    unset: str = ""
    first: float = 1

    @property
    def unset_text(self) -> str:
        return self.unset and tr(self.unset)

    @property
    def tooltip(self) -> str:
        sentences = [f"{tr(self.label)}: {tr(self.help)}"]
        if self.unset:
            sentences.append(tr("Empty means “{word}”.", word=self.unset_text))
        return " ".join(sentences)

    def value(self, level: Level) -> Any:
        if self.name == "width":
            return level.picture.grid.width
        return level.height if self.name == "rows" else getattr(level.rules, self.name)

    def shown(self, level: Level) -> str:
        value = self.value(level)
        return self.unset_text if value is None else f"{value:.10g}"

    def stepped(self, level: Level, way: int) -> Level:
        value, step = self.value(level), self.step
        if self.name == "width" and level.picture.grid.kind != "hex":
            step = 1
        if value is None:
            return self._set(level, self.first) if way > 0 else level
        value = round(value + way * step, 6)
        return self._set(level, None if self.unset and value < min(1, step) else value)

    def typed(self, level: Level, text: str) -> Level:
        if not text.strip():
            return self._set(level, None) if self.unset else level
        try:
            number = float(text.replace(",", ".") if self.step % 1 else text)
            whole = int(number)
        except (ValueError, OverflowError):
            raise NotChangedError(tr("'{text}' is not a number", text=text)) from None
        if self.name == "rows" and whole != number:
            raise NotChangedError(tr("the number of rows is a whole number"))
        return self._set(level, whole if whole == number else number)

    def takes_typing(self, level: Level) -> bool:
        return True

    def applies(self, level: Level) -> bool:
        return level.shoots or self.name not in _OF_SHOOTING

    def _set(self, level: Level, value: Any) -> Level:
        return operations.set_rule(level, self.name, value)


class _Choice(RuleRow):
    def choices(self, level: Level) -> list[Any]:
        return list(get_args(GridKind)) if self.name == "grid" else [False, True]

    def shown(self, level: Level) -> str:
        value = self.value(level)
        return {True: tr("yes"), False: tr("no")}.get(value, str(value))

    def stepped(self, level: Level, way: int) -> Level:
        choices = self.choices(level)
        return self._set(level, choices[(choices.index(self.value(level)) + way) % len(choices)])

    def takes_typing(self, level: Level) -> bool:
        return False


class _Goal(_Choice):
    def value(self, level: Level) -> Any:
        return _goal(level)[0]

    def choices(self, level: Level) -> list[Any]:
        """A `when` is written as text, so it is on offer only in a level that came with one."""
        at_hand = _goal(level)[0], _goal(level.original)[0]
        return [kind for kind in _GOALS if kind != "when" or kind in at_hand]

    def shown(self, level: Level) -> str:
        return tr(_GOALS[self.value(level)])

    def _set(self, level: Level, value: Any) -> Level:
        if value == _goal(level.original)[0] == "when":
            return operations.set_rule(level, "goal", level.original.rules.goal)
        amounts: dict[str, Any] = {"free": _groups(level)[0], **_FIRST_AMOUNT}
        goal = Target(**{value: amounts[value]}) if value in amounts else value
        return operations.set_rule(level, "goal", goal)


class _GoalAmount(RuleRow):
    def value(self, level: Level) -> Any:
        kind, amount = _goal(level)
        return None if kind == "when" else amount

    def shown(self, level: Level) -> str:
        return str(self.value(level) or "–")

    def stepped(self, level: Level, way: int) -> Level:
        kind, amount = _goal(level)
        if kind != "free":
            return self._set(level, max(1, amount + way * (100 if kind == "score" else 1)))
        groups = list(dict.fromkeys([*_groups(level), amount]))
        return self._set(level, groups[(groups.index(amount) + way) % len(groups)])

    def takes_typing(self, level: Level) -> bool:
        return _goal(level)[0] != "free"

    def applies(self, level: Level) -> bool:
        return self.value(level) is not None

    def _set(self, level: Level, value: Any) -> Level:
        goal = level.rules.goal
        assert isinstance(goal, Target)  # No other has an amount.
        return operations.set_rule(level, "goal", replace(goal, **{_goal(level)[0]: value}))


def _goal(level: Level) -> tuple[str, Any]:
    goal = level.rules.goal
    if not isinstance(goal, Target):
        return goal, None
    return next((kind, amount) for kind in _GOALS if (amount := getattr(goal, kind, None)))


def _groups(level: Level) -> list[str]:
    """The groups that a goal can name: those in the legend, or else the key bubble's."""
    return sorted({group for entry in level.legend.values() for group in entry.groups}) or ["keys"]


BOARD_ROWS = [
    RuleRow(
        "width", mark("Width"), mark("In bubbles. With a half, all rows are equally long."), 0.5
    ),
    RuleRow("rows", mark("Rows"), mark("How many rows the board has room for.")),
    _Choice("grid", mark("Grid"), mark("Hexagons, or squares that touch 4 or 8 others.")),
    _Choice(
        "first_row_shifted", mark("Shift top row"), mark("Whether the top row is a shifted one.")
    ),
]
GOAL_ROWS = [
    _Goal("goal", mark("Goal"), mark("What wins the level.")),
    _GoalAmount(
        "amount", mark("Target"), mark("The group to free, the score, or the shots to survive.")
    ),
    RuleRow(
        "shots",
        mark("Shots"),
        mark("The game is lost when these run out."),
        1,
        mark("no limit"),
        20,
    ),
    RuleRow(
        "par", mark("Par"), mark("A win in so many shots earns three stars."), 1, mark("none"), 10
    ),
]
OTHER_ROWS = [
    RuleRow("match", mark("Match"), mark("How many of a colour it takes to pop.")),
    RuleRow(
        "ceiling_every", mark("Ceiling drop"), mark("Shots between drops."), 1, mark("never"), 8
    ),
    RuleRow("new_row_every", mark("New row"), mark("Shots between new rows."), 1, mark("never"), 8),
    RuleRow("seed", mark("Seed"), mark("Another seed deals other colours after the queue.")),
    _Choice("swap", mark("Swap"), mark("Whether the player may swap the next two bubbles.")),
    _Choice("chains", mark("Chains"), mark("Whether dropped bubbles rise to pop their colour.")),
    RuleRow(
        "hurry", mark("Hurry"), mark("Seconds until a shot fires by itself."), 1, mark("never"), 10
    ),
    RuleRow(
        "guide", mark("Guide"), mark("The aiming guide's length, in bubbles."), 1, mark("full"), 8
    ),
    RuleRow(
        "hit_distance", mark("Hit distance"), mark("Less lets a shot through tighter gaps."), 0.02
    ),
    RuleRow("pop_delay", mark("Pop delay"), mark("Seconds between one pop and the next."), 0.01),
]
