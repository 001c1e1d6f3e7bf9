"""Judges whether the level's goal is met."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.ecs.components import HexCell
from ...engine.ecs.registry import component, system
from ...engine.ecs.schedule import only_on_signals
from ...engine.ecs.system import Fault, System
from ...engine.ecs.world import GroupEmptied, World
from ...engine.expressions.evaluation import RuleError, evaluate
from ...engine.expressions.parsing import Expression
from ...engine.expressions.scope import Scope
from ...engine.language.translation import mark
from ...engine.nodes.budget import Budget
from ...engine.nodes.connections import Connections
from ...engine.scene.read.problems import unknown
from ..shared.rules import Progress, Rules, Target, finish
from ..shared.signals import Dropped, Popped, ShotResolved

NO_BUBBLES_LEFT = mark("The bubbles ran out before the goal was met")


@component("scenery")
@dataclass(slots=True)
class Scenery:
    """Need not be cleared for a goal to be met."""


def bubbles_left(world: World) -> int:
    """How many bubbles on the board are not scenery."""
    return len(world.cells.entities) - len(world.query(Scenery, HexCell))


def top_row_left(world: World) -> int:
    """How many bubbles in the top row are not scenery."""
    top = (world.cells.entities.get((col, 0)) for col in range(world.cells.grid.columns(0)))
    return sum(entity is not None and not world.find(entity, Scenery) for entity in top)


def _holds(world: World, condition: Expression) -> bool:
    try:
        return bool(evaluate(condition, Scope.of(world, world.root)))
    except RuleError as error:
        world.resource(Budget).failure = str(error)
        raise


def _achievement(world: World) -> str | None:
    """The reason to show for a win, or None if the goal is not met."""
    goal, progress = world.resource(Rules).goal, world.resource(Progress)
    if goal == "clear":
        return None if bubbles_left(world) else mark("The board is clear")
    if goal == "top_row":
        return None if top_row_left(world) else mark("The top row is clear")
    if goal.when is not None:
        return goal.text if _holds(world, goal.when) else None
    if goal.free is not None:
        return None if world.tree.members(goal.free) else f"You freed the {goal.free}"
    if goal.score is not None:
        return f"You reached {goal.score:,} points" if progress.score >= goal.score else None
    survived = progress.shots >= (goal.survive or 0) or not bubbles_left(world)
    return mark("You held out") if survived else None


@system("goal")
class GoalSystem(System):
    """After each move, wins the game if the goal is met, and ends it if the board is empty."""

    listens = (ShotResolved, Popped, Dropped, GroupEmptied)

    def check(self) -> Iterator[Fault]:
        world, rules = self.world, self.world.resource(Rules)
        group = rules.goal.free if isinstance(rules.goal, Target) else None
        if group is not None and not world.tree.members(group):
            yield Fault(unknown("group", group, world.tree.group_names()), "rules.goal.free")
        elif world.cells.entities and _achievement(world):
            yield Fault("the goal is met before the first shot", "rules.goal", warning=True)
        actions = {
            item.built_in_action for _, wired in world.query(Connections) for item in wired.items
        }
        if rules.par and rules.shots and rules.par > rules.shots and "add_shots" not in actions:
            yield Fault("`par` is more than `shots`", "rules.par", warning=True)

    @only_on_signals
    def process(self, dt: float) -> None:
        if not self.signals or self.world.resource(Progress).phase == "resolving":
            return
        if reason := _achievement(self.world):
            finish(self.world, "won", reason)
        elif not bubbles_left(self.world):
            finish(self.world, "lost", NO_BUBBLES_LEFT)
