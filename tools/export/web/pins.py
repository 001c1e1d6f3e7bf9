"""The files that a page runs on, each pinned by its SHA-256.

A new Pyodide also changes the tables in `licenses.py` and `page_modules.py`.
"""

import hashlib
from dataclasses import dataclass

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
WHEEL_PLATFORM = "pyemscripten_2026_0_wasm32"


@dataclass(slots=True, frozen=True)
class Pin:
    name: str
    sha256: str

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


PYODIDE_FILES = (
    Pin("pyodide.mjs", "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"),
    Pin("pyodide.asm.mjs", "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972"),
    Pin("pyodide.asm.wasm", "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329"),
    Pin("python_stdlib.zip", "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28"),
    Pin("pyodide-lock.json", "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010"),
)

WHEELS = (
    Pin(
        "annotated_types-0.8.0-py3-none-any.whl",
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
    ),
    Pin(
        "esper-3.9-py3-none-any.whl",
        "5477d7bf27fe622baa2b9c2a0bf536c70336b2e8590105ef85200f1dbc67eea9",
    ),
    Pin(
        "lazy_loader-0.6-py3-none-any.whl",
        "77253be3391b06124a0e16105bd663b6c54470af1a9ca8e1cf026f38d58ed056",
    ),
    Pin(
        "polib-1.2.0-py2.py3-none-any.whl",
        "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d",
    ),
    Pin(
        "pydantic-2.14.4-py3-none-any.whl",
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    ),
    Pin(
        f"pydantic_core-2.50.5-cp314-cp314-{WHEEL_PLATFORM}.whl",
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    ),
    Pin(
        "ruamel_yaml-0.19.1-py3-none-any.whl",
        "27592957fedf6e0b62f281e96effd28043345e0e66001f97683aa9a40c667c93",
    ),
    Pin(
        "typing_extensions-4.16.0-py3-none-any.whl",
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    ),
    Pin(
        "typing_inspection-0.4.5-py3-none-any.whl",
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
    ),
)

# Pyodide comes without the text of its licence. This small wheel by its makers has it.
LICENSE_WHEEL = Pin(
    "pyodide_cli-0.5.0-py3-none-any.whl",
    "24c02736f1d6c99396f5e9330fd30bd98db88cf49ef059b62b025fa1f5f6e29c",
)
