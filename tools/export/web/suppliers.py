"""The ways to fetch pinned files: npm, pip and plain downloads. Their caller checks the hashes."""

import http.client
import importlib.util
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .pins import PYODIDE_VERSION, PYTHON_VERSION, WHEEL_PLATFORM, Pin

CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
# The pins are of npm's package, which the same CDN also serves.
CDN_OF_NPM = f"https://cdn.jsdelivr.net/npm/pyodide@{PYODIDE_VERSION}/"
PYPI = "https://files.pythonhosted.org/packages/"

NPM_PACK = ("pack", f"pyodide@{PYODIDE_VERSION}")

_LARGEST_FILE = 64_000_000
_SILENCE_SECONDS = 30
_TOOL_SECONDS = 600


class SupplyError(Exception):
    """Why one supplier could not deliver. The next may."""


@dataclass(slots=True, frozen=True)
class Supplier:
    name: str
    fetch: Callable[[Sequence[Pin]], Iterator[tuple[Pin, bytes]]]


def pyodide_suppliers() -> list[Supplier]:
    npm = shutil.which("npm.cmd" if sys.platform == "win32" else "npm")
    tools = [Supplier("npm", lambda pins: _from_npm(npm, pins))] if npm else []
    return [*tools, *(_server(base, lambda name: name) for base in (CDN, CDN_OF_NPM))]


def wheel_suppliers() -> list[Supplier]:
    pip = _pip_command()
    tools = [Supplier("pip", lambda pins: _from_pip(pip, pins))] if pip else []
    return [*tools, _server(PYPI, _path_on_pypi)]


def pip_download(wheels: Sequence[Pin]) -> list[str]:
    """The arguments that make pip fetch the wheels, whatever system it runs on."""
    target = ["--platform", WHEEL_PLATFORM, "--python-version", PYTHON_VERSION]
    versions = ("==".join(wheel.name.split("-")[:2]) for wheel in wheels)
    return ["download", "--no-deps", "--only-binary", ":all:", *target, *versions]


def _pip_command() -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    program = shutil.which("pip3") or shutil.which("pip")
    return [program] if program else []


def _from_npm(npm: str, pins: Sequence[Pin]) -> Iterator[tuple[Pin, bytes]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        quiet = "--loglevel=error", "--no-update-notifier", "--fetch-retries=1"
        _run([npm, *NPM_PACK, "--ignore-scripts", *quiet], folder)
        try:
            with tarfile.open(Path(folder, f"pyodide-{PYODIDE_VERSION}.tgz")) as archive:
                for pin in pins:
                    file = archive.extractfile(f"package/{pin.name}")
                    yield pin, file.read(_LARGEST_FILE) if file else b""
        except (OSError, EOFError, KeyError, tarfile.TarError) as error:
            raise SupplyError("it gave no whole package") from error


def _from_pip(pip: list[str], pins: Sequence[Pin]) -> Iterator[tuple[Pin, bytes]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        quiet = "--quiet", "--disable-pip-version-check", "--no-input", "--retries=1"
        _run([*pip, *pip_download(pins), *quiet, "--dest", "."], folder)
        for pin in pins:
            if not (file := Path(folder, pin.name)).is_file():
                raise SupplyError(f"it gave no {pin.name}")
            yield pin, file.read_bytes()


def _run(command: list[str], folder: str) -> None:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TOOL_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise SupplyError(f"it took over {_TOOL_SECONDS // 60} minutes") from error
    except OSError as error:
        raise SupplyError(f"it did not start: {error.strerror}") from error
    if done.returncode:
        lines = done.stderr.strip().splitlines()
        errors = [line for line in lines if "err" in line[:10].lower()] or lines[-1:]
        raise SupplyError(errors[0][:200] if errors else f"it ended with status {done.returncode}")


def _server(base: str, path_of: Callable[[str], str]) -> Supplier:
    return Supplier(base, lambda pins: ((p, _download(base + path_of(p.name))) for p in pins))


def _path_on_pypi(wheel: str) -> str:
    """PyPI redirects this predictable path to the file."""
    project, _, python = wheel.split("-")[:3]
    return f"{python}/{project[0]}/{project}/{wheel}"


def _download(address: str) -> bytes:
    request = urllib.request.Request(address, headers={"User-Agent": "hexpop"})
    try:
        with urllib.request.urlopen(request, timeout=_SILENCE_SECONDS) as response:
            return bytes(response.read(_LARGEST_FILE))
    except urllib.error.HTTPError as error:
        error.close()
        raise SupplyError(f"{address.rpartition('/')[2]}: {error.code} {error.reason}") from error
    except (OSError, http.client.HTTPException) as error:
        raise SupplyError(str(getattr(error, "reason", error))) from error
