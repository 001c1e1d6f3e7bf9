"""Reads from a file's syntax which of its code may run in a page."""

import ast
import operator
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .pins import PYTHON_VERSION

_KNOWN: dict[str, object] = {
    "TYPE_CHECKING": False,
    "typing.TYPE_CHECKING": False,
    "typing_extensions.TYPE_CHECKING": False,
    "__name__": "a plugin",
    "sys.platform": "emscripten",
    "sys.version_info": (*map(int, PYTHON_VERSION.split(".")), 0),
    "os.name": "posix",
}
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_CATCH_IMPORTS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
_CATCH_THREADS = {"RuntimeError", "Exception", "BaseException"}

# A node, and whether to expect that it runs. If not, it only may.
Reached = Iterator[tuple[ast.AST, bool]]


class PageFlow:
    """`fails` says whether a node is an import that the page cannot make."""

    def __init__(self, tree: ast.Module, fails: Callable[[ast.AST], bool]) -> None:
        self._tree, self._fails = tree, fails
        self._imported = dict(_imported_names(tree))
        self._for_scripts = _functions_for_scripts(tree)

    def nodes(self) -> Reached:
        """All that may run, less what is in a `try` that expects an import to fail."""
        return self._block(self._tree.body, is_sure=True, in_function=False)

    def full_name(self, node: ast.AST) -> str:
        """As `threading.Thread`, however it was imported."""
        if isinstance(node, ast.Attribute):
            return f"{self.full_name(node.value)}.{node.attr}"
        return self._imported.get(node.id, node.id) if isinstance(node, ast.Name) else "?"

    def _block(self, nodes: Iterable[ast.AST], is_sure: bool, in_function: bool) -> Reached:
        for node in nodes:
            inside: list[ast.AST] = [*ast.iter_child_nodes(node)]
            match node:
                case ast.If(test, body, orelse) if (truth := self._truth(test)) is not None:
                    taken = body if truth else orelse
                    yield from self._block(taken, is_sure, in_function)
                    if taken and isinstance(taken[-1], ast.Return | ast.Raise):
                        return
                    continue
                case ast.If() if not in_function:  # It may ask what is installed.
                    yield from self._block(inside, False, in_function)
                    continue
                case ast.FunctionDef() | ast.AsyncFunctionDef():
                    yield from self._block(inside, is_sure and node not in self._for_scripts, True)
                    continue
                case ast.Try(body, handlers, orelse, finalbody):
                    fallbacks = [h for h in handlers if self._caught_by(h) & _CATCH_IMPORTS]
                    if fallbacks and self._stops(body):
                        inside = [*fallbacks[0].body, *finalbody]
                    else:
                        is_tried = any(self._caught_by(h) & _CATCH_THREADS for h in handlers)
                        yield from self._block(body, is_sure and not is_tried, in_function)
                        inside = [*(h for h in handlers if h not in fallbacks), *orelse, *finalbody]
                case ast.With([ast.withitem(ast.Call(function, kinds))], body):
                    is_quiet = self.full_name(function) == "contextlib.suppress"
                    caught = {*map(self.full_name, kinds)}
                    if is_quiet and caught & _CATCH_IMPORTS and self._stops(body):
                        continue
            yield node, is_sure
            yield from self._block(inside, is_sure, in_function)

    def _stops(self, body: list[ast.stmt]) -> bool:
        return any(self._fails(node) for statement in body for node in ast.walk(statement))

    def _caught_by(self, handler: ast.ExceptHandler) -> set[str]:
        """The exceptions after which it carries on."""
        if isinstance(handler.body[-1], ast.Raise):
            return set()
        kind = handler.type or ast.Name("BaseException")
        return {*map(self.full_name, kind.elts if isinstance(kind, ast.Tuple) else [kind])}

    def _truth(self, test: ast.expr) -> bool | None:
        """None if it cannot be told."""
        match test:
            case ast.UnaryOp(ast.Not(), operand):
                return None if (truth := self._truth(operand)) is None else not truth
            case ast.BoolOp(kind, values):
                truths, decisive = [*map(self._truth, values)], isinstance(kind, ast.Or)
                return decisive if decisive in truths else None if None in truths else not decisive
            case ast.Compare(left, [kind], [right]) if type(kind) in _COMPARISONS:
                return self._applied(_COMPARISONS[type(kind)], left, right)
            case ast.Call(ast.Attribute(text, "startswith"), [start]):
                return self._applied(str.startswith, text, start)
        return self._applied(bool, test)

    def _applied(self, function: Callable[..., bool], *operands: ast.expr) -> bool | None:
        try:
            return function(*map(self._value, operands))
        except (TypeError, ValueError):
            return None

    def _value(self, node: ast.expr) -> object:
        name = self.full_name(node)
        return _KNOWN[name] if name in _KNOWN else ast.literal_eval(node)


def _imported_names(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.asname, alias.name) for alias in node.names if alias.asname)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from ((a.asname or a.name, f"{module}.{a.name}") for a in node.names)


def _functions_for_scripts(tree: ast.Module) -> set[ast.AST]:
    """Those that the file itself uses only under `if __name__ == "__main__"`."""
    functions = {
        node.name: node
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and not node.decorator_list
    }

    def used_by(start: Iterable[ast.AST]) -> set[ast.AST]:
        found = list(start)
        for user in found:
            names = {node.id for node in ast.walk(user) if isinstance(node, ast.Name)}
            found += [f for name, f in functions.items() if name in names and f not in found]
        return set(found)

    tests = (node for node in tree.body if isinstance(node, ast.If))
    as_script = used_by(
        node for node in tests if ast.unparse(node.test) == "__name__ == '__main__'"
    )
    return as_script - used_by(node for node in tree.body if node not in as_script)
