"""Loading users' code. Scene files never do this: a person asks for a plugin, or trusts it."""

import functools
import importlib
import importlib.metadata
import importlib.util
import itertools
import os
import sys
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path

from .errors import HexpopError

# What `load_plugin` was given, so that a worker process can load the same.
LOADED: list[str] = []


def load_plugin(source: str | os.PathLike[str]) -> None:
    """Import a Python file, or a module by name, so that its decorators run."""
    name, path = os.fspath(source), Path(source)
    try:
        if path.suffix == ".py":
            name = str(path.resolve(strict=True))
            if name not in LOADED:
                import_file(Path(name))
        else:
            importlib.import_module(name)
    except Exception as error:
        raise HexpopError(f"plugin {source}: {describe_failure(error)}") from error
    if name not in LOADED:
        LOADED.append(name)


@functools.cache
def load_installed_plugins() -> None:
    """Import what installed packages list in the entry point group `hexpop.plugins`."""
    for entry in importlib.metadata.entry_points(group="hexpop.plugins"):
        load_plugin(entry.module)


def describe_failure(error: BaseException) -> str:
    """An exception in one line, with the last place in a user's code that it passed through."""
    cause = f"{type(error).__name__}: {error}"
    return f"{place[0]}:{place[1]}: {cause}" if (place := last_users_line(error)) else cause


def last_users_line(error: BaseException) -> tuple[str, int] | None:
    """The last file and line in a traceback that is neither hexpop's nor installed."""
    # In a web page, Python's prefix is the root of all files.
    installed = ("<", *("/lib/" if top == "/" else top for top in (sys.prefix, sys.base_prefix)))
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith("hexpop.")
        and not frame.f_code.co_filename.startswith(installed)
        # In an exported program, only this gives a library's full path.
        and not str(frame.f_globals.get("__file__")).startswith(installed)
    ]
    return places[-1] if places else None


def import_file(path: Path, loader: type[SourceFileLoader] = SourceFileLoader) -> None:
    known = sys.modules.get(path.stem)
    if known is not None and Path(getattr(known, "__file__", None) or "").resolve() == path:
        return
    # Under its own name if that is free, so that a later `import wind` finds the same classes.
    found = None if known or not path.stem.isidentifier() else importlib.util.find_spec(path.stem)
    free = known is None and (found is None or Path(found.origin or "").resolve() == path)
    name = path.stem if free else _unused_module_name(path.stem)
    spec = importlib.util.spec_from_file_location(name, path, loader=loader(name, str(path)))
    assert spec is not None and spec.loader is not None  # Always so for a .py file.
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # It may import the files beside it. They come last, so that they hide no installed module.
    # A project's loader comes with its own way to find them.
    borrowed = (folder := str(path.parent)) not in sys.path and loader is SourceFileLoader
    if borrowed:
        sys.path.append(folder)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    finally:
        if borrowed and folder in sys.path:
            sys.path.remove(folder)


def _unused_module_name(stem: str) -> str:
    names = (f"hexpop_plugin_{number}.{stem}" for number in itertools.count(len(LOADED)))
    return next(name for name in names if name not in sys.modules)
