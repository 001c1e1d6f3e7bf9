"""Prints how seeded moves end, as JSON: python outcomes.py [PLUGIN.py] LEVEL..."""

import dataclasses
import json
import random
import sys
import zlib

from hexpop.engine import Camera, Color, Position, Sprite, Text, Velocity, load_plugin
from hexpop.scenes import Game, Move, MoveError
from hexpop.systems import Rules

SEEDS = (None, 7)
MOVES = 30


def play(game, moves=MOVES):
    """Makes seeded moves, and yields all that each one did."""
    dice = random.Random(game.seed or 0)
    for _ in range(moves):
        if game.status != "playing":
            return
        # Only `random()` is the same in every version of Python.
        if game.queue:
            move = Move(round(10 + 160 * dice.random(), 1), swap=dice.random() < 0.2)
        else:
            move = Move(cell=sorted(game.board)[int(dice.random() * len(game.board))])
        try:
            outcome = game.play(move)
        except MoveError:
            continue
        yield outcome.cell, outcome.popped, outcome.dropped, game.score, game.queue


def ending(level, seed):
    """The result, and a checksum of every move and of the first and the last board."""
    with Game.load(level, seed=seed) as game:
        story = [sorted(game.board.items()), *play(game), sorted(game.board.items())]
        # A built-in is `hexpop.NAME` while a plugin has its name, as the plugin's `portal` does.
        checksum = zlib.crc32(json.dumps(story).replace('"hexpop.', '"').encode())
        return f"{game.status} {game.score} in {len(game.moves)}, {game.stars}*, {checksum:08x}"


def contents(level):
    """The name, the rules, and the public components of each node in the group `pinned`."""
    with Game.load(level) as game:
        world, rules = game.world, dataclasses.asdict(game.world.resource(Rules))
        facts = {"name": game.name, "rules": rules}
        for member in world.tree.members("pinned"):
            for node in world.tree.walk(member):
                kinds = (Camera, Color, Position, Sprite, Text, Velocity)
                parts = filter(None, (world.find(node, kind) for kind in kinds))
                facts[world.tree.path(node)] = {
                    type(part).__name__: dataclasses.asdict(part) for part in parts
                } | {"groups": world.tree.groups(node)}
        return facts


def outcomes(level):
    endings = {f"seed {seed}": ending(level, seed) for seed in SEEDS}
    return endings | (contents(level) if level.endswith(".yaml") else {})


if __name__ == "__main__":
    levels = sys.argv[1:]
    if levels[0].endswith(".py"):
        load_plugin(levels.pop(0))
    print(json.dumps({level: outcomes(level) for level in levels}))
