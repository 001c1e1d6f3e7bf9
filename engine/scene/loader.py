"""Builds a world from a scene file."""

import contextlib
import os
import string
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..board.grid import BoardLayout
from ..board.legend_tile import LegendTile
from ..ecs.components import COLORS, Camera, HexCell
from ..ecs.mistakes import line_with
from ..ecs.names import BUILT_IN, BuiltInNames, Names
from ..ecs.system import Fault, faults_of
from ..ecs.world import World
from ..errors import did_you_mean
from ..expressions.evaluation import RuleError
from ..nodes import (  # noqa: F401 - importing registers them
    actions,
    animation,
    motion,
    particles,
    pointer,
    timer,
    tween,
    z_and_opacity,
)
from ..nodes.prefab import Prefab, walk_prefabs
from ..nodes.scene_changes import plain_params
from ..project.project_names import names_for, prefabs_for
from ..ui import menu, portrait  # noqa: F401 - importing registers them
from .build.blueprint import Blueprint
from .build.compose import Composer, Node, Scene
from .build.fields import alternatives, fields_of
from .build.idle_connections import idle_connections
from .build.idle_layouts import idle_layouts
from .build.links import SceneTarget, respelt
from .build.picture import EMPTY, LETTERS, TOKEN, UNREADABLE, Picture, read_picture
from .build.pieces import PieceFinder
from .build.prefabs import PrefabMaker
from .build.rule_check import RuleChecker
from .build.system_list import warn_of_idle_components, with_brought_systems
from .emitter import with_lost_quotes
from .read.access import NO_FILES, Access
from .read.finder import find_scene, identity, read_scene
from .read.limits import RECORDED, WRITTEN, Limits
from .read.problems import Place, Problem, Report, SceneError, Source, problem_of, quote, unknown
from .read.reader import NEEDS_BLOCK, read
from .read.values import Value, items_of, value_of


def load_world(
    scene: str | os.PathLike[str],
    *,
    text: str | None = None,
    default_base: str | None = None,
    params: Mapping[str, Any] | None = None,
) -> World:
    """Load a path or a built-in name. Raises SceneError with every fault found.

    `text` is read in place of the file's content. A file with no `extends` extends `default_base`.
    `params` gives values to the scene's own, as `change_scene` does.
    """
    return load_target(top_target(scene, params), default_base, text)


def top_target(scene: str | os.PathLike[str], params: Mapping[str, Any] | None) -> SceneTarget:
    """A scene that a program asks for, and that no other scene leads to."""
    path = find_scene(scene)
    arguments = value_of(plain_params(params or {}), Place(Source(str(path), identity(path))))
    return SceneTarget(path, arguments=arguments)


def load_target(
    target: SceneTarget, default_base: str | None = None, text: str | None = None, *, seed: int = 0
) -> World:
    """Load the scene that another leads to. Raises SceneError with every fault found."""
    access = target.access or Access(target.path.parent)
    loader = _Loader(default_base, access, names_for(target.path), arguments=target.arguments)
    return loader.load(target.path, text, seed)


def load_without_assets(scene: str, default_base: str) -> World:
    """Like `load_world`, but its images, fonts and sounds are not opened, and may be gone."""
    path = find_scene(scene)
    access = Access(path.parent, checks_assets=False)
    return _Loader(default_base, access, names_for(path)).load(path, None)


def load_sealed(text: str, name: str, default_base: str) -> World:
    """Load a stranger's text, which errors call `name`. It opens no file, and has no plugins."""
    return _Loader(default_base, NO_FILES, BuiltInNames()).load(Path(name), text)


def load_recorded(
    text: str, name: str, default_base: str, names: Names | None = None, *, shipped: bool = False
) -> World:
    """Load what `dump_world` wrote, which errors call `name`. It opens no file.

    It is `shipped` if it was written of a level that ships with hexpop.
    """

    def load_verbatim(text: str) -> World:
        loader = _Loader(default_base, NO_FILES, names, RECORDED, verbatim=True, shipped=shipped)
        return loader.load(Path(name), text)

    try:
        return load_verbatim(text)
    except RecursionError:
        raise SceneError([Problem(name, 1, 1, "this nests too deep to be read")]) from None
    except SceneError:
        with contextlib.suppress(SceneError, RecursionError):
            if (mended := with_lost_quotes(text)) != text:
                return load_verbatim(mended)
        # A person may have typed it after all.
        with contextlib.suppress(SceneError):
            return _Loader(default_base, NO_FILES, names).load(Path(name), text)
        raise


