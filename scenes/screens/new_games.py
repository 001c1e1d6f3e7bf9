"""Starts a game for a player. Unlike `Game.load`, it deals an endless level anew each time."""

import random

from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.loader import load_target
from ...systems.mechanics.endless import Endless
from ..endless_board import shuffled
from ..game import DEFAULT_BASE, Game, require_level


def load_for_play(level: SceneTarget) -> Game:
    require_level(level.path)
    return dealt_anew(Game(load_target(level, DEFAULT_BASE)))


def dealt_anew(game: Game) -> Game:
    """An endless game is closed, and replaced by one with a random seed. Any other stays."""
    if not game.world.find(game.world.root, Endless):
        return game
    game.close()
    seed = random.randrange(10**9)
    return Game(shuffled(game.world.resource(Blueprint), seed).build(), seed)
