"""The files of a site's `licenses` folder. The texts come from the packages themselves."""

import email
import importlib.metadata
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ....engine.errors import HexpopError
from .runtime import Runtime


class _Part(NamedTuple):
    name: str
    license: str
    source: str
    text: str = ""

    def __str__(self) -> str:
        text = f", in {self.text}" if self.text else ""
        return f"{self.name}\n    Licence: {self.license}{text}\n    Source: {self.source}\n"


_EMSCRIPTEN = "https://github.com/emscripten-core/emscripten/tree/5.0.3"
# A part without a version is as Pyodide's, Python's or Emscripten's source has it.
_INSIDE_PYODIDE = (
    _Part("Emscripten 5.0.3", "MIT OR NCSA", _EMSCRIPTEN),
    _Part("musl", "MIT", f"{_EMSCRIPTEN}/system/lib/libc/musl"),
    _Part(
        "libc++, libc++abi, libunwind and compiler-rt",
        "Apache-2.0 WITH LLVM-exception",
        f"{_EMSCRIPTEN}/system/lib",
    ),
    _Part("MiniLZ4", "MIT", f"{_EMSCRIPTEN}/third_party"),
    _Part("zlib 1.3.1", "Zlib", "https://zlib.net"),
    _Part("bzip2 1.0.6", "bzip2-1.0.6", "https://sourceware.org/bzip2"),
    _Part("liblzma 5.2.2", "public domain", "https://tukaani.org/xz"),
    _Part("Zstandard 1.5.7", "BSD-3-Clause", "https://github.com/facebook/zstd"),
    _Part("SQLite 3.39.0", "public domain", "https://sqlite.org"),
    _Part("Expat 2.7.3", "MIT", "https://github.com/libexpat/libexpat"),
    _Part("mpdecimal 2.5.1", "BSD-2-Clause", "https://www.bytereef.org/mpdecimal"),
    _Part("HACL*", "MIT", "https://github.com/hacl-star/hacl-star"),
    _Part("libffi", "MIT", "https://github.com/libffi/libffi"),
    _Part("hiwire, a part of Pyodide", "see its source", "https://github.com/pyodide/hiwire"),
    _Part("error-stack-parser and stackframe", "MIT", "https://github.com/stacktracejs"),
)


def licenses(runtime: Runtime) -> dict[str, bytes]:
    """Each file's content, by its name."""
    wheels = {_wheel_part(wheel): wheel for wheel in runtime.wheels}
    texts = {part.text: _license_in(wheel) for part, wheel in wheels.items()}
    texts["hexpop.txt"] = _hexpops_license()
    texts["pyodide.txt"] = _license_in(runtime.license_wheel)
    # Pyodide leaves Python's licence out. typing_extensions is under the same, and has it whole.
    texts["python.txt"] = texts["typing_extensions.txt"]
    sections = {
        "The engine and what it runs on": [*_main_parts(runtime), *wheels],
        "Compiled into Pyodide. Each one's source has its notices": [*_INSIDE_PYODIDE],
        **{f"Compiled into {part.name}": [*_crates_in(wheel)] for part, wheel in wheels.items()},
    }
    lines = ["Besides the game itself, this site holds the software below.\n"]
    for title, parts in sections.items():
        if parts:
            lines += [f"{title}\n{'=' * len(title)}\n", *map(str, parts)]
    return {"README.txt": "\n".join(lines).encode(), **texts}


def _main_parts(runtime: Runtime) -> list[_Part]:
    python = json.loads((runtime.folder / "pyodide-lock.json").read_bytes())["info"]["python"]
    return [
        _Part(
            f"hexpop {importlib.metadata.version('hexpop')}",
            "MIT",
            "the package hexpop, of that version",
            "hexpop.txt",
        ),
        _Part(
            f"Pyodide {runtime.version}",
            "MPL-2.0",
            f"https://github.com/pyodide/pyodide/tree/{runtime.version}",
            "pyodide.txt",
        ),
        _Part(
            f"Python {python}, Copyright (c) 2001 Python Software Foundation; All Rights Reserved",
            "Python-2.0.1",
            f"https://github.com/python/cpython/tree/v{python}, with Pyodide's cpython/patches",
            "python.txt",
        ),
    ]


def _hexpops_license() -> bytes:
    files = importlib.metadata.files("hexpop") or []
    places = [Path(str(file.locate())) for file in files if file.name == "LICENSE"]
    if found := next(filter(Path.is_file, places), None):
        return found.read_bytes()
    raise HexpopError("this installation of hexpop has lost its LICENSE; install it again")


def _records(wheel: Path, path: str) -> list[bytes]:
    """The files in a wheel's .dist-info whose paths start so."""
    with zipfile.ZipFile(wheel) as archive:
        return [archive.read(name) for name in archive.namelist() if f".dist-info/{path}" in name]


def _license_in(wheel: Path) -> bytes:
    """An older wheel has no folder for it."""
    return b"\n".join(_records(wheel, "licenses/") or _records(wheel, "LICENSE"))


def _wheel_part(wheel: Path) -> _Part:
    about = email.message_from_bytes(_records(wheel, "METADATA")[0])
    classifiers = (text for text in about.get_all("Classifier", []) if text.startswith("License"))
    kind = about["License-Expression"] or next(classifiers).split(" :: ")[-1]
    return _Part(
        f"{about['Name']} {about['Version']}",
        kind.removesuffix(" License"),
        f"https://pypi.org/project/{about['Name']}/{about['Version']}",
        f"{wheel.name.partition('-')[0]}.txt",
    )


def _crates_in(wheel: Path) -> Iterator[_Part]:
    """A wheel that is written in Rust lists them in a CycloneDX bill of materials."""
    for bill in _records(wheel, "sboms/"):
        for crate in json.loads(bill)["components"]:
            if crate["scope"] == "required":
                name, version = crate["name"], crate["version"]
                kind = " AND ".join(entry["expression"] for entry in crate["licenses"])
                yield _Part(f"{name} {version}", kind, f"https://crates.io/crates/{name}/{version}")
