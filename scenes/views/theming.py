"""Puts a theme to use. There is one at a time, for all that is drawn and heard."""

import contextlib
from collections.abc import Iterator

from ...engine.assets.files import replace_assets
from ...engine.assets.tints import use_colors
from ...engine.scene.project import Theme

_in_use = Theme()


def use_theme(theme: Theme) -> None:
    global _in_use
    _in_use = theme
    use_colors(theme.colors)
    sounds = {name: str(sound) for name, sound in theme.sounds.items()}
    replace_assets(theme.images, sounds, str(theme.font) if theme.font else None)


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
