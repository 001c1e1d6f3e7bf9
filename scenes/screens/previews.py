"""Loads a level for its card."""

from pathlib import Path

from ...engine.language.translation import mark
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.kinds import is_played_as_level
from ...engine.scene.loader import load_target
from ...engine.scene.read.problems import SceneError
from ..game import Game
from ..level.thumbnail import Thumbnail
from ..level_names import name_in_pack
from ..session.previews import LevelSummary
from ..session.reloading import users_problem
from ..session.session import Session
from .opening import screen_kind


def preview_of(app: Session, path: Path) -> LevelSummary:
    key = app.record_key(path)
    try:
        if not is_played_as_level(target := SceneTarget(path)):
            with load_target(target) as world:
                return LevelSummary(
                    path, key, world.resource(Blueprint).name, caption=mark("Scene")
                )
        with Game.load(path) as game:
            name, kind = name_in_pack(game.name, path), screen_kind(game.world)
            thumbnail, caption = kind.thumbnail(game.world), kind.caption(game.world)
    except Exception as error:
        if not (isinstance(error, SceneError) or users_problem(error)):
            raise
        return LevelSummary(path, key, path.stem, caption=mark("Has errors"), has_errors=True)
    if isinstance(thumbnail, Thumbnail) and (owner := app.projects.owner_of(path)):
        thumbnail.use_images(owner.theme_of(path).images)
    return LevelSummary(path, key, name, thumbnail, caption)
