"""Finds an unknown name, a wrong kind of value or a wrong call, before an expression is used."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ..ecs.names import Names
from ..errors import did_you_mean
from .functions import signature_of
from .parsing import ExpressionError
from .scope import CONSTANTS, HERE
from .values import EvaluationError, ValueKind

NUMBER, TRUTH, TEXT = ValueKind.NUMBER, ValueKind.TRUTH, ValueKind.TEXT
CELLS, UNKNOWN = ValueKind.CELLS, ValueKind.UNKNOWN

_ARITHMETIC = {(NUMBER, NUMBER): NUMBER}
# Each operator's sign, and what it gives for each pair of kinds that it takes.
_OPERATORS: dict[type, tuple[str, dict[tuple[ValueKind, ValueKind], ValueKind]]] = {
    ast.Add: ("+", _ARITHMETIC | {(TEXT, TEXT): TEXT}),
    ast.Sub: ("-", _ARITHMETIC | {(CELLS, CELLS): CELLS}),
    ast.Mult: ("*", _ARITHMETIC | {(TEXT, NUMBER): TEXT, (NUMBER, TEXT): TEXT}),
    ast.Div: ("/", _ARITHMETIC),
    ast.FloorDiv: ("//", _ARITHMETIC),
    ast.Mod: ("%", _ARITHMETIC),
    ast.BitAnd: ("&", {(CELLS, CELLS): CELLS}),
    ast.BitOr: ("|", {(CELLS, CELLS): CELLS}),
    ast.Eq: ("==", {(kind, kind): TRUTH for kind in (NUMBER, TEXT, CELLS)}),
    ast.NotEq: ("!=", {(kind, kind): TRUTH for kind in (NUMBER, TEXT, CELLS)}),
    ast.Lt: ("<", {(NUMBER, NUMBER): TRUTH}),
    ast.LtE: ("<=", {(NUMBER, NUMBER): TRUTH}),
    ast.Gt: (">", {(NUMBER, NUMBER): TRUTH}),
    ast.GtE: (">=", {(NUMBER, NUMBER): TRUTH}),
    ast.In: ("in", {(CELLS, CELLS): TRUTH, (TEXT, TEXT): TRUTH}),
    ast.NotIn: ("not in", {(CELLS, CELLS): TRUTH, (TEXT, TEXT): TRUTH}),
}
_WORDS_FOR = {"&": "and", "|": "or"}


@dataclass(slots=True)
class KindChecker:
    """`known` has the vars and the signal's fields. If `is_open`, there may be others as well.

    `words` has all that a name may hold, as for `color`. `groups` is given each text that is used
    as a group's name, `messages` each that is translated, with its plural, and `warnings` what
    would do nothing, each with its offset.
    """

    names: Names
    known: Mapping[str, ValueKind]
    is_open: bool = False
    has_cell: bool = True
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The names that hold a group's name.
    group_fields: Collection[str] = ()
    groups: list[tuple[str, int]] = field(default_factory=list)
    messages: list[tuple[tuple[str, str], int]] = field(default_factory=list)
    warnings: list[tuple[str, int]] = field(default_factory=list)

    def require(self, node: ast.expr, wanted: ValueKind, what: str) -> None:
        """Raises ExpressionError unless this gives what `what` takes."""
        if not (kind := self.kind_of(node)).serves_as(wanted):
            message = f"{what} takes {wanted}, but this is {kind}{_advice(kind, wanted)}"
            raise ExpressionError(message, node.col_offset)
        if wanted is TRUTH and isinstance(node, ast.Constant) and kind is TEXT and node.value:
            message = "this is text, so it always holds; take away the inner quotes"
            self.warnings.append((message, node.col_offset))

    def kind_of(self, node: ast.expr) -> ValueKind:
        match node:
            case ast.Constant(value):
                return TRUTH if type(value) is bool else TEXT if type(value) is str else NUMBER
            case ast.Name():
                return self._of_name(node)
            case ast.Tuple(parts):
                for part in parts:
                    self.require(part, NUMBER, "a cell's column or row")
                return CELLS
            case ast.UnaryOp(ast.Not(), operand):
                self.kind_of(operand)
                return TRUTH
            case ast.UnaryOp(_, operand):
                self.require(operand, NUMBER, "a sign")
                return NUMBER
            case ast.BoolOp(_, operands):
                for operand in operands:
                    self.kind_of(operand)
                return TRUTH
            case ast.IfExp():
                return self._of_choice(node)
            case ast.BinOp(left, op, right):
                return self._of_operator(left, op, right)
            case ast.Compare(left, ops, others):
                for one, test, other in zip([left, *others], ops, others, strict=False):
                    self._of_operator(one, test, other)
                    if isinstance(test, ast.Eq | ast.NotEq):
                        self._check_word(one, other)
                        self._check_word(other, one)
                return TRUTH
            case ast.Call(ast.Name(name)):
                return self._of_call(name, node)
        raise AssertionError(node)  # `parse` allows no other.

    def _of_name(self, node: ast.Name) -> ValueKind:
        name, values = node.id, self.names.table("value")
        if name in CONSTANTS or name in self.known:
            return self.known.get(name, TRUTH)
        if name == HERE:
            if not self.has_cell:
                advice = "write this in a legend's entry, or use group('name')"
                message = f"this node is in no cell, so `here` is empty; {advice}"
                self.warnings.append((message, node.col_offset))
            return CELLS
        if name in values:
            return signature_of(values[name]).result
        if name in self.names.table("function"):
            raise ExpressionError(f"`{name}` is a function; write {name}(...)", node.col_offset)
        if self.is_open:
            return UNKNOWN
        advice = f"; declare it under `vars`, or if it is text, write \"'{name}'\""
        guess = did_you_mean(name, [*self.known, *CONSTANTS, HERE, *values])
        raise ExpressionError(f"unknown name '{name}'{guess or advice}", node.col_offset)

    def _check_word(self, name: ast.expr, text: ast.expr) -> None:
        if isinstance(name, ast.Name) and isinstance(text, ast.Constant):
            words, word = self.words.get(name.id), str(text.value)
            if name.id in self.group_fields:
                self.groups.append((word, text.col_offset))
            if words and word and word not in words:
                guess = did_you_mean(word, words) or f"; choose from {', '.join(words)}"
                raise ExpressionError(f"`{name.id}` is never '{word}'{guess}", text.col_offset)

    def _of_choice(self, node: ast.IfExp) -> ValueKind:
        self.kind_of(node.test)
        one, other = self.kind_of(node.body), self.kind_of(node.orelse)
        if UNKNOWN in (one, other) or one == other:
            return one if one == other else UNKNOWN
        if {one, other} != {NUMBER, TRUTH}:
            message = f"this is {other}, but the other side of `if` is {one}"
            raise ExpressionError(message, node.orelse.col_offset)
        return NUMBER

    def _of_operator(self, left: ast.expr, op: ast.AST, right: ast.expr) -> ValueKind:
        sign, results = _OPERATORS[type(op)]
        kinds = one, other = self.kind_of(left), self.kind_of(right)
        if UNKNOWN in kinds:
            return UNKNOWN
        pair = NUMBER if one is TRUTH else one, NUMBER if other is TRUTH else other
        if pair in results:
            return results[pair]
        if sign in _WORDS_FOR:
            advice = f"; it joins cells, and `{_WORDS_FOR[sign]}` joins conditions"
        elif pair == (CELLS, CELLS):
            advice = "; `|` joins cells, and count(...) gives their number"
        else:
            advice = _advice(CELLS, NUMBER) if set(pair) == {CELLS, NUMBER} else ""
        raise ExpressionError(f"`{sign}` cannot take {one} and {other}{advice}", left.col_offset)

    def _of_call(self, name: str, node: ast.Call) -> ValueKind:
        functions = self.names.table("function")
        if name not in functions:
            guess = did_you_mean(name, functions) or f"; there are {', '.join(sorted(functions))}"
            guess = "; did you mean 'count'?" if name == "len" else guess
            raise ExpressionError(f"unknown function '{name}'{guess}", node.col_offset)
        signature = signature_of(functions[name])
        try:
            given = signature.assign(node.args, {str(k.arg): k.value for k in node.keywords})
        except TypeError as error:
            form = ", ".join(signature.parameters)
            raise ExpressionError(f"{name}({form}): {error}", node.col_offset) from None
        texts = {
            mark: str(argument.value) if isinstance(argument, ast.Constant) else ""
            for parameter, argument in given
            for mark in parameter.marks
            if mark in ("message", "plural")
        }
        if texts:
            self.messages.append(((texts["message"], texts.get("plural", "")), node.col_offset))
        for parameter, argument in given:
            self.require(argument, parameter.kind, f"`{parameter.name}` of {name}()")
            if isinstance(argument, ast.Constant):
                try:
                    parameter.fit(argument.value)
                except EvaluationError as error:
                    raise ExpressionError(str(error), argument.col_offset) from None
                if "group" in parameter.marks:
                    self.groups.append((str(argument.value), argument.col_offset))
        return signature.result


def _advice(kind: ValueKind, wanted: ValueKind) -> str:
    return {
        (CELLS, NUMBER): "; count(...) gives the number of cells",
        (TEXT, CELLS): "; group('name') gives a group's cells",
        (NUMBER, CELLS): "; a cell is written (column, row)",
    }.get((kind, wanted), "")
