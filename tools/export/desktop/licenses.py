"""Gathers the licences of all that a program bundles into one text."""

import importlib.metadata
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

LICENSES_FILE = "THIRD-PARTY-LICENSES.txt"

_LICENSE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.pyc?$).*", re.I)
_SHARED_LIBRARY = re.compile(r".*\.(so[.0-9]*|dylib|dll)", re.I)
_PREFACE = """\
This program includes the software below, each part under its own licence.

python-bidi is under the LGPL. It is kept as ordinary files in the program's folder `bidi`, which
you may replace. Its source is at https://github.com/MeirKriheli/python-bidi.
"""


def licenses_text(bundled: list[tuple[str, Path]]) -> str:
    """`bundled` pairs the name of each module or file in the program with where it came from."""
    modules = {re.split(r"[./\\]", name)[0] for name, _ in bundled}
    owners = importlib.metadata.packages_distributions()
    names = {package for module in modules for package in owners.get(module, ())}
    # The program starts in PyInstaller's bootloader.
    names = {name.lower() for name in (*names, "pyinstaller")}
    packages = [importlib.metadata.distribution(name) for name in sorted(names)]
    sections = [_of_python(), *map(_of_package, packages), *_of_libraries(bundled, packages)]
    rule = "=" * 79
    return "\n".join(
        [_PREFACE, *(f"{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in sections)]
    )


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()


def _of_python() -> tuple[str, str]:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    files = (file for folder in folders for file in Path(folder).glob("LICENSE*.txt"))
    text = next(map(_read, files), "See https://docs.python.org/3/license.html")
    return f"Python {platform.python_version()}", text


def _of_package(package: importlib.metadata.Distribution) -> tuple[str, str]:
    files = (Path(str(f.locate())) for f in package.files or () if _LICENSE.fullmatch(f.name))
    declared = (package.metadata.get_all(key, []) for key in ("License-Expression", "License"))
    texts = [_read(file) for file in files if file.is_file()] or [t for ts in declared for t in ts]
    return f"{package.name} {package.version}", "\n\n".join(texts) or "It names no licence."


def _of_libraries(
    bundled: list[tuple[str, Path]], packages: list[importlib.metadata.Distribution]
) -> Iterator[tuple[str, str]]:
    """Those that Python's modules link to, and that belong neither to it nor to a package."""
    owned = {file.name for package in packages for file in package.files or ()}
    others = []
    for name, file in sorted(bundled):
        is_pythons = "python" in name.lower() or file.parent.name == "lib-dynload"
        if _SHARED_LIBRARY.fullmatch(name) and file.name not in owned and not is_pythons:
            if notice := _debian_notice(file):
                yield name, notice
            else:
                others.append(name)
    if others:
        yield "Libraries that came with Python or the system, under their terms", "\n".join(others)


def _debian_notice(library: Path) -> str | None:
    if not shutil.which("dpkg-query"):
        return None
    # By name, since dpkg may know a file of /usr/lib as one of /lib.
    command = ["dpkg-query", "--search", f"*/{Path(os.path.realpath(library)).name}"]
    package = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    notice = Path("/usr/share/doc", package.partition(":")[0], "copyright")
    if not notice.is_file():
        return None
    text = _read(notice)
    common = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))
    return "\n\n".join([text, *map(_read, filter(Path.is_file, map(Path, common)))])
