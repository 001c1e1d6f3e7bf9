"""`hexpop share`."""

import re
from pathlib import Path

import click

from ...engine.errors import HexpopError
from ...engine.project.project import Theme
from ...engine.scene.build.blueprint import Blueprint
from ...engine.scene.build.links import SceneTarget
from ...engine.scene.kinds import is_played_as_level
from ...engine.scene.loader import load_without_assets
from ...engine.scene.read.finder import builtin_name, find_scene
from ...scenes.game import DEFAULT_BASE, require_level
from ...scenes.level.theming import theme_for
from ...scenes.sharing.codes import CodeError, link_to
from ...scenes.sharing.shared_levels import code_of_level
from .common import plugin_option, say, typed
from .opening import moves_in_code, opened_as_one_scene, trust_option


def _read_site(_context: click.Context, _option: click.Parameter, site: str | None) -> str | None:
    if site is not None and not re.fullmatch(r"https?://[^\s/?#]\S*", site, re.IGNORECASE):
        raise click.BadParameter("write the page's whole address, as in https://example.org/game/")
    return site


@click.command()
@click.argument("level", callback=opened_as_one_scene)
@click.option(
    "--site",
    metavar="URL",
    callback=_read_site,
    help="Print a link to the page at URL, which `hexpop export --web` made.",
)
@trust_option
@plugin_option
def share(level: str, site: str | None) -> None:
    """Print a level as a code of one line, which play, check, solve and edit take."""
    path = find_scene(level)
    code = _code_of(level, path)
    say(link_to(site, code) if site else code)
    if not builtin_name(path) and theme_for(path) != Theme():
        say("note: the project's theme, with its art and music, is not in the code", err=True)


def _code_of(name: str, path: Path) -> str:
    advice = f"`hexpop export {typed(name)} -o game.zip` packs it with all that it needs."
    require_level(path)
    if not is_played_as_level(SceneTarget(path)):
        raise HexpopError(f"{name}: A code holds a level, and this is not one. {advice}")
    with load_without_assets(name, DEFAULT_BASE) as world:
        level = world.resource(Blueprint)
    try:
        return code_of_level(level, moves_in_code())
    except CodeError as error:
        raise HexpopError(f"{name}: {error}\n{advice}") from error
