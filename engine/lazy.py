"""Lets a package offer names without importing their modules until they are used."""

import importlib
import sys
from collections.abc import Callable


def lazy_names(package: str, homes: dict[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`. `homes` maps each submodule to its names, parted by spaces.

    No submodule may share one of those names: importing it would hide the name.
    """

    def find(name: str) -> object:
        for home, names in homes.items():
            if name in names.split():
                found = getattr(importlib.import_module(f".{home}", package), name)
                setattr(sys.modules[package], name, found)  # So it is searched for only once.
                return found
        raise AttributeError(f"module '{package}' has no attribute '{name}'")

    return find
