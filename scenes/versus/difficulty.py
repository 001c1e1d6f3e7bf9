"""How well, and how fast, the computer plays at each difficulty."""

from dataclasses import dataclass
from random import Random
from typing import Literal

Difficulty = Literal["easy", "medium", "hard"]


@dataclass(slots=True, frozen=True)
class Skill:
    """The computer thinks for about `think_seconds`, and then turns at `degrees_a_second`.

    Its aim is off by up to `aim_error` degrees, and its rating of a move by up to `misjudgement`.
    """

    think_seconds: float
    degrees_a_second: float
    aim_error: float
    misjudgement: float
    swaps: bool
    banks: bool


SKILLS: dict[Difficulty, Skill] = {
    "easy": Skill(2.4, 45, 4.0, 3.5, swaps=False, banks=False),
    "medium": Skill(1.5, 60, 2.0, 1.0, swaps=False, banks=True),
    "hard": Skill(1.0, 70, 1.2, 0.3, swaps=True, banks=True),
}


def skill_of(difficulty: Difficulty) -> Skill:
    if difficulty not in SKILLS:
        raise ValueError(f"a difficulty is 'easy', 'medium' or 'hard', not {difficulty!r}")
    return SKILLS[difficulty]


def dice(purpose: str, seed: int, side: int, shots: int) -> Random:
    """Chance for one move. Use only its `random`, which no Python version changes."""
    return Random(f"{purpose} {seed} {side} {shots}")


def thinking_time(skill: Skill, seed: int, side: int, shots: int) -> float:
    """The seconds before the launcher starts to turn. They vary, as a person's do."""
    return skill.think_seconds * (0.75 + dice("pace", seed, side, shots).random() / 2)
