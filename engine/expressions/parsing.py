"""Reads an expression's text, with Python's parser and a short list of what is allowed."""

import ast
import functools
import re
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import core_schema

from ..copying.clone import immutable
from .values import LARGEST_NUMBER

_LONGEST, _DEEPEST = 500, 30
_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Load, ast.Tuple, ast.Call, ast.keyword, ast.IfExp),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.UAdd),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.BitAnd, ast.BitOr),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_ADVICE = {
    ast.Attribute: "an expression has no `.`; write a var's name alone",
    ast.Pow: "an expression has no `**`",
    ast.Is: "write `==` in place of `is`",
    ast.IsNot: "write `!=` in place of `is not`",
    ast.List: "write a cell as (3, 0), and join cells with `|`",
    ast.Set: "write a cell as (3, 0), and join cells with `|`",
    ast.Invert: "write `not`, or `-` between two sets of cells",
}
# Other languages' operators, and the commonest slip.
_INSTEAD = {"&&": "and", "||": "or", "+=": "+", "-=": "-", "=": "==", "!": "not"}
_TEXT = re.compile(r"""'''.*?'''|\"{3}.*?\"{3}|'[^']*'|"[^"]*\"""")
# Python would skip a comment, warn of `1if`, and read on inside an f-string.
_MISREAD = {
    re.compile("#"): "an expression has no `#`",
    re.compile(r"\$"): "an expression has no `$`; for a param, write `vars: {n: $n}` and use `n`",
    re.compile(r"\b\d[\d_]*+\.?+[\d_]*+([eE][-+]?\d[\d_]*)?+[^\W\d]"): (
        "put a space or an operator after this number"
    ),
    re.compile(r"\b[bfrt]{1,2}['\"]", re.IGNORECASE): "write 'text' with no letter before it",
}


@immutable
@dataclass(slots=True, frozen=True)
class Expression:
    """`place` is where it is written, as `file:line:column`."""

    text: str
    place: str = field(default="", compare=False)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        """The loader has made it already. In a schema, it is whatever YAML reads it as."""
        written = [core_schema.str_schema(), core_schema.float_schema(), core_schema.bool_schema()]
        return core_schema.json_or_python_schema(
            core_schema.union_schema([*written]), core_schema.is_instance_schema(cls)
        )

    def names(self) -> set[str]:
        """The names that it reads."""
        return {node.id for node in ast.walk(parse(self.text)) if isinstance(node, ast.Name)}


class ExpressionError(Exception):
    """A fault in an expression's text, `offset` characters from its start."""

    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


@functools.lru_cache(maxsize=1024)
def parse(text: str) -> ast.expr:
    """Raises ExpressionError. Each node's `col_offset` counts characters from the text's start."""
    if len(text) > _LONGEST:
        raise ExpressionError(f"an expression may have {_LONGEST} characters at most", _LONGEST)
    if "\\" in text:
        raise ExpressionError("an expression has no `\\`", text.index("\\"))
    # YAML may keep line ends. Python would refuse those, odd spaces, and a space at the start.
    line = text.replace("\n", " ").replace("\r", " ")
    code = _TEXT.sub(lambda found: "'" * len(found[0]), line)
    line = "".join(" " if c.isspace() else kept for c, kept in zip(code, line, strict=True))
    indent = len(line) - len(line := line.lstrip())
    for pattern, message in _MISREAD.items():
        if found := pattern.search(code):
            raise ExpressionError(message, found.start())
    try:
        tree = ast.parse(line, mode="eval").body
    except SyntaxError as error:
        offset = max(0, min((error.offset or len(line) + 1) - 1, len(line) - 1))
        raise ExpressionError(_describe_syntax(code.strip(), error), indent + offset) from None
    except (ValueError, RecursionError, MemoryError):
        raise ExpressionError("this cannot be read as an expression", 0) from None
    encoded = line.encode()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):  # Python would respell `µ` and its like.
            node.id = encoded[node.col_offset : node.end_col_offset].decode()
        if isinstance(node, ast.expr | ast.keyword):  # Python counts bytes.
            node.col_offset = indent + len(encoded[: node.col_offset].decode())
    _refuse_the_rest(tree, 0, 0)
    return tree


def _describe_syntax(line: str, error: SyntaxError) -> str:
    if "unterminated" in error.msg:
        return "this text has no closing quote"
    if line.count("(") != line.count(")"):
        return "the brackets of this expression do not pair up"
    bare = line
    for comparison in ("==", "!=", "<=", ">="):
        bare = bare.replace(comparison, "")
    for written, meant in _INSTEAD.items():
        if written in bare:
            return f"write `{meant}` in place of `{written}`"
    return f"this cannot be read as an expression: {error.msg}" if line else "this is empty"


def _refuse_the_rest(node: Any, offset: int, depth: int) -> None:
    offset = getattr(node, "col_offset", offset)
    if depth > _DEEPEST:
        raise ExpressionError(f"an expression may nest {_DEEPEST} deep at most", offset)
    if fault := _fault_of(node):
        raise ExpressionError(fault, offset)
    for part in ast.iter_child_nodes(node):
        _refuse_the_rest(part, offset, depth + 1)


def _fault_of(node: ast.AST) -> str | None:
    match node:
        case ast.Constant(bool() | str()):
            return None
        case ast.Constant(int(number) | float(number)):
            return None if number <= LARGEST_NUMBER else f"the largest number is {LARGEST_NUMBER:,}"
        case ast.Constant():
            return "a value is a number, true, false, 'text' or a cell such as (3, 0)"
        case ast.Tuple(parts) if len(parts) != 2:
            return "a cell is written (column, row)"
        case ast.Call(ast.Name(), _, named):
            is_twice = len({keyword.arg for keyword in named}) < len(named)
            return "this gives one argument twice" if is_twice else None
        case ast.Call(func=ast.Attribute()):
            return _ADVICE[ast.Attribute]
        case ast.Call() | ast.keyword(arg=None):
            return "a function is called by its name, as in count(popped)"
    if isinstance(node, _ALLOWED):
        return None
    return _ADVICE.get(type(node), "an expression cannot have this")
