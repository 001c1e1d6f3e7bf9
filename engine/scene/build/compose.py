"""Resolves `extends`, `instance`, `params` and `set` into one tree of nodes."""

from __future__ import annotations

import functools
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...ecs.components import COLORS
from ...ecs.names import BUILT_IN, NameTable
from ...ecs.registry import FILE_KEYS, NODE_KEYS
from ...errors import did_you_mean
from ..read.access import Access
from ..read.finder import PROJECT_FILE, builtin_scenes, find_builtin, identity, is_path, read_scene
from ..read.limits import WRITTEN, too_deep
from ..read.problems import Place, Report, Source, quote, unknown
from ..read.reader import NEEDS_BLOCK, check_format
from ..read.values import Value, items_of, merge
from .fields import fields_of, long_form
from .system_list import edit_systems, removed_systems

FORMAT = 1

_PARAMETER = re.compile(r"\$([^\W\d]\w*)")
_LISTS = ("groups", "connections")
_PROJECT_KEYS = ("levels", "chapter", "id", "author", "icon", "plugins", "input", "theme")


@dataclass(slots=True, eq=False)
class Node:
    """A node as written. `keys` holds its components, its `groups` and its `connections`."""

    place: Place
    keys: dict[str, Value] = field(default_factory=dict)
    children: dict[str, Node] = field(default_factory=dict)
    size: int = 1
    depth: int = 1

    def __post_init__(self) -> None:
        self.size = self.depth = 1
        for part in self.keys.values():
            self.size += part.size
        for child in self.children.values():
            self.size += child.size
            self.depth = max(self.depth, child.depth + 1)


@dataclass(slots=True, frozen=True)
class Scene:
    root: Node
    name: str | None = None
    legend: dict[str, Node] = field(default_factory=dict)
    systems: tuple[str, ...] = ()
    # The systems that this file or a base has removed, which no component may bring back.
    removed: frozenset[str] = frozenset()