def read_draft(path: Path, text: str | None, default_base: str) -> tuple[Blueprint, Picture | None]:
    """Like `load_world`, but the systems do not check it: a bubble may hang from nothing."""
    loader = _Loader(default_base, Access(path.parent), names_for(path))
    blueprint, _, picture, _ = loader.plan(path, text)
    if loader.report.error_count:
        raise loader.report.failure()
    blueprint.warnings = loader.report.problems
    return blueprint, picture


class _Loader:
    def __init__(
        self,
        default_base: str | None,
        access: Access,
        names: Names | None = None,
        limits: Limits = WRITTEN,
        *,
        verbatim: bool = False,
        shipped: bool = False,
        arguments: Value | None = None,
    ) -> None:
        self._default_base, self._arguments = default_base, arguments
        self._access, self._verbatim, self._shipped = access, verbatim, shipped
        self.report = Report(limits, names)
        self._composer = Composer(self.report, access)
        self._pieces = PieceFinder(self._composer)
        self._maker = PrefabMaker(self._composer, self._pieces.find)
        self._references = self._maker.wiring.references
        self._cell_key = self.report.names.components.key_for("hex_cell", shipped=True)
        self._prefabs, self._used = self._pieces.prefabs, self._pieces.used

    def plan(self, path: Path, text: str | None) -> tuple[Blueprint, Scene, Picture | None, Value]:
        report = self.report
        report.chains[identity(path)] = ()
        if text is None:
            top = read_scene(path, None, report, self._access)
        else:
            source = Source(str(path), identity(path), is_shipped=self._shipped)
            top = read(text.encode(errors="replace"), source, report, verbatim=self._verbatim)
        if top is None:
            raise report.failure()
        if self._access.folder:
            self._composer.project_prefabs = prefabs_for(path)
        scene = self._composer.compose(top, self._default_base, self._arguments)
        self._pieces.legend = scene.legend
        self._read_legend(scene)
        self._resolve_pieces(scene)
        root = self._maker.make(scene.root)
        self._make_pieces()
        picture = self._read_picture(scene, root)
        # A file with none of these is a prefab, whose level may have its vars and its groups.
        stands_alone = bool(scene.systems or "nodes" in top.entries) or (
            self._composer.board_key in scene.root.keys
        )
        self._check_rules(scene, root, is_whole=stands_alone)
        self._check_references(scene, picture, is_whole=stands_alone)
        # A board that is empty for a cause already told needs no second message.
        is_empty = not (picture and picture.cells)
        # Nor can a world be built of expressions that have faults.
        if not self._composer.complete or (report.error_count and (is_empty or report.expressions)):
            raise report.failure()

        cells = {
            cell: "white" if token == UNREADABLE else token
            for cell, token in (picture.cells if picture else {}).items()
        }
        grid = picture.grid if picture else None
        name, files = scene.name or path.stem, list(report.chains)
        used = [root, *(prefab for key, prefab in self._prefabs.items() if self._used[key])]
        parts = [part for prefab in walk_prefabs(used) for part in prefab.components]
        systems = with_brought_systems(scene.systems, scene.removed, parts, top, report)
        # A file with neither is a prefab, and the scene that uses it lists the systems.
        if is_whole := bool(systems or "nodes" in top.entries):
            warn_of_idle_components(systems, parts, self._maker.places, report)
        blueprint = Blueprint(report.names, name, root, systems, grid, cells, self._prefabs, files)
        blueprint.composed = scene
        blueprint.unused_pieces = frozenset(key for key in scene.legend if not self._used[key])
        blueprint.params = self._arguments and respelt(self._arguments, identity(path)).plain()
        blueprint.links, blueprint.access = self._references.links, self._access
        blueprint.assets, blueprint.messages = list(report.assets), report.messages
        for fault in [*idle_connections(blueprint), *idle_layouts(root)] if is_whole else ():
            self._report_fault(fault, scene, picture, top)
        return blueprint, scene, picture, top

    def load(self, path: Path, text: str | None, seed: int = 0) -> World:
        report = self.report
        blueprint, scene, picture, top = self.plan(path, text)
        with contextlib.ExitStack() as on_error:
            try:
                world = on_error.enter_context(blueprint.build(seed=seed))
                for fault in [*_camera_faults(world), *faults_of(world)]:
                    self._report_fault(fault, scene, picture, top)
            except RuleError as error:
                report.error(report.expressions[error.expression.place].start, error.cause)
            if report.error_count:
                raise report.failure()
            on_error.pop_all()
        blueprint.warnings = [*report.problems, *map(problem_of, world.mistakes())]
        return world

    def _read_legend(self, scene: Scene) -> None:
        for token, node in scene.legend.items():
            if not TOKEN.fullmatch(token) or token in (*EMPTY, *COLORS):
                rule = "has no space or comma, and is not `.`, `-`, `_` or a colour's name"
                self.report.error(node.place, f"a legend's key {rule}")
            self._prefabs[token] = self._maker.make(node)

    def _resolve_pieces(self, scene: Scene) -> None:
        keys, components = scene.root.keys, self.report.names.components
        for name, written in keys.items():
            for key, spec in fields_of(components[name]).items() if name in components else ():
                listed = written.entries.get(key)
                wanted = "pieces" in alternatives(spec.annotation)
                if wanted and listed and not isinstance(listed.data, dict | None):
                    pieces = self._pieces.find_all(items_of(listed))
                    written = written.holding(written.entries | {key: listed.holding(pieces)})
                    keys[name] = written

    def _make_pieces(self) -> None:
        for key, node in self._pieces.unmade:
            self._prefabs[key] = self._maker.make(node)

    def _read_picture(self, scene: Scene, root: Prefab) -> Picture | None:
        board = scene.root.keys.get(self._composer.board_key)
        if board is None:
            return None
        written = board.entries.get("picture")
        if written is None or not written.is_scalar:
            self.report.error(board.where, f"the board must be a picture: {NEEDS_BLOCK}")
            self._composer.complete = False
            return None
        layout = next((c for c in root.components if isinstance(c, BoardLayout)), BoardLayout())
        errors_before = self.report.error_count
        picture = read_picture(written, layout, scene.legend, self.report)
        if not picture.rows and self.report.error_count > errors_before:
            self._composer.complete = False
        self._used.update(picture.cells.values())
        # A cell itself is free, but what its legend entry brings along is not.
        extras = sum(
            self._used[token] * (_extra_values(node) + self._maker.map_weights[node])
            for token, node in scene.legend.items()
        )
        if scene.root.size + extras > self.report.limits.values:
            self.report.fatal(board.where, self.report.limits.too_many_values)
        return picture

    def _check_rules(self, scene: Scene, root: Prefab, *, is_whole: bool) -> None:
        if not self._composer.complete:
            return
        self._maker.wiring.check_signals(is_whole=is_whole)
        if not self.report.expressions:
            return
        checker = RuleChecker(self.report, self._references.groups)
        pieces = ((prefab, bool(self._used[key])) for key, prefab in self._prefabs.items())
        checker.check(root, pieces, is_whole=is_whole)

    def _check_references(self, scene: Scene, picture: Picture | None, *, is_whole: bool) -> None:
        report = self.report
        if not self._composer.complete:
            return
        for token, node in scene.legend.items():
            is_tile = any(isinstance(c, LegendTile) for c in self._prefabs[token].components)
            if is_tile and picture is None:
                continue
            # A shared base may offer more than each level uses.
            if not self._used[token] and node.place.source is scene.root.place.source:
                report.warn(node.place, f"the legend's {quote(token)} is never used")
            elif not node.children and node.keys.keys() <= {"groups", "connections"}:
                report.warn(node.place, f"{quote(token)} would be invisible; give it a `color`")
            elif token in LETTERS and "color" not in map(_plain_name, node.keys) and not is_tile:
                report.warn(node.place, f"{quote(token)} no longer means {LETTERS[token]} here")
        for sender in self._references.senders if is_whole else ():
            name = sender.written.text
            owner = self._maker.make(sender.owner)
            if name not in self._maker.groups and owner.descendant(name) is None:
                known = [*self._maker.groups, *owner.children]
                report.error(sender.written.place, unknown("group or node", name, known))
        for node, key, place in self._maker.for_root:
            if node is not scene.root:
                fault = f"`{key}` counts only at the top of the scene that is opened"
                report.warn(place, f"{fault}; move it there")
        for group in self._references.groups if is_whole else ():
            if group.text not in self._maker.groups:
                report.warn(group.place, unknown("group", group.text, self._maker.groups))
        named = (*self._references.groups, *(s.written for s in self._references.senders))
        in_use = report.groups_named | {group.text for group in named}
        for groups, lost in self._composer.lost_groups:
            for name in sorted(lost & in_use):
                both = ", ".join([name, *(group.text for group in items_of(groups))])
                fault = (
                    f"`groups` replaces the inherited ones, so this is no longer in {quote(name)}"
                )
                report.warn(groups.where, f"{fault}; to keep it there, write `groups: [{both}]`")
        on_board = scene.root.children["Board"].children if "Board" in scene.root.children else {}
        taken = set(picture.cells if picture else ())
        for node, at in self._maker.resting.items():
            place, cell = node.keys[self._cell_key].where, (at.col, at.row)
            if list(on_board.values()).count(node) != 1:
                report.error(place, "only a child of `Board` can have a `hex_cell`")
            elif picture is None or cell in taken or cell not in picture.grid or at.row > 999:
                report.error(place, f"cell {cell} is taken, or is not on the board")
            else:
                taken.add(cell)
                continue
            self._composer.complete = False

    def _report_fault(
        self, fault: Fault, scene: Scene, picture: Picture | None, top: Value
    ) -> None:
        tell = self.report.warn if fault.warning else self.report.error
        place, cell = top.place, None
        if fault.at in self._maker.places:
            place = self._maker.places[str(fault.at)]
        elif isinstance(fault.at, str):
            entries = scene.root.keys
            for key in fault.at.split("."):
                if key in entries:
                    where, entries = entries[key].where, entries[key].entries
                    # A built-in scene is never the place to mend.
                    place = place if where.source.is_builtin else where
        else:
            cell = fault.at
            place = self._place_of_cell(cell, picture) or place
        tell(place, fault.message, cell)

    def _place_of_cell(self, cell: tuple[int, int], picture: Picture | None) -> Place | None:
        if picture is not None and cell in picture.cells:
            return picture.rows[cell[1]].place_of(cell[0])
        return next(
            (n.place for n, at in self._maker.resting.items() if at == HexCell(*cell)), None
        )


