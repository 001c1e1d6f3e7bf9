"""PyInstaller's hooks for hexpop. It finds them by an entry point, and runs them by their names."""

from pathlib import Path

__all__: list[str] = []

# The folder that holds engine/ and the others, in a checkout as in site-packages.
ROOT = Path(__file__).parents[3]


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
