"""The actions by which a level's rules change its board. Gravity then drops what they loosen."""

from typing import Annotated

from annotated_types import Interval

from ...engine.ecs.components import Cell, Color, ColorName, HexCell
from ...engine.ecs.hooks import Hook
from ...engine.ecs.registry import action
from ...engine.ecs.world import World
from ...engine.expressions.values import Cells, in_reading_order
from ...engine.nodes.connections import charge
from ...engine.scene.build.blueprint import Blueprint
from ..match import announce_pop
from ..shared.pacing import PopQueue
from ..shared.rules import line_row
from ..shared.signals import PiecePlaced, PieceRecolored, PieceSpun, PopOrdered
from .board_functions import Radius, in_play


@Hook
def blast(world: World, cells: list[Cell]) -> list[Cell]:
    """What pops, in order, when a rule pops these bubbles."""
    return cells


@action("pop")
def pop(world: World, cells: Cells) -> None:
    """Pops the bubbles in these cells, as a bomb would: bombs go off, and stones stay."""
    entities, queue = world.cells.entities, world.resource(PopQueue)
    doomed = blast(world, [cell for cell in in_reading_order(cells) if cell in entities])
    if not queue.entities:
        queue.wait = 0.0
    queued = set(queue.entities)
    queue.entities.extend(
        e for e in dict.fromkeys(map(entities.get, doomed)) if e and e not in queued
    )
    if len(queue.entities) > len(queued):
        world.emit(PopOrdered())
    charge(world, (len(doomed) + len(queued)) / 10)


@action("recolor")
def recolor(world: World, cells: Cells, color: ColorName) -> None:
    """Gives this colour to the bubbles in these cells that have one."""
    for cell in in_reading_order(cells):
        if (was := world.cells.colors.get(cell, color)) != color:
            world.add(entity := world.cells.entities[cell], Color(color))
            world.emit(PieceRecolored(entity, cell, was))
            charge(world, 1)


@action("place")
def place(world: World, cells: Cells, piece: Annotated[str, "piece"]) -> None:
    """Puts a colour, a legend's key or a prefab in each of these cells, in place of what was."""
    prefab = world.resource(Blueprint).prefabs[piece]
    about_to_pop = set(world.resource(PopQueue).entities)
    charge(world, len(about_to_pop) / 10)
    for cell in in_reading_order(in_play(world, cells)):
        if (old := world.cells.entities.get(cell)) is not None:
            if old in about_to_pop:
                announce_pop(world, old, cell)
            world.remove(old, HexCell)
        charge(world, len(world.tree.family(new := prefab.spawn(world, cell=cell))))
        # The old one goes last, or a group that both are in would seem to have emptied.
        if old is not None:
            world.free(old)
        world.emit(PiecePlaced(new, cell))


@action("spin")
def spin(
    world: World,
    center: Cells,
    radius: Radius = 1,
    steps: Annotated[int, Interval(ge=-6, le=6)] = 1,
) -> None:
    """Turns what lies within `radius` of each `center` clockwise, 60° a step."""
    for middle in in_reading_order(center):
        for distance in range(1, radius + 1):
            ring = _ring(world, middle, distance)
            goes_to = {c: ring[(at + steps * distance) % len(ring)] for at, c in enumerate(ring)}
            moving = {c: e for c in ring if (e := world.cells.entities.get(c)) and goes_to[c] != c}
            world.rearrange({entity: goes_to[start] for start, entity in moving.items()})
            for start, entity in moving.items():
                world.emit(PieceSpun(entity, goes_to[start], start, middle, steps))
            charge(world, len(moving) + distance)


def _ring(world: World, center: Cell, distance: int) -> list[Cell]:
    """Clockwise. It closes up over what is past a wall, the ceiling or the line."""
    grid, line = world.cells.grid, line_row(world)
    cell, ring = center, []
    for _ in range(distance):
        cell = grid.around(cell)[4]  # To the left, from where the first side goes up and right.
    for side in range(6):
        for _ in range(distance):
            ring.append(cell := grid.around(cell)[side])
    return [cell for cell in ring if cell in grid and cell[1] < line]