def _camera_faults(world: World) -> Iterator[Fault]:
    camera, tree = world.find(world.root, Camera), world.tree
    if camera is None or camera.follow is None or tree.find(camera.follow) is not None:
        return
    if not world.runs_users_code or _looks_mistyped(world, camera.follow):
        message = f"the camera follows an {unknown('node', camera.follow, tree.paths())}"
        yield Fault(message, "camera.follow", warning=True)


def _looks_mistyped(world: World, path: str) -> bool:
    """Code may yet spawn the node, so only a slip in a sibling's name counts, if no code has it."""
    parent, _, name = path.rpartition("/")
    places = (other.rpartition("/") for other in world.tree.paths())
    # `Player2` is no slip for `Player1`, nor `Heroes` for `Hero`.
    siblings = [n for above, _, n in places if above == parent and not _same_stem(n, name)]
    is_near = did_you_mean(name, siblings, likeness=0.75)
    return bool(is_near) and not any(line_with(w, world.systems, world.names) for w in (name, path))


def _same_stem(one: str, other: str) -> bool:
    one, other = one.rstrip(string.digits), other.rstrip(string.digits)
    return one.startswith(other) or other.startswith(one)


def _plain_name(key: str) -> str:
    return key.removeprefix(BUILT_IN)


def _extra_values(node: Node) -> int:
    """What each cell of a legend entry counts against the limit on a scene's values."""
    wiring = node.keys["connections"].size if "connections" in node.keys else 0
    return sum(child.size for child in node.children.values()) + wiring + node.size // 32
