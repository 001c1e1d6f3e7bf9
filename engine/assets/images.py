"""Finds an image by name, among those registered and those that installed packages offer."""

from __future__ import annotations

import functools
import importlib.machinery
import importlib.metadata
import importlib.util
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..errors import HexpopError
from ..plugins import describe_failure
from ..registry import ART
from . import shapes  # noqa: F401 - importing registers them
from .vector_image import Sketch

if TYPE_CHECKING:
    from PIL.Image import Image


def find_image(name: str) -> Callable[[Sketch], None] | None:
    """The function that paints an image, or None if no image has this name."""
    if name not in ART:
        load_installed_art()
    return ART.get(name)


def paint_image(name: str, side: int) -> Image:
    """Paint an image `side` pixels square. Raises KeyError if no image has this name."""
    paint = find_image(name)
    if paint is None:
        # Only a program can get here: the loader refuses an unknown image.
        raise KeyError(f"no image is called '{name}'; define it with @art")
    paint(sketch := Sketch(side))
    return sketch._finish()


@functools.cache
def load_installed_art() -> None:
    """Run the modules in the entry point group `hexpop.art`. Raises HexpopError if one fails."""
    for entry in importlib.metadata.entry_points(group="hexpop.art"):
        try:
            _import_alone(entry.module)
        except Exception as error:
            raise HexpopError(f"art {entry.module}: {describe_failure(error)}") from error


def _import_alone(name: str) -> None:
    """Import a module without running the packages around it.

    They may register a whole game, whose names could clash with those of the running program.
    """
    if name in sys.modules:
        return
    parts, spec = name.split("."), None
    for depth in range(1, len(parts) + 1):
        prefix = ".".join(parts[:depth])
        if spec is None or spec.name in sys.modules:
            spec = importlib.util.find_spec(prefix)
        else:
            spec = importlib.machinery.PathFinder.find_spec(prefix, spec.submodule_search_locations)
        if spec is None:
            raise ModuleNotFoundError(f"No module named '{prefix}'")
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    sys.modules[name] = module
