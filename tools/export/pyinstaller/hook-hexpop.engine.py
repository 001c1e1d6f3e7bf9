"""What hexpop needs that no import statement shows: lazy modules, data files and entry points."""

import importlib.metadata
import importlib.util
from collections.abc import Iterator
from pathlib import Path

from hexpop.tools.export.pyinstaller import ROOT

_FOLDERS = ("engine", "levels", "scenes", "systems", "tools")
# A package reads its lazy names from its `__init__.pyi`.
_DATA = (".yaml", ".json", ".webp", ".score", ".po", ".pyi")
# These are for making games, and need PyInstaller, pytest or numpy.
_LEFT_OUT = (
    "hexpop.tools.cli",
    "hexpop.tools.export",
    "hexpop.tools.gym",
    "hexpop.tools.report.page",
    "hexpop.tools.testing",
    "hexpop.tools.translating",
    "hexpop.levels.",
)


def _modules(folder: Path, package: str) -> Iterator[str]:
    """By their files, because importing some of pyglet's needs a display or another system."""
    for file in sorted(folder.rglob("*.py")):
        parts = file.relative_to(folder).with_suffix("").parts
        yield ".".join([package, *parts]).removesuffix(".__init__")


def _hexpop_modules() -> list[str]:
    names = (name for folder in _FOLDERS for name in _modules(ROOT / folder, f"hexpop.{folder}"))
    return [name for name in names if not name.startswith(_LEFT_OUT)]


def _pyglet_modules() -> list[str]:
    spec = importlib.util.find_spec("pyglet")
    return list(_modules(Path(spec.origin).parent, "pyglet")) if spec and spec.origin else []


def _data_files() -> Iterator[tuple[str, str]]:
    for file in (file for folder in _FOLDERS for file in (ROOT / folder).rglob("*")):
        if file.suffix in _DATA and not file.is_relative_to(ROOT / "tools" / "cli"):
            yield str(file), str("hexpop" / file.parent.relative_to(ROOT))


def _metadata(package: importlib.metadata.Distribution) -> Iterator[tuple[str, str]]:
    """Not its other files, some of which name folders of this machine."""
    for file in package.files or ():
        if file.name in ("METADATA", "PKG-INFO", "entry_points.txt"):
            yield str(file.locate()), file.parent.name


_installed = [
    (package, entry.module)
    for package in importlib.metadata.distributions()
    for entry in package.entry_points
    if entry.group.startswith("hexpop.")
]

hiddenimports = [
    *_hexpop_modules(),
    *_pyglet_modules(),
    *(module for _, module in _installed),
    "_cffi_backend",  # miniaudio imports it from C.
]
datas = [*_data_files(), *{file for package, _ in _installed for file in _metadata(package)}]
# It is under the LGPL, so a player must be able to replace it.
module_collection_mode = {"bidi": "py"}
