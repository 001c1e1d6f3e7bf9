"""Finds the rules of a level that would be unfair to its players."""

from collections.abc import Iterator

from ...engine.ecs.components import Position, Velocity
from ...engine.ecs.system import Fault
from ...engine.ecs.transform import Rotation, Scale
from ...engine.ecs.world import World
from ...engine.nodes.bind import Bind
from ...engine.nodes.prefab import Prefab
from ...engine.nodes.scene_components import place_of
from ...engine.nodes.tween import steps_of, tweens_of
from ...engine.scene.build.blueprint import Blueprint
from ..shared import signals
from ..shared.guide_check import connections_after

_AFTER_THE_MOVE = (signals.ShotResolved, signals.CeilingDropped, signals.RowAdded)


def rule_faults(world: World) -> Iterator[Fault]:
    blueprint = world.resource(Blueprint)
    # The level in a replay stays as it was played.
    if blueprint.access.folder is not None:
        for node in (blueprint.root, blueprint.root.children.get("Board", Prefab())):
            yield from _picture_faults(node)
        yield from _drift_faults(blueprint)
    for connection in connections_after(world, _AFTER_THE_MOVE):
        if connection.built_in_action == "pop":
            fault = "this pops after the move is judged, so its outcome leaves that out"
            yield Fault(f"{fault}; answer `settled` instead", connection.place, warning=True)
    for connection in connections_after(world, (signals.ShotResolved,)):
        if connection.built_in_action in ("place", "spin"):
            fault = "what this loosens drops after the move is judged"
            yield Fault(f"{fault}; answer `settled` instead", connection.place, warning=True)
    for connection in blueprint.connections():
        if connection.built_in_action == "spin" and world.cells.grid.kind != "hex":
            yield Fault("`spin` turns by 60°, so it needs a `hex` grid", connection.place)


def _picture_faults(node: Prefab) -> Iterator[Fault]:
    """Shots do not follow a board that is drawn turned or scaled."""
    for part in node.components:
        keys = _changed_by(part)
        if "rotation" in keys:
            fault = "this turns the board's picture, but shots and the guide would not follow"
            yield Fault(f"{fault}; to turn bubbles, use the action `spin`", place_of(part))
        elif "scale" in keys:
            fault = "this scales the board's picture, but shots and the guide would not follow"
            yield Fault(f"{fault}; use `zoom` in a `camera`", place_of(part), warning=True)


def _drift_faults(blueprint: Blueprint) -> Iterator[Fault]:
    """Shots do not follow a bubble that is drawn away from its cell."""
    root = blueprint.root
    nodes = [root, root.children.get("Board", Prefab()), *blueprint.prefabs.values()]
    parts = [part for node in nodes for part in node.components if isinstance(part, Velocity)]
    for part in [*parts, *(part for part in root.components if isinstance(part, Position))]:
        if part != type(part)():
            fault = "this moves bubbles off their cells, but shots and the guide would not follow"
            advice = "leave it out, or give it to a node of its own"
            yield Fault(f"{fault}; {advice}", place_of(part), warning=True)


def _changed_by(part: object) -> set[str]:
    """The names of the components that this one sets."""
    keys: list[str] = []
    if tweens := tweens_of(part):
        keys = [key for each in tweens for step in steps_of(each) for key in (*step.to, *step.by)]
    elif isinstance(part, Bind):
        keys = [*part.fields]
    elif isinstance(part, Rotation | Scale) and part != type(part)():
        keys = [type(part).__name__.lower()]
    return {str(key).partition(".")[0] for key in keys}
