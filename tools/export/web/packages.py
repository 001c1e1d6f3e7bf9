"""The Python packages that a page has: most of hexpop, and the wheels."""

import importlib
import zipfile
from collections.abc import Iterable
from pathlib import Path

SITE_PACKAGES = "/lib/python3.14/site-packages"
ENTRY_MODULE = "hexpop.tools.export.web.in_page"

# A package reads its lazy names from its `__init__.pyi`.
_CODE_AND_DATA = ("**/*.py", "**/*.pyi", "**/*.yaml")
_PATTERNS = {
    "engine": (*_CODE_AND_DATA, "language/*.po"),
    "systems": _CODE_AND_DATA,
    "scenes": _CODE_AND_DATA,
    "levels": ("*.py", "*.json", "**/*.yaml", "**/*.webp", "**/*.score"),
    "tools": (
        "__init__.py",
        "__init__.pyi",
        "job_calls.py",
        "solver/**/*.py",
        "solver/__init__.pyi",
        "export/__init__.py",
        "export/web/__init__.py",
        "export/web/in_page.py",
    ),
}
# Half of pydantic is a copy of its first version.
_UNUSED = ("pydantic/v1/", "pydantic/mypy.py")
# What a wheel was built from. The site's folder of licences tells that.
_BILLS = ".dist-info/sboms/"
# Of the window's back end, a page has only what `runner.py` imports at once.
_WINDOW, _WINDOW_FILES_KEPT = "pyglet", ("__init__.py", "startup.py", "linux_libraries.py")


def hexpop_folder(name: str) -> Path:
    return Path(importlib.import_module(f"hexpop.{name}").__path__[0])


def package_files(wheels: Iterable[Path]) -> dict[str, bytes]:
    """Each file's content, by its path under `SITE_PACKAGES`."""
    files = {}
    for name, patterns in _PATTERNS.items():
        folder = hexpop_folder(name)
        for file in (file for pattern in patterns for file in folder.glob(pattern)):
            if file.parent.name != _WINDOW or file.name in _WINDOW_FILES_KEPT:
                files[f"hexpop/{name}/{file.relative_to(folder).as_posix()}"] = file.read_bytes()
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            for path in archive.namelist():
                is_unused = path.startswith(_UNUSED) or _BILLS in path
                if not (path.endswith(("/", ".pyi")) or is_unused):
                    files[path] = archive.read(path)
    return {path: _without_readme(path, content) for path, content in files.items()}


def _without_readme(path: str, content: bytes) -> bytes:
    """A wheel's metadata ends with its whole README, which no program reads."""
    return content.partition(b"\n\n")[0] + b"\n" if path.endswith("-info/METADATA") else content
