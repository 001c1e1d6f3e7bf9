"""What the player's system or browser says of languages. A back end tells it, before any screen."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(slots=True)
class SystemLanguages:
    """`preferred` has locales, best first. `can_draw` says if there is a font for some letters."""

    preferred: list[str] = field(default_factory=list)
    can_draw: Callable[[str], bool] = lambda letters: True


SYSTEM = SystemLanguages()


def preferred_locales() -> list[str]:
    """From gettext's variables, or else from the settings of Windows or macOS."""
    # A terminal on macOS sets LANG by the region, which may not be the language.
    names = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", *["LANG"] * (sys.platform != "darwin")]
    if value := next(filter(None, map(os.environ.get, names)), None):
        return value.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _apple_languages() if sys.platform == "darwin" else []


def _apple_languages() -> list[str]:
    import plistlib

    try:
        settings = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return list(plistlib.loads(settings).get("AppleLanguages", ()))
    except (OSError, ValueError):
        return []
