"""What a person runs on scenes, as functions. Names load on first use, to keep the CLI quick."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .checker import Checked, check
    from .generator import Generated, generate
    from .importer import Imported, import_levels
    from .solver import Rating, Solution, rate, solve

__all__ = [
    "Checked",
    "Generated",
    "Imported",
    "Rating",
    "Solution",
    "check",
    "generate",
    "import_levels",
    "rate",
    "solve",
]

# No module may share a name with a function here: importing it would hide the function.
_HOMES = {
    "checker": ("Checked", "check"),
    "generator": ("Generated", "generate"),
    "importer": ("Imported", "import_levels"),
    "solver": ("Rating", "Solution", "rate", "solve"),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f".{home}", __name__), name)
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
