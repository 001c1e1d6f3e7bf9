"""Finds a theme, and puts it to use. There is one at a time, for all that is drawn and heard."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from ...engine.assets.files import replace_assets, skin_name
from ...engine.assets.tints import use_colors
from ...engine.project.project import Project, Theme, load_project_of
from ...engine.scene.read.finder import builtin_name, identity
from ...levels import ART, CAMPAIGN, MUSIC, PACKS, PUZZLES
from ..saves.daily import day_of

_in_use = Theme()


def may_have_project(scene: Path) -> bool:
    """A built-in outside the packs has none, even if hexpop is installed in a project's folder."""
    return not builtin_name(scene) or identity(scene.parent) in map(identity, PACKS)


def theme_for(scene: Path) -> Theme:
    """The theme that a scene's project gives it, or the default if it has none that loads."""
    return theme_in(load_project_of(scene) if may_have_project(scene) else None, scene)


def theme_in(project: Project | None, scene: Path) -> Theme:
    """A scene's theme. The game's own title and modes get their pictures and music here.

    So no replay or kept game names one, and none is decoded before it is shown.
    """
    theme, name = project.theme_of(scene) if project else Theme(), _mode_of(project, scene)
    if name is None:
        return theme
    picture, music = ART / f"{name}.webp", MUSIC / f"{name}.score"
    return theme.over(Theme(background=str(picture), music=str(music)))


def _mode_of(project: Project | None, scene: Path) -> str | None:
    if project is None:
        mode = "daily" if day_of(scene) else builtin_name(scene)
        return mode if mode in ("daily", "endless", "versus") else None
    return {identity(CAMPAIGN): "title", identity(PUZZLES[0].parent): "puzzles"}.get(project.folder)


def use_theme(theme: Theme) -> None:
    global _in_use
    _in_use = theme
    use_colors(theme.colors)
    sounds = {name: str(sound) for name, sound in theme.sounds.items()}
    skins = {skin_name(kind): file for kind, file in theme.skins.items()}
    replace_assets(theme.images | skins, sounds, str(theme.font) if theme.font else None)


@contextlib.contextmanager
def themed(theme: Theme) -> Iterator[None]:
    before = _in_use
    use_theme(theme)
    try:
        yield
    finally:
        use_theme(before)


def background() -> str | None:
    return _in_use.background