class Composer:
    def __init__(
        self, report: Report, access: Access, project_prefabs: Mapping[str, Path] | None = None
    ) -> None:
        self.report, self.access, self.project_prefabs = report, access, project_prefabs or {}
        # Each `groups` that has taken the place of inherited ones, and the names that it left out.
        self.lost_groups: list[tuple[Value, set[str]]] = []
        self._components = report.names.components
        # The key of the board's picture, which is not `board` if a plugin has taken that.
        self.board_key = self._components.key_for("board", shipped=True)
        # False once a file could not be read: what is missing then is not worth reporting.
        self.complete = True
        self._open: dict[Path, str] = {}
        self._located: dict[tuple[Source, str], tuple[Path, Path]] = {}
        self._files: dict[Path, Value | None] = {}
        self._scenes: dict[tuple[Path, str | None, Hashable], Scene] = {}
        self._work = 0

    def compose(self, top: Value, default_base: str | None, arguments: Value | None) -> Scene:
        """Resolve one file's top mapping."""
        source = top.place.source
        self._open[source.path] = source.name
        check_format(top, FORMAT, self.report)
        top = self._with_params(top, arguments)
        keys = top.entries
        scene = self._base(top, default_base)
        own = {k: v for k, v in keys.items() if k not in (*FILE_KEYS, "instance", "with")}
        root = self._extend(scene.root, top.holding(own), keys.get("nodes"), at_top=True)
        legend = dict(scene.legend)
        for token, entry in self.mapping(keys.get("legend"), "`legend`").items():
            if entry.data is not None:
                legend[token] = self.node(entry, legend.get(token))
            elif legend.pop(token, None) is None:
                self.report.error(entry.where, f"say what {quote(token)} is, such as `red`")
                self.complete = False
                legend[token] = Node(entry.where)
        name = keys.get("name")
        if name is not None and isinstance(name.data, dict | list):
            self.report.error(name.place, "`name` must be text; put quotes round it")
        elif name is not None and name.is_scalar:
            self.report.messages.setdefault((name.text, ""), name.place)
        systems = edit_systems(scene.systems, keys.get("systems"), self.report, self.complete)
        self._open.popitem()
        removed = scene.removed | removed_systems(keys.get("systems"), self.report)
        return Scene(root, name.text if name and name.is_scalar else None, legend, systems, removed)

    def node(self, written: Value, base: Node | None = None) -> Node:
        """Resolve a node's mapping over `base`. A lone word is a colour or a scene to instance."""
        if written.is_scalar:
            key = "color" if written.text.lower() in COLORS else "instance"
            written, base = written.holding({key: written}), None
        keys = self.mapping(written, "a node")
        if "instance" in keys:
            base = self._instance(keys["instance"], keys.get("with"))
        elif "with" in keys:
            self.report.error(keys["with"].where, "`with` needs an `instance` beside it")
        own = {key: value for key, value in keys.items() if key not in ("instance", "with")}
        return self._extend(base or Node(written.where), written.holding(own))

    def has_scene(self, name: str) -> bool:
        """Whether a word is the name of a prefab or of a built-in scene."""
        name = name.lower()
        return name in self.project_prefabs or bool(find_builtin(name, self.report.names))

    def mapping(self, value: Value | None, what: str) -> dict[str, Value]:
        if value is not None and not isinstance(value.data, dict | None):
            self.report.error(value.place, f"{what} must be a mapping, as in {{key: value}}")
        return value.entries if value else {}

    # Files

    def _base(self, top: Value, default_base: str | None) -> Scene:
        keys = top.entries
        if "extends" in keys and "instance" in keys:
            self.report.error(keys["instance"].where, "write `extends` or `instance`, not both")
        reference = keys.get("extends") or keys.get("instance")
        if reference is None and "with" in keys:
            self.report.error(keys["with"].where, "`with` needs an `extends` beside it")
        if reference is None and default_base is not None:
            # Nobody wrote this name, so no plugin's may take its place.
            base = default_base if is_path(default_base) else BUILT_IN + default_base
            reference = Value(base, top.place, base)
        if reference is None or reference.data is None:
            return Scene(Node(top.place))
        return self._include(reference, keys.get("with"), default_base, "extended")

    def _instance(self, reference: Value, arguments: Value | None) -> Node:
        scene = self._include(reference, arguments, None, "instanced")
        if scene.systems or scene.legend or self.board_key in scene.root.keys:
            message = "has a board, a legend or systems, so it can be extended but not instanced"
            self.report.error(reference.place, f"{quote(reference.text)} {message}")
            return Node(reference.place)
        return scene.root

    def _include(
        self, reference: Value, arguments: Value | None, default_base: str | None, verb: str
    ) -> Scene:
        place = reference.place
        top = self._read(reference, verb)
        if top is None:
            self.complete = False
            return Scene(Node(place))
        self.mapping(arguments, "`with`")
        self._spend(arguments.size if arguments else 1, place)
        key = (top.place.source.path, default_base, arguments and arguments.spelling())
        if key not in self._scenes:
            self._scenes[key] = self.compose(top, default_base, arguments)
        return self._scenes[key]

    def _locate(self, reference: Value) -> tuple[Path, Path] | None:
        """The file that a reference names, as (path as written, real path), or else None."""
        place, text = reference.place, reference.text
        if (place.source, text) in self._located:
            return self._located[place.source, text]
        if not reference.is_scalar:
            self.report.error(place, "expected a built-in scene's name or a path to a .yaml file")
            return None
        beside, in_builtin = place.source.folder, place.source.is_builtin
        names = self.report.names
        find = functools.partial(find_builtin, names=names, shipped=place.source.is_shipped)
        listed = None if place.source.is_shipped else self.project_prefabs.get(text.lower())
        path = beside / text if is_path(text) else listed or find(text) or find(text.lower())
        if path is None:
            prefabs = [*names.prefabs, *self.project_prefabs]
            self.report.error(place, _unknown_scene(text, self.access.scene_names(beside), prefabs))
            return None
        if (is_path(text) or listed) and not (in_builtin or self.access.may_open(path)):
            self.report.error(place, f"cannot read {quote(text)}: {self.access.refusal}")
            return None
        return self._located.setdefault((place.source, text), (path, identity(path)))

    def _read(self, reference: Value, verb: str) -> Value | None:
        if (located := self._locate(reference)) is None:
            return None
        place, (path, real) = reference.place, located
        if real in self._open:
            names = " -> ".join([*self._open.values(), reference.text])
            self.report.error(place, f"these scenes include each other in a cycle: {names}")
            return None
        if len(self._open) > WRITTEN.depth:
            self.report.fatal(place, too_deep(WRITTEN.depth))
        if real not in self._files:
            chain = self.report.chains.get(place.source.path, ())
            self.report.chains.setdefault(real, (f"{verb} from {place}", *chain))
            self._files[real] = read_scene(path, place, self.report, self.access)
        return self._files[real]

    def _spend(self, values: int, place: Place) -> None:
        """Count work against a limit. Size alone would miss a huge part that is later removed."""
        self._work += values
        if self._work > 2 * self.report.limits.values:
            self.report.fatal(place, self.report.limits.too_many_values)

    # Parameters

    def _with_params(self, top: Value, arguments: Value | None) -> Value:
        self._spend(top.size, top.place)
        params = dict(self.mapping(top.entries.get("params"), "`params`"))
        for name, argument in (arguments.entries if arguments else {}).items():
            if name in params:
                params[name] = merge(params[name], argument)
            else:
                message = f"{top.place.source.name} has an {unknown('parameter', name, params)}"
                self.report.error(argument.where, message)
        return self._substitute(top, params)

    def _substitute(self, value: Value, params: dict[str, Value]) -> Value:
        if not value.has_dollar:
            return value
        # A plain loop takes one frame of the stack for each level, which the deepest replay needs.
        if isinstance(value.data, dict):
            entries = dict(value.data)
            for key, part in entries.items():
                entries[key] = self._substitute(part, params)
            value = value.holding(entries)
        elif isinstance(value.data, list):
            value = value.holding([self._substitute(item, params) for item in value.data])
        elif name := _PARAMETER.fullmatch(value.text):
            if name[1] in params:
                return replace(params[name[1]], key_place=value.key_place)
            if not value.style:
                advice = "" if params else "; declare it under `params`, or put quotes round it"
                self.report.error(value.place, unknown("parameter", name[1], params) + advice)
        self._hold_to_limits(value, value.place)
        return value

    def _hold_to_limits(self, made: Value | Node, place: Place) -> None:
        limits = self.report.limits
        if made.size > limits.values:
            self.report.fatal(place, limits.too_many_values)
        deepest = WRITTEN.depth if isinstance(made, Node) else limits.depth
        if made.depth > deepest:
            self.report.fatal(place, too_deep(deepest))

    # Nodes

    def _extend(
        self, base: Node, written: Value, nodes: Value | None = None, at_top: bool = False
    ) -> Node:
        keys, children = dict(base.keys), dict(base.children)
        for key, value in written.entries.items():
            key = self._components.key_for(key, shipped=value.where.source.is_shipped)
            if key == "groups" and key in keys and items_of(value):
                inherited, own = ({name.text for name in items_of(v)} for v in (keys[key], value))
                self.lost_groups.append((value, inherited - own))
            if key in _LISTS:
                keys[key] = value
            elif key in self._components:
                self._merge_component(keys, key, value)
            elif key not in NODE_KEYS:
                message = _unknown_key(key, at_top, value.where.source, self._components)
                self.report.error(value.where, message)
        for added in (nodes, written.entries.get("children")):
            for name, child in self.mapping(
                added, "`nodes`" if added is nodes else "`children`"
            ).items():
                self._add_child(children, name, child)
        self._spend(len(children), written.place)
        node = Node(written.where, keys, children)
        for path, change in self.mapping(written.entries.get("set"), "`set`").items():
            node = self._set(node, [part for part in path.split("/") if part != "."], change, path)
        self._hold_to_limits(node, written.where)
        return node

    def _merge_component(self, keys: dict[str, Value], name: str, value: Value) -> None:
        if value.data is not None:
            keys[name] = merge(keys.get(name), long_form(self._components[name], value))
        elif not value.text:
            advice = "indent its keys below it, or write {} for its defaults or null to remove it"
            advice = NEEDS_BLOCK if name == self.board_key else advice
            self.report.error(value.where, f"`{name}` has no value; {advice}")
        elif keys.pop(name, None) is None and self.complete:
            self.report.error(value.where, f"there is no `{name}` here to remove")

    def _add_child(self, children: dict[str, Node], name: str, written: Value) -> None:
        if "/" in name or name in ("", ".", ".."):
            self.report.error(written.where, "a node's name is not a path; nest it in `children`")
        elif written.data is None and written.text:
            if children.pop(name, None) is None and self.complete:
                self.report.error(written.where, unknown("node", name, children))
        elif name in children:
            message = f"the name {quote(name)} is taken by {children[name].place}"
            self.report.error(written.where, f"{message}; rename this, or change that with `set`")
        else:
            children[name] = self.node(written)

    def _set(self, node: Node, names: list[str], change: Value, path: str) -> Node:
        if not names:
            return replace(self.node(change, node), place=node.place)
        name, children = names[0], dict(node.children)
        self._spend(len(children) // 8, change.place)
        if name not in children:
            if self.complete:
                message = f"{quote(path)} matches nothing: {unknown('node', name, children)}"
                self.report.error(change.where, message)
        elif len(names) == 1 and change.data is None and change.text:
            del children[name]
        else:
            children[name] = self._set(children[name], names[1:], change, path)
        return Node(node.place, node.keys, children)


def _unknown_scene(name: str, beside: list[str], prefabs: list[str]) -> str:
    start = f"unknown scene {quote(name)}"
    if file := next((file for file in beside if Path(file).stem == name), None):
        return f"{start}; did you mean './{file}'?"
    color, _, prefab = re.sub("[-_]", " ", name.lower()).partition(" ")
    if color in COLORS and prefab in prefabs:
        return f"{start}; write {{instance: {prefab}, color: {color}}}"
    known = [*builtin_scenes(), *prefabs, *COLORS, *(f"./{file}" for file in beside)]
    advice = f"; write a path such as ./name.yaml, a colour, or one of {', '.join(sorted(prefabs))}"
    return start + (did_you_mean(name, known) or f"{advice} (a plugin's piece needs --plugin)")


def _unknown_key(key: str, at_top: bool, source: Source, components: NameTable) -> str:
    if at_top and source.path.name == PROJECT_FILE and key in _PROJECT_KEYS:
        return (
            f"unknown key {quote(key)}; a project needs `chapters: [{{levels: [...]}}]` or `main`"
        )
    if at_top and key.lower() == "title":
        return f"unknown key {quote(key)}; did you mean 'name'?"
    if key in FILE_KEYS:
        instead = {"nodes": "; write `children`", "extends": "; write `instance`"}.get(key, "")
        return f"`{key}` belongs at the top of a file{instead}"
    owners = [f"`{name}`" for name, cls in components.items() if key in fields_of(cls)]
    if owners:
        return f"unknown key {quote(key)}; it is a field of {' or '.join(owners)}, so put it there"
    message = unknown("key", key, [*components, *NODE_KEYS, *(FILE_KEYS if at_top else ())])
    return message if "; " in message else f"{message}; if a plugin defines it, give --plugin"
