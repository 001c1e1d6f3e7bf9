"""Run inside Pyodide by `compiler.mjs`. It imports nothing of hexpop until that is unpacked."""

import importlib
import importlib.util
import marshal
import os
import sys
import zipfile
from pathlib import Path


def compile_library(file: str, site_packages: str, entry: str) -> None:
    """Replace a zip of packages with their bytecode, and that of the standard modules they use."""
    with zipfile.ZipFile(file) as packages:
        sources = [path for path in packages.namelist() if path.endswith(".py")]
        packages.extractall(site_packages)
    standard_zip = Path(os.__file__).parent
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as result:
        for path in sources:
            source = Path(site_packages, path)
            result.writestr(f"packages/{path}", code := _bytecode(source.read_bytes(), source))
            source.unlink()
            source.with_suffix(".pyc").write_bytes(code)
        importlib.invalidate_caches()
        for module in (entry, "hexpop.engine.backends.web.page", "hexpop.tools.solver.hint"):
            importlib.import_module(module)
        importlib.import_module("pydantic").TypeAdapter(int)
        used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
        with zipfile.ZipFile(standard_zip) as standard:
            for path in standard.namelist():
                if str(source := standard_zip / path) in used:
                    result.writestr(f"standard/{path}", _bytecode(standard.read(path), source))


def _bytecode(source: bytes, path: Path) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True)
    # The rest of the header would tie it to a source file, and there will be none.
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
