"""Reads `project.yaml`: a game's name, its theme, and its chapters or its first scene.

Reading a project runs none of its plugins.
"""

import contextlib
import functools
import os
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import MaxLen

from ..assets.files import is_file_path
from ..assets.images import find_image, has_image
from ..assets.synthesizer import SOUNDS
from ..assets.theme import PREFIX
from ..assets.tints import THEME_COLORS
from ..ecs.components import FontFile, ImageName, SoundName, Tint
from ..ecs.names import Names
from ..language.codes import CODE, NO_CODE
from ..scene.build.fields import fields_of
from ..scene.build.picture import meaning
from ..scene.build.validate import arguments_for
from ..scene.read.access import Access, identity
from ..scene.read.finder import PROJECT_FILE as PROJECT_FILE
from ..scene.read.finder import PROJECT_MARKS, did_you_mean_file, find_builtin, is_menu, read_scene
from ..scene.read.finder import is_project_file as is_project_file
from ..scene.read.problems import Place, Problem, Report, SceneError, quote, unknown
from ..scene.read.reader import check_format
from ..scene.read.values import Value, items_of
from .key_names import KEY_NAMES

FORMAT = 1

SKINS = ("panel", "button", "focus")

# The built-in menus that a project may replace.
SCREEN_NAMES = ("title", "levels", "hud", "pause", "result", "ending", "settings")

ID_PATTERN = r"[a-z0-9]+([-_.][a-z0-9]+)*"
_PREFAB_NAME = re.compile(r"[^\W\d_][\w-]*")

Name = Annotated[str, MaxLen(80), "message"]


@dataclass(slots=True, frozen=True)
class Theme:
    """What a project or a chapter changes of the look and the sound. Files are absolute paths."""

    font: FontFile | None = None
    background: ImageName | None = None
    music: SoundName | None = None
    colors: dict[str, Tint] = field(default_factory=dict)
    images: dict[str, ImageName] = field(default_factory=dict)
    sounds: dict[str, SoundName] = field(default_factory=dict)
    skins: dict[str, ImageName] = field(default_factory=dict)

    def over(self, base: "Theme") -> "Theme":
        """This theme, with `base` wherever it says nothing."""
        return Theme(
            self.font or base.font,
            self.background or base.background,
            self.music or base.music,
            base.colors | self.colors,
            base.images | self.images,
            base.sounds | self.sounds,
            base.skins | self.skins,
        )


@dataclass(slots=True, frozen=True)
class ChapterKeys:
    """A chapter, as it is written."""

    name: Name = ""
    levels: list[str] = field(default_factory=list)
    theme: Theme = field(default_factory=Theme)


@dataclass(slots=True, frozen=True)
class ProjectKeys:
    """A project, as it is written. It has `chapters` or `main`."""

    format: int = FORMAT
    name: Name = ""
    id: Annotated[str, MaxLen(60)] = ""
    author: Annotated[str, MaxLen(80)] = ""
    icon: ImageName | None = None
    plugins: list[str] = field(default_factory=list)
    prefabs: dict[str, str] = field(default_factory=dict)
    screens: dict[str, str] = field(default_factory=dict)
    translations: dict[str, str] = field(default_factory=dict)
    input: dict[str, list[str]] = field(default_factory=dict)
    theme: Theme = field(default_factory=Theme)
    chapters: list[ChapterKeys] = field(default_factory=list)
    main: str | None = None
    files: list[str] = field(default_factory=list)
    former_id: Annotated[str, MaxLen(60)] = ""
    unlock: Literal["all", "in_order"] = "all"
    ending: Annotated[str, MaxLen(600), "message"] = ""


@dataclass(slots=True, frozen=True)
class Chapter:
    """`theme` already lies over the project's."""

    name: str
    levels: tuple[Path, ...]
    theme: Theme


@dataclass(slots=True, frozen=True)
class ProjectPrefab:
    """An entry of `prefabs`. `place` is where its path is written."""

    name: str
    file: Path
    place: Place = field(repr=False, compare=False)


