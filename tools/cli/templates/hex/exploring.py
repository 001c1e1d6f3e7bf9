"""The rules. project.yaml lists this file as a plugin, and a save of it restarts the scene."""

import math
from dataclasses import dataclass, field

from island import MIDDLE

from hexpop.engine import (
    CellClicked,
    CellHovered,
    Position,
    Pressed,
    Sprite,
    System,
    TileMap,
    Tween,
    Vars,
    cell_to_point,
    component,
    declare_signal,
    system,
)
from hexpop.engine.hex import Hex, HexDir, field_of_view, find_path, reachable

STEP_SECONDS = 0.16
# By input action, from `top_left` to `right`. project.yaml gives their keys.
DIRECTIONS = {direction.name.lower(): direction for direction in HexDir}


@component("explorer")
@dataclass
class Explorer:
    """Sees `sight` cells far. It has oil for a tour of the `gems`, and `spare_oil` more."""

    sight: int = 2
    gems: int = 5
    spare_oil: int = 4


@dataclass
class Walk:
    """Where the explorer is, has looked and is going."""

    cell: Hex
    seen: set[Hex] = field(default_factory=set)
    ahead: list[Hex] = field(default_factory=list)
    wait: float = 0


@dataclass
class Gem:
    cell: Hex


@declare_signal("gem_found")
@dataclass(frozen=True)
class GemFound:
    """The explorer picked up a gem."""


@declare_signal("explored")
@dataclass(frozen=True)
class Explored:
    """The night is over."""

    won: bool


def tour_cost(land: TileMap, gems: list[Hex]) -> int:
    """The oil that it takes to go from the middle to the nearest gem, again and again."""
    here, left, total = MIDDLE, list(gems), 0.0
    while left:
        costs = reachable(here, math.inf, land.cost)
        left.remove(here := min(left, key=costs.__getitem__))
        total += costs[here]
    return round(total)


@system("explore")
class ExploreSystem(System):
    """Walks the explorer to the tile that is clicked, a step at a time, or a step for a key."""

    listens = (CellHovered, CellClicked, Pressed)

    def ready(self) -> None:
        world = self.world
        node, hero = world.node("Land"), world.node("Land/Hero")
        land, explorer = world.get(node, TileMap), world.get(hero, Explorer)
        places = sorted(reachable(MIDDLE, math.inf, land.cost).keys() - {MIDDLE})
        gems = world.random.sample(places, min(explorer.gems, len(places)))
        for cell in gems:
            at = Position(*cell_to_point(world, node, cell, local=True))
            world.spawn(Gem(cell), at, Sprite("gem"), parent=node)
        world.resource(Vars).values.update(
            oil=tour_cost(land, gems) + explorer.spare_oil, gems=len(gems)
        )
        world.add(hero, walk := Walk(MIDDLE))
        look_around(land, explorer, walk)

    def process(self, dt: float) -> None:
        land = self.world.get(self.world.node("Land"), TileMap)
        for hero, (explorer, walk) in self.world.query(Explorer, Walk):
            for _, hover in self.heard(CellHovered):
                land.highlight("path", path_to(land, walk, Hex(*hover.cell)), "#fff6cf70")
            for _, click in self.heard(CellClicked):
                walk.ahead = path_to(land, walk, Hex(*click.cell))
            for _, press in self.heard(Pressed):
                if press.action in DIRECTIONS:
                    walk.ahead = path_to(land, walk, walk.cell.neighbor(DIRECTIONS[press.action]))
            walk.wait -= dt
            if walk.ahead and walk.wait <= 0:
                self.step(land, hero, walk)
                look_around(land, explorer, walk)

    def step(self, land: TileMap, hero: int, walk: Walk) -> None:
        """The last drop of oil is enough for any one step."""
        world, counts = self.world, self.world.resource(Vars).values
        walk.cell, walk.wait = walk.ahead.pop(0), STEP_SECONDS
        land.highlight("path", walk.ahead, "#fff6cf70")
        place = cell_to_point(world, world.node("Land"), walk.cell, local=True)
        world.add(hero, Tween({"position": place}, seconds=STEP_SECONDS))
        counts["oil"] = max(0, counts["oil"] - round(land.cost(walk.cell) or 0))
        for node, gem in world.query(Gem):
            if gem.cell == walk.cell:
                world.free(node)
                counts["gems"] -= 1
                world.emit(GemFound(), hero)
        if not counts["gems"] or not counts["oil"]:
            world.remove(hero, Walk)
            world.emit(Explored(won=not counts["gems"]), hero)


def path_to(land: TileMap, walk: Walk, goal: Hex) -> list[Hex]:
    """The cells of the cheapest way over what has been seen. Empty if there is none."""
    route = find_path(walk.cell, goal, lambda cell: land.cost(cell) if cell in walk.seen else None)
    return walk.cell.follow(route or [])[1:]


def look_around(land: TileMap, explorer: Explorer, walk: Walk) -> None:
    walk.seen |= field_of_view(walk.cell, explorer.sight, land.transparent)
    land.highlight("dark", land.layers["ground"].keys() - walk.seen, "#0e2236d8")
