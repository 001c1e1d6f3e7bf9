"""What a player can tell by looking: the moves on offer, and roughly what each would do."""

from dataclasses import replace
from typing import NamedTuple

from ....engine.components import Cell
from ....engine.scene.blueprint import Blueprint
from ....scenes.game import Game
from ....systems.landings.reach import reachable_cells
from ....systems.match import victims
from ..compact.from_world import read_game
from ..compact.rules import CompactRules, Landing, State, split_by_bounce
from .beam import Choice
from .deadline import Deadline
from .estimate import estimator

# The worth of a move that ends the game, in the units of the estimate.
_ENDING = {"won": 1000, "playing": 0, "lost": -1000}
_SHOT_SYSTEMS = {"launcher", "physics", "snapping", "turn"}
_CLICK_SYSTEMS = {"pick", "physics", "turn"}


class Offer(NamedTuple):
    gain: float
    choice: Choice


def can_shoot(game: Game) -> bool:
    return _SHOT_SYSTEMS.issubset(game.world.resource(Blueprint).systems)


def can_click(game: Game) -> bool:
    return _CLICK_SYSTEMS.issubset(game.world.resource(Blueprint).systems)


def shot_offers(rules: CompactRules, state: State, landings: list[Landing]) -> list[Offer]:
    """Each shot with either bubble. No colour that is still to be dealt has a say in its gain."""
    rules = replace(
        rules,
        rules=replace(rules.rules, new_row_every=None, shots=None),
        grid=rules.bits(state.shots).grid,
    )
    cost = estimator(rules, state.shots + 1)
    before = cost(state)
    return [
        Offer(before - cost(after) + _ENDING[after.status], (swap, angles, None))
        for swap in (False, True)[: 1 + rules.rules.swap]
        for after, (_, _, angles) in zip(
            rules.outcomes(state, swap, landings), landings, strict=True
        )
    ]


def offers(game: Game, deadline: Deadline, *, every_cell: bool = False) -> list[Offer]:
    """The moves in a real game: shots by cell and bounce, and clicks by what they pop."""
    found = _click_offers(game, deadline, every_cell) if can_click(game) else []
    if can_shoot(game):
        rules, state = read_game(game.world)
        for landing in _landings(game, rules, state, deadline):
            deadline.check()
            found += shot_offers(rules, state, [landing])
    return found


def _landings(game: Game, rules: CompactRules, state: State, deadline: Deadline) -> list[Landing]:
    bits = rules.bits(state.shots)
    found, banked = reachable_cells(game.world, deadline.check)
    return split_by_bounce({bits.spot(cell): angles for cell, angles in found.items()}, banked)


def _click_offers(game: Game, deadline: Deadline, every_cell: bool) -> list[Offer]:
    found = []
    seen: set[frozenset[Cell]] = set()
    for cell in sorted(game.world.cells.entities):
        deadline.check()
        popped = frozenset(victims(game.world, cell))
        if popped and (every_cell or popped not in seen):
            seen.add(popped)
            found.append(Offer(len(popped), (False, 0, cell)))
    return found
