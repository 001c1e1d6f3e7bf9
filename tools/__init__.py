"""What a person runs on scenes, as functions. Names load on first use, to keep the CLI quick."""

from typing import TYPE_CHECKING

from ..engine.lazy import lazy_names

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

__getattr__ = lazy_names(
    __name__,
    {
        "checker": "Checked check",
        "generator": "Generated generate",
        "importer": "Imported import_levels",
        "solver": "Rating Solution rate solve",
    },
)
