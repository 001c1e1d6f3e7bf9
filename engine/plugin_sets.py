"""A project's plugins, loaded so that they can give way to another project's.

One set is in use at a time. Taking it out of use withdraws its names and its modules, so two
projects may use the same ones.
"""

import importlib.abc
import importlib.machinery
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .errors import HexpopError
from .plugins import describe_failure, import_file
from .registry import BUILT_IN, NAME_TABLES


@dataclass(slots=True, frozen=True)
class PluginSet:
    """The plugins that the project in `folder` lists. `digest` tells one version from another."""

    folder: Path = Path()
    files: tuple[Path, ...] = ()
    digest: str = ""


NO_PLUGINS = PluginSet()


@dataclass(slots=True)
class _Withdrawn:
    modules: dict[str, ModuleType] = field(default_factory=dict)
    names: list[tuple[dict[Any, Any], Any, Any]] = field(default_factory=list)


_in_use = NO_PLUGINS
_withdrawn: dict[PluginSet, _Withdrawn] = {}
# The tables as they were before the set in use, by `id`. A copy of a plugin that the program has
# imported takes the original's names without a trace.
_underneath: dict[int, dict[Any, Any]] = {}
_switching = threading.RLock()


def plugins_in_use() -> PluginSet:
    return _in_use


def use_plugins(plugins: PluginSet) -> None:
    """Put a set in place of the one in use. It runs the first time, so it must be trusted."""
    global _in_use
    with _switching:
        if plugins == _in_use:
            return
        _withdrawn[_in_use] = _withdraw()
        _in_use = plugins
        _underneath.update((id(table), dict(table)) for table, _ in NAME_TABLES)
        # If the program has imported them since, the withdrawn copies must not hide its own.
        imported = bool(plugins.files) and all(map(is_imported, plugins.files))
        try:
            if plugins in _withdrawn and not imported:
                _restore(_withdrawn.pop(plugins))
            else:
                _run(plugins)
        except BaseException:
            _withdraw()
            _in_use = NO_PLUGINS
            raise


def is_imported(file: Path) -> bool:
    """Whether the user's program is this file, has imported it, or has given it as a plugin."""
    return any(
        name.rpartition(".")[2] in (file.stem, "__main__")
        and not _is_projects(module)
        and Path(getattr(module, "__file__", None) or "").resolve() == file
        for name, module in list(sys.modules.items())
    )


def _run(plugins: PluginSet) -> None:
    if plugins.files and _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
    for file in plugins.files:
        try:
            if not is_imported(file):
                import_file(file, _SourceLoader)
        except Exception as error:
            raise HexpopError(f"plugin {file}: {describe_failure(error)}") from error


def _withdraw() -> _Withdrawn:
    gone = _Withdrawn()
    # A module whose import failed has left `sys.modules`, but its names have not left the tables.
    ours, _SourceLoader.names = _SourceLoader.names, set()
    gone.modules = {name: sys.modules.pop(name) for name in ours if name in sys.modules}
    gone.names = [
        (table, key, entry)
        for table, code_of in NAME_TABLES
        for key, entry in table.items()
        if getattr(code_of(key, entry), "__module__", None) in ours
    ]
    for table, key, _ in gone.names:
        if (hidden := f"{BUILT_IN}{key}") in table:
            table[key] = table.pop(hidden)
        elif key in _underneath.get(id(table), ()):
            table[key] = _underneath[id(table)][key]
        else:
            del table[key]
    return gone


def _restore(gone: _Withdrawn) -> None:
    sys.modules.update(gone.modules)
    _SourceLoader.names.update(gone.modules)
    for table, key, entry in gone.names:
        if key in table and isinstance(key, str):
            table[BUILT_IN + key] = table[key]
        table[key] = entry


def _is_projects(module: object) -> bool:
    return isinstance(getattr(module, "__loader__", None), _SourceLoader)


class _SourceLoader(importlib.machinery.SourceFileLoader):
    """Reads and writes no bytecode: what runs is the text that the user was asked about."""

    # The modules of the set in use.
    names: set[str] = set()  # noqa: RUF012

    def get_code(self, fullname: str) -> CodeType:
        self.names.add(fullname)
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


class _SiblingFinder(importlib.abc.MetaPathFinder):
    """Lets a plugin import the `.py` files beside it, unless Python has a module of that name."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if path is None:
            path = list(dict.fromkeys(str(file.parent) for file in _in_use.files))
        elif fullname.partition(".")[0] not in _SourceLoader.names:
            return None
        finders = (importlib.machinery.FileFinder(at, (_SourceLoader, [".py"])) for at in path)
        spec = next(filter(None, (finder.find_spec(fullname) for finder in finders)), None)
        if "." in fullname and spec is None:
            raise ModuleNotFoundError(f"No module named '{fullname}'", name=fullname)
        if spec is None or ("." not in fullname and self._is_taken(fullname, spec.origin)):
            return None
        _SourceLoader.names.add(fullname)
        return spec

    def _is_taken(self, name: str, origin: str | None) -> bool:
        others = (finder.find_spec(name, None) for finder in sys.meta_path if finder is not self)
        found = next(filter(None, others), None)
        return found is not None and found.origin != origin


_FINDER = _SiblingFinder()
