"""The flood fill, for any grid or graph."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def flood_fill(
    start: Node,
    neighbors: Callable[[Node], Iterable[Node]],
    include: Callable[[Node], bool] | None = None,
) -> Iterator[Node]:
    """Yield `start`, then every node connected to it, in depth-first preorder.

    `neighbors(node)` gives the nodes to try, in order. `include(node)` says whether one may be
    entered; it is asked at most once for each node, and never for `start`. The search is lazy and
    does not recurse, so a region may be any size::

        a - b - d
        |
        c

    >>> links = {"a": "bc", "b": "ad", "c": "a", "d": "b"}
    >>> list(flood_fill("a", links.__getitem__))
    ['a', 'b', 'd', 'c']
    """
    yield start
    seen = {start}
    # Each entry resumes where it left off, as a recursive call would.
    stack = [iter(neighbors(start))]
    while stack:
        for node in stack[-1]:
            if node not in seen:
                seen.add(node)
                if include is None or include(node):
                    yield node
                    stack.append(iter(neighbors(node)))
                    break
        else:
            stack.pop()