@dataclass(slots=True, frozen=True)
class Project:
    """A checked project. Its paths are absolute, and `assets` are the files of its themes."""

    path: Path
    name: str
    id: str
    author: str
    icon: str | None
    plugins: tuple[Path, ...]
    input: dict[str, list[str]]
    theme: Theme
    chapters: tuple[Chapter, ...]
    main: Path | None
    assets: tuple[Path, ...]
    warnings: list[Problem]
    # What an export takes besides, as written, so that a message can name its place.
    files: tuple[Value, ...] = field(default=(), repr=False, compare=False)
    # The `images` and `sounds` of its themes as written, whose names a plugin may yet define.
    replaced: tuple[tuple[str, Value], ...] = field(default=(), repr=False, compare=False)
    former_id: str = ""
    # If not, `id` is made from the name, and so may be a stranger's too.
    has_own_id: bool = True
    prefabs: tuple[ProjectPrefab, ...] = ()
    screens: dict[str, Path] = field(default_factory=dict)
    unlocks_in_order: bool = False
    # The words of its ending.
    ending: str = ""
    # Its PO files by their languages' codes, and the texts for players that it has itself.
    translations: dict[str, Path] = field(default_factory=dict)
    messages: dict[tuple[str, str], Place] = field(default_factory=dict, repr=False, compare=False)

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def levels(self) -> list[Path]:
        return [level for chapter in self.chapters for level in chapter.levels]

    def chapter_of(self, level: Path) -> Chapter | None:
        real = identity(level)
        return next((chapter for chapter in self.chapters if real in chapter.levels), None)

    def theme_of(self, scene: Path) -> Theme:
        return (self.chapter_of(scene) or self).theme


_NamedScenes = tuple[tuple[ProjectPrefab, ...], Mapping[str, Path]]


def project_of(path: Path) -> Path | None:
    """The `project.yaml` that is nearest above a file, or in or above a folder."""
    real = identity(path)
    files = (folder / PROJECT_FILE for folder in (real, *real.parents))
    found = next(filter(is_project_file, files), None)
    # A pack takes nothing from outside itself.
    return found if found and Access(real).may_open(found) else None


def load_project(path: Path, access: Access | None = None, *, thorough: bool = False) -> Project:
    """Read a project, by its file or its folder. Raises SceneError with every fault found.

    Its scenes must exist, but are not read. Its translations are read, and a chapter's images
    and scores decoded, only if `thorough`.
    """
    path = path / PROJECT_FILE if os.path.isdir(path) else path  # noqa: PTH112 - never raises
    return _ProjectReader(path, access or Access(path.parent), thorough).read()


def prefabs_in(project: Path) -> tuple[ProjectPrefab, ...]:
    """The `prefabs` of a project's file alone, so that a fault elsewhere in it stops no level.

    A file among them may be missing, which the load of a scene that uses it reports.
    """
    return _scenes_named_in(project)[0]


def screens_in(project: Path) -> Mapping[str, Path]:
    """Like `prefabs_in`, for its `screens`."""
    return _scenes_named_in(project)[1]


def load_project_of(scene: Path) -> Project | None:
    """A scene's project, if it has one that loads."""
    with contextlib.suppress(SceneError):
        if file := project_of(scene):
            return load_project(file)
    return None


def _scenes_named_in(project: Path) -> _NamedScenes:
    try:
        return _read_named_scenes(project, project.read_bytes())
    except OSError:
        return (), {}


@functools.lru_cache(maxsize=32)
def _read_named_scenes(project: Path, _content: bytes) -> _NamedScenes:
    with contextlib.suppress(SceneError):
        if top := read_scene(project, None, Report()):
            reader = _ProjectReader(project, Access(project.parent), thorough=False)
            written = top.entries
            return reader.prefabs(written.get("prefabs")), reader.screens(written.get("screens"))
    return (), {}


def check_replaced_names(project: Project, names: Names) -> None:
    """Raise SceneError if a theme replaces an image or a sound that does not exist.

    `load_project` has done so already, unless the project has plugins.
    """
    _report_unknown_names(project, report := Report(names=names))
    if report.error_count:
        raise report.failure()


def _report_unknown_names(project: Project, report: Report) -> None:
    for kind, written in project.replaced:
        for name, value in written.entries.items():
            if not (has_image(report.names, name) if kind == "image" else name in SOUNDS):
                known = report.names.images if kind == "image" else SOUNDS
                report.error(value.where, unknown(kind, name, known))


def former_id_in(folder: Path) -> str:
    """A checked project's `former_id`, without the time that it takes to check it again."""
    top = read_scene(folder / PROJECT_FILE, None, Report())
    written = top.entries.get("former_id") if top else None
    return written.text if written and written.data else ""


def id_from_name(name: str) -> str:
    """A name in another script gets a checksum, so that two such projects get two ids."""
    words = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:50].strip("-") or "project"
    return words if name.isascii() else f"{words}-{zlib.crc32(name.encode(errors='replace')):08x}"


