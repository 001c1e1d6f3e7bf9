"""`hexpop play`, `hexpop render` and `hexpop replay`."""

import io
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...engine.draw.draw_list import Frame
from ...engine.errors import HexpopError
from ...engine.project.live_plugins import LIVE_PLUGINS
from ...engine.project.pack_folders import game_in
from ...engine.project.project import PROJECT_FILE, is_project_file
from ...engine.runner import open_window, photograph, prepare_window
from ...engine.saves.files import write_atomically
from ...engine.scene.read.finder import find_scene, identity
from ...levels import CAMPAIGN, PACKS
from ...scenes import Replay, ReplayError
from ...scenes.level.theming import theme_in, themed
from ...scenes.screens.app import App
from ...scenes.screens.opening import draw_still, screen_for
from ...scenes.screens.projects import open_project
from ...scenes.session.live_projects import LiveProjects
from ..editor.on_demand import open_editor
from ..solver.hint_calls import start_hint
from .common import check_output, force_option, parse_size, plugin_option, say
from .opening import moves_in_code, opened, require_consent, trust_option

if TYPE_CHECKING:
    from ...scenes.versus.replay import VersusReplay

_SIDES = range(160, 4097)


def _read_size(_context: click.Context, _option: click.Parameter, text: str) -> tuple[int, int]:
    size = parse_size(text)
    if not size or not all(side in _SIDES for side in size):
        raise click.BadParameter(f"write WIDTHxHEIGHT, each from {_SIDES[0]} to {_SIDES[-1]}")
    return size


size_option = click.option(
    "--size",
    default="1024x768",
    show_default=True,
    metavar="WxH",
    callback=_read_size,
    help="In pixels.",
)


@click.command()
@click.argument("level", required=False, callback=opened)
@size_option
@click.option(
    "--record",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Keep a scene's input for `sandbox.replay`, with all typed and pasted text.",
)
@force_option
@trust_option
@plugin_option
def play(level: str | None, size: tuple[int, int], record: Path | None, force: bool) -> None:
    """Play a level, a code, a scene, a folder, a project or the whole game. A save reloads."""
    click.get_current_context().with_resource(LIVE_PLUGINS.following())
    prepare_window()
    if record:
        _record(level, size, record, force)
        return
    app = App(start_hint, audible=True, open_editor=open_editor)
    app.size = size
    _open(app, level)
    if moves := moves_in_code():
        from ...scenes.screens.pasted_codes import set_challenge  # Not needed to start a game.

        set_challenge(app, moves)
    open_window(app).run()


def _record(name: str | None, size: tuple[int, int], file: Path, force: bool) -> None:
    from ..recording.recorder import Recorder, scene_to_record  # Not needed to start a game.

    if name is None:
        raise click.UsageError("--record needs a scene: hexpop play SCENE --record FILE")
    scene = scene_to_record(_game_named(name))
    check_output(file, scene, force=force)
    app = Recorder(
        scene, file, size, overwrite=force,
        start_hint=start_hint, audible=True, open_editor=open_editor,
    )  # fmt: skip
    with app.recording_of(lambda: _open(app, name)):
        window = open_window(app)
        app.watch_window()
        window.run()


def _game_named(name: str) -> Path:
    return game_in(_folder(name) or find_scene(name))


def _open(app: App, name: str | None) -> None:
    path = CAMPAIGN if name is None else _game_named(name)
    if is_project_file(path) or is_project_file(path / PROJECT_FILE):
        open_project(app, app.projects.load(path))
        return
    project = app.projects.load_above(path)
    if os.path.isdir(path):  # noqa: PTH112 - never raises
        app.open_levels(path.resolve().name, _levels_in(path), path)
    else:
        # The level keeps the user's spelling, by which messages name it.
        real, levels = identity(path), project.levels if project else []
        app.push(screen_for(app, path, [path if level == real else level for level in levels]))


def _folder(name: str) -> Path | None:
    return Path(name) if os.path.isdir(name) else next((p for p in PACKS if p.name == name), None)  # noqa: PTH112


def _levels_in(folder: Path) -> list[Path]:
    from ...scenes.library.shelves import levels_in

    levels = levels_in(folder)
    if not levels:
        raise HexpopError(f"{folder}: there is no level in this folder; `hexpop new` writes one")
    return levels


@click.command()
@click.argument("level", callback=opened)
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, metavar="OUT.png")
@size_option
@force_option
@trust_option
@plugin_option
def render(level: str, output: Path, size: tuple[int, int], force: bool) -> None:
    """Draw a level, a scene or a project's first to a PNG. Needs no display."""
    if output.suffix.lower() != ".png":
        raise click.BadParameter("the picture is a PNG, so end its name in .png", param_hint="-o")
    scene = find_scene(level)
    project = LiveProjects().load_above(scene)
    if project and identity(scene) in (project.folder, project.path):
        scene = project.main or next(iter(project.levels), scene)
    with themed(theme_in(project, scene)):
        draw_still(scene, frame := Frame(*size))
        check_output(output, Path(level), force=force)
        photograph(frame).save(content := io.BytesIO(), "PNG")
    write_atomically(output, content.getvalue(), overwrite=force)
    say(f"Wrote {output}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--verify", is_flag=True, help="Check the result with no window.")
@click.option(
    "--gif", type=click.Path(path_type=Path), metavar="OUT.gif", help="Export it instead."
)
@force_option
@trust_option
@plugin_option
def replay(file: Path, verify: bool, gif: Path | None, force: bool) -> None:
    """Watch a saved game, verify it, or export it as a GIF."""
    from ...scenes.versus.replay import load_replay  # Not needed to start a game.

    recorded = load_replay(file)
    require_consent(find_scene(recorded.level))
    try:
        recorded.verify()
    except ReplayError as error:
        raise ReplayError(f"{file}: {error}") from error
    change = recorded.level_change()
    if change:
        say(f"{file}: {change}. This replay uses the level as it was.", err=True)
    if verify:
        say(_verdict(recorded))
    if gif:
        from ...scenes.playback.gif import export_gif

        if not isinstance(recorded, Replay):
            raise HexpopError(f"{file}: this is a versus match, and --gif takes one board's game")
        check_output(gif, file, force=force)
        export_gif(recorded, gif, overwrite=force)
        say(f"Wrote {gif}")
    if not (verify or gif):
        from ...scenes.screens.files import watch

        prepare_window()
        watch(app := App(audible=True), recorded)
        open_window(app).run()
    sys.exit(1 if verify and change else 0)


def _verdict(recorded: "Replay | VersusReplay") -> str:
    if isinstance(recorded, Replay):
        moves, ending = len(recorded.moves), f"{recorded.status}, {recorded.score}"
    else:
        moves, ending = sum(len(played.moves) for played in recorded.rounds), recorded.result
    return f"The {moves} moves end as recorded: {ending}"
