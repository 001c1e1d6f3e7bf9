"""Finds what a level has written that nothing would act on."""

import contextlib
import math
from collections.abc import Iterator

from ...engine.ecs.components import HexCell, Position
from ...engine.ecs.registry import is_users_code
from ...engine.ecs.system import Fault
from ...engine.ecs.world import World
from ...engine.expressions.evaluation import RuleError, evaluate
from ...engine.expressions.parsing import Expression
from ...engine.expressions.scope import Scope, Vars
from ...engine.expressions.values import Cells, as_cells
from ...engine.nodes.prefab import Prefab
from ...engine.nodes.scene_components import place_of
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.build.idle_connections import NEEDS_ONE_OF, SOURCELESS
from ..shared import signals
from ..shared.rules import Rules, Target
from .board_actions import pop
from .launcher import Launcher, Queue

NEEDS_ONE_OF.update(
    {
        signals.Fired: ("launcher",),
        signals.Bounced: ("launcher",),
        signals.Landed: ("snapping",),
        signals.Picked: ("pick",),
        signals.Popped: ("match",),
        signals.Dropped: ("gravity_drop",),
        signals.Settled: ("turn",),
        signals.ShotResolved: ("turn",),
        signals.CeilingDropped: ("ceiling",),
        signals.Attacked: ("attack",),
        signals.Arrived: ("walk", "arrival"),
        pop: ("match",),
    }
)
SOURCELESS.update([signals.Settled, signals.ShotResolved, signals.Scored, signals.Attacked])
SOURCELESS.update([signals.CeilingDropped, signals.RowAdded, signals.Won, signals.Lost])

_SYSTEM_OF_RULE = {"ceiling_every": "ceiling", "new_row_every": "ceiling", "hurry": "hurry"}
_FROM_A_BUBBLE = (
    *(signals.Fired, signals.Bounced, signals.Landed),
    *(signals.Picked, signals.Popped, signals.Dropped),
)


def idle_rules(world: World) -> Iterator[Fault]:
    """A warning for each key, connection or position that would have no effect."""
    blueprint = world.resource(Blueprint)
    found = [*_unused_positions(blueprint), *_cells_off_the_board(world), *_too_late(blueprint)]
    # A plugin may read or set any rule or var, and emit any signal.
    code = [*blueprint.system_classes(), *(each.function for each in blueprint.connections())]
    if not any(map(is_users_code, code)):
        found += [*_keys_without_system(world), *_connections_without_rule(world)]
        found += [*_unchanging_goal(world), *_senders_in_no_cell(blueprint, blueprint.root)]
    return (Fault(message, at, warning=True) for message, at in found)


def _unused_positions(blueprint: Blueprint) -> Iterator[tuple[str, str]]:
    launchers = [n for n in blueprint.all_prefabs() if Launcher in map(type, n.components)]
    placed = {
        "the board hangs from the ceiling": [blueprint.root.children.get("Board", Prefab())],
        "a bubble rests in its cell": [*blueprint.prefabs.values()],
        "the launcher stands below the line": launchers,
    }
    for cause, nodes in placed.items():
        for part in (part for node in nodes for part in node.components):
            if isinstance(part, Position) and part != Position():
                advice = "leave it out, or give it to a child"
                yield f"{cause}, so its `position` is not used; {advice}", place_of(part)


def _keys_without_system(world: World) -> Iterator[tuple[str, str]]:
    blueprint, rules = world.resource(Blueprint), world.resource(Rules)
    needs = {f"rules.{key}": name for key, name in _SYSTEM_OF_RULE.items() if getattr(rules, key)}
    if (queue := world.find(world.root, Queue)) and queue.pieces:
        needs["queue"] = "launcher"
    if rules.goal != "clear":
        needs["rules.goal"] = "goal"
    # `pick` also ends a game that has no moves left, and so may the level's own rule.
    if rules.shots and not blueprint.lists("pick") and not _is_read("shots_left", blueprint):
        needs["rules.shots"] = "loss"
    for key, name in needs.items():
        if not blueprint.lists(name):
            fault = f"`{key.removeprefix('rules.')}` does nothing without the system '{name}'"
            yield f"{fault}; add it to `systems`", key


