"""Opens a level, a pack or a replay in the running game, and offers to keep one from outside."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...engine.app.screens import Screen
from ...engine.errors import HexpopError
from ...engine.language.translation import mark, tr, tr_n
from ...engine.project import packs
from ...engine.project.pack_folders import game_in
from ...engine.project.project import PROJECT_FILE
from ...engine.scene.read.finder import find_scene, identity, is_project_file
from ...engine.scene.read.problems import printable
from ..library import shelves
from ..library.copies import copy_level
from ..library.shelves import SHELF_OF_SUFFIX, Shelf
from ..replay import Replay, start_with_art
from ..session.question import ask
from ..session.session import Session
from ..session.trusting import telling_failure, when_trusted
from ..versus.replay import VersusReplay, load_replay
from .opening import screen_for
from .projects import open_project
from .versus_watch import VersusWatch
from .watch import Watch

_TABS = {"levels": mark("My levels"), "packs": mark("Packs"), "replays": mark("Replays")}


def receive(app: Session, paths: Sequence[Path]) -> None:
    """Open the first file. Once the player leaves it, they are asked whether to keep them all."""
    new = [p for p in paths if _shelf_of(p) and not (shelves.is_kept(p) or is_project_file(p))]
    offer = _offer(app, new) if new else None
    for path in paths[:1]:
        open_file(app, path)
    if offer and app.top is offer:  # It did not open.
        app.pop()


def open_file(app: Session, path: Path) -> None:
    """Push the screen for a file or a folder, or else say why not."""
    with telling_failure(app):
        shelf = _shelf_of(path)
        if shelf == "replays":
            replay = load_replay(path)
            when_trusted(app, find_scene(replay.level), partial(_verify_and_watch, app, replay))
        elif shelf or path.is_dir():
            opened = packs.unpack(path) if shelf == "packs" else game_in(path)
            when_trusted(app, opened, partial(_play, app, opened))
        else:
            kinds = "a level (.yaml), a pack (.zip) or a replay (.json)"
            raise HexpopError(f"{path.name} is not {kinds}")


def _shelf_of(path: Path) -> Shelf | None:
    return None if os.path.isdir(path) else SHELF_OF_SUFFIX.get(path.suffix.lower())  # noqa: PTH112


def _verify_and_watch(app: Session, replay: Replay | VersusReplay) -> None:
    replay.verify()
    watch(app, replay)


def watch(app: Session, replay: Replay | VersusReplay) -> None:
    if replay.level_change():
        app.notify(tr("The level has changed since. This is the level as it was."))
    screen = (
        VersusWatch(app, replay)
        if isinstance(replay, VersusReplay)
        else Watch(app, start_with_art(replay), replay.moves)
    )
    level = find_scene(replay.level)
    screen.themed_by = app.theme_file(level)
    app.push(screen)


def _play(app: Session, path: Path) -> None:
    if is_project_file(path) or is_project_file(path / PROJECT_FILE):
        open_project(app, app.projects.load(path))
    elif not path.is_dir():
        app.push(screen_for(app, path))
    elif len(levels := shelves.levels_in(path)) == 1:
        app.push(screen_for(app, levels[0]))
    elif levels:
        app.open_levels(identity(path).name, levels, path)
    else:
        raise HexpopError(f"There is no level in {path.name}")


def _offer(app: Session, paths: Sequence[Path]) -> Screen:
    def keep() -> None:
        for path in paths:
            _keep(app, path)

    names = printable(", ".join(path.name for path in paths))
    heading = tr_n("Keep it in your library?", "Keep these {n} in your library?", len(paths))
    return ask(app, heading, names, {tr("Keep"): keep, tr("Do not keep"): lambda: None})


def _keep(app: Session, path: Path) -> None:
    with telling_failure(app):
        shelf = SHELF_OF_SUFFIX[path.suffix.lower()]
        if shelf == "levels":
            copy_level(path)
        elif shelf == "replays":
            load_replay(path).save(shelves.free_path(shelf, path.stem, ".json"))
        else:
            try:
                packs.install(path)
            except packs.AlreadyInstalledError as error:
                _offer_to_replace(app, path, error.folder)
                return
        app.notify(tr("Kept {name} under {tab}", name=printable(path.name), tab=tr(_TABS[shelf])))


def _offer_to_replace(app: Session, pack: Path, old: Path) -> None:
    def replace() -> None:
        with telling_failure(app):
            shelves.remove("packs", old)
            _keep(app, pack)

    detail = tr(
        "Your library has another version of {name}. It would go under Removed.",
        name=printable(old.name),
    )
    ask(app, tr("Replace it?"), detail, {tr("Replace"): replace, tr("Cancel"): lambda: None})