def _prefab_name_fault(name: str) -> str | None:
    if not _PREFAB_NAME.fullmatch(name) or name != name.lower():
        return "a prefab's name is one word in lower case, as in pearl or ink-blot"
    if color := meaning(name, ()):
        return f"{quote(name)} already means a {color} bubble; choose another name"
    if (builtin := find_builtin(name)) and not is_menu(builtin):
        return f"{quote(name)} is the name of a built-in; choose another, such as my-{name}"
    return None


class _ProjectReader:
    def __init__(self, path: Path, access: Access, thorough: bool) -> None:
        self._path, self._access, self._report = path, access, Report()
        self._thorough = thorough
        self._chapter_access = replace(access, thorough=thorough)
        self._report.chains[identity(path)] = ()
        self._folder = identity(path).parent
        self._resolved: dict[str, Path] = {}
        self._replaced: list[tuple[str, Value]] = []

    def read(self) -> Project:
        report = self._report
        top = read_scene(self._path, None, report, self._access)
        if top is None:
            raise report.failure()
        written = top.entries
        check_format(top, FORMAT, report)
        chapters_value = written.get("chapters")
        apart = ("chapters", "prefabs", "screens", "translations")
        themed = [key for key in written if key in fields_of(Theme)]
        for key in themed:
            report.error(written[key].where, f"`{key}` goes under `theme`")
        plain = top.holding({k: v for k, v in written.items() if k not in (*apart, *themed)})
        keys = ProjectKeys(**self._arguments(ProjectKeys, "project", plain, self._access))
        if all(mark in written for mark in PROJECT_MARKS):
            report.error(written["main"].where, "write `chapters` or `main`, not both")
        elif not any(mark in written for mark in PROJECT_MARKS):
            report.error(top.place, "a project needs `chapters`, or else `main`")
        for key in ("unlock", "ending"):
            if key in written and "main" in written:
                report.error(written[key].where, f"`{key}` is for a project with `chapters`")
        self._check_theme(written.get("theme"))
        chapters = tuple(self._chapter(c, keys.theme) for c in items_of(chapters_value))
        self._refuse_repeats(chapters_value)
        name = keys.name or self._folder.name
        translations = self._translations(written.get("translations"))
        project = Project(
            identity(self._path),
            name,
            self._id(written, "id", keys.id) or id_from_name(name),
            keys.author,
            keys.icon,
            tuple(self._file(p, "plugin", (".py",)) for p in items_of(written.get("plugins"))),
            self._input(written.get("input"), keys.input),
            keys.theme,
            chapters,
            self._scene(written["main"]) if "main" in written else None,
            tuple(report.assets),
            report.problems,
            tuple(items_of(written.get("files"))),
            tuple(self._replaced),
            self._id(written, "former_id", keys.former_id),
            has_own_id=bool(keys.id),
            prefabs=self.prefabs(written.get("prefabs")),
            screens=self.screens(written.get("screens")),
            unlocks_in_order=keys.unlock == "in_order",
            ending=keys.ending,
            translations=translations,
            messages=report.messages,
        )
        if not project.plugins:
            _report_unknown_names(project, report)
        if report.error_count:
            raise report.failure()
        return project

    def prefabs(self, written: Value | None) -> tuple[ProjectPrefab, ...]:
        form = "`prefabs` gives each a name and a file, as in {pearl: ./pearl.yaml}"
        found = []
        for name, path in self._mapping(written, form).items():
            if fault := _prefab_name_fault(name):
                self._report.error(path.where, fault)
            else:
                file = self._file(path, "prefab", (".yaml", ".yml"))
                found.append(ProjectPrefab(name, file, path.place))
        return tuple(found)

    def screens(self, written: Value | None) -> dict[str, Path]:
        form = "`screens` gives each a name and a file, as in {title: ./title.yaml}"
        found = {}
        for name, path in self._mapping(written, form).items():
            if name in SCREEN_NAMES:
                found[name] = self._scene(path)
            else:
                self._report.error(path.where, unknown("screen", name, SCREEN_NAMES))
        return found

    def _translations(self, written: Value | None) -> dict[str, Path]:
        form = "`translations` gives codes and files, as in {ko: ./ko.po}"
        found = {}
        for code, path in self._mapping(written, form).items():
            if not CODE.fullmatch(code):
                self._report.error(path.where, f"{quote(code)} is {NO_CODE}")
            errors_before = self._report.error_count
            found[code] = file = self._file(path, "translation", (".po",))
            if self._report.error_count == errors_before:
                self._report.assets[file] = None
                if self._thorough:
                    from .po_files import load_catalog  # Not needed to start a game.

                    load_catalog(file, self._report)
        return found

    def _mapping(self, written: Value | None, form: str) -> dict[str, Value]:
        """Its entries. `form` is the error if it is no mapping."""
        if written and not isinstance(written.data, dict | None):
            self._report.error(written.place, form)
        return written.entries if written else {}

    def _arguments(self, maker: type, label: str, written: Value, access: Access) -> dict[str, Any]:
        return arguments_for(maker, label, written, self._report, access=access) or {}

    def _id(self, written: Mapping[str, Value], key: str, given: str) -> str:
        """An id names saved files, so it must be a safe file name on every system."""
        if given and not re.fullmatch(ID_PATTERN, given):
            rule = "takes lower-case letters and digits, parted by `-`, as in candy-pop"
            self._report.error(written[key].place, f"`{key}` {rule}")
        return given

    def _input(self, written: Value | None, valid: dict[str, list[str]]) -> dict[str, list[str]]:
        for keys in written.entries.values() if written else ():
            for key in items_of(keys):
                if key.is_scalar and key.text.upper() not in KEY_NAMES:
                    self._report.error(key.place, unknown("key", key.text, KEY_NAMES))
        return {action: [key.upper() for key in keys] for action, keys in valid.items()}

    def _check_theme(self, written: Value | None) -> None:
        parts = written.entries if written else {}
        for name, tint in parts["colors"].entries.items() if "colors" in parts else ():
            if name not in THEME_COLORS:
                message = unknown("theme colour", name, THEME_COLORS)
                choices = f"; choose from {', '.join(THEME_COLORS)}" * (";" not in message)
                self._report.error(tint.where, message + choices)
            elif tint.text.lower().startswith(PREFIX):
                self._report.error(tint.place, 'a theme gives its colours as "#rrggbb" or by name')
        for name, file in parts["skins"].entries.items() if "skins" in parts else ():
            if name not in SKINS:
                self._report.error(file.where, unknown("skin", name, SKINS))
            elif not is_file_path(file.text) and find_image(file.text.lower()):
                self._report.error(file.place, "write the path of the picture's file")
        for kind, is_known in (("image", find_image), ("sound", SOUNDS.get)):
            if files := parts.get(f"{kind}s"):
                self._replaced.append((kind, files))
                for file in files.entries.values():
                    if not is_file_path(file.text) and is_known(file.text.lower()):
                        self._report.error(file.place, f"write the path of the new {kind}'s file")

    def _chapter(self, written: Value, project_theme: Theme) -> Chapter:
        keys = ChapterKeys(**self._arguments(ChapterKeys, "chapter", written, self._chapter_access))
        self._check_theme(written.entries.get("theme"))
        levels = tuple(map(self._scene, items_of(written.entries.get("levels"))))
        return Chapter(keys.name, levels, keys.theme.over(project_theme))

    def _refuse_repeats(self, chapters: Value | None) -> None:
        first: dict[Path, Place] = {}
        for chapter in items_of(chapters):
            for level in items_of(chapter.entries.get("levels")):
                place = first.setdefault(self._resolve(level), level.place)
                if place is not level.place:
                    message = f"{quote(level.text)} is also on line {place.line}; keep one"
                    self._report.error(level.place, message)

    def _scene(self, written: Value) -> Path:
        return self._file(written, "scene", (".yaml", ".yml"))

    def _resolve(self, written: Value) -> Path:
        if written.text not in self._resolved:
            path = self._folder / written.text.replace("\\", "/")
            # The folder's links are followed already, and following them again is slow.
            plain = path.parent == self._folder and not os.path.islink(path)  # noqa: PTH114
            self._resolved[written.text] = path if plain else identity(path)
        return self._resolved[written.text]

    def _file(self, written: Value, kind: str, suffixes: tuple[str, ...]) -> Path:
        path, name = self._resolve(written), quote(written.text)
        if not written.is_scalar or not written.text.lower().endswith(suffixes):
            cause = f"a {kind} is given by its path, as in ./name{suffixes[0]}"
        elif not self._access.may_open(path):
            cause = f"cannot read {name}: this project may open no file outside its folder"
        elif not os.path.isfile(path):  # noqa: PTH113 - never raises
            beside = self._access.scene_names(path.parent) if ".yaml" in suffixes else []
            cause = f"the file {name} does not exist{did_you_mean_file(path, beside)}"
        else:
            return path
        self._report.error(written.place, cause)
        return path
