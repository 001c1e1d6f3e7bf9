"""Makes the compact copy of a real game, and says whether it leaves anything out."""

from collections.abc import Iterable
from dataclasses import replace

from ....engine.components import COLORS, Color, ColorName
from ....engine.connections import Connection
from ....engine.registry import ACTIONS, SYSTEMS
from ....engine.scene.blueprint import Blueprint
from ....engine.world import World
from ....systems.deal import SHOTS, StartingColors, draw
from ....systems.goal import Scenery
from ....systems.landings.bits import BitGrid, bit_grid
from ....systems.landings.reach import SPARE_ROWS, has_room_to_aim
from ....systems.launcher import Magazine, Queue
from ....systems.mechanics.anchor import Anchor
from ....systems.mechanics.bomb import Bomb
from ....systems.mechanics.bonus import Streak
from ....systems.mechanics.ice import Ice
from ....systems.mechanics.rainbow import Rainbow
from ....systems.mechanics.star import Star
from ....systems.mechanics.stone import Stone
from ....systems.rules import Progress, Rules, Target
from . import specials
from .rules import Ammo, CompactRules, State, palette_of

# The systems that the copy follows, in their order. It can do without those marked `?`.
_MODELLED = (
    "aim? hurry? launcher physics snapping match rainbow? star? bomb? ice? stone? anchor?"
    " gravity_drop turn score bonus? goal ceiling? loss"
)
# Each component's plane, and the system without which it means nothing.
_MARKS: dict[type, tuple[int, str]] = {
    Rainbow: (specials.RAINBOW, "rainbow"),
    Star: (specials.STAR, "star"),
    Bomb: (specials.BOMB, "bomb"),
    Ice: (specials.ICE, "ice"),
    Stone: (specials.STONE, "stone"),
    Anchor: (specials.ANCHOR, "anchor"),
    Scenery: (specials.SCENERY, "goal"),
}


def is_modelled(world: World) -> bool:
    """Whether the compact copy is sure to play this world exactly as its systems do."""
    blueprint = world.resource(Blueprint)
    expected = [
        name.rstrip("?")
        for name in _MODELLED.split()
        if not name.endswith("?") or name[:-1] in blueprint.systems
    ]
    return (
        list(blueprint.systems) == expected
        and not has_plugins(blueprint)
        and not rule_connections(blueprint)
        and has_room_to_aim(world)
        and _wanted_are_on_the_board(world)
    )


def has_plugins(blueprint: Blueprint) -> bool:
    modules = {type(c).__module__ for node in blueprint.all_prefabs() for c in node.components}
    modules.update(SYSTEMS[name].__module__ for name in blueprint.systems)
    modules.update(ACTIONS[c.action].__module__ for c in blueprint.connections())
    return not all(module.startswith("hexpop.") for module in modules)


def rule_connections(blueprint: Blueprint) -> list[Connection]:
    """The connections that could change how a game ends."""
    return [c for c in blueprint.connections() if c.action != "show_text"]


def read_game(world: World) -> tuple[CompactRules, State]:
    """The copy of a world at rest. Unless it `is_modelled`, this is only how the board looks."""
    blueprint, progress = world.resource(Blueprint), world.resource(Progress)
    rules, grid = replace(world.resource(Rules)), world.cells.grid
    if "ceiling" not in blueprint.systems:
        rules.ceiling_every = rules.new_row_every = None
    height = max(rules.rows + SPARE_ROWS, world.cells.lowest_row() + 3)
    bits = bit_grid(grid, height)
    # The copy counts drops and rows from the number of shots, so start it where that comes right.
    if rules.new_row_every and progress.shots // rules.new_row_every % 2:
        grid = replace(grid, first_row_shifted=not grid.first_row_shifted)
    rules.rows += progress.shots // rules.ceiling_every if rules.ceiling_every else 0
    rules.rows -= progress.ceiling_drops
    rules.shots = rules.shots and rules.shots + progress.extra_shots

    def piece(components: Iterable[object], deal: int | None = None) -> Ammo:
        color, marks = None, 0
        for component in components:
            plane, system = _MARKS.get(type(component), (0, ""))
            if system in blueprint.systems:
                marks |= 1 << plane * bits.plane_size
            elif isinstance(component, Color):
                color = COLORS.index(component.name)
        return Ammo(color, marks, None if deal is None else draw(rules.seed, SHOTS, deal))

    written = [piece(blueprint.prefabs[key].components) for key in world.resource(Queue).pieces]
    starting = _palette(world.resource(StartingColors).colors or COLORS)
    copy = CompactRules(rules, grid, height, written, starting, "bonus" in blueprint.systems)

    waiting = world.resource(Magazine).waiting
    hand = [piece(world.components(e), deal) for e, deal in waiting if world.exists(e)]
    loaded, spare, *_ = [*hand, Ammo(None), Ammo(None)]
    occupied, colors, marks = _read_board(world, bits)
    points = (world.resource(Streak).length, progress.score) if copy.counts_score else (0, 0)
    palette = palette_of(bits, colors)
    return copy, State(
        occupied, colors, marks, palette, loaded, spare, progress.shots, *points, progress.status
    )


def _read_board(world: World, bits: BitGrid) -> tuple[int, int, int]:
    cells, size = world.cells, bits.plane_size
    systems = world.resource(Blueprint).systems
    marked = [(entity, specials.WANTED) for entity in _wanted(world)]
    for kind, (plane, system) in _MARKS.items():
        if system in systems:
            marked += [(entity, plane) for entity, _ in world.query(kind)]
    placed = ((cells.cell_of(entity), plane) for entity, plane in marked)
    return (
        _bit_set(map(bits.spot, cells.entities), size),
        _bit_set((bits.spot(c) + COLORS.index(n) * size for c, n in cells.colors.items()), size),
        _bit_set((bits.spot(cell) + plane * size for cell, plane in placed if cell), size),
    )


def _bit_set(positions: Iterable[int], plane_size: int) -> int:
    # Through bytes, because setting an integer's bit copies the whole integer.
    stack = bytearray(plane_size)
    for position in positions:
        stack[position // 8] |= 1 << position % 8
    return int.from_bytes(stack, "little")


def _palette(names: Iterable[ColorName]) -> tuple[int, ...]:
    return tuple(map(COLORS.index, names))


def _wanted_group(world: World) -> str | None:
    goal = world.resource(Rules).goal
    return goal.free if isinstance(goal, Target) else None


def _wanted(world: World) -> list[int]:
    group = _wanted_group(world)
    return [] if group is None else world.tree.members(group)


def _wanted_are_on_the_board(world: World) -> bool:
    prefabs, group = world.resource(Blueprint).prefabs, _wanted_group(world)
    queued = (part for key in set(world.resource(Queue).pieces) for part in prefabs[key]._walk())
    to_come = any(group in prefab.groups for prefab in queued)
    return not to_come and all(map(world.cells.cell_of, _wanted(world)))
