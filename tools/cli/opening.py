"""What a command does with a scene's argument first: unpacks a zip or a code, settles trust."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from ...engine.assets.files import SCORE_SUFFIX
from ...engine.errors import HexpopError
from ...engine.project.consent import (
    grant_trust,
    trust_warning,
    untrusted_plugins,
    untrusted_within,
)
from ...engine.project.packs import is_zip, unpack, working_copy
from ...engine.project.project import PROJECT_FILE, load_project
from ...engine.project.trust import require_trust
from ...engine.scene.read.finder import SUFFIXES, find_scene, is_project_file
from ...scenes.moves import Move
from .common import say, typed

_TRUST, _MOVES = "hexpop.trust", "hexpop.moves"


def _note_trust(context: click.Context, _option: click.Parameter, given: bool) -> None:
    context.meta[_TRUST] = given


trust_option = click.option(
    "--trust",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=_note_trust,
    help="Let the project's plugins run, now and from now on.",
)


def opened(context: click.Context, _argument: click.Parameter, name: str | None) -> str | None:
    """An argument's callback. Raises TrustError if its project's plugins may not run."""
    if name is None or context.resilient_parsing:
        return name
    if name.lower().endswith(SCORE_SUFFIX):
        raise HexpopError(f"{name}: this is a tune; play a level that has it as its `music`")
    name = _unpacked(name)
    require_consent(find_scene(name))
    return name


def opened_as_one_scene(
    context: click.Context, argument: click.Parameter, name: str | None
) -> str | None:
    """Like `opened`, for a command that takes no folder, project or zip."""
    path = opened(context, argument, name)
    if path and not context.resilient_parsing:
        found = find_scene(path)
        if os.path.isdir(found) or is_project_file(found):  # noqa: PTH112 - never raises
            advice = f", or run `hexpop check --solve {typed(str(name))}`"
            raise HexpopError(
                f"{name}: this is a folder or a project; give one level's file"
                + advice * (context.info_name == "solve")
            )
    return path


def opened_to_edit(
    context: click.Context, argument: click.Parameter, name: str | None
) -> str | None:
    """Like `opened`, but a zip or a code gives a copy that lasts, and a folder a level."""
    if name is None or context.resilient_parsing:
        return name
    if _is_code(name):
        from ...scenes.library.copies import copy_level  # Not needed to start a game.

        copy = copy_level(Path(_unpacked(name)))
        say(f"The code's level is now in your library, as {copy}")
        return str(copy)
    path = working_copy(name) if is_zip(name) else find_scene(name)
    require_consent(path)
    if not (os.path.isdir(path) or is_project_file(path)):  # noqa: PTH112 - never raises
        return name
    level = _first_level(path.parent if path.is_file() else path)
    if level is None:
        raise HexpopError(f"{name}: there is no level to edit in it; `hexpop new` writes one")
    if is_zip(name):
        say(f"Editing a copy of {name}, in {path}. The zip stays as it is.")
    return str(level)


def _first_level(folder: Path) -> Path | None:
    from ...scenes.library.shelves import levels_in  # Not needed to start a game.

    listed = load_project(folder).levels if is_project_file(folder / PROJECT_FILE) else []
    return next(iter(listed or levels_in(folder)), None)


def opened_to_check(
    context: click.Context, _argument: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    """Like `opened`, but a lack of trust is left for the check to report."""
    if context.resilient_parsing:
        return names
    names = tuple(map(_unpacked, names))
    for name in names:
        _ask_for_consent(find_scene(name))
    return names


def require_consent(path: Path) -> None:
    _ask_for_consent(path)
    if plugins := untrusted_plugins(path):
        require_trust(plugins)


def _ask_for_consent(path: Path) -> None:
    """Ask about the project above a path, and about those in it if it is a folder."""
    for plugins in untrusted_within(path):
        if click.get_current_context().meta.get(_TRUST):
            grant_trust(plugins)
        elif _has_terminal():
            say(trust_warning(plugins), err=True)
            if click.confirm("Do you trust its author, and want to run it?", err=True):
                grant_trust(plugins)


def _has_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def moves_in_code() -> Sequence[Move]:
    """Those that came with the command's level, if that was a code."""
    moves: Sequence[Move] = click.get_current_context().meta.get(_MOVES, ())
    return moves


def _unpacked(name: str) -> str:
    if not _is_code(name):
        return str(unpack(name)) if is_zip(name) else name
    from ...scenes.sharing.shared_levels import unpack_code  # Not needed to start a game.

    shared = unpack_code(name)
    click.get_current_context().meta[_MOVES] = shared.moves
    return str(shared.path)


def _is_code(name: str) -> bool:
    """A file that exists wins. Raises HexpopError for an address that holds no code."""
    if os.path.lexists(find_scene(name)):
        return False
    from ...scenes.sharing.codes import has_code  # Not needed to start a game.

    if has_code(name) and not name.lower().endswith((*SUFFIXES, ".zip")):
        return True
    if name.lower().startswith(("http://", "https://")):
        raise HexpopError("This link has no level's code after a #, and hexpop fetches nothing.")
    return False
