"""Finding and reading the file that a scene names, be it a path or a built-in."""

import contextlib
import json
import os
import re
from pathlib import Path

from ...ecs.names import BUILT_IN, Names, current_names
from ...errors import did_you_mean
from .access import SUFFIXES as SUFFIXES
from .access import Access
from .access import identity as identity
from .problems import Place, Report, SceneError, Source, quote, unknown
from .reader import read
from .text import MAX_BYTES
from .values import Value

PROJECT_FILE = "project.yaml"
PROJECT_MARKS = ("chapters", "main")
# In a folder that `hexpop export` made, this lists what it wrote.
EXPORT_RECORD = ".hexpop-export.json"

# A game adds the folders of its built-in scenes.
SCENE_FOLDERS: list[Path] = []
# Each prefab that code has declared has a path in this folder, which is not on the disk.
PREFAB_FOLDER = Path(__file__).parent / "declared" / "prefabs"

_scanned: list[Path] = []
_builtin_paths: dict[str, Path] = {}
_builtin_values: dict[Path | tuple[str, str, bool], Value] = {}


def builtin_scenes() -> dict[str, Path]:
    """Every built-in scene by name. The name is the file's stem."""
    files = (path for folder in SCENE_FOLDERS for path in sorted(folder.rglob("*.yaml")))
    return {path.stem: path for path in files if path.name != PROJECT_FILE}


def find_builtin(name: str, names: Names | None = None, *, shipped: bool = False) -> Path | None:
    """A built-in scene or a declared prefab. It may follow its pack, as in `campaign/01-first-pop`.

    Among `names`, a user's prefab wins, unless it is a `shipped` file that asks.
    """
    pack, _, stem = name.rpartition("/")
    if _scanned != SCENE_FOLDERS:
        _builtin_paths.update(builtin_scenes())
        _scanned[:] = SCENE_FOLDERS
    prefabs = (names or current_names()).prefabs
    key = prefabs.key_for(stem, shipped=shipped)
    path = _builtin_paths.get(stem.removeprefix(BUILT_IN))
    if key in prefabs and (path is None or (names and not shipped)):
        path = PREFAB_FOLDER / f"{key}.yaml"
    return path if path and (not pack or path.parent.name == pack) else None


def builtin_name(path: Path) -> str | None:
    builtin = find_builtin(path.stem)
    return (
        path.stem if builtin and (builtin == path or identity(builtin) == identity(path)) else None
    )


def is_menu(path: Path) -> bool:
    """Whether a file is a built-in that is one of a game's menus, or a part of one."""
    return path.parent.name == "menus" and path.parent in SCENE_FOLDERS


def scenes_in(folder: Path) -> list[Path]:
    """The scene files in a folder and below it, with `2` before `10`.

    Hidden files are left out, and so are the copies in an exported game.
    """
    paths = list(folder.rglob("*"))
    exports = [path.parent for path in paths if path.name == EXPORT_RECORD]
    own = (path for path in paths if not any(map(path.is_relative_to, exports)))
    found = (path for path in own if path.suffix.lower() in SUFFIXES)
    shown = (p for p in found if not any(n.startswith(".") for n in p.relative_to(folder).parts))
    scenes = (path for path in shown if not is_project_file(path))
    return sorted(scenes, key=natural_order)


