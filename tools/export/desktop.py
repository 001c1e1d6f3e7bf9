"""Builds a game as a program that needs no Python."""

import os
from pathlib import Path

from ...engine.errors import HexpopError


def export_desktop(
    source: str | os.PathLike[str], target: str | os.PathLike[str], *, overwrite: bool = False
) -> Path:
    """Build for this system. Returns the program's path in the folder or the zip."""
    raise HexpopError("--desktop is not built yet")
