"""Works out the route from the traveller to the tile that the player points at."""

from itertools import pairwise

from ...engine.ecs.components import Cell
from ...engine.ecs.registry import system
from ...engine.ecs.system import System
from ...engine.hex import HexDir
from ...engine.language.translation import mark
from .components import Journey, Plan, Route, Traveller, Wish
from .land import GRID, Land, to_cell
from .survey import Survey

# About a millisecond's work.
CELLS_PER_TICK = 600


@system("route")
class RouteSystem(System):
    """Plans the direct or the cheapest route, and spreads a long search over several ticks."""

    def ready(self) -> None:
        self._survey: Survey | None = None
        self._answered: tuple[Survey, Cell | None, bool] | None = None

    def process(self, dt: float) -> None:
        world = self.world
        land, wish, plan = world.resource(Land), world.resource(Wish), world.resource(Plan)
        start, goal = world.resource(Traveller).cell, wish.ordered or wish.pointed
        if start is None or world.resource(Journey).ahead:
            plan.route = self._answered = None
            return
        survey = self._survey
        if survey is None or survey.start != start or survey.land is not land:
            survey = self._survey = Survey(land, start)
        survey.advance(CELLS_PER_TICK)
        if plan.route is None or self._answered != (survey, goal, wish.direct):
            self._answered = survey, goal, wish.direct
            plan.route = None if goal is None else _route(survey, goal, wish.direct)


def _route(survey: Survey, goal: Cell, direct: bool) -> Route | None:
    land, start = survey.land, survey.start
    distance, terrain = GRID.to_hex(start).distance(GRID.to_hex(goal)), land.terrain(goal)
    if land.cost(goal) is None:
        obstacle = f"{terrain.name} cannot be entered" if terrain else mark("it is off the map")
        return Route([start], [], distance, obstacle=obstacle)
    cells = _line(land, start, goal) if direct else survey.way_to(goal)
    if cells is None:
        return (
            Route([start], [], distance, obstacle=mark("no way leads there"))
            if survey.done
            else None
        )
    steps = [HexDir(GRID.neighbors(a).index(b)) for a, b in pairwise(cells)]
    for cell in cells[1:]:
        if land.cost(cell) is None:
            name = in_the_way.name if (in_the_way := land.terrain(cell)) else mark("a gap")
            return Route(cells, steps, distance, obstacle=f"the straight line meets {name}")
    return Route(cells, steps, distance, sum(land.cost(cell) or 0 for cell in cells[1:]))


def _line(land: Land, start: Cell, goal: Cell) -> list[Cell]:
    origin = GRID.to_hex(start)
    line = origin.follow(origin.route_to(GRID.to_hex(goal)))
    for index in range(1, len(line) - 1):
        # Along a ragged side the line may zigzag off the map; the other zigzag is as short.
        if land.terrain(to_cell(line[index])) is None:
            other = line[index - 1] + line[index + 1] - line[index]
            line[index] = other if land.terrain(to_cell(other)) else line[index]
    return [to_cell(at) for at in line]
