"""Checks every expression of a scene, once it is known which vars lie above each node."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping

from ...ecs.components import HexCell
from ...errors import did_you_mean
from ...expressions.checking import KindChecker
from ...expressions.parsing import Expression, ExpressionError, parse
from ...expressions.scope import Vars
from ...expressions.values import ValueKind, kind_of_annotation, kind_of_value, words_of
from ...nodes.bind import Bind, bound_field
from ...nodes.connections import Connection
from ...nodes.prefab import Prefab
from ...nodes.tween_targets import ADDED_IF_MISSING
from ...nodes.viewport import Device, Viewport
from ..read.problems import Report
from ..read.values import Value
from .fields import alternatives, fields_of

Kinds = Mapping[str, ValueKind]


@dataclasses.dataclass(slots=True, frozen=True)
class _Setting:
    """What the expressions in one place can count on, as `KindChecker` takes it."""

    known: Kinds
    is_open: bool
    has_cell: bool
    words: Mapping[str, tuple[str, ...]] = dataclasses.field(default_factory=dict)
    group_fields: tuple[str, ...] = ()
    is_for_show: bool = False


class RuleChecker:
    """Reports the faults of expressions, and adds the groups that they name to `groups`."""

    def __init__(self, report: Report, groups: list[Value]) -> None:
        self._report, self._groups = report, groups
        self._visited: set[tuple[int, object, bool, bool]] = set()
        self._on_board: Kinds = {}

    def check(self, root: Prefab, pieces: Iterable[tuple[Prefab, bool]], *, is_whole: bool) -> None:
        """Each piece comes with whether it is used. Part of a scene may use the rest's vars."""
        self._on_board = _kinds_in(root) | _kinds_in(root.children.get("Board", Prefab()))
        self._node(root, _Setting({}, not is_whole, not is_whole))
        for piece, is_used in pieces:
            self._node(piece, _Setting(self._on_board, not (is_whole and is_used), True))

    def _node(self, node: Prefab, above: _Setting) -> None:
        has_cell = above.has_cell or HexCell in map(type, node.components)
        here = _Setting({**above.known, **_kinds_in(node)}, above.is_open, has_cell)
        if (key := (id(node), tuple(here.known.items()), here.is_open, has_cell)) in self._visited:
            return
        self._visited.add(key)
        for part in node.components:
            if isinstance(part, Bind):
                self._bind(part, node, here)
            for name, expression in _conditions_in(part):
                self._require(expression, ValueKind.TRUTH, f"`{name}`", here)
        for connection in node.connections:
            self._connection(connection, here)
        for child in node.children.values():
            self._node(child, here)

    def _bind(self, bind: Bind, node: Prefab, setting: _Setting) -> None:
        window = {name: kind_of_value(value) for name, value in Viewport().names().items()}
        words = {} if "device" in setting.known else {"device": words_of(Device)}
        setting = dataclasses.replace(
            setting, known={**window, **setting.known}, words=words, is_for_show=True
        )
        at_hand = {*map(type, node.components), *ADDED_IF_MISSING}
        for key, expression in bind.fields.items():
            place = self._report.expressions[expression.place].start
            try:
                wanted, targets, _ = bound_field(self._report.names, key)
            except ValueError as error:
                self._report.error(place, f"`bind`: {error}")
                continue
            if at_hand.isdisjoint(target.kind for target in targets) and not setting.is_open:
                part = "sprite, text or panel" if key == "tint" else f"`{key.partition('.')[0]}`"
                self._report.error(place, f"`{key}` is bound, but its node has no {part}")
            self._require(expression, wanted, f"`{key}`", setting)

    def _connection(self, connection: Connection, of_node: _Setting) -> None:
        signal, in_vars = self._report.names.signals.get(connection.signal), of_node.known
        fields = fields_of(signal) if isinstance(signal, type) else {}
        types = {name: spec.annotation for name, spec in fields.items() if name not in in_vars}
        kinds = {name: kind for name in types if (kind := kind_of_annotation(types[name]))}
        setting = _Setting(
            {**kinds, **in_vars},
            # A plugin's signal that has no class may have any fields.
            of_node.is_open or isinstance(signal, str),
            of_node.has_cell,
            {name: words_of(annotation) for name, annotation in types.items()},
            tuple(name for name in types if "group" in alternatives(types[name])),
        )
        if connection.when:
            self._require(connection.when, ValueKind.TRUTH, "`when`", setting)
        for parameter in connection.computed:
            what = f"`{parameter.name}` of `{connection.action}`"
            self._require(connection.arguments[parameter.name], parameter.kind, what, setting)
        for argument in connection.arguments.values():
            if isinstance(argument, Prefab):
                is_placed = connection.built_in_action != "spawn" or "cell" in connection.arguments
                self._node(argument, _Setting(self._on_board, of_node.is_open, is_placed))
        is_let = connection.built_in_action == "let"
        for name, expression in connection.arguments["values"].items() if is_let else ():
            if name not in in_vars and not of_node.is_open:
                advice = did_you_mean(name, in_vars) or "; declare it under `vars`, here or above"
                place = self._report.expressions[expression.place].start
                self._report.error(place, f"there is no var '{name}' to set{advice}")
            wanted = in_vars.get(name, ValueKind.UNKNOWN)
            self._require(expression, wanted, f"the var `{name}`", setting)

    def _require(self, expression: Expression, wanted: ValueKind, what: str, at: _Setting) -> None:
        written = self._report.expressions[expression.place]
        checker = KindChecker(
            self._report.names, at.known, at.is_open, at.has_cell, at.words, at.group_fields
        )
        try:
            checker.require(parse(expression.text), wanted, what)
        except ExpressionError as error:
            self._report.error(written.at(error.offset), str(error))
        for message, offset in checker.warnings:
            self._report.warn(written.at(offset), message)
        for texts, offset in checker.messages:
            self._report.messages.setdefault(texts, written.at(offset))
            if not at.is_for_show:
                cause = "only a `bind` can translate, since a rule is the same in every language"
                self._report.error(written.at(offset), cause)
        self._groups += (Value(name, written.at(offset), name) for name, offset in checker.groups)


def _kinds_in(node: Prefab) -> dict[str, ValueKind]:
    held = (part for part in node.components if isinstance(part, Vars))
    return {name: kind_of_value(value) for part in held for name, value in part.values.items()}


def _conditions_in(part: object) -> Iterator[tuple[str, Expression]]:
    """The expressions in a component's fields, such as a goal's `when`."""
    for field in dataclasses.fields(part) if dataclasses.is_dataclass(part) else ():
        value = getattr(part, field.name, None)
        if isinstance(value, Expression):
            yield field.name, value
        elif field.init and not isinstance(value, type):
            yield from _conditions_in(value)