def _is_read(name: str, blueprint: Blueprint) -> bool:
    expressions = (e for connection in blueprint.connections() for e in connection.expressions())
    return any(name in expression.names() for expression in expressions)


def _connections_without_rule(world: World) -> Iterator[tuple[str, str]]:
    blueprint, rules = world.resource(Blueprint), world.resource(Rules)
    rule_of = {signals.CeilingDropped: "ceiling_every", signals.RowAdded: "new_row_every"}
    if blueprint.lists("endless") or blueprint.lists("rise"):
        del rule_of[signals.RowAdded]
    for connection in blueprint.connections():
        key = rule_of.get(world.names.signals.get(connection.signal, object))
        if key and not getattr(rules, key) and not connection.continues:
            yield f"`{connection.signal}` never comes; set `{key}` under `rules`", connection.place
        if connection.built_in_action == "add_shots" and rules.shots is None:
            fault = "`add_shots` does nothing, as shots have no limit"
            yield f"{fault}; set `shots` under `rules`", connection.place


def _cells_off_the_board(world: World) -> Iterator[tuple[str, str]]:
    # A new row shifts the others, so a row may yet be as long as the longest.
    columns = math.floor(world.cells.grid.width)
    for connection in world.resource(Blueprint).connections():
        given = connection.arguments if connection.built_in_action else {}
        for col, row in sorted(_fixed_cells(world, given.get("cells", given.get("cell")))):
            if row < 0 or not 0 <= col < columns:
                fault = f"cell {col, row} is off the board, so `{connection.action}` skips it"
                yield f"{fault}; a cell is (column, row), counted from 0", connection.place
                break


def _fixed_cells(world: World, argument: object) -> Cells:
    if isinstance(argument, Expression) and not argument.names():
        with contextlib.suppress(RuleError):
            argument = evaluate(argument, Scope.of(world, world.root))
    return as_cells(argument) or frozenset()


def _too_late(blueprint: Blueprint) -> Iterator[tuple[str, str]]:
    for connection in blueprint.connections():
        is_over = blueprint.names.signals.get(connection.signal) in (signals.Won, signals.Lost)
        if is_over and connection.built_in_action in ("add_shots", "win", "lose"):
            fault = f"the game is over by then, so `{connection.action}` does nothing"
            yield f"{fault}; answer `settled`, with a `when`", connection.place


def _unchanging_goal(world: World) -> Iterator[tuple[str, str]]:
    goal, held = world.resource(Rules).goal, world.find(world.root, Vars)
    names = goal.when.names() if isinstance(goal, Target) and goal.when else set()
    lets = (c for c in world.resource(Blueprint).connections() if c.built_in_action == "let")
    is_set = any(names.intersection(each.arguments["values"]) for each in lets)
    if names and held and names.issubset(held.values) and not is_set:
        yield f"no `let` sets `{min(names)}`, so this goal never changes", "rules.goal.when"


def _senders_in_no_cell(blueprint: Blueprint, owner: Prefab) -> Iterator[tuple[str, str]]:
    for connection in owner.connections:
        sender, signal = connection.sender, blueprint.names.signals.get(connection.signal)
        if sender is None or connection.continues or signal not in _FROM_A_BUBBLE:
            continue
        node = owner.descendant(sender)
        is_group = any(sender in each.groups for each in blueprint.all_prefabs())
        if node and not is_group and HexCell not in map(type, node.components):
            fault = f"`{connection.signal}` comes from a bubble, and never from '{sender}'"
            yield f"{fault}; name a group of bubbles, or leave `from` out", connection.place
    for child in owner.children.values():
        yield from _senders_in_no_cell(blueprint, child)