def natural_order(name: str | Path) -> str:
    """A key to sort by, which puts `2` before `10`."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), str(name).lower())


def is_project_file(path: Path) -> bool:
    """Whether a file is a `project.yaml` with `chapters` or `main`. A level may have that name."""
    if path.name != PROJECT_FILE or not os.path.isfile(path):  # noqa: PTH113 - never raises
        return False
    marks = [mark for mark in PROJECT_MARKS if mark not in current_names().components]
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES)
        lines = raw.decode(json.detect_encoding(raw), "replace").splitlines()
        # This spares most projects a parse, and knows one that is not valid YAML.
        if any(line.partition(":")[0].rstrip() in marks for line in lines):
            return True
        top = read_scene(path, None, Report())
    except (SceneError, OSError):
        return False
    return top is not None and any(mark in top.entries for mark in marks)


def is_path(reference: str) -> bool:
    return reference.lower().endswith(SUFFIXES) or reference.startswith((".", "/"))


def find_scene(scene: str | os.PathLike[str]) -> Path:
    """The file that a path or a built-in name means. A file that exists wins."""
    reference = os.fspath(scene)
    if os.path.isfile(reference) or is_path(reference):  # noqa: PTH113 - never raises
        return Path(reference)
    builtin = find_builtin(reference)
    # A menu has a plain name, such as `levels`, which a user's folder may well have too.
    if (
        builtin
        and is_menu(builtin)
        and any(os.path.lexists(reference + s) for s in ("", *SUFFIXES))
    ):
        return Path(reference)
    return builtin or Path(reference)


def read_scene(
    path: Path, asked_at: Place | None, report: Report, access: Access | None = None
) -> Value | None:
    """A file's top mapping, or None once the reason is reported. Built-ins are read once.

    `asked_at` is None for a file that the user named, and `access` is then that of its folder.
    """
    if path.parent == PREFAB_FOLDER and path.stem in report.names.prefabs:
        return _read_declared(path, report)
    access = access or Access(path.parent)
    builtin = _builtin_paths.get(path.stem) == path
    if builtin and path in _builtin_values:
        return _builtin_values[path]
    name = f"<{path.stem}>" if builtin else os.path.normpath(path)
    source = Source(name, identity(path), is_builtin=builtin)
    try:
        if asked_at is None and path.is_symlink() and not (builtin or access.may_open(path)):
            raise OSError(0, "it is a link that leads out of its pack")
        if asked_at is None and path.suffix == ".py" and path.is_file():
            raise OSError(0, "it is Python; name a scene, and give a plugin with --plugin")
        # Opening a pipe or a device could block for ever.
        if path.exists() and not path.is_file():
            raise OSError(0, "it is a folder" if path.is_dir() else "it is not a plain file")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        report.error(asked_at or Place(source), _missing(path, access, report.names))
        return None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        report.error(asked_at or Place(source), f"cannot read {quote(source.name)}: {cause}")
        return None
    # Whoever made a link chose its target, as whoever wrote a level chose what it includes.
    if not builtin and (asked_at or path.is_symlink()):
        return _read_if_scene(raw, source, asked_at, report, access)
    errors_before = report.error_count
    value = read(raw, source, report, built_in=builtin)
    if builtin and value is not None and report.error_count == errors_before:
        _builtin_values[path] = value
    return value


def _read_declared(path: Path, report: Report) -> Value | None:
    name, prefabs = path.stem, report.names.prefabs
    key = name, prefabs[name], name in prefabs.built_in
    if key not in _builtin_values:
        shown = f"<{name}>" if key[2] else f"prefab {name}"
        source = Source(shown, identity(path), is_builtin=key[2])
        errors_before = report.error_count
        value = read(prefabs[name].encode(), source, report, built_in=key[2])
        if value is None or report.error_count > errors_before:
            return value
        _builtin_values[key] = value
    return _builtin_values[key]


def _read_if_scene(
    raw: bytes, source: Source, asked_at: Place | None, report: Report, access: Access
) -> Value | None:
    """Like `read`, but nothing in a file that is no scene reaches the report."""
    trial, top = Report(), None
    with contextlib.suppress(SceneError):
        top = read(raw, source, trial)
    top = None if trial.problems else top
    line = access.foreign_line(source.path, top, source.lines, report.names)
    if line is None:
        return top or read(raw, source, report)
    name = source.path if os.path.islink(source.name) else source.name  # noqa: PTH114 - never raises
    cause = f"line {line} does not belong in one, or needs a --plugin"
    advice = f"if the file is yours, `hexpop check {name}` says more"
    # A new Source has no lines to quote.
    place = asked_at or Place(Source(source.name, source.path))
    report.error(place, f"'{name}' is not a scene: {cause}; {advice}")
    return None


def numbered_builtin(name: str) -> str | None:
    """`46-totem-pole` for `46` or `totem-pole`."""
    for builtin in builtin_scenes():
        number, _, words = builtin.partition("-")
        if number.isdigit() and name.lower().zfill(len(number)) in (number, words):
            return builtin
    return None


def _missing(path: Path, access: Access, names: Names) -> str:
    beside = access.scene_names(path.parent)
    if meant := numbered_builtin(path.name):
        return f"unknown file or built-in scene '{path.name}'; did you mean '{meant}'?"
    if not path.suffix:
        known = [*(name for name in builtin_scenes() if name != path.name), *names.prefabs, *beside]
        return unknown("file or built-in scene", path.name, known)
    return f"the file '{os.path.normpath(path)}' does not exist{did_you_mean_file(path, beside)}"


def did_you_mean_file(path: Path, names: list[str]) -> str:
    """Like `did_you_mean`, but a suffix in common does not make two names alike."""
    alike = [name for name in names[:500] if did_you_mean(path.stem, [Path(name).stem])]
    return did_you_mean(path.name, alike)
